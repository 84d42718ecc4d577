import type { BreedToTargetTask } from "./lesson.ts";
import { createTargetMatcher, evaluateTargetTask, type TargetPlantMatcher } from "./target.ts";
import type { TaskState } from "./task-state.ts";

export const MAX_STAR_COUNT = 3;

/** Returns 3 for at most `par` crosses, 2 for at most twice `par`, and otherwise 1. */
export function getStarCount(crossCount: number, par: number): number {
  if (crossCount <= par) return MAX_STAR_COUNT;
  return crossCount <= 2 * par ? 2 : 1;
}

/**
 * Returns the score of a completed lesson, which is the cross count of its last task, or null while
 * it is incomplete. A lesson whose only task is a target is complete at the first matching seedling.
 *
 * @param getMatcher Lets the caller reuse a matcher and its cache.
 */
export function getCompletionCrossCount(
  state: TaskState,
  getMatcher: (task: BreedToTargetTask) => TargetPlantMatcher = createTargetMatcher,
): number | null {
  const { progress, task, crosses } = state;
  if (task.type === "target" && progress.lesson.tasks.length === 1) {
    return evaluateTargetTask(state, getMatcher(task)).winningCrossCount;
  }
  return progress.isFinished ? crosses.length : null;
}
