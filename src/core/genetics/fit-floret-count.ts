import { clamp } from "../math/scalar.ts";
import { countPetalsPerFlower } from "../plant/limits.ts";
import type { Plant } from "../plant/plant.ts";
import { countShownParts } from "../plant/shown-parts.ts";
import { NUMERIC_NOTES } from "../plant/traits.ts";

/** The usual range of the number of petals on a clustered plant. */
const MIN_TYPICAL_PETAL_COUNT = 200;
const MAX_TYPICAL_PETAL_COUNT = 400;

/** Returns the number of petals that one more floret in each head would add. */
function countPetalsPerFloretStep(plant: Plant): number {
  return countShownParts(plant).headCount * Math.max(countPetalsPerFlower(plant), 1);
}

/**
 * Returns the floret count that keeps the petals of `plant`, were it clustered, within the usual
 * range widened to include `parents`. One parent's florets, multiplied by the other's branches and
 * double flowers, would otherwise give thousands of petals too small to see.
 */
export function fitFloretCount(plant: Plant, parents: readonly Plant[]): number {
  const { florets } = plant.form;
  const parentCounts = parents.map(
    (parent) => parent.form.florets * countPetalsPerFloretStep(parent),
  );
  const step = countPetalsPerFloretStep(plant);
  const fittedCount = clamp(
    florets,
    Math.round(Math.min(MIN_TYPICAL_PETAL_COUNT, ...parentCounts) / step),
    Math.round(Math.max(MAX_TYPICAL_PETAL_COUNT, ...parentCounts) / step),
  );
  const [min, max] = NUMERIC_NOTES.florets.typicalRange;
  return clamp(fittedCount, Math.min(min, florets), Math.max(max, florets));
}
