import { parsePlant } from "../notation/read.ts";
import type { Plant } from "../plant/plant.ts";
import type { Specimen } from "../simulation/specimen.ts";
import { listSeedlings } from "./crosses.ts";
import type { BreedToTargetTask } from "./lesson.ts";
import { computeSimilarity, FULL_MATCH_SCORE, type Similarity } from "./similarity.ts";
import { listBreedingStock, listInitialSpecimens, type TaskState } from "./task-state.ts";

/** A wind stroke sets one seed, so this many recent seedlings take the place of a litter. */
const RECENT_WIND_SEEDLING_COUNT = 8;

export interface TargetPlantMatcher {
  readonly target: Plant;
  readonly getSimilarity: (plant: Plant) => Similarity;
}

/** The matcher caches its results, because every plant is scored again at each garden change. */
export function createTargetMatcher({
  targetString,
  matchMode,
}: BreedToTargetTask): TargetPlantMatcher {
  const target = parsePlant(targetString);
  const cache = new WeakMap<Plant, Similarity>();
  const getSimilarity = (plant: Plant): Similarity => {
    const similarity = cache.get(plant) ?? computeSimilarity(plant, target, matchMode);
    cache.set(plant, similarity);
    return similarity;
  };
  return { target, getSimilarity };
}

export interface TargetTaskResult {
  /** The earliest specimen with the highest score. */
  readonly bestSpecimen: Specimen;
  readonly bestScore: number;
  /** The crosses up to the first match: 0 if an earlier task bred it, and null if there is none. */
  readonly winningCrossCount: number | null;
}

export function evaluateTargetTask(
  state: TaskState,
  matcher: TargetPlantMatcher,
): TargetTaskResult {
  const getScore = ({ plant }: Specimen): number => matcher.getSimilarity(plant).score;
  const bestSpecimen = [...listInitialSpecimens(state), ...listSeedlings(state.crosses)].reduce(
    (best, specimen) => (getScore(specimen) > getScore(best) ? specimen : best),
  );
  const bestScore = getScore(bestSpecimen);
  const crossCount =
    state.crosses.findIndex(({ seedlings }) => seedlings.includes(bestSpecimen)) + 1;
  return {
    bestSpecimen,
    bestScore,
    winningCrossCount: bestScore === FULL_MATCH_SCORE ? crossCount : null,
  };
}

/** The possible parents in a target task. Each specimen is in exactly one list. */
export interface ParentCandidates {
  /** The last litter by descending score or, in a wind-only lesson, the newest seedlings first. */
  readonly latestSeedlings: readonly Specimen[];
  /** The breeding stock and the best specimen. */
  readonly breedingStock: readonly Specimen[];
  /** By descending score. */
  readonly earlierSeedlings: readonly Specimen[];
}

export function groupParentCandidates(
  state: TaskState,
  matcher: TargetPlantMatcher,
): ParentCandidates {
  const { crosses, progress } = state;
  const getScore = ({ plant }: Specimen): number => matcher.getSimilarity(plant).score;
  const sortByScore = (specimens: readonly Specimen[]): Specimen[] =>
    specimens.toSorted((a, b) => getScore(b) - getScore(a));
  const seedlings = listSeedlings(crosses);
  const latestSeedlings = progress.lesson.isWindOnly
    ? seedlings.slice(-RECENT_WIND_SEEDLING_COUNT).reverse()
    : sortByScore(crosses.at(-1)?.seedlings ?? []);
  const { bestSpecimen } = evaluateTargetTask(state, matcher);
  const breedingStock = [...new Set([...listBreedingStock(state), bestSpecimen])].filter(
    (specimen) => !latestSeedlings.includes(specimen),
  );
  const groupedSpecimens = new Set([...latestSeedlings, ...breedingStock]);
  const earlierSeedlings = sortByScore(
    [...listInitialSpecimens(state), ...seedlings].filter(
      (specimen) => !groupedSpecimens.has(specimen),
    ),
  );
  return { latestSeedlings, breedingStock, earlierSeedlings };
}
