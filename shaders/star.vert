// `position` is a unit direction, projected just in front of the far plane with SKY_FOCAL_LENGTH.
attribute float brightness;

uniform float animationSeconds;
uniform float idleMotionScale;
uniform float pixelRatio;

varying vec4 vColour;

void main() {
  vec3 viewDirection = mat3(viewMatrix) * position;
  float aspectRatio = projectionMatrix[1][1] / projectionMatrix[0][0];
  float twinkleFactor = 0.82 + 0.18 * idleMotionScale * sin(animationSeconds * (1.0 + position.x) + 400.0 * position.y);
  vec3 starColour = mix(vec3(0.68, 0.8, 1.0), vec3(1.0, 0.9, 0.76), fract(97.0 * position.z));
  vColour = vec4(starColour, (0.4 + 0.6 * brightness) * twinkleFactor);
  gl_PointSize = pixelRatio * (2.4 + 6.0 * brightness);
  gl_Position = vec4(SKY_FOCAL_LENGTH * viewDirection.x / aspectRatio, SKY_FOCAL_LENGTH * viewDirection.y, -0.99999 * viewDirection.z, -viewDirection.z);
}
