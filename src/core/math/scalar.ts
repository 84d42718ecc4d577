export const TAU = 2 * Math.PI;
export const RADIANS_PER_DEGREE = Math.PI / 180;
/** The divergence angle of successive florets in Vogel's model, in radians (137.5°). */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** `max` takes precedence over `min`. Comparisons are faster than `Math.min` and `Math.max`. */
export function clamp(value: number, min: number, max: number): number {
  if (value >= max || min > max) return max;
  if (value <= min) return min;
  return value;
}

export function lerp(start: number, end: number, fraction: number): number {
  return start + (end - start) * fraction;
}

/** Hermite interpolation from 0 at `startEdge` to 1 at `endEdge`. The edges may be reversed. */
export function smoothstep(startEdge: number, endEdge: number, value: number): number {
  const fraction = (value - startEdge) / (endEdge - startEdge);
  if (fraction <= 0) return 0;
  return fraction >= 1 ? 1 : fraction * fraction * (3 - 2 * fraction);
}

/** Rounds to the three decimals that a plant string stores. Never returns -0. */
export function roundToThousandths(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

/** Rounds to two decimals. Never returns -0. */
export function roundToHundredths(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}
