// Growth and sway animation, shared by the colour pass and the shadow pass.
#include <batching_pars_vertex>

// rgb: square root of the linear colour; a: the result of `getSurfaceCodes`, divided by 255.
attribute vec4 packedColour;
// xyz: normal; w: crinkle.
attribute vec4 packedNormal;
// xyz: offset to the vertex's position in the closed bud, divided by MAX_BUD_OFFSET;
// w: vertex height as a fraction of the plant's height.
attribute vec4 budOffset;

uniform float gardenSeconds;    // simulation time, which stops while paused
uniform float animationSeconds; // real time
uniform float growthDurationSeconds;
uniform float idleMotionScale;  // 0 under reduced motion, otherwise 1
uniform sampler2D windTexture;
uniform vec3 windTextureTransform; // xy: world x and z of the texture's origin; z: 1 / its world width

struct PlantVertex {
  vec3 position;
  vec3 normal;
  float highlight;
  float openness;
  float fadeAlpha;
};

// From the lowest bit: 2 bits of part index, 3 of relief index and 3 of marking index.
int getSurfaceCodes() {
  return int(packedColour.a * 255.0 + 0.5);
}

float getPartIndex() {
  return float(getSurfaceCodes() & 3);
}

// Displaces `point` by plane waves, and transforms `normal` to first order in their Jacobian.
void addWarp(inout vec3 point, inout vec3 normal, float frequency, float strain) {
  const mat3 WAVE_VECTORS = mat3(0.3, 0.8, -0.6, 0.9, -0.2, 0.7, 0.5, -0.7, -0.4);
  vec3 phase = frequency * (WAVE_VECTORS * point + 1.0);
  strain *= clamp(3.0 * point.y, 0.0, 1.0);
  point += strain / frequency * sin(phase);
  normal -= strain * (cos(phase) * normal) * WAVE_VECTORS;
}

// Gives each instance of an organ its own shape. Low quality, which has no shadows, omits it.
void warpVertex(inout vec3 point, inout vec3 normal) {
#if defined(USE_SHADOWMAP) || defined(SHADOW_PASS)
  bool isBlade = getPartIndex() == PART_PETALS || getPartIndex() == PART_LEAVES;
  addWarp(point, normal, 27.0, isBlade ? 0.24 * uv.y : 0.0);
  addWarp(point, normal, 11.0, 0.12);
  addWarp(point, normal, 4.3, 0.13);
#endif
}

// Returns the current vertex in world space. A mesh that is not batched is static and fully grown.
PlantVertex animatePlantVertex() {
  vec3 localPosition = position;
  vec3 localNormal = packedNormal.xyz;
#ifdef USE_BATCHING_COLOR
  float instanceIndex = getIndirectIndex(gl_DrawID);
  mat4 instanceToWorld = getBatchingMatrix(instanceIndex);
  // The layout of `PlantInstanceShaderState` in src/scene/objects/plants/instance-state.ts.
  vec4 instanceState = getBatchingColor(instanceIndex);
  float growthStartSeconds = instanceState.x;
  float fadeInStartSeconds = instanceState.y;
  float highlight = instanceState.z;
  float fadeOutStartSeconds = instanceState.w;
  bool isReplaced = highlight < 0.0;

  // On a change of level of detail, the new mesh fades in and then the replaced mesh fades out.
  float fadeOutProgress = (animationSeconds - fadeOutStartSeconds) / FADE_DURATION_SECONDS;
  float fadeAlpha = clamp(isReplaced ? 2.0 - 2.0 * fadeOutProgress : 2.0 * (animationSeconds - fadeInStartSeconds) / FADE_DURATION_SECONDS, 0.0, 1.0);
  // A removed plant plays its growth in reverse.
  float growthProgress = clamp((gardenSeconds - growthStartSeconds) / growthDurationSeconds, 0.0, 1.0);
  if (!isReplaced) growthProgress = min(growthProgress, clamp(1.0 - fadeOutProgress, 0.0, 1.0));

  bool isLeaf = getPartIndex() == PART_LEAVES;
  float heightFraction = budOffset.w;
  float openingStart = isLeaf ? 0.35 * heightFraction - 0.05 : 0.5 + 0.08 * heightFraction;
  float openness = smoothstep(openingStart, openingStart + 0.42, growthProgress);
  float growthScale = 1.0 - pow(1.0 - min(growthProgress / 0.7, 1.0), 2.5);
  localPosition += budOffset.xyz * MAX_BUD_OFFSET * (1.0 - openness);
  warpVertex(localPosition, localNormal);
  localPosition *= vec3(sqrt(growthScale), growthScale, sqrt(growthScale));

  vec3 rootPosition = instanceToWorld[3].xyz;
  vec3 rootOffset = mat3(instanceToWorld) * localPosition;
  float phase = dot(rootPosition.xz, vec2(0.9, 0.55));
  vec2 wind = (texture(windTexture, (rootPosition.xz - windTextureTransform.xy) * windTextureTransform.z).xy * 255.0 - 128.0) / 127.0;
  vec2 deflection = idleMotionScale * (0.022 * vec2(sin(1.1 * animationSeconds - phase), cos(0.8 * animationSeconds + 2.3 * phase)));
  deflection += wind * (0.3 + 0.05 * idleMotionScale * sin(9.0 * animationSeconds + 5.0 * phase));
  // Cantilever bending: displacement is quadratic in height, and the vertex is lowered to preserve
  // the stem's length.
  float bendWeight = heightFraction * max(rootOffset.y, 0.0);
  rootOffset.xz += deflection * bendWeight;
  rootOffset.y -= 0.6 * dot(deflection, deflection) * bendWeight;
  float flutterAmplitude = idleMotionScale * (0.004 + 0.02 * length(wind)) * uv.y * uv.y;
  if (isLeaf) rootOffset.y += flutterAmplitude * sin(3.0 * animationSeconds + 4.0 * dot(position, vec3(1.0)) + phase);
  return PlantVertex(rootPosition + rootOffset, mat3(instanceToWorld) * localNormal, max(highlight, 0.0), openness, fadeAlpha);
#else
  warpVertex(localPosition, localNormal);
  return PlantVertex((modelMatrix * vec4(localPosition, 1.0)).xyz, mat3(modelMatrix) * localNormal, 0.0, 1.0, 1.0);
#endif
}
