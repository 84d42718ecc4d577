attribute vec4 grainState;    // column, row, height in string units, opacity
attribute vec3 grainColour;   // sRGB
attribute vec2 grainVelocity; // tiles per second
attribute vec3 grainOrbit;    // xy: velocity of the grain's own circular motion; z: its turn rate

uniform float extrapolationSeconds; // time since the last simulation tick
uniform float focalLengthPx;        // device pixels
uniform float idleOpacity;          // of grains that no gust is moving

varying vec4 vColour;

// Must match `toWorldHeight` in src/scene/objects/plants/plant-transform.ts.
float toWorldHeight(float height) {
  return PLANT_SCALE * (height < MAX_LINEAR_HEIGHT ? height : MAX_LINEAR_HEIGHT + log(1.0 + height - MAX_LINEAR_HEIGHT));
}

void main() {
  float speed = length(grainVelocity);
  float gustWeight = smoothstep(0.3, 0.9, speed);
  // At high speed the orbit is exaggerated, so that each grain's circular motion remains visible.
  vec2 orbitOffset = grainOrbit.xy * smoothstep(1.0, 4.0, speed) * 110.0 * grainOrbit.z;
  vec2 groundPosition = grainState.xy + grainVelocity * extrapolationSeconds + orbitOffset;
  vec4 viewPosition = viewMatrix * vec4(groundPosition.x, toWorldHeight(grainState.z), groundPosition.y, 1.0);
  float sizePx = mix(0.07, 0.1, gustWeight) * focalLengthPx / -viewPosition.z;
  vColour = vec4(mix(grainColour, vec3(1.0, 0.95, 0.8), 0.18), grainState.w * mix(idleOpacity, 1.0, gustWeight) * min(sizePx / 3.0, 1.0));
  gl_PointSize = clamp(sizePx, 3.0, 22.0);
  gl_Position = projectionMatrix * viewPosition;
}
