import { expect, test } from "vitest";
import type { Lesson, MysteryTask } from "../../../src/core/lessons/lesson.ts";
import { listMysteryQuestions } from "../../../src/core/lessons/mystery.ts";
import { randomiseMysteryAnswers } from "../../../src/core/lessons/secrets.ts";
import { findLessonProblem } from "../../../src/core/lessons/validation.ts";
import { createRng } from "../../../src/core/math/rng.ts";
import { parsePlant } from "../../../src/core/notation/read.ts";
import { getBuiltInLesson } from "./lesson-driver.ts";

const listAnswers = (lesson: Lesson) =>
  listMysteryQuestions(lesson, lesson.tasks.at(-1) as MysteryTask).map(
    (question) => question.correctAnswer,
  );

const listVisiblePlants = ({ plants }: Lesson) =>
  plants.map(({ plantString }) => ({ ...parsePlant(plantString), carried: {} }));

test.each([
  ["test-cross", ["red", "white"], 2],
  ["no-tester", ["blue", "orange", "white"], 0],
  ["two-secrets", ["heart", "oval", "pink", "white"], 1],
])("each draw of %s looks the same and has new answers from %j", (id, alleleNames, fixedCount) => {
  const { lesson } = getBuiltInLesson(id);
  const rng = createRng(1);
  const drawnNames = new Set<string>();
  let previousLesson = lesson;
  for (let drawIndex = 0; drawIndex < 20; drawIndex++) {
    const drawnLesson = randomiseMysteryAnswers(lesson, previousLesson, rng);
    expect(listAnswers(drawnLesson)).not.toEqual(listAnswers(previousLesson));
    expect(findLessonProblem(drawnLesson)).toBeUndefined();
    expect(listVisiblePlants(drawnLesson)).toEqual(listVisiblePlants(lesson));
    expect(drawnLesson.plants.slice(0, fixedCount)).toEqual(lesson.plants.slice(0, fixedCount));
    for (const name of listAnswers(drawnLesson)) drawnNames.add(name);
    previousLesson = drawnLesson;
  }
  expect([...drawnNames].sort()).toEqual(alleleNames);
});

test("a lesson with no mystery is unchanged", () => {
  const { lesson } = getBuiltInLesson("dominance");
  expect(randomiseMysteryAnswers(lesson, lesson, createRng(1))).toBe(lesson);
});
