import * as z from "zod/mini";
import { formatRange, isInRange, type NumericRange } from "../math/range.ts";
import { InputError } from "../plant/errors.ts";
import type { NamedPlant } from "../plant/plant.ts";
import type { Scenario } from "../simulation/scenario.ts";
import { MAX_BEE_COUNT, NEW_GARDEN_RULES } from "../simulation/settings.ts";
import {
  createIslandLayout,
  DEFAULT_ISLAND_SIZE,
  type IslandLayout,
  isSoilTile,
  isTileOnIsland,
  MAX_ISLAND_SIZE,
  MIN_ISLAND_SIZE,
  type Tile,
} from "../simulation/tiles.ts";
import { SOIL_PATTERN_CODEC } from "./enum-codecs.ts";
import { readPlants } from "./plant-input.ts";
import { deserialiseRules } from "./rules-record.ts";
import { createStrictObjectSchema, parseJson, parseRecord, throwKeyError } from "./validation.ts";

export const SCENARIO_SECONDS_RANGE: NumericRange = { min: 0, max: 1_000_000 };
const DEFAULT_SCENARIO_SECONDS = 60;
/** A scenario has no key for the tiles of a painted layout. */
const GENERATED_SOIL_PATTERN_NAMES = SOIL_PATTERN_CODEC.names.filter((name) => name !== "painted");

function createNumberSchema(range: NumericRange): z.ZodMiniType<number> {
  return z.custom<number>(
    (value) => typeof value === "number" && isInRange(value, range),
    formatRange(range),
  );
}

const keywordSchema = z.string("a word").check(z.trim(), z.toLowerCase());
const pointSchema = z.tuple([z.number(), z.number()], "a pair such as [2, 5]");

const plantSchema = createStrictObjectSchema({
  tile: z.optional(pointSchema),
  plant: z.string("a plant string"),
});

const windStrokeSchema = createStrictObjectSchema({
  at: z.optional(createNumberSchema(SCENARIO_SECONDS_RANGE)),
  path: z.array(pointSchema, "a list of points").check(z.minLength(1, "at least one point")),
});

const scenarioSchema = createStrictObjectSchema({
  seed: z.optional(z.union([z.number(), z.string()], "a number or a word")),
  size: z.optional(
    createNumberSchema({ min: MIN_ISLAND_SIZE, max: MAX_ISLAND_SIZE, isInteger: true }),
  ),
  pattern: z.optional(z.pipe(keywordSchema, z.enum(GENERATED_SOIL_PATTERN_NAMES))),
  bees: z.optional(createNumberSchema({ min: 0, max: MAX_BEE_COUNT, isInteger: true })),
  makeRoom: z.optional(z.boolean()),
  seconds: z.optional(createNumberSchema(SCENARIO_SECONDS_RANGE)),
  rules: z.optional(z.unknown()),
  plants: z.optional(z.array(plantSchema, "a list of plants")),
  strokes: z.optional(z.array(windStrokeSchema, "a list of strokes")),
});

function readSinglePlant(text: string, keyPath: string): NamedPlant {
  let plants: NamedPlant[];
  try {
    plants = readPlants(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throwKeyError("scenario", keyPath, `is not a plant. ${error.message}`);
  }
  if (plants.length === 1) return plants[0];
  return throwKeyError("scenario", keyPath, `has ${plants.length} plants: expected one.`);
}

/** `tiles` has one entry per plant, which is undefined if the plant specifies no tile. */
function validatePlantTiles(tiles: readonly (Tile | undefined)[], layout: IslandLayout): void {
  const { size, soil } = layout;
  const capacity = soil.replaceAll("0", "").length;
  if (tiles.length > capacity) {
    throwKeyError(
      "scenario",
      "plants",
      `has ${tiles.length} plants: the island holds ${capacity}.`,
    );
  }
  const patternName = SOIL_PATTERN_CODEC.encode(layout.pattern);
  const usedTiles = new Set<string>();
  for (const [index, tile] of tiles.entries()) {
    if (!tile) continue;
    const problem =
      (!isTileOnIsland(size, tile) && `expected whole numbers from 0 to ${size - 1}`) ||
      (!isSoilTile(layout, tile) && `the pattern "${patternName}" has no soil there`) ||
      (usedTiles.has(String(tile)) && "an earlier plant has that tile");
    if (problem) throwKeyError("scenario", `plants[${index}].tile`, `has [${tile}]: ${problem}.`);
    usedTiles.add(String(tile));
  }
}

/**
 * Parses the JSON of a scenario. `defaultSeed` applies if it has no `seed`. Throws an `InputError`
 * that names the invalid key.
 */
export function readScenario(text: string, defaultSeed: number | string): Scenario {
  const record = parseRecord(scenarioSchema, parseJson(text, "scenario"), "scenario");
  const size = record.size ?? DEFAULT_ISLAND_SIZE;
  const pattern = SOIL_PATTERN_CODEC.decode(record.pattern ?? "all");
  validatePlantTiles(
    record.plants?.map(({ tile }) => tile) ?? [],
    createIslandLayout(size, pattern),
  );
  return {
    seed: record.seed ?? defaultSeed,
    size,
    pattern,
    beeCount: record.bees ?? 1,
    isMakeRoomEnabled: record.makeRoom ?? false,
    seconds: record.seconds ?? DEFAULT_SCENARIO_SECONDS,
    rules: deserialiseRules(record.rules ?? {}, { mutation: NEW_GARDEN_RULES.mutation }),
    plants: record.plants?.map((plantRecord, index) => ({
      ...readSinglePlant(plantRecord.plant, `plants[${index}].plant`),
      tile: plantRecord.tile,
    })),
    strokes: (record.strokes ?? []).map((stroke) => ({
      startSeconds: stroke.at ?? 0,
      path: stroke.path,
    })),
  };
}
