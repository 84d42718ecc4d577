import type { Rng } from "../math/rng.ts";
import { throwArgumentError } from "../plant/arguments.ts";
import { formatAlternatives } from "../plant/errors.ts";
import { GENES, type Gene } from "../plant/genes.ts";
import type { Plant } from "../plant/plant.ts";
import { normaliseKeyword } from "../plant/text.ts";
import { assertPlant } from "../plant/validate.ts";

export function assertParents(first: Plant, second: Plant): void {
  assertPlant("first", first);
  if (second !== first) assertPlant("second", second);
}

export function assertRng(rng: Rng): void {
  if (typeof rng?.int !== "function" || typeof rng.pick !== "function") {
    throwArgumentError("rng", rng, "a generator from createRng(seed)");
  }
}

/** Accepts any letter case and the spelling "color", as rules and plant strings do. */
export function parseGeneArgument(parameter: string, value: unknown): Gene {
  const keyword = typeof value === "string" && normaliseKeyword(value);
  const gene = GENES.find((name) => name === keyword);
  return gene ?? throwArgumentError(parameter, value, formatAlternatives(GENES));
}

export function parseGeneListArgument(value: unknown): Gene[] {
  const genes = Array.isArray(value)
    ? Array.from(value, (item, index) => parseGeneArgument(`genes[${index}]`, item))
    : [];
  if (genes.length > 0 && new Set(genes).size === genes.length) return genes;
  return throwArgumentError("genes", value, 'a list of different genes, such as ["colour"]');
}
