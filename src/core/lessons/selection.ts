import { mean } from "simple-statistics";
import { countPetalsPerFlower } from "../plant/limits.ts";
import type { Specimen } from "../simulation/specimen.ts";
import type { ArtificialSelectionTask } from "./lesson.ts";
import type { TaskState } from "./task-state.ts";

export interface GenerationSummary {
  /** The petals per flower of each plant, in ascending order. */
  readonly petalCounts: readonly number[];
  /** Rounded to one decimal place. */
  readonly meanPetalCount: number;
}

export function getPetalCount({ plant }: Specimen): number {
  return countPetalsPerFlower(plant);
}

export function summariseGeneration(specimens: readonly Specimen[]): GenerationSummary {
  const petalCounts = specimens.map(getPetalCount).sort((a, b) => a - b);
  return { petalCounts, meanPetalCount: Math.round(10 * mean(petalCounts)) / 10 };
}

/** Returns the plants of each generation. Generation 0 is the task's founder alone. */
export function listGenerations({
  founders,
  task,
  crosses,
}: TaskState<ArtificialSelectionTask>): Specimen[][] {
  return [[founders[task.plantIndex]], ...crosses.map(({ seedlings }) => seedlings)];
}

/** Returns the latest generation in descending order of petal count. */
export function listSelectionCandidates(state: TaskState<ArtificialSelectionTask>): Specimen[] {
  const latestGeneration = listGenerations(state)[state.crosses.length];
  return latestGeneration.toSorted((a, b) => getPetalCount(b) - getPetalCount(a));
}
