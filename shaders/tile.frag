#include <lighting>
#include <noise>

varying vec2 vTilePosition;
flat varying float vIsSoil;
flat varying float vTileRandom;

const vec3 SOIL_COLOUR = vec3(0.062, 0.036, 0.026);
const vec3 DARK_MOSS_COLOUR = vec3(0.03, 0.088, 0.042);
const vec3 LIGHT_MOSS_COLOUR = vec3(0.085, 0.155, 0.045);

void main() {
  float coarseNoise = sampleNoise(vWorldPosition.xz * 4.5);
  // Each finer octave fades out with distance, before it would alias.
  float fineOctaveWeight = smoothstep(0.06, 0.015, fwidth(vWorldPosition.x));
  float finestOctaveWeight = smoothstep(0.009, 0.004, fwidth(vWorldPosition.x));
  // Rotated relative to the tile axes, which would expose the grid of the value noise.
  vec2 noisePosition = mat2(0.8, 0.6, -0.6, 0.8) * vWorldPosition.xz + vWorldPosition.y;
  float fineNoise = mix(0.5, sampleNoise(noisePosition * 24.0), fineOctaveWeight);
  if (finestOctaveWeight > 0.0) fineNoise += finestOctaveWeight * 0.55 * (smoothstep(0.3, 0.7, sampleNoise(noisePosition.yx * 75.0)) - fineNoise);

  vec2 squaredPosition = vTilePosition * vTilePosition;
  float superellipseRadius = sqrt(sqrt(dot(squaredPosition, squaredPosition)));
  float soilMask = vIsSoil * smoothstep(0.385, 0.345, superellipseRadius + 0.11 * (coarseNoise - 0.5) + 0.05 * (fineNoise - 0.5));
  soilMask = max(soilMask, smoothstep(-0.07, -0.12, vWorldPosition.y + 0.14 * (coarseNoise - 0.5)));

  vec3 mossColour = mix(DARK_MOSS_COLOUR, LIGHT_MOSS_COLOUR, 0.5 * coarseNoise + 0.35 * vTileRandom + 0.3 * (fineNoise - 0.5));
  vec3 soilColour = SOIL_COLOUR * (0.62 + 0.6 * fineNoise + 0.25 * vTileRandom) * (1.1 - 2.0 * dot(vTilePosition, vTilePosition) * step(-0.05, vWorldPosition.y));
  float ambientOcclusion = mix(0.5, 1.0, smoothstep(-0.12, -0.01, vWorldPosition.y));
  gl_FragColor = vec4(shadeSurface(mix(mossColour, soilColour, soilMask) * ambientOcclusion, normalize(vNormal), 0.0), 1.0);
  #include <colorspace_fragment>
}
