import type { PlantDescription } from "../genetics/describe-plant.ts";
import * as description from "../genetics/describe-plant.ts";
import * as printer from "../notation/print.ts";
import { throwArgumentError } from "../plant/arguments.ts";
import type { NamedPlant, Plant } from "../plant/plant.ts";
import { assertNamedPlant, assertPlant } from "../plant/validate.ts";

/**
 * Measures a plant and names its genotypes and phenotypes.
 *
 * @param plant - A valid plant.
 * @returns Counts for the whole plant, its height and its genes.
 * @throws {@link InputError} If an argument is invalid. The message names the parameter.
 * @example
 * describePlant(parsePlant(PRESETS.rose)).genes.stem;
 * // { alleles: ["thorny", "thorny"], shows: "thorny" }
 */
export function describePlant(plant: Plant): PlantDescription {
  assertPlant("plant", plant);
  return description.describePlant(plant);
}

/**
 * Prints a plant's string.
 *
 * @param plant - A valid plant.
 * @returns One line with no spaces and no default notes, which parses to an equal plant.
 * @throws {@link InputError} If an argument is invalid. The message names the parameter.
 * @example
 * printPlant(parsePlant("((0, 0.06, 2, 10), (saucer, 0.15, red))"));
 * // "((0,0.06,2,10),(1,0.15,(1,0,0),(1,0.3,0,(1,0,0),0)))"
 */
export function printPlant(plant: Plant): string {
  assertPlant("plant", plant);
  return printer.printPlant(plant);
}

/**
 * Prints a list of plants that `readPlants` reads back with their names.
 *
 * @param plants - Valid plants, each with an optional name, which may be any text.
 * @returns One line for each plant, each ending in a line feed.
 * @throws {@link InputError} If an argument is invalid. The message names the parameter.
 * @example
 * await writeFile("plants.txt", printPlants([{ name: "Ruby", plant }]));
 */
export function printPlants(plants: readonly NamedPlant[]): string {
  if (!Array.isArray(plants)) throwArgumentError("plants", plants, "a list of { plant, name }");
  for (const [index, namedPlant] of plants.entries()) {
    assertNamedPlant(`plants[${index}]`, namedPlant);
  }
  return printer.printPlants(plants);
}
