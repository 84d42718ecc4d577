// The response of petals, leaves and stems to the lights of lighting.glsl.
#include <lighting>

struct Tissue {
  vec3 albedo;
  // The fraction of the light on the far face that passes through.
  float translucency;
  // Multiplies the colour of the light that passes through.
  vec3 transmissionTint;
  // 0 for velvet, 0.5 for silk and 1 for wax.
  float sheen;
  // The fractions of ambient light that reach the face toward the camera, and the other face.
  float nearVisibility;
  float farVisibility;
  // The unit vector along the organ, toward its tip.
  vec3 lengthwise;
};

// The fill light is brighter than that of lighting.glsl, because occlusion removes part of it.
const vec3 UPPER_FILL_COLOUR = vec3(0.45, 0.48, 0.56);
const vec3 LOWER_FILL_COLOUR = vec3(0.27, 0.26, 0.24);

#ifdef SOFT_SHADOW_SAMPLE_COUNT
// A still image has more contrast than the garden, where colours must be legible in shade.
// The gain cools the key light, whose warmth the weaker fill light would not cancel.
const vec3 KEY_GAIN = vec3(1.64, 1.74, 1.96);
const float FILL_GAIN = 0.72;
const vec3 BACK_LIGHT_COLOUR = vec3(0.38, 0.36, 0.35);
#else
const vec3 KEY_GAIN = vec3(1.3);
const float FILL_GAIN = 1.0;
const vec3 BACK_LIGHT_COLOUR = vec3(0.0);
#endif

// Without a shadow map, ambient visibility on the side toward the sun stands in for it.
float getSunVisibility(Tissue tissue, float normalDotSun) {
  float visibility = normalDotSun > 0.0 ? tissue.nearVisibility : tissue.farVisibility;
#if !defined(USE_SHADOWMAP) || NUM_DIR_LIGHT_SHADOWS == 0
  return visibility;
#elif defined(SOFT_SHADOW_SAMPLE_COUNT)
  // A spiral of samples. Outer ones ignore near occluders, so the surface does not shade itself.
  vec3 centre = vDirectionalShadowCoord[0].xyz;
  centre.z += directionalLightShadows[0].shadowBias;
  float angle = PI2 * interleavedGradientNoise(gl_FragCoord.xy);
  vec2 direction = vec2(cos(angle), sin(angle));
  const mat2 GOLDEN_ROTATION = mat2(-0.737369, 0.67549, -0.67549, -0.737369);
  float sum = 0.0;
  for (float index = 0.5; index < SOFT_SHADOW_SAMPLE_COUNT; index++) {
    float radius = SOFT_SHADOW_RADIUS * index / SOFT_SHADOW_SAMPLE_COUNT;
    sum += texture(directionalShadowMap[0], centre + radius * vec3(direction, -0.9));
    direction = GOLDEN_ROTATION * direction;
  }
  return (sum / SOFT_SHADOW_SAMPLE_COUNT) * mix(0.5, 1.0, visibility);
#else
  return getShadowMask() * mix(0.4, 1.0, visibility);
#endif
}

// Returns the reflection of the sun and the sky. `grazing` is 0 face-on and 1 edge-on.
vec3 getSpecularLight(Tissue tissue, vec3 normal, vec3 viewDirection, float grazing, float sunVisibility) {
  vec3 reflection = reflect(-viewDirection, normal);
  float gloss = tissue.sheen * tissue.sheen;
  // Cells and veins run along an organ, so the highlight is a streak in that direction.
  vec3 halfVector = normalize(SUN_DIRECTION + viewDirection);
  float normalDotHalf = max(dot(normal, halfVector), 0.0);
  float lengthwiseOffset = dot(halfVector, tissue.lengthwise - normal * dot(normal, tissue.lengthwise));
  float squaredOffset = max(1.0 - normalDotHalf * normalDotHalf - 0.7 * lengthwiseOffset * lengthwiseOffset, 0.0);
  float highlight = exp2(-squaredOffset * (7.0 + 50.0 * gloss)) * (0.008 + 0.25 * gloss) * sunVisibility * smoothstep(0.0, 0.3, dot(normal, SUN_DIRECTION));
  float skyReflection = (0.03 + 0.45 * grazing * grazing) * tissue.sheen * tissue.nearVisibility * smoothstep(-0.8, 0.6, reflection.y);
  return (KEY_GAIN * KEY_LIGHT_COLOUR * highlight + UPPER_FILL_COLOUR * skyReflection) * (0.55 + 1.2 * sqrt(tissue.albedo));
}

