import { stat } from "node:fs/promises";
import { PLANT_LINK_PREFIX_PATTERN } from "../core/formats/link.ts";
import { readPlants } from "../core/formats/plant-input.ts";
import { readPreset } from "../core/notation/preset-list.ts";
import { formatAlternatives, InputError, quoteText } from "../core/plant/errors.ts";
import type { Pair } from "../core/plant/genes.ts";
import type { NamedPlant } from "../core/plant/plant.ts";
import { PRESETS } from "../core/plant/presets.ts";
import { readTextInput, STDIN_PATH } from "./io.ts";

export const PLANT_ARGUMENT_HELP =
  "a string, a file, a preset's name, a share link, or - for standard input";

/** Distinguishes a plant string, even an invalid one, from the name of a missing file. */
const PLANT_STRING_HEURISTIC_PATTERN = /\(\s*\(|\(.*,/s;

/** Prefixes a parse error with `path`. */
async function loadPlantFile(path: string): Promise<NamedPlant[]> {
  const text = await readTextInput(path);
  try {
    return readPlants(text);
  } catch (error) {
    if (error instanceof InputError) error.message = `${path}: ${error.message}`;
    throw error;
  }
}

/** Loads the plants of one PLANT argument. A file takes precedence over a preset of the same name. */
async function loadPlantArgument(argument: string): Promise<NamedPlant[]> {
  if (argument === STDIN_PATH) return readPlants(await readTextInput(argument));
  const stats = await stat(argument).catch(() => undefined);
  if (stats && !stats.isDirectory()) return loadPlantFile(argument);
  const preset = readPreset(argument);
  if (preset) return [preset];
  if (PLANT_LINK_PREFIX_PATTERN.test(argument) || PLANT_STRING_HEURISTIC_PATTERN.test(argument)) {
    return readPlants(argument);
  }
  if (stats)
    throw new InputError(`${quoteText(argument)} is a directory: expected a file of plants.`);
  const presetNames = formatAlternatives(Object.keys(PRESETS));
  throw new InputError(
    `Found no file ${quoteText(argument)}, and it is not a preset: ${presetNames}.`,
  );
}

/** Loads the plants of all PLANT arguments, in order. */
export async function loadPlants(plantArguments: readonly string[]): Promise<NamedPlant[]> {
  return (await Array.fromAsync(plantArguments, loadPlantArgument)).flat();
}

function throwPlantCountError(argument: string, plantCount: number, expected: string): never {
  const source = argument === STDIN_PATH ? "Standard input" : quoteText(argument);
  throw new InputError(`${source} holds ${plantCount} plants: expected ${expected}.`);
}

async function loadParent(argument: string): Promise<NamedPlant> {
  const plants = await loadPlantArgument(argument);
  return plants.length === 1
    ? plants[0]
    : throwPlantCountError(argument, plants.length, "one parent");
}

/** Equal arguments are read once, and give either both parents or one plant to self-pollinate. */
export async function loadParents(
  firstArgument: string,
  secondArgument: string,
): Promise<Pair<NamedPlant>> {
  if (firstArgument !== secondArgument) {
    return [await loadParent(firstArgument), await loadParent(secondArgument)];
  }
  const plants = await loadPlantArgument(firstArgument);
  if (plants.length > 2) throwPlantCountError(firstArgument, plants.length, "one or two");
  return [plants[0], plants[1] ?? plants[0]];
}
