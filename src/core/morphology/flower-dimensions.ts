import { lerp, RADIANS_PER_DEGREE } from "../math/scalar.ts";
import type { Head, Plant } from "../plant/plant.ts";
import { type Corolla, computeCorolla, getCentreRadius, type Whorl } from "./corolla.ts";
import { getCorollaLipSeparation } from "./petal-templates.ts";

/** The extent of a petal from the flower's axis and along it, as fractions of its length. */
type PetalExtent = readonly [spread: number, rise: number];

const PETAL_EXTENT_BY_HEAD: Record<Head, PetalExtent> = {
  flat: [1, 0.15],
  saucer: [0.9, 0.5],
  cup: [0.5, 0.85],
  bell: [0.42, 0.9],
  ball: [0.7, 0.75],
  trumpet: [0.7, 0.85],
};
const KEELED_PETAL_EXTENT: PetalExtent = [0.75, 0.85];
const TUBULAR_PETAL_EXTENT: PetalExtent = [0.36, 1.1];
/** The spread of a lipped flower whose lips are large, with an open mouth and with a closed one. */
const GAPING_PETAL_SPREAD = 0.85;
const PERSONATE_PETAL_SPREAD = 0.65;

const POMPON_SPREAD = 0.82;

function getPetalExtent(plant: Plant): PetalExtent {
  const { symmetry, flower, form } = plant;
  if (symmetry === "keeled") return KEELED_PETAL_EXTENT;
  if (symmetry === "lipped") {
    const gape = getCorollaLipSeparation(plant);
    const [spread, rise] = TUBULAR_PETAL_EXTENT;
    const lipSpread = lerp(GAPING_PETAL_SPREAD, PERSONATE_PETAL_SPREAD, form.palate);
    return [lerp(spread, lipSpread, gape), lerp(rise, 0.85, gape)];
  }
  const { 0: spread, 1: rise } = PETAL_EXTENT_BY_HEAD[flower.head];
  return [lerp(spread, 0.85, Math.min(1, 2 * form.reflex)), rise];
}

function getMaxPetalLength({ flower }: Plant): number {
  let maxPetalLength = 0;
  for (const ring of flower.rings) {
    if (ring.count > 0) maxPetalLength = Math.max(maxPetalLength, ring.size);
  }
  return maxPetalLength;
}

/** Estimates the distance from a flower's axis to its petal tips, in string units. */
export function estimateFlowerRadius(plant: Plant): number {
  return getCentreRadius(plant) + getMaxPetalLength(plant) * getPetalExtent(plant)[0];
}

/** Integrates the slopes of each whorl, so that `open`, `curl` and a corona are accounted for. */
function measureWhorls(whorls: readonly Whorl[]): PetalExtent {
  let maxRadius = 0;
  let maxHeight = 0;
  for (const { ring, slopes, baseRadius, baseHeight, radialScale } of whorls) {
    const stepLength = ring.size / (slopes.length - 1);
    let radius = baseRadius;
    let height = baseHeight;
    for (let index = 1; index < slopes.length; index++) {
      const slope = (RADIANS_PER_DEGREE * (slopes[index - 1] + slopes[index])) / 2;
      radius += radialScale * stepLength * Math.cos(slope);
      height += stepLength * Math.sin(slope);
      maxRadius = Math.max(maxRadius, radius);
      maxHeight = Math.max(maxHeight, height);
    }
  }
  return [maxRadius, maxHeight];
}

/** Measures the extent of one open flower. `length` is along its axis, from the pedicel. */
export function measureFlower(
  plant: Plant,
  { whorls, centreHeight }: Corolla = computeCorolla(plant),
): { radius: number; length: number } {
  const centreSize = getCentreRadius(plant);
  const petalLength = getMaxPetalLength(plant);
  // The petals of a pompon, or of a lipped or keeled flower, do not follow their whorl's slopes.
  const followsSlopes =
    centreHeight === 0 && plant.symmetry !== "lipped" && plant.symmetry !== "keeled";
  const { 0: radius, 1: rise } = followsSlopes
    ? measureWhorls(whorls)
    : [
        Math.max(estimateFlowerRadius(plant), centreHeight > 0 ? POMPON_SPREAD * petalLength : 0),
        petalLength * getPetalExtent(plant)[1],
      ];
  const tubeLength = petalLength * (plant.form.calyx + plant.form.tube);
  return { radius: Math.max(radius, centreSize), length: tubeLength + rise + 0.5 * centreSize };
}
