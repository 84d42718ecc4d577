import type { Rules } from "../genetics/rules.ts";
import { createRng } from "../math/rng.ts";
import { printPlant } from "../notation/print.ts";
import type { Pair } from "../plant/genes.ts";
import { crossParents, type Offspring, type ParentSnapshot } from "./specimen.ts";

/** A child that is not yet part of the garden. */
export interface LitterChild extends Offspring {
  /** The 1-based position in the litter. */
  readonly number: number;
  /** Equal for two children only if their seed, position and plant are equal. */
  readonly key: string;
}

export interface LitterOptions {
  readonly rules: Rules;
  readonly seed: string;
  readonly childCount: number;
}

/**
 * Breeds `childCount` children of `parents` by hand. Each child has its own random stream, so a
 * change to `rules` or `childCount` does not shift children to other positions.
 */
export function breedLitter(
  [firstParent, secondParent]: Pair<ParentSnapshot>,
  { rules, seed, childCount }: LitterOptions,
): LitterChild[] {
  return Array.from({ length: childCount }, (_, index) => {
    const rng = createRng(`${seed} ${index}`);
    const offspring = crossParents(firstParent, secondParent, rng, rules, "hand");
    const number = index + 1;
    return { ...offspring, number, key: `${seed} ${number} ${printPlant(offspring.plant)}` };
  });
}
