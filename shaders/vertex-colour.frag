#include <lighting>

varying vec3 vColour;

void main() {
  gl_FragColor = vec4(shadeSurface(vColour, normalize(vNormal), SPECULAR_STRENGTH), OPACITY);
  #include <colorspace_fragment>
}
