import { expect, test } from "vitest";
import { mergeCrossesByParents } from "../../../src/core/lessons/crosses.ts";
import { planLitterCommands } from "../../../src/core/lessons/litter.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import type { Garden } from "../../../src/core/simulation/garden.ts";
import { addWindSeedling } from "./greedy-player.ts";
import { createLessonDriver, getBuiltInLesson, modifyBuiltInLesson } from "./lesson-driver.ts";

const FOUNDER_IDS = ["flower1", "flower2", "flower3"];

const startLesson = () => createLessonDriver(getBuiltInLesson("no-tester"));
const listIslandIds = (garden: Garden) => garden.islandIds.toSorted();

/** Executes the planned commands, and returns the ids of the new seedlings. */
function executeLitter(garden: Garden, firstId: string, secondId: string, litterSize: number) {
  const commands = planLitterCommands(garden, [firstId, secondId], litterSize);
  return commands.map((command) => executeCommand(garden, command)).at(-1)?.ids ?? [];
}

test("a new pair's litter replaces earlier seedlings, except parents and starred plants", () => {
  const { garden } = startLesson();
  const [parentId, starredId] = executeLitter(garden, "flower1", "flower2", 12);
  executeCommand(garden, { type: "setStarred", ids: [starredId], starred: true });
  const litterIds = executeLitter(garden, parentId, "flower3", 12);
  expect(listIslandIds(garden)).toEqual([...FOUNDER_IDS, parentId, starredId, ...litterIds].sort());
  expect(garden.bankIds).toHaveLength(10);
});

test("litters of one pair accumulate on the island until it has no room", () => {
  const { garden } = startLesson();
  const islandCounts = [1, 2, 3, 4].map(() => {
    executeLitter(garden, "flower1", "flower2", 16);
    return garden.islandIds.length - FOUNDER_IDS.length;
  });
  expect(islandCounts).toEqual([16, 32, 48, 16]);
});

test("a litter of half the tiles or more goes to the seed bank, and the island is unchanged", () => {
  const { garden } = startLesson();
  executeLitter(garden, "flower1", "flower2", 31);
  const islandIds = listIslandIds(garden);
  expect(executeLitter(garden, "flower3", "flower3", 32)).toEqual(garden.bankIds);
  expect(listIslandIds(garden)).toEqual(islandIds);
});

test("consecutive litters of one pair are separate crosses, which merge in either parent order", () => {
  const { breedLitter, getState } = startLesson();
  breedLitter("flower1", "flower2", 2);
  breedLitter("flower1", "flower2", 3);
  breedLitter("flower3", "flower3", 4);
  breedLitter("flower2", "flower1", 5);
  const { crosses } = getState();
  expect(crosses.map(({ seedlings }) => seedlings.length)).toEqual([2, 3, 4, 5]);
  expect(mergeCrossesByParents(crosses).map(({ seedlings }) => seedlings.length)).toEqual([10, 4]);
});

test("a wind-borne seedling that lands during a prediction task is not one of its crosses", () => {
  const tasks = getBuiltInLesson("test-cross").lesson.tasks.toReversed();
  const driver = createLessonDriver(modifyBuiltInLesson("test-cross", { tasks }));
  const [source, target] = driver.getState().founders;
  driver.updateTask({ mysteryAnswers: ["red", "white"] });
  driver.completeTask();
  addWindSeedling(driver.garden, source, target);
  expect(driver.getState().crosses).toEqual([]);
});