// Returns the linear colour of a fragment of `tissue`.
vec3 shadeTissue(Tissue tissue, vec3 normal, vec3 viewDirection) {
  vec3 albedo = tissue.albedo;
  float maxAlbedo = max(max(albedo.r, albedo.g), max(albedo.b, 1e-4));
  float minAlbedo = min(min(albedo.r, albedo.g), albedo.b);
  float normalDotSun = dot(normal, SUN_DIRECTION);
  float normalDotView = clamp(dot(normal, viewDirection), 0.0, 1.0);
  float sunVisibility = getSunVisibility(tissue, normalDotSun);
  vec3 nearFill = mix(LOWER_FILL_COLOUR, UPPER_FILL_COLOUR, 0.5 + 0.5 * normal.y);
  vec3 farFill = LOWER_FILL_COLOUR + UPPER_FILL_COLOUR - nearFill;

  // Light spreads inside a translucent organ, which softens the terminator.
  float diffuse = max(normalDotSun, 0.0) + (0.03 + 0.3 * tissue.translucency) * (1.0 - abs(normalDotSun)) * (1.0 - abs(normalDotSun));
  float ambient = (0.75 + 0.35 * normalDotView) * tissue.nearVisibility * (0.2 + 0.8 * tissue.nearVisibility);
  vec3 directLight = FILL_GAIN * nearFill * ambient + KEY_GAIN * KEY_LIGHT_COLOUR * diffuse * sunVisibility;

  // An occluder is most often an organ of the same colour, which reflects and transmits light.
  float occlusion = 1.0 - tissue.nearVisibility;
  float scatteredFraction = 0.25 * occlusion + 0.5 * (1.0 - sunVisibility) * tissue.nearVisibility;
  float scatteredLight = FILL_GAIN * scatteredFraction * (0.07 + maxAlbedo * (0.18 + 0.42 * sqrt(minAlbedo))) * (0.7 + 1.2 * tissue.translucency);
  // The back light is behind the subject, opposite the key light, and casts no shadow.
  vec3 backlight = (0.7 * farFill + BACK_LIGHT_COLOUR * max(dot(normal, vec3(-0.6, -0.4, 0.7)), 0.0) * tissue.farVisibility) * tissue.farVisibility + 1.6 * KEY_GAIN * KEY_LIGHT_COLOUR * max(-normalDotSun, 0.0) * sunVisibility;
  vec3 filteredLight = scatteredLight + tissue.translucency * (1.0 - 0.25 * minAlbedo) * tissue.transmissionTint * backlight;

  // Light that has met the pigment twice is more saturated, so a gap is never grey. The square of
  // the albedo alone would shift the hue toward the strongest channel.
  vec3 saturatedAlbedo = maxAlbedo - (maxAlbedo - albedo) * (1.0 + minAlbedo / maxAlbedo);
  vec3 filteredAlbedo = mix(saturatedAlbedo, albedo * albedo / maxAlbedo, 0.5);
  // Light in a deep gap has been filtered by several organs.
  filteredAlbedo *= mix(vec3(1.0), albedo / maxAlbedo, 0.6 * occlusion * sqrt(minAlbedo));
  vec3 directAlbedo = mix(filteredAlbedo, albedo, min(0.2 + 0.9 * directLight.g, 1.0));
  // Bright pigments get less exposure, so that their shading is not lost to highlight compression.
  vec3 colour = (directAlbedo * directLight + filteredAlbedo * filteredLight) * (1.1 - 0.37 * maxAlbedo);
  // Pale petals reflect light many times, which brightens their half-shade.
  colour *= 1.0 + 1.4 * maxAlbedo * sqrt(minAlbedo) * (1.2 - minAlbedo) * max(1.15 - directLight.g - filteredLight.g, 0.0);

  // Velvet scatters light at grazing angles.
  float grazing = (1.0 - normalDotView) * (1.0 - normalDotView);
  float velvet = max(1.0 - 2.0 * tissue.sheen, 0.0);
  colour += velvet * 0.3 * grazing * tissue.nearVisibility * sqrt(albedo) * (1.0 - minAlbedo) * albedo / maxAlbedo;
  colour += getSpecularLight(tissue, normal, viewDirection, grazing, sunVisibility);
  // An overexposed colour tends to white, which keeps its shading visible.
  colour += 0.13 * max(max(max(colour.r, colour.g), colour.b) - 0.65, 0.0) * sqrt(colour);
  return compressHighlights(colour);
}
