// Release 0.1.0 wrote each `printed` and `description` of the fixture, which must never change.
import { expect, test } from "vitest";
import { VERSION_1_PRESET_STRINGS } from "../../src/core/formats/lesson/frozen-presets.ts";
import { describePlant, parsePlant, printPlant } from "../../src/index.ts";
import { readFixture } from "./fixtures.ts";

const RECORDS = readFixture("version-1.plants.jsonl")
  .trimEnd()
  .split("\n")
  .map((line) => JSON.parse(line));

const DEFAULT_GENE_DESCRIPTIONS = {
  inflorescence: { alleles: ["solitary", "solitary"], shows: "solitary" },
  symmetry: { alleles: ["radial", "radial"], shows: "radial" },
  marking: { alleles: ["plain", "plain"], shows: "plain" },
  leaf: { alleles: ["simple", "simple"], shows: "simple" },
};

test("every version 1 string prints as before, and has the same counts, height and genes", () => {
  expect(RECORDS.length).toBeGreaterThan(100);
  for (const { text, printed = text, description } of RECORDS) {
    const plant = parsePlant(text);
    expect(printPlant(plant)).toBe(printed);
    expect(describePlant(plant)).toEqual({
      ...description,
      genes: { ...description.genes, ...DEFAULT_GENE_DESCRIPTIONS },
    });
  }
});

test("the frozen presets are those of version 1", () => {
  expect([...VERSION_1_PRESET_STRINGS.values()]).toEqual(
    RECORDS.slice(0, 9).map(({ text }) => text),
  );
});
