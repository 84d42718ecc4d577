varying vec4 vColour;
varying float vCentreOffsetPx;
varying float vHalfWidthPx;

void main() {
  float coverage = clamp(vHalfWidthPx + 0.5 - abs(vCentreOffsetPx), 0.0, min(1.0, 2.0 * vHalfWidthPx));
  gl_FragColor = vec4(vColour.rgb, vColour.a * coverage);
}
