import { describe, expect, test } from "vitest";
import {
  deserialiseLesson,
  serialiseLesson,
} from "../../../src/core/formats/lesson/lesson-record.ts";
import { applyExpressionRules } from "../../../src/core/lessons/apply-rules.ts";
import { BUILT_IN_LESSONS, findNextLesson } from "../../../src/core/lessons/catalogue.ts";
import type {
  ArtificialSelectionTask,
  MysteryTask,
  PredictionTask,
} from "../../../src/core/lessons/lesson.ts";
import { toFounderId } from "../../../src/core/lessons/lesson-garden.ts";
import { gradeMystery, listMysteryQuestions } from "../../../src/core/lessons/mystery.ts";
import { countPhenotypes, listPhenotypeChoices } from "../../../src/core/lessons/phenotypes.ts";
import { evaluatePrediction } from "../../../src/core/lessons/prediction.ts";
import type { PredictedPhenotypeCounts } from "../../../src/core/lessons/progress.ts";
import {
  listGenerations,
  listSelectionCandidates,
  summariseGeneration,
} from "../../../src/core/lessons/selection.ts";
import { getPredictionParents, type TaskState } from "../../../src/core/lessons/task-state.ts";
import { parsePlant } from "../../../src/core/notation/read.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import { createLessonDriver, getBuiltInLesson } from "./lesson-driver.ts";

test.each(BUILT_IN_LESSONS)(
  "$id is valid, has no mutation, and its plants satisfy its rules",
  ({ lesson }) => {
    expect(deserialiseLesson(serialiseLesson(lesson)).rules).toEqual({
      ...lesson.rules,
      mutation: 0,
    });
    for (const { plantString } of lesson.plants) {
      const plant = parsePlant(plantString);
      expect(applyExpressionRules(plant, lesson.rules)).toEqual(plant);
    }
  },
);

test("challenges and lessons are separate sequences", () => {
  const ids = ["white-surprise", "windflower", "selection", "two-secrets", "own-1"];
  expect(ids.map((id) => findNextLesson(id)?.id)).toEqual([
    "hidden-hearts",
    undefined,
    "no-tester",
    undefined,
    undefined,
  ]);
});

/** The Mendelian ratio of each prediction task, in sixteenths, by lesson id. */
const EXPECTED_RATIOS: Record<string, PredictedPhenotypeCounts[]> = {
  dominance: [{ purple: 16 }, { purple: 12, white: 4 }],
  "test-cross": [{ red: 8, white: 8 }],
  "two-genes": [
    { "orange, oval": 16 },
    { "orange, oval": 9, "orange, heart": 3, "white, oval": 3, "white, heart": 1 },
  ],
  "incomplete-dominance": [{ "red+white": 16 }, { red: 4, "red+white": 8, white: 4 }],
  codominance: [{ "red+white": 16 }, { "red+white": 8, white: 8 }],
};

test.each(Object.entries(EXPECTED_RATIOS))("%s breeds in Mendelian ratios", (id, predictions) => {
  const entry = getBuiltInLesson(id);
  const { garden, getState, updateTask, breedLitter, completeTask } = createLessonDriver(entry);
  for (const prediction of predictions) {
    const [first, second] = getPredictionParents(getState() as TaskState<PredictionTask>);
    const parents = [first.plant, second.plant] as const;
    const prematureCross = { type: "crossPlants", parentIds: [first.id, second.id] } as const;
    expect(() => executeCommand(garden, prematureCross)).toThrow("is off");
    updateTask({ prediction });
    const seedlings = breedLitter(first.id, second.id, 800);
    const result = evaluatePrediction(parents, entry.lesson, prediction, seedlings);
    expect(result.isCorrect).toBe(true);
    expect(result.pValue).toBeGreaterThan(0.001);
    expect(result.rows.reduce((sum, { count }) => sum + count, 0)).toBe(800);

    const [{ name }] = result.rows.filter(({ predictedCount }) => predictedCount < 16);
    const wrongResult = evaluatePrediction(parents, entry.lesson, { [name]: 16 }, seedlings);
    expect(wrongResult).toMatchObject({ isCorrect: false, pValue: 0 });
    completeTask();
  }
});

test("a prediction on colour alone offers a blend, even if the rules produce none", () => {
  const { plants, countedGenes, rules } = getBuiltInLesson("dominance").lesson;
  const [first, second] = plants.map(({ plantString }) => parsePlant(plantString));
  const choices = listPhenotypeChoices([first, second], countedGenes, rules);
  expect(choices.map(({ name }) => name)).toEqual(["purple", "white", "purple+white"]);
  expect(choices[2].label).toBe("pale purple");
});

test("selecting the seedling with most petals raises the mean on every seed", () => {
  for (let seed = 0; seed < 30; seed++) {
    const driver = createLessonDriver(getBuiltInLesson("selection"), seed);
    const getState = () => driver.getState() as TaskState<ArtificialSelectionTask>;
    driver.updateTask({ predictedPetalCount: 20 });
    for (let generation = 1; generation <= 6; generation++) {
      const [{ id }] = listSelectionCandidates(getState());
      driver.breedLitter(id, id, 12);
    }
    const generations = listGenerations(getState()).map(summariseGeneration);
    expect(generations[6].meanPetalCount).toBeGreaterThan(generations[1].meanPetalCount + 3);
  }
});

describe.each(["test-cross", "no-tester", "two-secrets"])("the mystery of %s", (id) => {
  const entry = getBuiltInLesson(id);
  const { lesson } = entry;
  const task = lesson.tasks.at(-1) as MysteryTask;
  const questions = listMysteryQuestions(lesson, task);

  function startMysteryTask() {
    const driver = createLessonDriver(entry);
    if (lesson.tasks.length > 1) driver.completeTask();
    return driver;
  }

  test("the rarest phenotype among each plant's selfed seedlings is the answer", () => {
    const { breedLitter } = startMysteryTask();
    const answers = task.plantIndices.flatMap((plantIndex) => {
      const seedlings = breedLitter(toFounderId(plantIndex), toFounderId(plantIndex), 64);
      return lesson.countedGenes.map((gene) => countPhenotypes(seedlings, [gene]).at(-1)?.name);
    });
    expect(answers).toEqual(questions.map(({ correctAnswer }) => correctAnswer));
  });

  test("its plants are concealed until it is answered, and all have the same choices", () => {
    const { garden, updateTask } = startMysteryTask();
    expect(garden.settings.permissions.concealAlleles).toBe(true);
    for (const plantIndex of task.plantIndices) {
      expect(garden.settings.permissions.revealedIds).not.toContain(toFounderId(plantIndex));
    }
    const choiceLists = questions.map(({ choices }) => String(choices));
    expect(new Set(choiceLists).size).toBe(lesson.countedGenes.length);
    updateTask({ mysteryAnswers: [] });
    expect(garden.settings.permissions.concealAlleles).toBe(false);
  });

  test("each answer is graded separately", () => {
    const answers = questions.map(({ correctAnswer }) => correctAnswer).with(0, "black");
    expect(gradeMystery(questions, answers).map(({ isCorrect }) => isCorrect)).toEqual(
      questions.map((_, index) => index > 0),
    );
  });
});
