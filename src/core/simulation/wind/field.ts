export const WIND_CELLS_PER_TILE = 4;
/** How far a wind field extends beyond the centres of the island's outer tiles. */
export const WIND_FIELD_MARGIN_TILES = 4;
/** A vortex has no effect beyond this distance from its centre. */
const VORTEX_RADIUS_TILES = 0.9;
/** The fraction of a gust's velocity that acts on a particle which that gust does not carry. */
const AMBIENT_WIND_FRACTION = 0.22;

/** Air velocity in the ground plane, on a square grid. */
export interface WindField {
  readonly cellsPerSide: number;
  /** Position of the first cell, in tiles. `-FIELD_MARGIN_TILES` for the field of a garden. */
  originX: number;
  originY: number;
  /** The x and y components of each cell in row-major order, in tiles per second. */
  readonly velocity: Float32Array;
  /** Incremented whenever `velocity` changes. */
  version: number;
  /** First and last column, then first and last row, of each rectangle that must be cleared. */
  readonly dirtyRects: number[];
}

export interface Vortex {
  readonly x: number;
  readonly y: number;
  /** At the centre, in radians per second. A positive value rotates +x toward +y. */
  readonly angularVelocity: number;
}

export function createWindField(islandSize: number): WindField {
  const cellsPerSide = (islandSize - 1 + 2 * WIND_FIELD_MARGIN_TILES) * WIND_CELLS_PER_TILE + 1;
  return {
    cellsPerSide,
    originX: -WIND_FIELD_MARGIN_TILES,
    originY: -WIND_FIELD_MARGIN_TILES,
    velocity: new Float32Array(cellsPerSide * cellsPerSide * 2),
    version: 0,
    dirtyRects: [],
  };
}

/** Sets every velocity to zero, writing only to the dirty rectangles. */
export function clearWindField(field: WindField): void {
  const { cellsPerSide, velocity, dirtyRects } = field;
  if (dirtyRects.length > 0) field.version++;
  for (let offset = 0; offset < dirtyRects.length; offset += 4) {
    const firstColumn = dirtyRects[offset];
    const lastColumn = dirtyRects[offset + 1];
    for (let row = dirtyRects[offset + 2]; row <= dirtyRects[offset + 3]; row++) {
      const rowStart = row * cellsPerSide;
      velocity.fill(0, (rowStart + firstColumn) * 2, (rowStart + lastColumn + 1) * 2);
    }
  }
  dirtyRects.length = 0;
}

/**
 * Marks as dirty the square of cells within `halfExtent` tiles of (`x`, `y`), and calls
 * `updateCell` for each with its offset in `field.velocity` and its position in tiles.
 */
export function updateCellsInSquare(
  field: WindField,
  x: number,
  y: number,
  halfExtent: number,
  updateCell: (offset: number, cellX: number, cellY: number) => void,
): void {
  const { cellsPerSide, originX, originY } = field;
  const left = Math.max(0, Math.ceil((x - halfExtent - originX) * WIND_CELLS_PER_TILE));
  const right = Math.min(
    cellsPerSide - 1,
    Math.floor((x + halfExtent - originX) * WIND_CELLS_PER_TILE),
  );
  const top = Math.max(0, Math.ceil((y - halfExtent - originY) * WIND_CELLS_PER_TILE));
  const bottom = Math.min(
    cellsPerSide - 1,
    Math.floor((y + halfExtent - originY) * WIND_CELLS_PER_TILE),
  );
  if (left > right || top > bottom) return;
  field.dirtyRects.push(left, right, top, bottom);
  field.version++;
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      updateCell(
        (row * cellsPerSide + column) * 2,
        column / WIND_CELLS_PER_TILE + originX,
        row / WIND_CELLS_PER_TILE + originY,
      );
    }
  }
}

/** Returns the weight of a vortex, from 1 to 0, at `squaredDistance` from its centre. */
export function getVortexFalloff(squaredDistance: number): number {
  const weight = 1 - squaredDistance / (VORTEX_RADIUS_TILES * VORTEX_RADIUS_TILES);
  return weight > 0 ? weight * weight : 0;
}

/** Adds the rotation of a vortex to `field`, with the translation (`driftX`, `driftY`). */
export function addVortex(
  field: WindField,
  { x, y, angularVelocity }: Vortex,
  driftX = 0,
  driftY = 0,
): void {
  const { velocity } = field;
  updateCellsInSquare(field, x, y, VORTEX_RADIUS_TILES, (offset, cellX, cellY) => {
    const deltaX = cellX - x;
    const deltaY = cellY - y;
    const weight = getVortexFalloff(deltaX * deltaX + deltaY * deltaY);
    velocity[offset] += weight * (driftX - deltaY * angularVelocity);
    velocity[offset + 1] += weight * (driftY + deltaX * angularVelocity);
  });
}

/** Writes the bilinearly interpolated velocity at (`x`, `y`) to `out`. It is zero off the grid. */
export function sampleWind(field: WindField, x: number, y: number, out: Float64Array): void {
  const { cellsPerSide, velocity, originX, originY } = field;
  const gridX = (x - originX) * WIND_CELLS_PER_TILE;
  const gridY = (y - originY) * WIND_CELLS_PER_TILE;
  const isOnGrid = gridX >= 0 && gridY >= 0 && gridX < cellsPerSide - 1 && gridY < cellsPerSide - 1;
  // A field with no dirty rectangles is zero everywhere, which is the usual case.
  if (!isOnGrid || field.dirtyRects.length === 0) {
    out[0] = 0;
    out[1] = 0;
    return;
  }
  const column = gridX | 0;
  const row = gridY | 0;
  const u = gridX - column;
  const v = gridY - row;
  const topOffset = (row * cellsPerSide + column) * 2;
  const bottomOffset = topOffset + cellsPerSide * 2;
  for (let axis = 0; axis < 2; axis++) {
    const top = velocity[topOffset + axis] * (1 - u) + velocity[topOffset + 2 + axis] * u;
    const bottom = velocity[bottomOffset + axis] * (1 - u) + velocity[bottomOffset + 2 + axis] * u;
    out[axis] = top + (bottom - top) * v;
  }
}

/**
 * Writes to `out` the wind velocity that acts on a pollen grain or a seed. `carrierField` is the
 * local field of the gust that carries it, if any. That gust acts in full and all others are
 * attenuated, so that particles stay with their own gust where two strokes cross.
 */
export function sampleParticleWind(
  field: WindField,
  carrierField: WindField | null,
  x: number,
  y: number,
  out: Float64Array,
): void {
  sampleWind(field, x, y, out);
  out[0] *= AMBIENT_WIND_FRACTION;
  out[1] *= AMBIENT_WIND_FRACTION;
  if (!carrierField) return;
  const ambientX = out[0];
  const ambientY = out[1];
  sampleWind(carrierField, x, y, out);
  out[0] = ambientX + out[0] * (1 - AMBIENT_WIND_FRACTION);
  out[1] = ambientY + out[1] * (1 - AMBIENT_WIND_FRACTION);
}
