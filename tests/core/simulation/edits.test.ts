import { expect, test } from "vitest";
import { FAMILY_COLOURS } from "../../../src/core/math/colour.ts";
import { createRng } from "../../../src/core/math/rng.ts";
import { describeGene } from "../../../src/core/plant/phenotype.ts";
import type { Plant } from "../../../src/core/plant/plant.ts";
import { applyChange } from "../../../src/core/simulation/change.ts";
import type { GardenCommand } from "../../../src/core/simulation/command.ts";
import { createGarden } from "../../../src/core/simulation/create-garden.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import type { Garden } from "../../../src/core/simulation/garden.ts";
import type { Permissions } from "../../../src/core/simulation/settings.ts";
import { getSpecimen } from "../../../src/core/simulation/specimen-registry.ts";
import {
  createGardenWithPlants,
  createRandomEdit,
  createSimplePlant,
  expectConsistentIndexes,
  filterEventsByType,
  listTiles,
  simulateSeconds,
  toGardenFileText,
  tryExecuteEdit,
} from "./helpers.ts";

const getTile = (garden: Garden, id: string) => getSpecimen(garden, id).tile;

/** Returns the parts of `garden` that undo must restore. */
function getVisibleState(garden: Garden) {
  const plants = [...garden.specimens.values()]
    .filter(({ location }) => location !== "archived")
    .map(({ id, name, plant, starred, location, tile }) => ({
      id,
      name,
      plant,
      starred,
      location,
      tile,
    }));
  return { plants, layout: garden.layout, settings: garden.settings };
}

test("undoing and redoing any sequence of edits restores each intermediate state", () => {
  for (let seed = 0; seed < 15; seed++) {
    const rng = createRng(seed);
    const garden = createGarden({ seed, size: 5 });
    const entries = [];
    while (entries.length < 40) {
      const before = getVisibleState(garden);
      const inverse = tryExecuteEdit(garden, createRandomEdit(garden, rng));
      expectConsistentIndexes(garden);
      if (inverse) entries.push({ before, after: getVisibleState(garden), change: inverse });
      else expect(getVisibleState(garden)).toEqual(before);
    }
    for (const entry of entries.toReversed()) {
      entry.change = applyChange(garden, entry.change).inverse;
      expect(getVisibleState(garden)).toEqual(entry.before);
    }
    for (const entry of entries) {
      applyChange(garden, entry.change);
      expect(getVisibleState(garden)).toEqual(entry.after);
    }
  }
});

test("undoing an edit removes no plant that bees have bred since", () => {
  let birthCount = 0;
  for (let seed = 0; seed < 60; seed++) {
    const rng = createRng(seed);
    const garden = createGarden({ seed, size: 5, beeCount: 4, areBeesRunning: true });
    simulateSeconds(garden, rng.range(5, 25));
    const inverse = tryExecuteEdit(garden, createRandomEdit(garden, rng));
    const births = filterEventsByType(simulateSeconds(garden, 15), "birth").filter(
      ({ pollinator }) => pollinator === "bee",
    );
    if (inverse) applyChange(garden, inverse);
    for (const { id } of births) expect(getSpecimen(garden, id).location).not.toBe("archived");
    birthCount += births.length;
    expectConsistentIndexes(garden);
  }
  expect(birthCount).toBeGreaterThan(200);
});

test("undoing a removal uses the nearest free tile if the original one is occupied", () => {
  const garden = createGardenWithPlants([[0, 0]]);
  const { inverse } = executeCommand(garden, { type: "removePlants", ids: ["flower1"] });
  executeCommand(garden, {
    type: "addPlants",
    plants: [{ plant: createSimplePlant() }],
    tile: [0, 0],
  });
  expect(applyChange(garden, inverse).movedIds).toEqual(["flower1"]);
  expect(getTile(garden, "flower1")).toEqual([1, 0]);
  expect(getTile(garden, "flower2")).toEqual([0, 0]);
});

test("shrinking the island moves or banks plants, starred ones first, and lists them", () => {
  const garden = createGardenWithPlants([...listTiles(4).slice(0, 15), [4, 4], [7, 7]]);
  executeCommand(garden, { type: "setStarred", ids: ["flower17"], starred: true });
  expect(executeCommand(garden, { type: "setLayout", size: 4 }).warning).toBe(
    "Moved to the nearest free tile: flower17. In the seed bank, as no tile is free: flower16.",
  );
  expect(getTile(garden, "flower17")).toEqual([3, 3]);
  expect(garden.bankIds).toEqual(["flower16"]);
});

test("resizing the island preserves painted tiles", () => {
  const garden = createGardenWithPlants([], { size: 4 });
  executeCommand(garden, {
    type: "paintTiles",
    tiles: [
      [1, 0],
      [9, 9],
    ],
    isSoil: false,
  });
  executeCommand(garden, { type: "setLayout", size: 5 });
  expect(garden.layout).toEqual({ size: 5, pattern: "painted", soil: `10${"1".repeat(23)}` });
});

