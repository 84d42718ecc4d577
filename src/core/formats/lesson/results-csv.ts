import type { Cross } from "../../lessons/crosses.ts";
import type { Lesson } from "../../lessons/lesson.ts";
import { getOriginalPlantName } from "../../lessons/lesson-garden.ts";
import { COUNTING_LITTER_SIZE } from "../../lessons/litter.ts";
import { gradeMystery, listMysteryQuestions } from "../../lessons/mystery.ts";
import { countPhenotypes } from "../../lessons/phenotypes.ts";
import { evaluatePrediction } from "../../lessons/prediction.ts";
import type { LessonProgress } from "../../lessons/progress.ts";
import { summariseGeneration } from "../../lessons/selection.ts";
import { createTargetMatcher, evaluateTargetTask } from "../../lessons/target.ts";
import {
  getPredictionParents,
  getTaskState,
  isTaskOfType,
  type TaskState,
} from "../../lessons/task-state.ts";
import type { Pair } from "../../plant/genes.ts";
import type { Garden } from "../../simulation/garden.ts";
import type { PlantId } from "../../simulation/specimen.ts";
import { toCsv } from "../csv.ts";

const LESSON_RESULT_CSV_COLUMNS = [
  ...["pupil", "lesson", "task", "record", "cross", "by", "first_parent", "second_parent"],
  ...["outcome", "count", "out_of", "answer", "correct", "attempt"],
] as const;

type LessonResultCsvRow = Partial<
  Record<(typeof LESSON_RESULT_CSV_COLUMNS)[number], string | number>
>;

function formatBoolean(value: boolean): string {
  return value ? "yes" : "no";
}

function getParentCsvCells(lesson: Lesson, [firstId, secondId]: Pair<PlantId>): LessonResultCsvRow {
  return {
    first_parent: getOriginalPlantName(lesson, firstId),
    second_parent: getOriginalPlantName(lesson, secondId),
  };
}

function listPredictionRows(state: TaskState): LessonResultCsvRow[] {
  const { lesson } = state.progress;
  const { prediction, predictedPetalCount } = state.taskProgress;
  if (predictedPetalCount !== undefined)
    return [{ record: "prediction", outcome: predictedPetalCount }];
  if (!isTaskOfType(state, "predict") || !prediction) return [];
  const [first, second] = getPredictionParents(state);
  const { rows, isCorrect } = evaluatePrediction(
    [first.plant, second.plant],
    lesson,
    prediction,
    [],
  );
  // The grade is withheld until the pupil has bred a litter, as it is on the page.
  const correct = state.crosses.length > 0 ? formatBoolean(isCorrect) : undefined;
  return rows.map(({ label, predictedCount }) => ({
    record: "prediction",
    ...getParentCsvCells(lesson, [first.id, second.id]),
    outcome: label,
    count: predictedCount,
    out_of: COUNTING_LITTER_SIZE,
    correct,
  }));
}

/** Reports phenotypes only, so that the file reveals no answer of a mystery. */
function listOutcomeCsvCells(
  { task, progress }: TaskState,
  { seedlings }: Cross,
): LessonResultCsvRow[] {
  if (task.type !== "select") {
    const counts = countPhenotypes(seedlings, progress.lesson.countedGenes);
    return counts.map(({ label, count }) => ({ outcome: label, count }));
  }
  const groups = Map.groupBy(
    summariseGeneration(seedlings).petalCounts,
    (petalCount) => petalCount,
  );
  return [...groups].map(([petalCount, group]) => ({ outcome: petalCount, count: group.length }));
}

function listCrossCsvRows(state: TaskState): LessonResultCsvRow[] {
  return state.crosses.flatMap((cross, index) =>
    listOutcomeCsvCells(state, cross).map((outcomeCells) => ({
      record: "cross",
      cross: index + 1,
      by: cross.pollinator,
      ...getParentCsvCells(state.progress.lesson, cross.parentIds),
      out_of: cross.seedlings.length,
      ...outcomeCells,
    })),
  );
}

function listAnswerRows(state: TaskState): LessonResultCsvRow[] {
  const { task, progress, crosses } = state;
  const { mysteryAnswers, writtenAnswer } = state.taskProgress;
  if (task.type === "mystery" && mysteryAnswers) {
    const questions = gradeMystery(listMysteryQuestions(progress.lesson, task), mysteryAnswers);
    return questions.map(({ plantName, gene, pupilAnswer, isCorrect }) => ({
      record: "answer",
      outcome: `second ${gene} allele of ${plantName}`,
      answer: pupilAnswer,
      correct: formatBoolean(isCorrect),
    }));
  }
  if (task.type === "target") {
    const { bestScore, winningCrossCount } = evaluateTargetTask(state, createTargetMatcher(task));
    return [
      {
        record: "target",
        cross: winningCrossCount ?? crosses.length,
        outcome: "best likeness",
        answer: bestScore,
        correct: formatBoolean(winningCrossCount !== null),
      },
    ];
  }
  return writtenAnswer
    ? [{ record: "answer", outcome: "written answer", answer: writtenAnswer }]
    : [];
}

/** Returns a pupil's work as CSV. Every lesson has the same columns, so files can be concatenated. */
export function toResultsCsv(garden: Garden, progress: LessonProgress): string {
  const rows = progress.startedTasks.flatMap((_, taskIndex) => {
    const state = getTaskState(garden, progress, taskIndex);
    return [...listPredictionRows(state), ...listCrossCsvRows(state), ...listAnswerRows(state)].map(
      (row): LessonResultCsvRow => ({
        pupil: progress.pupilName.trim(),
        lesson: progress.lesson.title,
        task: taskIndex + 1,
        attempt: progress.attemptNumber,
        ...row,
      }),
    );
  });
  return toCsv([
    LESSON_RESULT_CSV_COLUMNS,
    ...rows.map((row) => LESSON_RESULT_CSV_COLUMNS.map((column) => row[column])),
  ]);
}
