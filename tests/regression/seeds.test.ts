// Pins what each seed produces. Regenerate the files in tests/fixtures/golden with
// `npm run test:update`, and only in a commit that means to change breeding or the simulation.
// A `.traits.txt` file has one line for each trait: a new gene must only add lines to it.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import {
  breed,
  createRng,
  describePlant,
  type PartialRules,
  type Plant,
  parsePlant,
  printPlant,
  type Rng,
  randomPlant,
} from "../../src/index.ts";
import { CLI_PATH, FIXED_PLANTS, getFixturePath } from "./fixtures.ts";

const SEEDS = [1, 1866, "mendel"];
const PLANTS_PER_SEED = 4;

/** Draws several plants from each generator, so that an extra draw changes all but the first. */
function generatePlants(generatePlant: (rng: Rng) => Plant): Plant[] {
  return SEEDS.flatMap((seed) => {
    const rng = createRng(seed);
    return Array.from({ length: PLANTS_PER_SEED }, () => generatePlant(rng));
  });
}

/** Lists each leaf of `value` as a path and its text. Array indices are left out of the path. */
function flattenValue(path: string, value: unknown): [path: string, text: string][] {
  if (typeof value !== "object" || value === null) return [[path, String(value)]];
  if (Array.isArray(value)) return value.flatMap((item) => flattenValue(path, item));
  return Object.entries(value).flatMap(([key, item]) =>
    flattenValue(key === "branches" ? path : `${path}.${key}`, item),
  );
}

/** One line for each trait, with that trait's values in each of `plants`. */
function formatTraits(plants: readonly Plant[]): string {
  const leavesByPlant = plants.map((plant) => {
    const { stalk, flower, form, carried } = plant;
    const traits = { stalk, flower, form, carried, genes: describePlant(plant).genes };
    const leaves = Object.entries(traits).flatMap(([key, value]) => flattenValue(key, value));
    return Map.groupBy(leaves, ([path]) => path);
  });
  const paths = new Set(leavesByPlant.flatMap((leaves) => [...leaves.keys()]));
  const lines = [...paths].sort().map((path) => {
    const cells = leavesByPlant.map((leaves) => leaves.get(path)?.map(([, text]) => text) ?? "-");
    return `${path}: ${cells.join(" ")}\n`;
  });
  return lines.join("");
}

async function expectGoldenText(fileName: string, text: string): Promise<void> {
  await expect.soft(text).toMatchFileSnapshot(getFixturePath(`golden/${fileName}`));
}

async function expectGoldenPlants(name: string, plants: readonly Plant[]): Promise<void> {
  await expectGoldenText(`${name}.traits.txt`, formatTraits(plants));
  await expectGoldenText(`${name}.txt`, plants.map((plant) => `${printPlant(plant)}\n`).join(""));
}

function getFixedPlant(name: string): Plant {
  const plant = FIXED_PLANTS.get(name);
  if (!plant) throw new Error(`FIXED_PLANTS has no plant named "${name}".`);
  return plant;
}

test("createRng gives the same sequence for a seed", async () => {
  const lines = SEEDS.map((seed) => {
    const rng = createRng(seed);
    return `${seed}: ${rng.next()} ${rng.int(1000)} ${rng.range(-1, 1)} ${rng.normal()}\n`;
  });
  await expectGoldenText("rng.txt", lines.join(""));
});

test("randomPlant gives the same plants for a seed", async () => {
  await expectGoldenPlants("random", generatePlants(randomPlant));
});

test.each<[string, string, string, PartialRules]>([
  ["default", "wild-1", "wild-2", {}],
  ["branched", "bluebell", "sample", {}],
  ["mutating", "wild-3", "dahlia", { noise: 1, mutation: 0.3, ties: "stripe" }],
  ["locked", "rose", "wild-4", { ties: "blend", locks: ["stalk", "leaves"] }],
])("breed gives the same children for a seed: %s", async (name, first, second, rules) => {
  const children = generatePlants((rng) =>
    breed(getFixedPlant(first), getFixedPlant(second), rng, rules),
  );
  await expectGoldenPlants(`breed-${name}`, children);
});

test.each([
  ["bee", ["--seed", "1", "--seconds", "60"]],
  ["wind", [getFixturePath("scenario.json")]],
])("a simulated garden has the same births for a seed: %s", async (name, args) => {
  const output = execFileSync(process.execPath, [CLI_PATH, "simulate", ...args], {
    encoding: "utf8",
  });
  const events = output
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  const births = events.filter(({ type }) => type === "birth");
  expect(births.length).toBeGreaterThan(0);
  await expectGoldenPlants(
    `garden-${name}`,
    births.map(({ plant }) => parsePlant(plant)),
  );
  await expectGoldenText(
    `garden-${name}.events.txt`,
    events.map(({ plant: _, ...event }) => `${JSON.stringify(event)}\n`).join(""),
  );
});
