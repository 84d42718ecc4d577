// Hashes integer grid coordinates to a value from 0 to 1.
float hashCell(vec2 cell) {
  ivec2 products = ivec2(cell) * ivec2(374761393, 668265263);
  int sum = products.x + products.y;
  return float((((sum ^ (sum >> 13)) * 1274126177) >> 16) & 1023) / 1023.0;
}

// 2D value noise from 0 to 1, on a grid with a cell size of 1.
float sampleNoise(vec2 point) {
  vec2 cell = floor(point);
  vec2 weight = smoothstep(0.0, 1.0, point - cell);
  return mix(
    mix(hashCell(cell), hashCell(cell + vec2(1.0, 0.0)), weight.x),
    mix(hashCell(cell + vec2(0.0, 1.0)), hashCell(cell + 1.0), weight.x),
    weight.y
  );
}
