varying vec3 vColour; // sRGB, so no colour space conversion follows

void main() {
  // Dithering prevents banding in the dark gradient.
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
  gl_FragColor = vec4(vColour + dither / 255.0, 1.0);
}
