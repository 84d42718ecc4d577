import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { recoverGarden } from "../../../src/core/formats/garden/recover.ts";
import { createRng } from "../../../src/core/math/rng.ts";
import { printPlant } from "../../../src/core/notation/print.ts";
import {
  expectConsistentIndexes,
  roundTripGarden,
  runToCompletion,
  simulateSeconds,
} from "../simulation/helpers.ts";

const readRecords = () => JSON.parse(readFileSync("tests/fixtures/version-1.garden.json", "utf8"));

function recoverAfter(corrupt) {
  const records = readRecords();
  corrupt(records);
  return runToCompletion(recoverGarden(records));
}

const getStrings = (garden) => [...garden.specimens.values()].map(({ plant }) => printPlant(plant));

test("an unreadable plant is listed, its children lose only their birth, and the rest is whole", () => {
  const { garden, losses } = recoverAfter(({ plants }) => {
    plants[1].plant = "((0,0.0";
  });
  const { plants } = readRecords();
  const children = plants.filter(({ birth }) => birth?.parents.some(({ id }) => id === "flower2"));
  expect(children.length).toBeGreaterThan(0);
  expect(losses).toEqual([
    "flower2 could not be read.",
    ...children.map(({ id }) => `${id} lost its birth record.`),
  ]);
  expect(getStrings(garden).toSpliced(1, 1)).toEqual(
    plants.map(({ plant }) => plant).toSpliced(1, 1),
  );
  expect(garden.specimens.get("flower2").location).toBe("archived");
  expect(garden.settings).toMatchObject({ name: "Jardin d’été (recovered)", beeCount: 2 });
});

test("a missing record leaves the ids of later plants unchanged", () => {
  const { garden, losses } = recoverAfter(({ plants }) => plants.splice(3, 1));
  expect(losses[0]).toBe("flower4 could not be read.");
  expect(garden.specimens.get("flower6").name).toBe("=1+1 <b>Rosé</b>");
});

test("a plant on an occupied tile goes to the seed bank", () => {
  const { garden, losses } = recoverAfter(({ plants }) => {
    plants[5].tile = plants[0].tile;
  });
  expect(losses).toEqual(["flower6 was moved to the seed bank."]);
  expect(garden.bankIds).toContain("flower6");
});

test("nothing is recovered from a newer release, or where no plant is readable", () => {
  expect(recoverAfter((records) => Object.assign(records, { version: 99 }))).toBeNull();
  expect(recoverAfter((records) => Object.assign(records, { plants: [1, null] }))).toBeNull();
});

test("after any one value is corrupted, at most one plant is lost and the copy runs and saves", () => {
  const rng = createRng(1);
  const expectedStrings = readRecords().plants.map(({ plant }) => plant);
  for (let round = 0; round < 100; round++) {
    const { garden } = recoverAfter((records) => {
      let [parent, key] = [records, rng.pick(["state", "layout", "plants"])];
      while (Object.keys(Object(parent[key])).length > 0 && typeof parent[key] === "object") {
        if (parent[key] !== records.plants && rng.chance(0.25)) break;
        [parent, key] = [parent[key], rng.pick(Object.keys(parent[key]))];
      }
      parent[key] = rng.pick([undefined, null, "corrupt", -1, {}]);
    });
    const strings = getStrings(garden);
    expect(expectedStrings.filter((text, index) => text !== strings[index]).length).toBeLessThan(2);
    expectConsistentIndexes(garden);
    simulateSeconds(garden, 1);
    expect(getStrings(roundTripGarden(garden))).toEqual(getStrings(garden));
  }
});
