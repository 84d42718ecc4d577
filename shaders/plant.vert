#include <plant_motion>
#include <surface_vertex>

// rgb: square root of the marking's linear colour; a: its extent.
attribute vec4 packedMarking;
// x: the marking's opacity; y: sheen; z and w: ambient visibility of the front and the back face.
attribute vec4 packedSurface;

varying vec3 vColour;
varying vec2 vUv;
varying vec3 vRestPosition;
varying vec4 vMarking;
varying vec4 vSurface;
// x: layer of `reliefMaps`; y: layer of `markingMasks`; z: crinkle.
varying vec3 vTexture;
flat varying float vPartIndex;
flat varying float vHighlight;
flat varying float vFadeAlpha;

const vec3 BUD_COLOUR = vec3(0.16, 0.33, 0.07);

void main() {
  PlantVertex vertex = animatePlantVertex();
  vPartIndex = getPartIndex();
  float budColourWeight = vPartIndex >= PART_PETALS ? (1.0 - vertex.openness) * (0.95 - 0.6 * uv.y) : 0.0;
  vColour = mix(packedColour.rgb * packedColour.rgb, BUD_COLOUR, budColourWeight);
  // All instances of an organ have the same colours, so a slow wave through the plant varies them.
  vec3 wave = sin(position * 7.0 + 2.0 * sin(position.yzx * 4.3));
  float variation = (wave.x + wave.y + wave.z) / 3.0;
  vColour *= 1.0 + variation * (vPartIndex == PART_LEAVES ? vec3(0.34, 0.2, 0.05) : 0.3 * (1.0 - vColour));
  vUv = uv;
  vRestPosition = position;
  vMarking = packedMarking;
  vSurface = packedSurface;
  vSurface.x *= 1.0 - budColourWeight;
  int codes = getSurfaceCodes();
  vTexture = vec3((codes >> 2) & 7, codes >> 5, packedNormal.w);
  vHighlight = vertex.highlight;
  vFadeAlpha = vertex.fadeAlpha;
  writeSurfaceVaryings(vertex.position, vertex.normal);
}
