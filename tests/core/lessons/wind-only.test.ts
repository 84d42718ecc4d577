import { expect, test } from "vitest";
import {
  addDraftPlant,
  EMPTY_LESSON_DRAFT,
  findDraftProblem,
} from "../../../src/core/lessons/draft.ts";
import { isAvailableAsParent } from "../../../src/core/lessons/task-state.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import { createSimplePlant } from "../../plants.ts";
import { addWindSeedling } from "./greedy-player.ts";
import { createLessonDriver, getBuiltInLesson, modifyBuiltInLesson } from "./lesson-driver.ts";

const startWindOnly = (id: string) =>
  createLessonDriver(modifyBuiltInLesson(id, { isWindOnly: true }));

test("a predicted cross is bred by wind alone, and only its parents' seedlings count", () => {
  const { garden, getState, updateTask, breedLitter } = startWindOnly("test-cross");
  expect(garden.settings.permissions).toMatchObject({ canUseWind: false, canCrossByHand: false });
  updateTask({ prediction: { red: 8, white: 8 } });
  expect(garden.settings.permissions).toMatchObject({ canUseWind: true, canCrossByHand: false });
  expect(() => breedLitter("flower1", "flower2")).toThrow("Crossing by hand is off");
  const [ruby, snow, cherry] = getState().founders;
  addWindSeedling(garden, ruby, snow);
  addWindSeedling(garden, cherry, snow);
  addWindSeedling(garden, snow, ruby);
  expect(getState().crosses.map(({ parentIds }) => parentIds)).toEqual([
    ["flower1", "flower2"],
    ["flower2", "flower1"],
  ]);
});

test("a litter that release 0.1.0 allowed by hand still counts", () => {
  const { garden, getState } = startWindOnly("test-cross");
  executeCommand(garden, { type: "configureGarden", permissions: { canCrossByHand: true } });
  executeCommand(garden, { type: "crossPlants", parentIds: ["flower1", "flower2"], count: 16 });
  expect(getState().crosses.map(({ seedlings }) => seedlings.length)).toEqual([16]);
});

test("a prescribed selfing, which the wind cannot make, is bred by hand", () => {
  const { garden, getState, updateTask, completeTask, breedLitter } = startWindOnly("dominance");
  updateTask({ prediction: { purple: 16 } });
  addWindSeedling(garden, getState().founders[0], getState().founders[1]);
  completeTask();
  updateTask({ prediction: { purple: 12, white: 4 } });
  expect(breedLitter("flower3", "flower3")).toHaveLength(16);
});

test("the maker refuses a predicted selfing in a wind-only lesson", () => {
  const draft = addDraftPlant(EMPTY_LESSON_DRAFT, createSimplePlant("red"), "Ruby");
  expect(findDraftProblem({ ...draft, isWindOnly: true, predictionParentKeys: [1, 1] })).toContain(
    "The wind cannot cross a plant with itself.",
  );
});

test.each([
  ["sunset", [false, false, true]],
  ["true-blue", [false, true, true]],
])("in %s a removed, a banked and a growing plant have the availability %j", (id, expected) => {
  const { garden, getState } = createLessonDriver(getBuiltInLesson(id));
  executeCommand(garden, { type: "removePlants", ids: ["flower1"] });
  executeCommand(garden, { type: "bankPlants", ids: ["flower2"] });
  const { permissions } = garden.settings;
  expect(getState().founders.map((founder) => isAvailableAsParent(founder, permissions))).toEqual(
    expected,
  );
});
