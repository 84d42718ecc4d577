import { RADIANS_PER_DEGREE } from "../math/scalar.ts";
import { type PetalSlopeCurve, sampleSlopeCurve } from "./slope-curve.ts";

export const PROFILE_SEGMENT_COUNT = 15;

/**
 * The curve that a whorl's petals follow, in a plane through the flower's axis. Each array has
 * `PROFILE_SEGMENT_COUNT + 1` samples, evenly spaced from base to tip.
 */
export interface PetalProfile {
  readonly radii: readonly number[];
  readonly heights: readonly number[];
  /** The tangent is (cosine, sine), and the upper face's normal is (-sine, cosine). */
  readonly slopeCosines: readonly number[];
  readonly slopeSines: readonly number[];
}

/** Integrates `slopes` over `length` by the trapezoidal rule, from (`baseRadius`, `baseHeight`). */
export function computePetalProfile(
  slopes: PetalSlopeCurve,
  length: number,
  baseRadius: number,
  baseHeight: number,
  radialScale = 1,
): PetalProfile {
  const radii = [baseRadius];
  const heights = [baseHeight];
  const slopeCosines: number[] = [];
  const slopeSines: number[] = [];
  const halfStep = length / PROFILE_SEGMENT_COUNT / 2;
  // Petals that curve inward stop at this radius, so that they never cross the axis.
  const minRadius = Math.min(baseRadius, 0.04 * length);
  for (let index = 0; index <= PROFILE_SEGMENT_COUNT; index++) {
    const slope = sampleSlopeCurve(slopes, index / PROFILE_SEGMENT_COUNT) * RADIANS_PER_DEGREE;
    slopeCosines.push(Math.cos(slope));
    slopeSines.push(Math.sin(slope));
    if (index === 0) continue;
    const radiusDelta = radialScale * halfStep * (slopeCosines[index - 1] + slopeCosines[index]);
    radii.push(Math.max(minRadius, radii[index - 1] + radiusDelta));
    heights.push(heights[index - 1] + halfStep * (slopeSines[index - 1] + slopeSines[index]));
  }
  return { radii, heights, slopeCosines, slopeSines };
}
