#include <surface_vertex>

attribute float bodyPart;  // 0: body, 1: pollen basket, 2: wing
attribute vec4 pollenLoad; // rgb: linear pollen colour; a: basket fill, from 0 to 1
attribute float wingAngle; // radians

varying vec3 vColour;

void main() {
  vec3 localPosition = position;
  vec3 localNormal = normal;
  vColour = color;
  if (bodyPart == 1.0) {
    localPosition -= normal * BASKET_RADIUS * (1.0 - pollenLoad.a);
    vColour = pollenLoad.rgb;
  } else if (bodyPart == 2.0) {
    float angle = wingAngle * sign(localPosition.x);
    mat2 rotation = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    vec2 hinge = vec2(0.0, WING_HINGE_HEIGHT);
    localPosition.xy = rotation * (localPosition.xy - hinge) + hinge;
    localNormal.xy = rotation * localNormal.xy;
  }
  // Bees are small on screen, so their albedo is boosted to keep them easy to find.
  vColour *= 1.25;
  writeSurfaceVaryings((instanceMatrix * vec4(localPosition, 1.0)).xyz, mat3(instanceMatrix) * localNormal);
}
