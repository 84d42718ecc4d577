// A round point sprite with an opaque core and a translucent halo, for stars and pollen grains.
varying vec4 vColour; // sRGB, so no colour space conversion follows

void main() {
  float radius = 2.0 * length(gl_PointCoord - 0.5);
  float coreMask = smoothstep(0.55, 0.15, radius);
  gl_FragColor = vec4(vColour.rgb + 0.2 * coreMask, vColour.a * max(coreMask, 0.4 * (1.0 - radius)));
}
