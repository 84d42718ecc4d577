import { throwNoPlantError } from "../notation/read.ts";
import { assertTextWithinLimit } from "../notation/scan.ts";
import { assertString, getTypeTag, throwArgumentError } from "../plant/arguments.ts";
import { InputError } from "../plant/errors.ts";
import { formatLimitMessage, LIMITS } from "../plant/limits.ts";
import type { NamedPlant } from "../plant/plant.ts";
import { ParsedPlantCollector } from "./input/collector.ts";
import { decodeFileText } from "./input/decode.ts";
import { collectPlantsFromJsonDocument, collectPlantsFromJsonLinesAndProse } from "./input/json.ts";
import { collectPlantsFromTable } from "./input/table.ts";

/**
 * Decodes the bytes of a text file, for {@link readPlants}.
 *
 * @param bytes - UTF-8, or UTF-16 with a byte-order mark, or a GLB model.
 * @returns The text without any byte-order mark, or the JSON of the model.
 * @throws {@link InputError} if `bytes` has another encoding or format, such as Windows-1252 or an
 * Excel workbook, or is longer than `LIMITS.fileBytes`.
 *
 * @example
 * ```ts
 * import { readFileSync } from "node:fs";
 *
 * const plants = readPlants(decodeText(readFileSync("plants.txt")));
 * ```
 */
export function decodeText(bytes: Uint8Array): string {
  if (getTypeTag(bytes) !== "Uint8Array") throwArgumentError("bytes", bytes, "a Uint8Array");
  if (bytes.length > LIMITS.fileBytes) throw new InputError(formatLimitMessage("fileBytes"));
  return decodeFileText(bytes);
}

/**
 * Reads every plant in pasted text or in the text of a file.
 *
 * @param text - Plant strings, share links and names of presets, which may have names and prose
 * around them; or a table with a header row, JSON, JSON lines or a garden file.
 * @returns At least one plant, in the order of `text`, each with its name if it has one.
 * @throws {@link InputError} if `text` has no plant, has an unreadable link, or exceeds `LIMITS`.
 * For an invalid plant string it is a `PlantStringError`, which has the line and the column.
 *
 * @example
 * ```ts
 * readPlants("rose, daisy").map(({ name }) => name); // ["rose", "daisy"]
 * readPlants(`Ruby: ${PRESETS.poppy}`)[0].name; // "Ruby"
 * ```
 */
export function readPlants(text: string): NamedPlant[] {
  assertString("text", text);
  assertTextWithinLimit(text);
  const collector = new ParsedPlantCollector(text);
  if (!collectPlantsFromJsonDocument(collector, text) && !collectPlantsFromTable(collector, text)) {
    collectPlantsFromJsonLinesAndProse(collector, text);
  }
  return collector.plants.length > 0 ? collector.plants : throwNoPlantError(text);
}
