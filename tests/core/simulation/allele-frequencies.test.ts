import { expect, test } from "vitest";
import { parsePlant } from "../../../src/core/notation/read.ts";
import { GENES } from "../../../src/core/plant/genes.ts";
import { describeGene } from "../../../src/core/plant/phenotype.ts";
import type { Plant } from "../../../src/core/plant/plant.ts";
import { computeAlleleFrequencies } from "../../../src/core/simulation/allele-frequencies.ts";
import { createGarden } from "../../../src/core/simulation/create-garden.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import type { Garden } from "../../../src/core/simulation/garden.ts";
import { getSpecimen } from "../../../src/core/simulation/specimen-registry.ts";
import { filterEventsByType, simulateSeconds } from "./helpers.ts";

function createPlant(colour: string, notes = ""): Plant {
  return parsePlant(`((0,0.06,2,10),(saucer,0.15,gold,(oval,0.5,8,${colour},0.1))${notes})`);
}

function createGardenWithPlants(...plants: Plant[]): Garden {
  return createGarden({ seed: 1, plants: plants.map((plant) => ({ plant })) });
}

test("both alleles of a plant count from its sprouting until it leaves the island", () => {
  const garden = createGardenWithPlants(
    createPlant("red", ",(hides,colour,white)"),
    createPlant("red"),
  );
  simulateSeconds(garden, 10);
  executeCommand(garden, { type: "addPlants", plants: [{ plant: createPlant("white") }] });
  executeCommand(garden, {
    type: "addPlants",
    plants: [{ plant: createPlant("blue") }],
    destination: "bank",
  });
  simulateSeconds(garden, 10);
  executeCommand(garden, { type: "removePlants", ids: ["flower2"] });
  expect(computeAlleleFrequencies(garden.specimens.values(), "colour", 4)).toEqual({
    lastTick: 600,
    series: [
      { alleleName: "red", frequencies: [3 / 4, 3 / 4, 1 / 2, 1 / 2, 1 / 4] },
      { alleleName: "white", frequencies: [1 / 4, 1 / 4, 1 / 2, 1 / 2, 3 / 4] },
    ],
  });
});

test("with only founders, every sample has their frequencies", () => {
  const garden = createGardenWithPlants(
    createPlant("red", ",(hides,stem,thorny)"),
    createPlant("red"),
  );
  expect(computeAlleleFrequencies(garden.specimens.values(), "stem", 1)).toEqual({
    lastTick: 0,
    series: [
      { alleleName: "smooth", frequencies: [3 / 4, 3 / 4] },
      { alleleName: "thorny", frequencies: [1 / 4, 1 / 4] },
    ],
  });
});

test("a sample of an empty island has frequency 0, and no specimens give no series", () => {
  const garden = createGardenWithPlants(createPlant("red"));
  simulateSeconds(garden, 1);
  executeCommand(garden, { type: "bankPlants", ids: ["flower1"] });
  expect(computeAlleleFrequencies(garden.specimens.values(), "colour", 2).series).toEqual([
    { alleleName: "red", frequencies: [1, 1, 0] },
  ]);
  expect(computeAlleleFrequencies([], "colour", 2)).toEqual({ lastTick: 0, series: [] });
});

test.each(GENES)("the final %s frequencies equal a direct count of the island", (gene) => {
  const garden = createGarden({
    seed: 1,
    size: 4,
    beeCount: 4,
    areBeesRunning: true,
    isMakeRoomEnabled: true,
  });
  expect(filterEventsByType(simulateSeconds(garden, 60), "withered")).not.toEqual([]);
  const alleleNames = garden.islandIds.flatMap(
    (id) => describeGene(getSpecimen(garden, id).plant, gene).alleles,
  );
  const { series } = computeAlleleFrequencies(garden.specimens.values(), gene, 10);
  expect(series.map(({ alleleName }) => alleleName)).toEqual(expect.arrayContaining(alleleNames));
  for (const { alleleName, frequencies } of series) {
    const count = alleleNames.filter((name) => name === alleleName).length;
    expect(frequencies.at(-1)).toBe(count / alleleNames.length);
  }
});
