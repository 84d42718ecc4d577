import { getMainRing, type Plant } from "../plant/plant.ts";
import { type Corolla, getCentreRadius } from "./corolla.ts";

/** The dimensions of the cone that widens from the pedicel to the petal bases. */
export interface Receptacle {
  readonly baseRadius: number;
  readonly topRadius: number;
  /** Includes `calyxLength`. */
  readonly height: number;
  /** The length of the calyx tube, which extends the cone as a cylinder. */
  readonly calyxLength: number;
}

/** As a fraction of petal length. A narrower tube keeps its width down to the receptacle. */
const MIN_TUBE_BASE_RATIO = 0.16;

/** Sizes a receptacle to carry the outer whorl and the centre, on a pedicel of `baseRadius`. */
export function computeReceptacle(plant: Plant, corolla: Corolla, baseRadius: number): Receptacle {
  const petalLength = getMainRing(plant).size;
  const corollaRadius = Math.max(
    corolla.whorls.at(-1)?.baseRadius ?? 0,
    corolla.centreHeight > 0 ? 0 : getCentreRadius(plant),
  );
  // A floral tube can widen toward the petals, so the receptacle need not be as wide as they are.
  const tubeBaseRadius = Math.max(
    MIN_TUBE_BASE_RATIO * petalLength,
    corollaRadius - corolla.tubeLength,
  );
  const topRadius = Math.max(Math.min(corollaRadius, tubeBaseRadius), 1.15 * baseRadius);
  const calyxLength = plant.form.calyx * petalLength;
  return {
    baseRadius,
    topRadius,
    height: 0.45 * topRadius + baseRadius + calyxLength,
    calyxLength,
  };
}
