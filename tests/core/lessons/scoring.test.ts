import { expect, test } from "vitest";
import type { BreedToTargetTask } from "../../../src/core/lessons/lesson.ts";
import { getCompletionCrossCount, getStarCount } from "../../../src/core/lessons/scoring.ts";
import {
  createTargetMatcher,
  evaluateTargetTask,
  groupParentCandidates,
} from "../../../src/core/lessons/target.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import { createLessonDriver, getBuiltInLesson, modifyBuiltInLesson } from "./lesson-driver.ts";

/** Only selfing `flower3` can give this challenge's target, in one seedling of four. */
const HIDDEN_HEARTS = getBuiltInLesson("hidden-hearts");
const TARGET_TASK = HIDDEN_HEARTS.lesson.tasks[0] as BreedToTargetTask;

test("par earns three stars, twice par two, and more crosses one", () => {
  expect([4, 5, 8, 9].map((crossCount) => getStarCount(crossCount, 4))).toEqual([3, 2, 2, 1]);
});

test("a challenge counts every litter up to the first match, even removed ones, and none after", () => {
  const { garden, breedLitter, getState } = createLessonDriver(HIDDEN_HEARTS);
  const scores = ["flower1", "flower1", "flower3", "flower3"].map((parentId) => {
    const ids = breedLitter(parentId, parentId, 40).map(({ id }) => id);
    executeCommand(garden, { type: "removePlants", ids });
    return getCompletionCrossCount(getState());
  });
  expect(getState().crosses).toHaveLength(4);
  expect(scores).toEqual([null, null, 3, 3]);
});

test("a lesson of several tasks is complete only after its last task is completed", () => {
  const entry = modifyBuiltInLesson("hidden-hearts", { tasks: [{ type: "write" }, TARGET_TASK] });
  const { breedLitter, completeTask, getState } = createLessonDriver(entry);
  breedLitter("flower1", "flower2");
  completeTask();
  breedLitter("flower3", "flower3", 40);
  expect(evaluateTargetTask(getState(), createTargetMatcher(TARGET_TASK)).winningCrossCount).toBe(
    1,
  );
  expect(getCompletionCrossCount(getState())).toBeNull();
  completeTask();
  expect(getCompletionCrossCount(getState())).toBe(1);
});

test("each specimen is in exactly one group of parent candidates", () => {
  const { garden, breedLitter, getState } = createLessonDriver(HIDDEN_HEARTS);
  const [parent] = breedLitter("flower1", "flower2", 12);
  const lastLitter = breedLitter(parent.id, "flower1", 12);
  const groups = groupParentCandidates(getState(), createTargetMatcher(TARGET_TASK));
  expect(new Set(groups.latestSeedlings)).toEqual(new Set(lastLitter));
  expect(groups.breedingStock.map(({ id }) => id)).toEqual([
    "flower1",
    "flower2",
    "flower3",
    parent.id,
  ]);
  const ids = Object.values(groups)
    .flat()
    .map(({ id }) => id);
  expect(ids.sort()).toEqual([...garden.specimens.keys()].sort());
});
