// The vertex stage shared by all lit surfaces.
#include <common>
#include <shadowmap_pars_vertex>

varying vec3 vWorldPosition;
varying vec3 vNormal;

// Writes gl_Position, the varyings of lighting.glsl and the shadow map coordinates. Both
// parameters are in world space.
void writeSurfaceVaryings(vec3 surfacePosition, vec3 surfaceNormal) {
  vWorldPosition = surfacePosition;
  vNormal = normalize(surfaceNormal);
  // three's shadowmap_vertex chunk reads `worldPosition` and `transformedNormal` by name.
  vec4 worldPosition = vec4(surfacePosition, 1.0);
  vec4 mvPosition = viewMatrix * worldPosition;
  // Leaves and petals are double-sided, so the shadow's normal bias must point toward the sun.
  vec3 transformedNormal = mat3(viewMatrix) * vNormal * sign(dot(vNormal, SUN_DIRECTION));
  #include <shadowmap_vertex>
  gl_Position = projectionMatrix * mvPosition;
}
