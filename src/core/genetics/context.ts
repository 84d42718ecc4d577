import { hashStreamName, type Substreams } from "../math/substreams.ts";
import type { Pair } from "../plant/genes.ts";
import type { Plant } from "../plant/plant.ts";
import type { Lock } from "../plant/traits.ts";
import type { NoiseContext } from "./noise.ts";
import { DEFAULT_RULES, type Rules } from "./rules.ts";

/** The inputs of one birth. */
export interface BreedingContext {
  readonly parents: Pair<Plant>;
  readonly rules: Rules;
  readonly streams: Substreams;
}

/** The inputs for inheriting one gene or trait. */
export interface TraitInheritanceContext extends NoiseContext {
  readonly parents: Pair<Plant>;
}

/** Identifies the random substream of a gene or trait, and the lock that applies to it. */
export interface TraitRandomStream {
  readonly nameHash: number;
  readonly lock: Lock;
}

/** `name` must be unique. It seeds the substream, so changing it changes seeded results. */
export function defineTraitRandomStream(name: string, lock: Lock): TraitRandomStream {
  return { nameHash: hashStreamName(name), lock };
}

/** Starts a trait's substream. Under its lock, the first parent replaces both, with no noise. */
export function createTraitContext(
  { parents, rules, streams }: BreedingContext,
  { nameHash, lock }: TraitRandomStream,
): TraitInheritanceContext {
  const rng = streams.createFromHash(nameHash);
  if (rules.locks.includes(lock)) return { parents: [parents[0], parents[0]], rng, strength: 0 };
  return { parents, rng, strength: rules.noise / DEFAULT_RULES.noise };
}

export function pickParent({ parents, rng }: TraitInheritanceContext): Plant {
  return rng.pick(parents);
}
