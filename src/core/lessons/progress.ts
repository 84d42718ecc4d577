import type { Garden } from "../simulation/garden.ts";
import type { Lesson, LessonEntry, Task } from "./lesson.ts";

/** Seedling counts by phenotype name. They sum to `COUNTING_LITTER_SIZE`. */
export type PredictedPhenotypeCounts = Readonly<Record<string, number>>;

/** A pupil's input for one task. The task's seedlings are specimens of the garden. */
export interface TaskProgress {
  /** The size of `garden.specimens` when the task began. */
  readonly initialSpecimenCount: number;
  /** The plant number of the first seedling of each cross by hand. */
  readonly litterStartNumbers: readonly number[];
  readonly prediction?: PredictedPhenotypeCounts;
  /** The mean petal count that the pupil expects selection to reach. */
  readonly predictedPetalCount?: number;
  /** An allele name for each question of a mystery. */
  readonly mysteryAnswers?: readonly string[];
  readonly writtenAnswer?: string;
}

/** One attempt at a lesson. It includes the lesson, so that an update cannot change it midway. */
export interface LessonProgress extends LessonEntry {
  readonly pupilName: string;
  /** From 1. "Start again" increments it, so a teacher can tell a first answer from a later one. */
  readonly attemptNumber: number;
  /** One for each task begun, indexed like `lesson.tasks`. The last is the current task. */
  readonly startedTasks: readonly TaskProgress[];
  readonly isFinished: boolean;
}

export function createLessonProgress(
  { id, lesson }: LessonEntry,
  pupilName = "",
  attemptNumber = 1,
): LessonProgress {
  const startedTasks = [{ initialSpecimenCount: lesson.plants.length, litterStartNumbers: [] }];
  return { id, lesson, pupilName, attemptNumber, startedTasks, isFinished: false };
}

export function getCurrentTaskIndex({ startedTasks }: LessonProgress): number {
  return startedTasks.length - 1;
}

export function isOnLastTask({ lesson, startedTasks }: LessonProgress): boolean {
  return startedTasks.length === lesson.tasks.length;
}

/** Returns whether `task` allows only its own cross, and only after a prediction. */
export function hasPrescribedCross({ type }: Task): boolean {
  return type === "predict" || type === "select";
}

/** Returns whether `task` prescribes a cross by wind. The wind cannot self a plant. */
export function isWindPrediction({ isWindOnly }: Lesson, task: Task): boolean {
  return isWindOnly && task.type === "predict" && task.parents[0] !== task.parents[1];
}

export function updateCurrentTask(
  progress: LessonProgress,
  update: Partial<TaskProgress>,
): LessonProgress {
  const { startedTasks } = progress;
  const index = getCurrentTaskIndex(progress);
  const taskProgress = { ...startedTasks[index], ...update };
  return { ...progress, startedTasks: startedTasks.with(index, taskProgress) };
}

/** Records that the next plant born in `garden` begins a litter. */
export function recordLitterStart(progress: LessonProgress, garden: Garden): LessonProgress {
  const { litterStartNumbers } = progress.startedTasks[getCurrentTaskIndex(progress)];
  return updateCurrentTask(progress, {
    litterStartNumbers: [...litterStartNumbers, garden.specimens.size + 1],
  });
}

/** Starts the next task or, after the last one, sets `isFinished`. */
export function completeCurrentTask(progress: LessonProgress, garden: Garden): LessonProgress {
  if (isOnLastTask(progress)) return { ...progress, isFinished: true };
  const nextTask = { initialSpecimenCount: garden.specimens.size, litterStartNumbers: [] };
  return { ...progress, startedTasks: [...progress.startedTasks, nextTask] };
}
