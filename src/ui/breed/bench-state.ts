import { createRandomSeed } from "../../app/random-seed.ts";
import type { Rules } from "../../core/genetics/rules.ts";
import { GENES, type Gene, type Pair } from "../../core/plant/genes.ts";
import type { Lock } from "../../core/plant/traits.ts";
import type { ParentSnapshot, PlantId } from "../../core/simulation/specimen.ts";
import type { ThumbnailFraming } from "../../render/thumbnail-view.ts";

export const LITTER_SIZES = [12, 20, 32, 48] as const;

/** Every input of a litter, so that it is bred again with the same children. */
export interface LitterHistoryEntry {
  readonly parents: Pair<ParentSnapshot>;
  /** The garden's rules, with the bench's locks added. */
  readonly rules: Rules;
  readonly seed: string;
}

export interface BreedingBenchState {
  /** The random seed of the current litter. */
  readonly seed: string;
  /** Previous litters, oldest first, so that an accidental click loses no child. */
  readonly litterHistory: readonly LitterHistoryEntry[];
  /** The previous litter that is shown again, until the parents, locks or rules next change. */
  readonly restoredLitter: LitterHistoryEntry | null;
  /** The ids of the children that were added to the garden, by `LitterChild.key`. */
  readonly idsByChildKey: Readonly<Record<string, PlantId>>;
  /** Locks that apply only on the bench, and not to bees or wind. */
  readonly locks: readonly Lock[];
  /** The genes that the Punnett square and trials count. */
  readonly genes: readonly Gene[];
  readonly framing: ThumbnailFraming;
  readonly litterSize: number;
}

export function createBenchState(): BreedingBenchState {
  return {
    seed: createRandomSeed(),
    litterHistory: [],
    restoredLitter: null,
    idsByChildKey: {},
    locks: [],
    genes: [GENES[0]],
    framing: "plant",
    litterSize: LITTER_SIZES[0],
  };
}

export function addTraitLocksToRules(rules: Rules, locks: readonly Lock[]): Rules {
  return { ...rules, locks: [...new Set([...rules.locks, ...locks])] };
}
