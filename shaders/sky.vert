// A full-screen grid whose nebula colour is computed per vertex. It is projected with
// SKY_FOCAL_LENGTH, a wider field of view than the camera's.
#include <noise>

varying vec3 vColour;

float sampleNebulaNoise(vec3 direction, float frequency) {
  return 0.5 * (sampleNoise(direction.xy * frequency + 9.0) + sampleNoise(direction.zy * frequency + direction.x + 23.0));
}

void main() {
  float aspectRatio = projectionMatrix[1][1] / projectionMatrix[0][0];
  vec3 direction = normalize(vec3(position.x * aspectRatio, position.y, -SKY_FOCAL_LENGTH)) * mat3(viewMatrix);
  float nebulaDensity = 0.55 * sampleNebulaNoise(direction, 2.3) + 0.3 * sampleNebulaNoise(direction, 5.1) + 0.15 * sampleNebulaNoise(direction, 11.0);
  float galacticBandMask = exp(-7.0 * pow(abs(dot(direction, GALACTIC_POLE)), 2.0));
  vec2 gradientOffset = position.xy + vec2(0.25, 0.0);
  float radialGradient = exp(-1.1 * dot(gradientOffset, gradientOffset));
  vColour = mix(vec3(0.022, 0.03, 0.1), vec3(0.065, 0.105, 0.27), radialGradient);
  vColour += galacticBandMask * smoothstep(0.35, 0.75, nebulaDensity) * mix(vec3(0.13, 0.05, 0.2), vec3(0.0, 0.11, 0.17), sampleNebulaNoise(direction, 1.4));
  gl_Position = vec4(position.xy, 1.0, 1.0);
}
