import { clamp, lerp, smoothstep } from "../math/scalar.ts";

/** A petal's elevation above the flower's plane, in degrees, at even steps from base to tip. */
export type PetalSlopeCurve = readonly number[];

/** Interpolates linearly from `first` (at `weight` 0) to `second` (at `weight` 1). */
export function blendSlopeCurves(
  first: PetalSlopeCurve,
  second: PetalSlopeCurve,
  weight: number,
): PetalSlopeCurve {
  if (weight === 0) return first;
  if (first.length < second.length) return blendSlopeCurves(second, first, 1 - weight);
  return first.map((slope, index) =>
    lerp(slope, sampleSlopeCurve(second, index / (first.length - 1)), weight),
  );
}

/**
 * Bends a curve. `openness` opens (up to 1) or closes (down to -1) the whole petal. `curl` bends
 * the tip outward when positive and inward when negative.
 */
export function bendSlopeCurve(
  slopes: PetalSlopeCurve,
  openness: number,
  curl: number,
): PetalSlopeCurve {
  return slopes.map((slope, index) => {
    const lengthFraction = index / (slopes.length - 1);
    return (
      slope -
      45 * openness * lerp(0.4, 1, lengthFraction) -
      120 * curl * smoothstep(0.35, 1.1, lengthFraction)
    );
  });
}

/** Returns the slope in degrees at `lengthFraction`, which is clamped to [0, 1]. */
export function sampleSlopeCurve(slopes: PetalSlopeCurve, lengthFraction: number): number {
  const fractionalIndex = clamp(lengthFraction, 0, 1) * (slopes.length - 1);
  const index = Math.min(Math.floor(fractionalIndex), slopes.length - 2);
  return lerp(slopes[index], slopes[index + 1], fractionalIndex - index);
}
