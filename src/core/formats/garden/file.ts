import { InputError } from "../../plant/errors.ts";
import type { Garden } from "../../simulation/garden.ts";
import type { ProgressGenerator } from "../progress.ts";
import { formatValueProblem, parseJson } from "../validation.ts";
import { deserialiseGarden, type GardenReadResult } from "./deserialise.ts";
import { GARDEN_FORMAT_NAME } from "./format-name.ts";
import { GARDEN_FORMAT_VERSION, type RawGarden } from "./schema.ts";
import { serialiseGardenState, serialiseLayout, serialiseSpecimen } from "./serialise.ts";

export const GARDEN_FILE_EXTENSION = ".garden.json";
/** Slightly less than the maximum string length of V8. */
export const MAX_GARDEN_FILE_BYTES = 500 * 2 ** 20;

/**
 * Returns a garden file as chunks of JSON, with one plant per line. It holds the state of `garden`
 * at the generator's first step.
 */
export function* printGardenFile(garden: Garden): ProgressGenerator<string[]> {
  const specimens = [...garden.specimens.values()];
  const header = {
    format: GARDEN_FORMAT_NAME,
    version: GARDEN_FORMAT_VERSION,
    state: serialiseGardenState(garden),
    layout: serialiseLayout(garden.layout),
  };
  const chunks = [`${JSON.stringify(header).slice(0, -1)},"plants":[`];
  for (const [index, specimen] of specimens.entries()) {
    chunks.push(`${index > 0 ? "," : ""}\n${JSON.stringify(serialiseSpecimen(garden, specimen))}`);
    yield { done: index, total: specimens.length };
  }
  chunks.push("\n]}\n");
  return chunks;
}

/** Prints an unreadable save as a garden file, for a later release or for manual repair. */
export function printRawGarden(raw: RawGarden): string {
  return JSON.stringify({ format: GARDEN_FORMAT_NAME, ...raw });
}

/** Returns the unvalidated records in `text`. Throws `InputError` if it is no garden file. */
export function parseGardenRecords(text: string): RawGarden {
  const raw = Object(parseJson(text, "garden"));
  if (raw.format === GARDEN_FORMAT_NAME) return raw;
  const problem = formatValueProblem(raw.format, `"${GARDEN_FORMAT_NAME}"`);
  throw new InputError(`It is not a garden file. Key "format" ${problem}`);
}

export function* readGardenFile(text: string): ProgressGenerator<GardenReadResult> {
  try {
    return yield* deserialiseGarden(parseGardenRecords(text));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { kind: "damaged", reason: error.message };
  }
}
