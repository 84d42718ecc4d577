import type { Rng } from "../math/rng.ts";
import { Substreams } from "../math/substreams.ts";
import { type Gene, mapGenes, type Pair } from "../plant/genes.ts";
import { countParts, countPetalsPerFlower, findLimitViolation, LIMITS } from "../plant/limits.ts";
import type { Plant, Ring } from "../plant/plant.ts";
import { assemblePlant, getExpressedAllele } from "./assemble-plant.ts";
import type { BreedingContext } from "./context.ts";
import { inheritFlower } from "./inherit-flower.ts";
import { inheritForm } from "./inherit-form.ts";
import { inheritGene, type Mutation } from "./inherit-genes.ts";
import { inheritStalk } from "./inherit-stalk.ts";
import type { Rules } from "./rules.ts";
import { pruneToLimits } from "./stalk-tree.ts";

/**
 * A child and the record of what it inherited, as `conceive` returns them.
 *
 * @example
 * const { plant, gave }: Birth = conceive(first, second, rng, DEFAULT_RULES);
 * const [fromFirst, fromSecond] = gave.colour;
 */
export interface Birth {
  /** The child. */
  readonly plant: Plant;
  /**
   * For each gene, the names of the alleles from the first parent and the second, after any
   * mutation. For a locked gene, both are the first parent's.
   */
  readonly gave: Readonly<Record<Gene, Pair<string>>>;
  /** The alleles that mutated, in the order of `GENES`. */
  readonly mutations: readonly Mutation[];
}

/** Removes the outermost branches of a plant that exceeds `LIMITS`, or petals if its stalk is locked. */
function enforceLimits(plant: Plant, rules: Rules): Plant {
  if (!findLimitViolation(plant)) return plant;
  if (!rules.locks.includes("stalk")) {
    const maxFlowerCount = LIMITS.petals / countPetalsPerFlower(plant);
    return { ...plant, stalk: pruneToLimits(plant.stalk, maxFlowerCount) };
  }
  const petalScale = LIMITS.petals / countParts(plant).petals;
  const scaleRing = (ring: Ring): Ring => ({ ...ring, count: Math.floor(ring.count * petalScale) });
  return { ...plant, flower: { ...plant.flower, rings: plant.flower.rings.map(scaleRing) } };
}

/** Breeds a child and records its alleles and mutations. Draws exactly two values from `rng`. */
export function conceive(first: Plant, second: Plant, rng: Rng, rules: Rules): Birth {
  const context: BreedingContext = {
    parents: [first, second],
    rules,
    streams: new Substreams(rng),
  };
  const mutations: Mutation[] = [];
  const expressions = mapGenes((gene) => inheritGene(context, gene, mutations));
  const stalk = inheritStalk(
    context,
    getExpressedAllele(expressions, "inflorescence") !== "solitary",
  );
  const flowerCount = countParts({ stalk, flower: first.flower }).flowers;
  const flower = inheritFlower(context, expressions, flowerCount);
  const unformedPlant = assemblePlant({ stalk, flower, form: first.form }, expressions);
  const plant = { ...unformedPlant, form: inheritForm(context, unformedPlant) };
  return {
    plant: enforceLimits(plant, rules),
    gave: mapGenes((gene) => expressions[gene].transmittedNames),
    mutations,
  };
}
