import { assertString } from "../plant/arguments.ts";
import type { Plant } from "../plant/plant.ts";
import { PlantStringError } from "./errors.ts";
import { scanPlants } from "./scan.ts";

const EXAMPLE_PLANT_STRING = "((0,0.06,2,10),(saucer,0.15,gold,(oval,0.5,8,red,0.1)))";

export function throwNoPlantError(text: string): never {
  const reason = `Found no plant: expected a string such as ${EXAMPLE_PLANT_STRING}.`;
  throw new PlantStringError(text, 0, reason);
}

/**
 * Parses the one plant string in a text. Use `readPlants` for lists, names, presets and links.
 *
 * @param text - A plant string, optionally surrounded by prose, quotes or comments.
 * @returns A valid plant, with its numbers rounded to three decimals.
 * @throws {@link PlantStringError} If `text` has no plant, more than one, or an invalid one.
 * @example
 * const plant = parsePlant("((0,0.06,2,10),(saucer,0.15,gold,(oval,0.5,8,red,0.1)))");
 */
export function parsePlant(text: string): Plant {
  assertString("text", text);
  const [first, second] = scanPlants(text);
  if (!first) throwNoPlantError(text);
  if (second)
    throw new PlantStringError(text, second.offset, "Found a second plant: expected one.");
  return first.plant;
}
