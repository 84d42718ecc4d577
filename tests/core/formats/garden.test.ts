import { expect, test } from "vitest";
import { readGardenFile } from "../../../src/core/formats/garden/file.ts";
import { createRng } from "../../../src/core/math/rng.ts";
import { createGarden } from "../../../src/core/simulation/create-garden.ts";
import {
  createActiveGarden,
  executeStraightStroke,
  expectConsistentIndexes,
  filterEventsByType,
  roundTripGarden,
  runToCompletion,
  simulateSeconds,
  toGardenFileText,
} from "../simulation/helpers.ts";

const readGardenText = (text: string) => runToCompletion(readGardenFile(text));

test("a garden read from its file equals the original, and produces the same later events", () => {
  for (let seed = 0; seed < 12; seed++) {
    const garden = createActiveGarden(seed);
    const copy = roundTripGarden(garden);
    expectConsistentIndexes(copy);
    expect(copy.specimens).toEqual(garden.specimens);
    expect(copy.childIdsByParent).toEqual(garden.childIdsByParent);
    expect(copy.settings).toEqual(garden.settings);
    expect(toGardenFileText(copy)).toBe(toGardenFileText(garden));
    const events = simulateSeconds(garden, 30);
    expect(filterEventsByType(events, "birth").length).toBeGreaterThan(0);
    expect(simulateSeconds(copy, 30)).toEqual(events);
  }
});

test("a gust that carried pollen when the file was written still pollinates", () => {
  const garden = createGarden({ seed: 1 });
  executeStraightStroke(garden, [0, 0], [7, 7]);
  simulateSeconds(garden, 2);
  const events = simulateSeconds(roundTripGarden(garden), 10);
  expect(filterEventsByType(events, "pollinated")).toMatchObject([
    { flowerId: "flower2", donorId: "flower1" },
  ]);
});

test("a seed that was being carried when the file was written lands on its target tile", () => {
  const garden = createGarden({ seed: 1 });
  executeStraightStroke(garden, [0, 0], [7, 7]);
  simulateSeconds(garden, 5);
  executeStraightStroke(garden, [7, 7], [1, 5]);
  simulateSeconds(garden, 1);
  const events = simulateSeconds(roundTripGarden(garden), 10);
  expect(filterEventsByType(events, "birth")).toMatchObject([{ tile: [1, 5] }]);
});

const SAMPLE_FILE = toGardenFileText(createActiveGarden(1));

/** Returns the text of the sample file after `mutate` has changed its parsed JSON. */
function createModifiedFile(mutate): string {
  const json = JSON.parse(SAMPLE_FILE);
  mutate(json);
  return JSON.stringify(json);
}

test("a file of a later version is reported as newer, not as damaged", () => {
  expect(readGardenText('{"format":"windflower garden","version":3}')).toEqual({
    kind: "newer",
    version: 3,
  });
});

test.each([
  ["truncated JSON", SAMPLE_FILE.slice(0, -40), /cut off/],
  ["another format", '{"seed":1}', /not a garden file/],
  ["only null", "null", /not a garden file/],
  ["no version", '{"format":"windflower garden"}', /"version" is missing/],
  ["a missing plant", createModifiedFile(({ plants }) => plants.pop()), /should hold/],
  ["plants out of order", createModifiedFile(({ plants }) => plants.reverse()), /Plant 1/],
  [
    "an invalid plant string",
    createModifiedFile(({ plants }) => Object.assign(plants[2], { plant: "((1," })),
    /Plant 3/,
  ],
  [
    "a runtime name for a location",
    createModifiedFile(({ plants }) => Object.assign(plants[0], { place: "archived" })),
    /"plants\[0\].place" has the text "archived": expected island, bank or gone/,
  ],
  [
    "two plants on one tile",
    createModifiedFile(({ plants }) =>
      plants.map((record) => Object.assign(record, { place: "island", tile: [0, 0] })),
    ),
    /Plant 2: Key "tile" has \[0,0\]/,
  ],
  [
    "too few tiles",
    createModifiedFile(({ layout }) => Object.assign(layout, { soil: "11" })),
    /"layout.soil" has 2 entries: expected 81/,
  ],
  [
    "an all-zero generator state",
    createModifiedFile(({ state }) => state.rng.fill(0)),
    /state\.rng/,
  ],
  [
    "null rules",
    createModifiedFile(({ state }) => Object.assign(state.settings, { rules: null })),
    /rules/,
  ],
])("a file with %s is reported as damaged, with the reason", (_, text, expectedReason) => {
  expect(readGardenText(text)).toEqual({
    kind: "damaged",
    reason: expect.stringMatching(expectedReason),
  });
});

const REPLACEMENT_VALUES = [
  null,
  undefined,
  -1,
  0,
  0.5,
  1e15,
  "",
  "flower999",
  "__proto__",
  [],
  {},
  true,
];

test("a file with any one value replaced is either rejected or simulates consistently", () => {
  const rng = createRng(1);
  const replaceRandomValue = (json) => {
    let parent = json;
    let key = rng.pick(["state", "state", "layout", "plants"]);
    while (
      typeof parent[key] === "object" &&
      Object.keys(parent[key] ?? {}).length > 0 &&
      rng.chance(0.9)
    ) {
      parent = parent[key];
      key = rng.pick(Object.keys(parent));
    }
    parent[key] = rng.pick(REPLACEMENT_VALUES);
  };
  const resultKinds = new Set();
  for (let trial = 0; trial < 300; trial++) {
    const result = readGardenText(createModifiedFile(replaceRandomValue));
    resultKinds.add(result.kind);
    if (result.kind !== "loaded") continue;
    simulateSeconds(result.garden, 4);
    expectConsistentIndexes(roundTripGarden(result.garden));
  }
  expect([...resultKinds].sort()).toEqual(["damaged", "loaded"]);
});
