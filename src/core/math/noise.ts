import { hashUint32 } from "./rng.ts";
import { lerp } from "./scalar.ts";

/** Noise repeats after this many cells. A power of two, so that a bit mask wraps an index. */
const PERIOD = 64;
const CELL_VALUES = Float32Array.from(
  { length: PERIOD * PERIOD },
  (_, index) => hashUint32(index + 1) / 2 ** 31,
);

/** Hashes the integers `column` and `row` to a number in [-1, 1). */
export function hashCell(column: number, row: number): number {
  return CELL_VALUES[(row & (PERIOD - 1)) * PERIOD + (column & (PERIOD - 1))];
}

/** Samples 2D value noise from -1 to 1, on a grid with a cell size of 1. */
export function sampleNoise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const fractionX = x - column;
  const fractionY = y - row;
  const weightX = fractionX * fractionX * (3 - 2 * fractionX);
  const weightY = fractionY * fractionY * (3 - 2 * fractionY);
  // The cells are read directly, because V8 does not inline four calls of `hashCell` for each octave.
  const left = column & (PERIOD - 1);
  const right = (left + 1) & (PERIOD - 1);
  const lower = (row & (PERIOD - 1)) * PERIOD;
  const upper = (lower + PERIOD) & (PERIOD * PERIOD - 1);
  return lerp(
    lerp(CELL_VALUES[lower + left], CELL_VALUES[lower + right], weightX),
    lerp(CELL_VALUES[upper + left], CELL_VALUES[upper + right], weightX),
    weightY,
  );
}
