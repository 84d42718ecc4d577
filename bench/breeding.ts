import { createRandomPlants } from "../scripts/random-plants.ts";
import { generateBirthCsvRows, generateCsvChunks } from "../src/core/formats/csv.ts";
import { generateBirths } from "../src/core/genetics/trial.ts";
import {
  breed,
  createRng,
  DEFAULT_RULES,
  type Plant,
  printPlant,
  readPlants,
  toGlb,
} from "../src/index.ts";
import { measureMinDurationMs, roundToSignificantDigits } from "./measurement.ts";

const SMALL_PLANT_COUNT = 2000;
const LARGE_PLANT_COUNT = 10 * SMALL_PLANT_COUNT;
const GLB_PLANT_COUNT = 40;

/** Each factory prepares its input from `plants`, and returns the task to time. */
const TASK_FACTORIES: Record<string, (plants: Plant[]) => () => unknown> = {
  breed: (plants) => () => {
    const rng = createRng(1);
    for (const plant of plants) breed(plant, rng.pick(plants), rng);
  },
  print: (plants) => () => {
    // `byteLength` forces V8 to flatten the concatenated string.
    for (const plant of plants) Buffer.byteLength(printPlant(plant));
  },
  "parse a list": (plants) => {
    const listText = plants.map(printPlant).join("\n");
    return () => readPlants(listText);
  },
  "breed to CSV": (plants) => () => {
    const [first, second] = plants;
    const trialOptions = { first, second, rules: DEFAULT_RULES, count: plants.length, seed: 1 };
    const rows = generateBirthCsvRows(generateBirths(trialOptions), "a", "b");
    for (const chunk of generateCsvChunks(rows)) Buffer.byteLength(chunk);
  },
};

/** Measures breeding, printing, parsing and CSV output at two input sizes, and GLB export. */
export async function benchmarkBreeding(): Promise<void> {
  const largeInput = createRandomPlants(LARGE_PLANT_COUNT, LARGE_PLANT_COUNT);
  const smallInput = largeInput.slice(0, SMALL_PLANT_COUNT);
  const table: Record<string, object> = {};
  for (const [name, createTask] of Object.entries(TASK_FACTORIES)) {
    const largeDurationMs = await measureMinDurationMs(createTask(largeInput));
    const smallDurationMs = await measureMinDurationMs(createTask(smallInput));
    table[name] = {
      "µs per plant": roundToSignificantDigits((1000 * largeDurationMs) / LARGE_PLANT_COUNT),
      "time ratio for 10× input": roundToSignificantDigits(largeDurationMs / smallDurationMs),
      goal: "at most 12",
    };
  }
  const exportDurationMs = await measureMinDurationMs(async () => {
    for (const plant of smallInput.slice(0, GLB_PLANT_COUNT)) await toGlb(plant);
  });
  table["GLB, high detail"] = {
    "µs per plant": Math.round((1000 * exportDurationMs) / GLB_PLANT_COUNT),
  };
  console.table(table);
}
