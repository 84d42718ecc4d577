#include <plant_motion>

void main() {
  gl_Position = projectionMatrix * viewMatrix * vec4(animatePlantVertex().position, 1.0);
}
