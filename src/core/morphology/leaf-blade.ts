import { clamp, lerp, smoothstep } from "../math/scalar.ts";
import type { Plant } from "../plant/plant.ts";
import type { Form } from "../plant/traits.ts";

/** The flat outline of a blade of length 1: a whole leaf's, or one leaflet's. */
export interface BladeShape {
  /** A round blade spreads in all directions from its petiole. Any other has a midrib. */
  readonly isRound: boolean;
  /** Width over length. */
  readonly widthRatio: number;
  /** From 0 for a cordate blade to 1 for a spatulate one. */
  readonly widest: number;
  /** Lobes on each side of the midrib, or all round a round blade. 0 for an unlobed blade. */
  readonly lobeCount: number;
  /** The depth of the sinuses between lobes, as a fraction of the distance to the margin. */
  readonly sinusDepth: number;
  readonly teeth: number;
}

/** A lobed leaf is round from this `form.leafwidth`. */
const MIN_ROUND_LEAF_WIDTH_RATIO = 0.75;
/** The venation of a round blade has this many main veins. */
export const MAX_ROUND_LOBE_COUNT = 7;
const MAX_SINUS_DEPTH = 0.92;

/** Leaflets gain one pair of segments at each of these values of `form.cut`. */
const LEAFLET_SEGMENT_CUT_THRESHOLDS = [0.6, 0.8, 0.93];

/** Returns the number of pairs of segments on the sides of each leaflet of a compound leaf. */
export function countLeafletSegmentPairs({ cut }: Form): number {
  return LEAFLET_SEGMENT_CUT_THRESHOLDS.filter((threshold) => cut >= threshold).length;
}

export function isCompoundLeaf({ leaf }: Plant): boolean {
  return leaf === "pinnate" || leaf === "palmate";
}

/** Returns the width ratio above which a leaflet would mostly cover its neighbours. */
function computeMaxLeafletWidth({ leaf, form }: Plant): number {
  const maxWidthRatio =
    leaf === "pinnate" ? 3.5 / form.leaflets : Math.min(3.2 / form.leaflets, 0.7);
  return Math.min(maxWidthRatio, 0.8) / (1 + countLeafletSegmentPairs(form));
}

export function computeBladeShape(plant: Plant): BladeShape {
  const { leaf, form } = plant;
  const { leafwidth, widest, teeth, leaflets } = form;
  const widthRatio = isCompoundLeaf(plant)
    ? Math.min(leafwidth, computeMaxLeafletWidth(plant))
    : leafwidth;
  if (leaf !== "lobed") {
    return { isRound: false, widthRatio, widest, lobeCount: 0, sinusDepth: 0, teeth };
  }
  const isRound = widthRatio >= MIN_ROUND_LEAF_WIDTH_RATIO;
  const pairCount = Math.floor(leaflets / 2);
  const lobeCount = isRound ? Math.min(2 * pairCount + 1, MAX_ROUND_LOBE_COUNT) : pairCount + 1;
  return { isRound, widthRatio, widest, lobeCount, sinusDepth: MAX_SINUS_DEPTH * form.cut, teeth };
}

/** Returns 1 for a strap or linear blade, whose sides are parallel, and 0 for a broad one. */
export function getBladeNarrowness({ widthRatio }: BladeShape): number {
  return smoothstep(0.28, 0.07, widthRatio);
}

/** Returns the position of the blade's widest point, from 0 at its base to 1 at its tip. */
export function getBladeWidestPointFraction({ widest }: BladeShape): number {
  return lerp(0.2, 0.78, widest);
}

/** Returns the width at `lengthFraction` as a fraction of the maximum, without lobes and teeth. */
export function sampleBladeWidth(shape: BladeShape, lengthFraction: number): number {
  const { widest } = shape;
  const narrowness = getBladeNarrowness(shape);
  const widestFraction = getBladeWidestPointFraction(shape);
  if (lengthFraction < widestFraction) {
    const baseWidth = lerp(0.06, 0.55, narrowness * smoothstep(0.95, 0.65, widest));
    const exponent = lerp(0.5, 2.2, widest * widest) + 0.6 * widest * (1 - widest);
    const rise = Math.sin((0.5 * Math.PI * lengthFraction) / widestFraction) ** exponent;
    return lerp(baseWidth, 1, rise);
  }
  const tipFraction = clamp((lengthFraction - widestFraction) / (1 - widestFraction), 0, 1);
  const bluntness = smoothstep(0.4, 0.8, widest);
  const fall = 1 - tipFraction ** (lerp(2.15, 2.2, bluntness) + 0.85 * narrowness);
  return fall ** lerp(lerp(1.2, 0.95, narrowness), 0.5, bluntness);
}

/** Returns the fraction of the width that remains at `lobePosition`, which is whole at a sinus. */
export function sampleLobeProfile({ sinusDepth }: BladeShape, lobePosition: number): number {
  const sinusProximity = Math.abs(2 * (lobePosition - Math.floor(lobePosition)) - 1);
  // Shallow lobes are rounded, and deep ones are pointed.
  return 1 - sinusDepth * sinusProximity ** lerp(2.4, 0.85, sinusDepth);
}

/** Returns the depth of the notches between teeth, as a fraction of the distance to the margin. */
export function getToothDepth({ teeth, lobeCount }: BladeShape): number {
  return lobeCount > 0 ? teeth * lerp(0.14, 0.3, teeth) : teeth * lerp(0.28, 0.6, teeth * teeth);
}
