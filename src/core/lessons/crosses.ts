import type { Pair } from "../plant/genes.ts";
import type { Garden } from "../simulation/garden.ts";
import { type PlantId, type Pollinator, type Specimen, toPlantId } from "../simulation/specimen.ts";
import { getSpecimen } from "../simulation/specimen-registry.ts";
import type { ParentReference, PredictionTask } from "./lesson.ts";
import { toFounderId } from "./lesson-garden.ts";
import {
  getCurrentTaskIndex,
  hasPrescribedCross,
  isWindPrediction,
  type LessonProgress,
} from "./progress.ts";

/** One litter bred by hand, or the single seedling of one wind stroke. */
export interface Cross {
  readonly parentIds: Pair<PlantId>;
  readonly pollinator: Pollinator;
  readonly seedlings: Specimen[];
}

/** Returns the parents of `task`, which is the task at `taskIndex`. */
export function getPredictionParentIds(
  garden: Garden,
  progress: LessonProgress,
  taskIndex: number,
  task: PredictionTask,
): Pair<PlantId> {
  const resolveParent = (reference: ParentReference): PlantId =>
    reference === "seedling"
      ? listCrosses(garden, progress, taskIndex - 1)[0].seedlings[0].id
      : toFounderId(reference);
  return [resolveParent(task.parents[0]), resolveParent(task.parents[1])];
}

/** Returns the crosses of a task in order. Removed seedlings count, so Undo removes no cross. */
export function listCrosses(
  garden: Garden,
  progress: LessonProgress,
  taskIndex = getCurrentTaskIndex(progress),
): Cross[] {
  const { lesson, startedTasks } = progress;
  const firstNumber = startedTasks[taskIndex].initialSpecimenCount + 1;
  const lastNumber = Math.min(
    startedTasks[taskIndex + 1]?.initialSpecimenCount ?? Number.POSITIVE_INFINITY,
    garden.specimens.size,
  );
  const litterStartNumbers = new Set(startedTasks[taskIndex].litterStartNumbers);
  const task = lesson.tasks[taskIndex];
  const windParentIds: readonly PlantId[] =
    task.type === "predict" && isWindPrediction(lesson, task)
      ? getPredictionParentIds(garden, progress, taskIndex, task)
      : [];
  const crosses: Cross[] = [];
  for (let plantNumber = firstNumber; plantNumber <= lastNumber; plantNumber++) {
    const seedling = getSpecimen(garden, toPlantId(plantNumber));
    if (!seedling.birth) continue;
    const { pollinator, parents } = seedling.birth;
    const parentIds = [parents[0].id, parents[1].id] as const;
    // A prescribed cross excludes other parents' seeds, such as one airborne since the last task.
    const isPrescribed =
      pollinator === "hand" || parentIds.every((id) => windParentIds.includes(id));
    if (hasPrescribedCross(task) && !isPrescribed) continue;
    const lastCross = crosses.at(-1);
    const isSameLitter =
      pollinator === "hand" &&
      lastCross?.pollinator === "hand" &&
      String(lastCross.parentIds) === String(parentIds) &&
      !litterStartNumbers.has(plantNumber);
    if (isSameLitter) lastCross.seedlings.push(seedling);
    else crosses.push({ parentIds, pollinator, seedlings: [seedling] });
  }
  return crosses;
}

export function listSeedlings(crosses: readonly Cross[]): Specimen[] {
  return crosses.flatMap(({ seedlings }) => seedlings);
}

/** Merges the crosses of each unordered pair of parents. The most recent pair is first. */
export function mergeCrossesByParents(crosses: readonly Cross[]): Cross[] {
  const groups = Map.groupBy(crosses.toReversed(), ({ parentIds }) => String(parentIds.toSorted()));
  return [...groups.values()].map((group) => ({ ...group[0], seedlings: listSeedlings(group) }));
}
