#include <surface_vertex>

attribute vec3 tileInstance; // x: column; y: row; z: 1 for soil, 0 for moss

varying vec2 vTilePosition; // relative to the tile's centre
flat varying float vIsSoil;
flat varying float vTileRandom; // from 0 to 1

void main() {
  vTilePosition = position.xz;
  vIsSoil = tileInstance.z;
  vTileRandom = fract(sin(dot(tileInstance.xy, vec2(12.9, 7.3))) * 437.5);
  vec3 worldPosition = position + vec3(tileInstance.x, 0.0, tileInstance.y);
  // The top face of a moss tile is higher than that of a soil tile.
  if (position.y > -0.1) worldPosition.y += (1.0 - vIsSoil) * (0.035 + 0.02 * vTileRandom);
  writeSurfaceVaryings(worldPosition, normal);
}
