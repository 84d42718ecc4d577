// The lighting model of every lit surface: a warm key light, hemisphere ambient light and a cool
// rim light. The sum is near white and is never tone-mapped per channel, so hues are preserved.
#include <common>
#include <packing>
#include <lights_pars_begin>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>

varying vec3 vWorldPosition;
varying vec3 vNormal;

const vec3 KEY_LIGHT_COLOUR = vec3(0.72, 0.665, 0.57);
const vec3 SKY_LIGHT_COLOUR = vec3(0.37, 0.39, 0.46);
const vec3 GROUND_LIGHT_COLOUR = vec3(0.25, 0.23, 0.25);
const vec3 RIM_LIGHT_COLOUR = vec3(0.42, 0.6, 1.0);

// Compresses highlights by the same factor in all three channels, which preserves their hue.
vec3 compressHighlights(vec3 colour) {
  float maxChannel = max(max(colour.r, colour.g), colour.b);
  return maxChannel < 0.8 ? colour : colour * (1.0 - 0.2 * exp(4.0 - 5.0 * maxChannel)) / maxChannel;
}

// Returns the linear colour of an opaque fragment. `specularStrength` scales the Blinn-Phong highlight.
vec3 shadeSurface(vec3 albedo, vec3 normal, float specularStrength) {
  vec3 viewDirection = normalize(cameraPosition - vWorldPosition);
  float sunVisibility = getShadowMask();
  float normalDotSun = dot(normal, SUN_DIRECTION);
  float diffuse = max(0.92 * normalDotSun + 0.08, 0.0) * sunVisibility;
  float normalDotView = max(dot(normal, viewDirection), 0.0);
  vec3 ambient = mix(GROUND_LIGHT_COLOUR, SKY_LIGHT_COLOUR, 0.5 + 0.5 * normal.y) * (0.72 + 0.42 * normalDotView);
  vec3 colour = albedo * (ambient + KEY_LIGHT_COLOUR * diffuse);

  float rimFactor = pow(1.0 - normalDotView, 3.0) * smoothstep(0.7, -0.5, normalDotSun);
  colour += RIM_LIGHT_COLOUR * rimFactor * (0.025 + 0.3 * albedo);
  vec3 halfVector = normalize(SUN_DIRECTION + viewDirection);
  colour += KEY_LIGHT_COLOUR * specularStrength * sunVisibility * pow(max(dot(normal, halfVector), 0.0), 28.0);
  return compressHighlights(colour);
}
