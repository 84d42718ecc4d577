import { GARDEN_FORMAT_NAME } from "../garden/format-name.ts";
import { parseJson, removeCodeFence } from "../validation.ts";
import type { ParsedPlantCollector } from "./collector.ts";

/** Bounds the recursion. No format nests a plant this deep. */
const MAX_JSON_NESTING_DEPTH = 20;
/** The name of a GLB model's root node when its plant has no name. */
const DEFAULT_MODEL_NAME = "plant";

function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Returns the records of the plants in a glTF document: its nodes' extras, or else its own. */
function getGltfPlantRecords({ nodes, extras }: Record<string, unknown>): unknown[] {
  const records = (Array.isArray(nodes) ? nodes.map(Object) : [])
    .filter((node) => node.extras?.plant !== undefined)
    .map(({ name, extras }) => ({
      plant: extras.plant,
      name: name !== DEFAULT_MODEL_NAME && name,
    }));
  return records.length > 0 ? records : [extras];
}

/** Reads each record that has a `plant` key, and each other string that is a plant. */
function collectPlantsFromJsonValue(
  collector: ParsedPlantCollector,
  value: unknown,
  depth = 0,
  key?: string,
): void {
  if (typeof value === "string") {
    // Outside a list, a word such as "rose" is more likely a name or a title than a preset.
    const isCandidate = key === undefined || /\(\s*\(|#plant=/.test(value);
    if (isCandidate) collector.readPlantsInField(value, key, { isOptional: true });
    return;
  }
  if (typeof value !== "object" || value === null || depth > MAX_JSON_NESTING_DEPTH) return;
  const record = value as Record<string, unknown>;
  if (typeof record.plant === "string") {
    const name = [record.name, record.id].find((candidate) => typeof candidate === "string");
    collector.readPlantsInField(record.plant, name);
  } else if (record.format === GARDEN_FORMAT_NAME) {
    // The rest of a garden holds copies of its plants, such as the pollen on a bee.
    collectPlantsFromJsonValue(collector, record.plants, depth + 1);
  } else if (Array.isArray(value) || typeof Object(record.asset).version === "string") {
    const items = Array.isArray(value) ? value : getGltfPlantRecords(record);
    for (const item of items) collectPlantsFromJsonValue(collector, item, depth + 1);
  } else {
    for (const [itemKey, item] of Object.entries(record)) {
      collectPlantsFromJsonValue(collector, item, depth + 1, itemKey);
    }
  }
}

/**
 * Reads `text` if it is one JSON document, and returns whether it is.
 *
 * @throws InputError for a garden file that is not valid JSON.
 */
export function collectPlantsFromJsonDocument(
  collector: ParsedPlantCollector,
  text: string,
): boolean {
  const json = removeCodeFence(text);
  if (!json.startsWith("{") && !json.startsWith("[")) return false;
  const isGardenFile = new RegExp(String.raw`^\{\s*"format":\s*"${GARDEN_FORMAT_NAME}"`).test(json);
  const value = isGardenFile ? parseJson(json, "garden") : tryParseJson(json);
  collectPlantsFromJsonValue(collector, value);
  return value !== undefined;
}

/** Reads the lines of `text` that are JSON objects as records, and the text between as prose. */
export function collectPlantsFromJsonLinesAndProse(
  collector: ParsedPlantCollector,
  text: string,
): void {
  let proseStart = 0;
  for (const { 0: line, 1: json, index } of text.matchAll(/^[\ufeff \t]{0,8}(\{".*\}),? ?$/gm)) {
    const value = tryParseJson(json);
    if (value === undefined) continue;
    collector.readPlantsInProse(proseStart, index);
    collectPlantsFromJsonValue(collector, value);
    proseStart = index + line.length;
  }
  collector.readPlantsInProse(proseStart, text.length);
}
