import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { expect, test } from "vitest";
import {
  openDatabase,
  readLastOpenedGardenKey,
  readStoredGarden,
} from "../../src/app/persistence/database.ts";
import { deserialiseGarden } from "../../src/core/formats/garden/deserialise.ts";
import { readGardenFile } from "../../src/core/formats/garden/file.ts";
import { printPlant } from "../../src/core/notation/print.ts";
import {
  expectConsistentIndexes,
  filterEventsByType,
  runToCompletion,
  simulateSeconds,
} from "../core/simulation/helpers.ts";

// The version 1 page wrote both fixtures in Chromium. They must never change.
const fileText = readFileSync("tests/fixtures/version-1.garden.json", "utf8");
const savedStores = JSON.parse(readFileSync("tests/fixtures/version-1.save.json", "utf8"));

async function readFixtureSave() {
  const upgrade = (oldDatabase) => {
    for (const [name, entries] of Object.entries(savedStores)) {
      const store = oldDatabase.createObjectStore(name);
      for (const [key, value] of entries) store.put(value, key);
    }
  };
  (await openDB("windflower", 1, { upgrade })).close();
  const database = await openDatabase();
  const { records } = await readStoredGarden(database, await readLastOpenedGardenKey(database));
  return runToCompletion(deserialiseGarden(records));
}

test.each([
  ["file", async () => runToCompletion(readGardenFile(fileText))],
  ["save", readFixtureSave],
])("the version 1 %s opens whole, and its gust and seed resume", async (_, readFixture) => {
  const { garden } = await readFixture();
  const getFlower = (number) => garden.specimens.get(`flower${number}`);
  expectConsistentIndexes(garden);
  expect([...garden.specimens.values()].map(({ plant }) => printPlant(plant))).toEqual(
    JSON.parse(fileText).plants.map(({ plant }) => plant),
  );
  expect(garden.settings).toMatchObject({
    name: "Jardin d’été",
    beeCount: 2,
    isMakeRoomEnabled: true,
    rules: { ties: "stripe", mutation: 0.1, locks: ["leaves"] },
  });
  expect(garden.layout).toEqual({
    size: 6,
    pattern: "painted",
    soil: "111111111111110111111011111111111111",
  });
  expect(getFlower(3)).toMatchObject({
    location: "archived",
    birth: { pollinator: "bee", rules: { ties: "coin" } },
  });
  expect(getFlower(1).plant).not.toEqual(getFlower(1).originalPlant);
  expect(getFlower(3).birth.parents[0].plant).toEqual(getFlower(1).originalPlant);
  expect(getFlower(5)).toMatchObject({
    location: "bank",
    generation: 1,
    birth: { pollinator: "hand", mutations: [{ to: "black" }, { to: "trumpet" }] },
  });
  expect(getFlower(5).birth.parents[0].plant).toEqual(getFlower(1).plant);
  expect(getFlower(6)).toMatchObject({ name: "=1+1 <b>Rosé</b>", starred: true, tile: [5, 0] });
  expect(garden.bees[0]).toMatchObject({
    pollen: { id: "flower6" },
    flight: { targetId: "flower2" },
  });
  const births = filterEventsByType(simulateSeconds(garden, 20), "birth");
  expect(births.map(({ parentIds }) => parentIds)).toEqual([
    ["flower6", "flower2"],
    ["flower1", "flower6"],
  ]);
});