test("moving a plant onto another swaps them", () => {
  const garden = createGardenWithPlants([
    [0, 0],
    [5, 2],
  ]);
  executeCommand(garden, { type: "movePlant", id: "flower1", tile: [5, 2] });
  expect(getTile(garden, "flower1")).toEqual([5, 2]);
  expect(getTile(garden, "flower2")).toEqual([0, 0]);
});

test("a birth record is unchanged by later edits to the parents or the rules", () => {
  const garden = createGardenWithPlants([
    [0, 0],
    [1, 1],
  ]);
  executeCommand(garden, { type: "crossPlants", parentIds: ["flower1", "flower2"] });
  executeCommand(garden, { type: "editPlant", id: "flower1", plant: createSimplePlant("blue") });
  executeCommand(garden, { type: "removePlants", ids: ["flower2"] });
  executeCommand(garden, { type: "setRules", rules: { noise: 0.9 } });
  expect(getSpecimen(garden, "flower3")).toMatchObject({
    generation: 1,
    birth: {
      pollinator: "hand",
      rules: { noise: 0.25 },
      parents: [{ plant: createSimplePlant() }, { plant: createSimplePlant() }],
    },
  });
  expect(garden.childIdsByParent.get("flower2")).toEqual(["flower3"]);
});

test("a removed plant is regrown under its own id, and no id is reused", () => {
  const garden = createGardenWithPlants([[0, 0]]);
  const addCommand = { type: "addPlants", plants: [{ plant: createSimplePlant() }] } as const;
  applyChange(garden, executeCommand(garden, addCommand).inverse);
  executeCommand(garden, { type: "removePlants", ids: ["flower1"] });
  executeCommand(garden, { type: "growPlants", ids: ["flower1"] });
  executeCommand(garden, addCommand);
  expect(garden.islandIds).toEqual(["flower1", "flower3"]);
});

test("changing alleles or dominance rules recomputes a founder's phenotype", () => {
  const garden = createGardenWithPlants([
    [0, 0],
    [1, 1],
  ]);
  const getPhenotype = () => describeGene(getSpecimen(garden, "flower1").plant, "colour").shows;
  const { white, red } = FAMILY_COLOURS;
  executeCommand(garden, {
    type: "setAlleles",
    id: "flower1",
    gene: "colour",
    alleles: [white, red],
  });
  expect(getPhenotype()).toBe("red");
  executeCommand(garden, { type: "setRules", rules: { recessive: { colour: ["red"] } } });
  expect(getPhenotype()).toBe("white");
  executeCommand(garden, { type: "setRules", rules: { ties: "blend", recessive: {} } });
  expect(getPhenotype()).toBe("red+white");
});

const INVALID_PLANT = { ...createSimplePlant(), stem: "oak" } as unknown as Plant;

test.each<[GardenCommand, RegExp]>([
  [{ type: "setLayout", size: 129 }, /4 to 128/],
  [{ type: "setBeeCount", count: 33 }, /0 to 32/],
  [{ type: "movePlant", id: "flower1", tile: [8, 0] }, /Nothing can be planted/],
  [{ type: "renamePlant", id: "flower1", name: "x".repeat(201) }, /200 characters/],
  [{ type: "setRules", rules: { noise: 2 } }, /"noise"/],
  [
    { type: "addPlants", plants: [{ plant: createSimplePlant() }, { plant: INVALID_PLANT }] },
    /oak/,
  ],
])("invalid command %# throws an error and changes nothing", (command, expectedMessage) => {
  const garden = createGardenWithPlants([[0, 0]]);
  const originalText = toGardenFileText(garden);
  expect(() => executeCommand(garden, command)).toThrow(expectedMessage);
  expect(toGardenFileText(garden)).toBe(originalText);
});

test.each<[keyof Permissions, GardenCommand]>([
  ["canImport", { type: "addPlants", plants: [{ plant: createSimplePlant() }] }],
  ["canEdit", { type: "editPlant", id: "flower1", plant: createSimplePlant() }],
  ["canEdit", { type: "setAlleles", id: "flower1", gene: "stem", alleles: ["wavy", "wavy"] }],
  ["canChangeRules", { type: "setRules", rules: {} }],
  ["canCrossByHand", { type: "crossPlants", parentIds: ["flower1", "flower1"] }],
  ["canUseBees", { type: "setBeeCount", count: 2 }],
  ["canUseBees", { type: "setBeesRunning", enabled: true }],
  ["canUseBees", { type: "setBeeControl", enabled: true }],
  ["canUseWind", { type: "drawStroke", path: [] }],
])("without the permission %s, command %# is rejected", (permission, command) => {
  const garden = createGardenWithPlants([[0, 0]]);
  executeCommand(garden, command);
  executeCommand(garden, { type: "configureGarden", permissions: { [permission]: false } });
  expect(() => executeCommand(garden, command)).toThrow(/is off in this garden/);
});
