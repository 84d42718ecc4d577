import type { Pair } from "../plant/genes.ts";
import type { Garden } from "../simulation/garden.ts";
import type { Permissions } from "../simulation/settings.ts";
import { type Specimen, toPlantId } from "../simulation/specimen.ts";
import { getSpecimen } from "../simulation/specimen-registry.ts";
import { type Cross, getPredictionParentIds, listCrosses, listSeedlings } from "./crosses.ts";
import type { PredictionTask, Task } from "./lesson.ts";
import { toFounderId } from "./lesson-garden.ts";
import { getCurrentTaskIndex, type LessonProgress, type TaskProgress } from "./progress.ts";

/** A started task, with the pupil's input and the crosses made in it. */
export interface TaskState<TaskType extends Task = Task> {
  readonly garden: Garden;
  readonly progress: LessonProgress;
  readonly taskIndex: number;
  readonly task: TaskType;
  readonly taskProgress: TaskProgress;
  /** Indexed like `lesson.plants`. */
  readonly founders: readonly Specimen[];
  readonly crosses: readonly Cross[];
}

export function getTaskState(
  garden: Garden,
  progress: LessonProgress,
  taskIndex = getCurrentTaskIndex(progress),
): TaskState {
  return {
    garden,
    progress,
    taskIndex,
    task: progress.lesson.tasks[taskIndex],
    taskProgress: progress.startedTasks[taskIndex],
    founders: progress.lesson.plants.map((_, index) => getSpecimen(garden, toFounderId(index))),
    crosses: listCrosses(garden, progress, taskIndex),
  };
}

export function isTaskOfType<Type extends Task["type"]>(
  state: TaskState,
  type: Type,
): state is TaskState<Extract<Task, { type: Type }>> {
  return state.task.type === type;
}

/** Returns the specimens that existed when the task began: founders and earlier tasks' seedlings. */
export function listInitialSpecimens({ garden, taskProgress }: TaskState): Specimen[] {
  return Array.from({ length: taskProgress.initialSpecimenCount }, (_, index) =>
    getSpecimen(garden, toPlantId(index + 1)),
  );
}

/** Returns the founders, the parents of the task's crosses and its starred seedlings, once each. */
export function listBreedingStock({ garden, founders, crosses }: TaskState): Specimen[] {
  const parents = crosses.flatMap(({ parentIds }) =>
    parentIds.map((id) => getSpecimen(garden, id)),
  );
  const starredSeedlings = listSeedlings(crosses).filter(({ starred }) => starred);
  return [...new Set([...founders, ...parents, ...starredSeedlings])];
}

export function getPredictionParents(state: TaskState<PredictionTask>): Pair<Specimen> {
  const { garden, progress, taskIndex, task } = state;
  const [firstId, secondId] = getPredictionParentIds(garden, progress, taskIndex, task);
  return [getSpecimen(garden, firstId), getSpecimen(garden, secondId)];
}

/** A removed plant cannot be a parent. Nor can a banked one, where only the wind carries pollen. */
export function isAvailableAsParent({ location }: Specimen, permissions: Permissions): boolean {
  return location === "island" || (location === "bank" && permissions.canCrossByHand);
}
