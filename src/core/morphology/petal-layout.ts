import { createArray } from "../math/array.ts";
import { GOLDEN_ANGLE, lerp, smoothstep, TAU } from "../math/scalar.ts";
import type { Plant } from "../plant/plant.ts";
import type { Form } from "../plant/traits.ts";
import type { Whorl } from "./corolla.ts";
import { blendSlopeCurves, type PetalSlopeCurve } from "./slope-curve.ts";

/**
 * A petal's position in its flower. `form.lipcolour` tints all of a `"lip"`, which can also be a
 * banner, and a patch in the middle of a `"fall"` or of a `"palate"`, the swelling that closes a lipped flower.
 */
export type PetalRole = "radial" | "upper" | "lateral" | "lip" | "fall" | "palate";

/** A line from a petal's base to its margin. */
export interface PetalRib {
  readonly slopes: PetalSlopeCurve;
  readonly length: number;
}

/** The position and proportions of one petal, in the flower's frame. */
export interface PetalLayout extends PetalRib {
  readonly role: PetalRole;
  /** Radians about the flower's axis, from +X toward the dorsal side, +Z. */
  readonly yaw: number;
  /** The ribs that a fused petal shares with its neighbours, at lower and then higher yaw. */
  readonly seams?: readonly [PetalRib, PetalRib];
  readonly baseRadius: number;
  readonly baseHeight: number;
  /** Scales the radial spread of each rib. */
  readonly radialScale: number;
  readonly fusedFraction: number;
  /** Multiplies the width that the ring's shape and size give. */
  readonly widthScale: number;
  /** 1 wraps the petal about the flower's axis. Near 0 its cross-section is a straight line. */
  readonly wrap: number;
  /** The curvature across the petal. Positive values raise its edges. */
  readonly cup: number;
  /** Scales the tilt that lays one edge over the next petal. */
  readonly imbrication: number;
  /** The depth of a constriction that divides the petal into three lobes, from 0 to 1. */
  readonly constriction: number;
  /** Multiplies the depth of the ruffles. */
  readonly ruffleScale?: number;
  /** Radians by which the whole petal turns about the flower's X axis, toward the ventral side. */
  readonly declination?: number;
  /** How far the mouth of a tube is flattened into a horizontal slit, from 0 to 1. */
  readonly mouthClosure?: number;
  /** Radians of yaw that a fused petal's two edges gain between its base and its margin. */
  readonly sweep?: readonly [number, number];
}

export const DORSAL_YAW = TAU / 4;

/** Returns how far the petals of a crowded, crumpled whorl leave its surface, from 0 to 1. */
export function computePetalDisorder({ crumple }: Form, petalCount: number): number {
  return crumple * smoothstep(4, 9, petalCount);
}

/** Returns the layout that every petal of a radial whorl has, at yaw 0. */
export function createRadialLayout({ form }: Plant, whorl: Whorl, isOuter: boolean): PetalLayout {
  const { ring, slopes, baseRadius, baseHeight, radialScale, fusedFraction, sphericalZone } = whorl;
  // Reflexed petals are separate blades, and arch across their width as well as along it.
  const reflex = isOuter && !sphericalZone ? form.reflex : 0;
  const disorder = computePetalDisorder(form, ring.count);
  return {
    role: isOuter && form.liptint > 0 ? "fall" : "radial",
    yaw: 0,
    slopes,
    length: ring.size,
    baseRadius,
    baseHeight,
    radialScale,
    fusedFraction,
    widthScale: 1,
    wrap: fusedFraction > 0 ? 1 : 1 - Math.max(0.55 * reflex, 0.6 * disorder),
    cup: sphericalZone ? 0.7 + 1.3 * form.cup : lerp(form.cup, -0.1, reflex * reflex),
    imbrication: 1 - reflex,
    constriction: 0,
  };
}

/**
 * Lays out a whorl as part of one spiral that continues from `innerWhorl` to `outerWhorl`. Each
 * petal is a golden angle from the last, and is interpolated between the adjacent whorls.
 */
export function layOutSpiralPetals(
  baseLayout: PetalLayout,
  [innerWhorl, whorl, outerWhorl]: readonly [Whorl, Whorl, Whorl],
  firstIndex: number,
  petalCount: number,
): PetalLayout[] {
  return createArray(petalCount, (index) => {
    const offset = (index + 0.5) / petalCount - 0.5;
    const neighbour = offset < 0 ? innerWhorl : outerWhorl;
    const weight = Math.abs(offset);
    return {
      ...baseLayout,
      yaw: (firstIndex + index) * GOLDEN_ANGLE,
      slopes: blendSlopeCurves(whorl.slopes, neighbour.slopes, weight),
      length: lerp(whorl.ring.size, neighbour.ring.size, weight),
      baseRadius: lerp(whorl.baseRadius, neighbour.baseRadius, weight),
      baseHeight: lerp(whorl.baseHeight, neighbour.baseHeight, weight),
      radialScale: lerp(whorl.radialScale, neighbour.radialScale, weight),
    };
  });
}
