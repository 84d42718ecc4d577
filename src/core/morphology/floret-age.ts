import { lerp } from "../math/scalar.ts";
import type { Plant } from "../plant/plant.ts";

/** From the youngest to the oldest. */
export const FLORET_STAGES = ["bud", "opening", "open", "faded"] as const;
export type FloretStage = (typeof FLORET_STAGES)[number];

export interface FloretAge {
  readonly stage: FloretStage;
  /** Multiplies the cluster's floret scale. */
  readonly scale: number;
  /** The area that the floret occupies, as a fraction of that of a full-size open one. */
  readonly footprint: number;
}

/** The radius of a flower at each stage, as a fraction of the open flower's. */
export const FLORET_RADIUS_RATIO_BY_STAGE: Record<FloretStage, number> = {
  bud: 0.35,
  opening: 0.65,
  open: 1,
  faded: 0.8,
};
/** The length of a flower at each stage, as a fraction of the open flower's. */
export const FLORET_LENGTH_RATIO_BY_STAGE: Record<FloretStage, number> = {
  bud: 0.8,
  opening: 0.9,
  open: 1,
  faded: 1,
};
/** The fraction of `form.buds` that has begun to open. */
const OPENING_BUD_FRACTION = 0.25;
const SCATTERED_BUD_FOOTPRINT = 0.4;
/** A bud at the tip has a footprint larger than its area, because the rachis lengthens before it opens. */
const TIP_BUD_FOOTPRINT_RATIO = 0.75;
/** Buds among open florets are about to open, so they are swollen. */
const SCATTERED_BUD_SCALE = 1.35;
const YOUNGEST_BUD_SCALE = 0.5;

/** Whether florets open from the base up. Those of a dome, a panicle or a whorled spike do not. */
export function hasFloretAgeGradient({ inflorescence, form }: Plant): boolean {
  return inflorescence === "raceme" || (inflorescence === "spike" && form.whorls === 0);
}

/** Returns the age of the floret at `rank`, from 0 for the first to open to 1 for the last. */
export function getFloretAge(plant: Plant, rank: number): FloretAge {
  const { form, inflorescence } = plant;
  const hasGradient = hasFloretAgeGradient(plant);
  const scale = hasGradient ? 1 - 0.3 * form.taper * rank : 1;
  const budRank = (rank - (1 - form.buds)) / form.buds;
  if (budRank > OPENING_BUD_FRACTION) {
    if (!hasGradient)
      return { stage: "bud", scale: SCATTERED_BUD_SCALE, footprint: SCATTERED_BUD_FOOTPRINT };
    const youngestScale = inflorescence === "raceme" ? YOUNGEST_BUD_SCALE : 0.85;
    const budScale = scale * lerp(1.1, youngestScale, budRank);
    return { stage: "bud", scale: budScale, footprint: TIP_BUD_FOOTPRINT_RATIO * budScale };
  }
  const stage = budRank > 0 ? "opening" : rank < form.faded ? "faded" : "open";
  return { stage, scale, footprint: scale * scale };
}
