import { expect, test } from "vitest";
import { readScenario } from "../../../src/core/formats/scenario.ts";
import { parsePlant } from "../../../src/core/notation/read.ts";
import { describeGene } from "../../../src/core/plant/phenotype.ts";
import { runCli } from "../../cli/run-cli.ts";
import { getFixturePath } from "../../regression/fixtures.ts";

/** Runs `windflower simulate`, and returns its parsed lines. */
function runSimulate(...args: string[]) {
  const { status, stdout } = runCli(["simulate", ...args]);
  expect(status).toBe(0);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("the command runs a scenario's pollen stroke and seed stroke, and prints each event", () => {
  const events = runSimulate(getFixturePath("scenario.json")).filter(
    ({ type }) => type !== "answer",
  );
  expect(events).toMatchObject([
    { t: 0, type: "planted", id: "flower1", tile: [0, 0] },
    { t: 0, type: "planted", id: "flower2", tile: [5, 4] },
    { type: "pollinated", flower: "flower2", from: "flower1", by: "wind" },
    { type: "seed", flower: "flower2" },
    { type: "birth", id: "flower3", parents: ["flower1", "flower2"], by: "wind", tile: [1, 6] },
  ]);
  expect(describeGene(parsePlant(events[4].plant), "colour")).toEqual({
    alleles: ["red", "white"],
    shows: "red",
  });
});

test("with the same seed, a shorter run is a prefix of a longer one", () => {
  const longRun = runSimulate("--seed", "1", "--seconds", "600");
  expect(longRun.at(-1).type).toBe("full");
  expect(runSimulate("--seed", "1", "--seconds", "100")).toEqual(
    longRun.filter(({ t }) => t <= 100),
  );
});

test("an invalid scenario on standard input exits 2 with one line that names the key", () => {
  const result = runCli(["simulate", "-"], '{"bees":33}');
  expect([result.status, result.stdout]).toEqual([2, ""]);
  expect(result.stderr).toBe(
    'windflower: Scenario key "bees" has 33: expected a whole number from 0 to 32.\n',
  );
});

const plant = "((0,0.06,2,10),(1,0.15,gold,(1,0.5,8,red,0.1)))";

test.each([
  [{ bee: 2 }, /"bee" is unknown: expected seed, size/],
  [{ size: 3 }, /"size" has 3/],
  [{ size: "8" }, /"size" has the text "8"/],
  [{ pattern: "spiral" }, /"pattern".*all, rows, checker or ring/],
  [{ strokes: [{ at: null, path: [[0, 0]] }] }, /"strokes\[0\].at" has null/],
  [{ seconds: -1 }, /"seconds"/],
  [{ rules: { noise: 5 } }, /"noise"/],
  [{ plants: [{ tile: [0, 0] }] }, /"plants\[0\].plant" is missing/],
  [{ plants: [{ plant: "((0," }] }, /"plants\[0\].plant" is not a plant/],
  [{ plants: [{ plant, tile: [8, 0] }] }, /"plants\[0\].tile".*0 to 7/],
  [
    {
      plants: [
        { plant, tile: [1, 1] },
        { plant, tile: [1, 1] },
      ],
    },
    /"plants\[1\].tile".*earlier plant/,
  ],
  [{ pattern: "rows", plants: [{ plant, tile: [0, 1] }] }, /"plants\[0\].tile".*no soil/],
  [{ size: 4, plants: Array(17).fill({ plant }) }, /"plants".*holds 16/],
  [{ strokes: [{ at: 1, path: [[0, 0], [1]] }] }, /"strokes\[0\].path\[1\]/],
  [[], /The scenario has \[\]: expected an object/],
])("invalid scenario %# is rejected with the name of its key", (scenario, message) => {
  expect(() => readScenario(JSON.stringify(scenario), 1)).toThrow(message);
});

test("each scenario key sets the matching option", () => {
  const strokes = [{ at: 2, path: [[1, 2]] }, { path: [[3, 4]] }];
  const record = {
    seed: "a",
    size: 5,
    bees: 3,
    makeRoom: true,
    seconds: 9,
    rules: { noise: 0 },
    strokes,
  };
  expect(readScenario(JSON.stringify(record), 1)).toMatchObject({
    seed: "a",
    size: 5,
    beeCount: 3,
    isMakeRoomEnabled: true,
    seconds: 9,
    rules: { noise: 0 },
    strokes: [
      { startSeconds: 2, path: [[1, 2]] },
      { startSeconds: 0, path: [[3, 4]] },
    ],
  });
});

test("every key of a scenario is optional", () => {
  expect(readScenario("{}", 7)).toMatchObject({
    seed: 7,
    size: 8,
    pattern: "all",
    beeCount: 1,
    seconds: 60,
    strokes: [],
  });
});

test("a pattern is case-insensitive, and a JSON syntax error is reported with its line", () => {
  expect(readScenario('{"pattern":" Rows"}', 1).pattern).toBe("rows");
  expect(() => readScenario('{\n"bees": 1,\n}', 1)).toThrow(/on line 3/);
});
