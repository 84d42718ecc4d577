import { expect, test } from "vitest";
import { readGardenFile } from "../../../src/core/formats/garden/file.ts";
import { GARDEN_FORMAT } from "../../../src/core/formats/garden/schema.ts";
import { migrateRecord } from "../../../src/core/formats/migrations.ts";
import { getSpecimen } from "../../../src/core/simulation/specimen-registry.ts";
import { readFixture } from "../../regression/fixtures.ts";
import {
  expectConsistentIndexes,
  getLoadedGarden,
  runToCompletion,
  toGardenFileText,
} from "../simulation/helpers.ts";

// The fixture must never be regenerated.
const GARDEN_FILE = readFixture("version-2.garden.json");

test("a version 2 garden file reports its version and is rewritten byte for byte", () => {
  const result = runToCompletion(readGardenFile(GARDEN_FILE));
  expect(result).toMatchObject({ kind: "loaded", storedVersion: 2 });
  expect(toGardenFileText(getLoadedGarden(result))).toBe(GARDEN_FILE);
});

test("a version 2 garden keeps the alleles, rules and mutations of the supplementary genes", () => {
  const garden = getLoadedGarden(runToCompletion(readGardenFile(GARDEN_FILE)));
  expectConsistentIndexes(garden);
  expect(getSpecimen(garden, "flower1").plant).toMatchObject({
    inflorescence: "spike",
    symmetry: "lipped",
  });
  expect(garden.settings.rules.recessive).toMatchObject({
    inflorescence: ["spike"],
    symmetry: ["radial"],
    marking: [],
  });
  const mutations = [...garden.specimens.values()].flatMap(({ birth }) => birth?.mutations ?? []);
  expect(mutations.map(({ gene }) => gene)).toContain("symmetry");
});

test.each([
  {},
  { state: null, plants: "text" },
  { state: { settings: { rules: { recessive: 7 } }, seeds: [null] }, plants: [7, { birth: 7 }] },
])("the migration to version 2 passes on the malformed record %j", (record) => {
  expect(migrateRecord(GARDEN_FORMAT, record, 1)).toMatchObject({ kind: "current", record });
});
