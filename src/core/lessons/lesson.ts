import type { Rules } from "../genetics/rules.ts";
import type { Gene, Pair } from "../plant/genes.ts";

/** Lengths are in UTF-16 code units. */
export const LESSON_LIMITS = {
  plantCount: 12,
  taskCount: 8,
  /** Genes that are counted jointly, as in a Punnett square. */
  countedGeneCount: 2,
  nameLength: 60,
  titleLength: 80,
  textLength: 2000,
  par: 1000,
  generationCount: 20,
  fileBytes: 1024 * 1024,
} as const;

/** An index into `Lesson.plants`, or `"seedling"` for the first seedling of the previous task. */
export type ParentReference = number | "seedling";

export interface TaskText {
  /** The instruction that is shown while the task is open. */
  readonly prompt?: string;
  /** Shown after the task is complete. */
  readonly explanation?: string;
}

/** The pupil predicts the phenotype counts of a cross, breeds it, and compares the two. */
export interface PredictionTask extends TaskText {
  readonly type: "predict";
  readonly parents: Pair<ParentReference>;
}

/** The pupil deduces the hidden alleles of some plants at the counted genes. */
export interface MysteryTask extends TaskText {
  readonly type: "mystery";
  readonly plantIndices: readonly number[];
}

/** What must match a target: the phenotype of each gene, or the numeric traits too. */
export type TargetMatchMode = "genes" | "everything";

/** The pupil breeds a plant that matches the target. */
export interface BreedToTargetTask extends TaskText {
  readonly type: "target";
  readonly targetString: string;
  readonly matchMode: TargetMatchMode;
  /** The highest number of crosses that earns three stars. */
  readonly par?: number;
}

/** The pupil predicts the mean petal count after some generations of selection, then selects. */
export interface ArtificialSelectionTask extends TaskText {
  readonly type: "select";
  readonly plantIndex: number;
  readonly generationCount: number;
}

/** The pupil breeds freely and writes an answer. `explanation` is shown when the lesson ends. */
export interface WritingTask extends TaskText {
  readonly type: "write";
}

export type Task =
  PredictionTask | MysteryTask | BreedToTargetTask | ArtificialSelectionTask | WritingTask;

export interface LessonPlant {
  readonly name: string;
  readonly plantString: string;
}

/** A challenge, lesson or mystery, either built in or written by a teacher. */
export interface Lesson {
  readonly title: string;
  readonly question: string;
  readonly plants: readonly LessonPlant[];
  readonly rules: Rules;
  /** The genes by whose phenotypes seedlings are counted. */
  readonly countedGenes: readonly Gene[];
  /** True if crossing by hand is disabled, except for a selfing that a task prescribes. */
  readonly isWindOnly: boolean;
  readonly tasks: readonly Task[];
}

export interface LessonEntry {
  /** The key of a pupil's saved work and best score. It must be the same in every release. */
  readonly id: string;
  readonly lesson: Lesson;
}
