import { expect, test } from "vitest";
import { describeGene } from "../../../src/core/plant/phenotype.ts";
import { computeAlleleFrequencies } from "../../../src/core/simulation/allele-frequencies.ts";
import { getBeeIdleReason } from "../../../src/core/simulation/bee.ts";
import { applyChange } from "../../../src/core/simulation/change.ts";
import { createGarden } from "../../../src/core/simulation/create-garden.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import { countFounderChildren } from "../../../src/core/simulation/founder-children.ts";
import {
  EMPTY_SEARCH_QUERY,
  listPlantIds,
  searchPlants,
} from "../../../src/core/simulation/search.ts";
import { createSimplePlant, executeStroke, roundTripGarden, simulateSeconds } from "./helpers.ts";

const CROSS_FOUNDERS = { type: "crossPlants", parentIds: ["flower1", "flower2"] };

/** Two pure lines, red and yellow, with no mutation. */
function createTwoLineGarden(options = {}) {
  const garden = createGarden({ seed: 1, ...options });
  executeCommand(garden, { type: "setRules", rules: { mutation: 0 } });
  setColour(garden, "flower1", "red");
  setColour(garden, "flower2", "yellow");
  return garden;
}

function setColour(garden, id, colour) {
  executeCommand(garden, { type: "editPlant", id, plant: createSimplePlant(colour) });
}

function getRedFrequencies(garden) {
  const { series } = computeAlleleFrequencies(garden.specimens.values(), "colour", 4);
  return series.find(({ alleleName }) => alleleName === "red").frequencies;
}

test("banking and replanting a founder keeps the gene pool's past, through Undo and a save", () => {
  const garden = createTwoLineGarden();
  simulateSeconds(garden, 10);
  executeCommand(garden, { type: "bankPlants", ids: ["flower1"] });
  const frequenciesWhileBanked = getRedFrequencies(garden);
  simulateSeconds(garden, 10);
  const { inverse } = executeCommand(garden, { type: "growPlants", ids: ["flower1"] });
  expect(getRedFrequencies(garden)).toEqual([0.5, 0.5, 0, 0, 0.5]);
  expect(getRedFrequencies(roundTripGarden(garden))).toEqual([0.5, 0.5, 0, 0, 0.5]);
  simulateSeconds(garden, 10);
  applyChange(garden, inverse);
  expect(getRedFrequencies(garden)).toEqual(frequenciesWhileBanked);
});

test("editing a plant that has had children changes the gene pool only from then on", () => {
  const garden = createTwoLineGarden();
  executeCommand(garden, { ...CROSS_FOUNDERS, destination: "bank" });
  simulateSeconds(garden, 10);
  setColour(garden, "flower1", "blue");
  expect(getRedFrequencies(roundTripGarden(garden))).toEqual([0.5, 0.5, 0.5, 0.5, 0]);
});

test.each([
  [
    "a bee",
    (garden) => {
      executeCommand(garden, { type: "setBeesRunning", enabled: true });
      while (!garden.bees[0].pollen) simulateSeconds(garden, 0.1);
    },
  ],
  [
    "the wind",
    (garden) =>
      executeStroke(
        garden,
        [...garden.specimens.values()].map(({ tile }) => tile),
      ),
  ],
])("pollen that %s carries follows an edit of its plant", (_, collectPollen) => {
  const garden = createTwoLineGarden();
  collectPollen(garden);
  setColour(garden, "flower1", "blue");
  for (let second = 0; second < 120 && garden.specimens.size < 3; second++)
    simulateSeconds(garden, 1);
  expect(describeGene(garden.specimens.get("flower3").plant, "colour").alleles).toEqual([
    "blue",
    "yellow",
  ]);
});

test("the founders' children are counted without grandchildren, selfings or those of before an edit", () => {
  const garden = createTwoLineGarden();
  executeCommand(garden, CROSS_FOUNDERS);
  setColour(garden, "flower1", "white");
  executeCommand(garden, { ...CROSS_FOUNDERS, count: 3 });
  executeCommand(garden, { type: "crossPlants", parentIds: ["flower1", "flower3"] });
  executeCommand(garden, { type: "crossPlants", parentIds: ["flower1", "flower1"] });
  expect([...countFounderChildren(garden, "colour")]).toEqual([["yellow", 3]]);
});

test("undoing a resize or a move does not revive a plant that has withered since", () => {
  const garden = createTwoLineGarden({
    beeCount: 8,
    isMakeRoomEnabled: true,
    areBeesRunning: true,
  });
  const inverses = [
    executeCommand(garden, { type: "movePlant", id: "flower1", tile: [7, 7] }).inverse,
    executeCommand(garden, { type: "setLayout", size: 4 }).inverse,
  ];
  simulateSeconds(garden, 60);
  expect(garden.specimens.get("flower1").location).toBe("archived");
  const livingIds = [...garden.islandIds];
  for (const inverse of inverses.toReversed()) applyChange(garden, inverse);
  expect([garden.layout.size, garden.islandIds]).toEqual([8, livingIds]);
});

const ALL_TILES = Array.from({ length: 64 }, (_, index) => [index % 8, index >> 3]);

test.each([
  [null, { type: "setBeeCount", count: 2 }],
  ["noBees", { type: "setBeeCount", count: 0 }],
  ["controlled", { type: "setBeeControl", enabled: true }],
  ["waiting", { type: "bankPlants", ids: ["flower1"] }],
  ["full", { ...CROSS_FOUNDERS, count: 62 }],
  ["noSoil", { type: "paintTiles", tiles: ALL_TILES, isSoil: false }],
])("a started bee has the idle reason %s", (expected, command) => {
  const garden = createTwoLineGarden({ areBeesRunning: true });
  executeCommand(garden, command);
  expect(getBeeIdleReason(garden)).toBe(expected);
});

test("a half-typed phenotype finds its plants", () => {
  const query = { ...EMPTY_SEARCH_QUERY, text: "yell" };
  expect(listPlantIds(searchPlants(createTwoLineGarden(), "island", query))).toEqual(["flower2"]);
});
