// Static meshes with per-vertex colours: the rock and the grass.
#include <surface_vertex>

varying vec3 vColour;

void main() {
  vColour = color;
  writeSurfaceVaryings((modelMatrix * vec4(position, 1.0)).xyz, mat3(modelMatrix) * normal);
}
