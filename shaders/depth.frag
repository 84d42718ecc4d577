// Shadow pass: only the depth buffer is read, so the colour is arbitrary.
void main() {
  gl_FragColor = vec4(1.0);
}
