// Expands a line segment into a screen-space quad. `position.x` is 0 at the segment's start and 1
// at its end; `position.y` is -1 or 1 for the side.
attribute vec4 segmentStart;  // xyz: world position; w: width in CSS pixels
attribute vec4 segmentEnd;
attribute vec4 segmentColour; // rgb: sRGB; a: opacity

uniform vec2 viewportSize; // CSS pixels

varying vec4 vColour;
varying float vCentreOffsetPx; // signed distance from the centre line
varying float vHalfWidthPx;

void main() {
  vec4 clipStart = projectionMatrix * viewMatrix * vec4(segmentStart.xyz, 1.0);
  vec4 clipEnd = projectionMatrix * viewMatrix * vec4(segmentEnd.xyz, 1.0);
  vec2 direction = normalize((clipEnd.xy / clipEnd.w - clipStart.xy / clipStart.w) * viewportSize + 1e-6);
  vHalfWidthPx = 0.5 * mix(segmentStart.w, segmentEnd.w, position.x);
  vCentreOffsetPx = position.y * (vHalfWidthPx + 1.0);
  vColour = segmentColour;
  gl_Position = mix(clipStart, clipEnd, position.x);
  gl_Position.xy += 2.0 * vec2(-direction.y, direction.x) * vCentreOffsetPx / viewportSize * gl_Position.w;
}
