import * as z from "zod/mini";
import { GENES } from "../../plant/genes.ts";
import { MAX_BEE_COUNT } from "../../simulation/settings.ts";
import { MAX_NAME_LENGTH } from "../../simulation/specimen.ts";
import { MAX_ISLAND_SIZE, MIN_ISLAND_SIZE } from "../../simulation/tiles.ts";
import { MAX_GUST_COUNT } from "../../simulation/wind/gust.ts";
import {
  LOCATION_CODEC,
  POLLINATOR_CODEC,
  SEED_STATE_CODEC,
  SOIL_PATTERN_CODEC,
} from "../enum-codecs.ts";
import { defineVersionedFormat } from "../migrations.ts";
import { GARDEN_MIGRATIONS } from "./garden-migrations.ts";

/**
 * The format that browser saves and garden files share. The schemas below describe its current
 * version. To change one, append a migration: it receives and returns `{ state, layout, plants }`.
 */
export const GARDEN_FORMAT = defineVersionedFormat("garden", GARDEN_MIGRATIONS);
export const GARDEN_FORMAT_VERSION = GARDEN_FORMAT.currentVersion;

/** The unvalidated records of a stored garden. */
export interface RawGarden {
  readonly version?: unknown;
  readonly state?: unknown;
  readonly layout?: unknown;
  readonly plants?: unknown;
  /** Only a browser save has it. */
  readonly savedAt?: unknown;
}

const countSchema = z.int().check(z.gte(0));
const durationTicksSchema = z.int().check(z.gte(1));
const coordinateSchema = z.number().check(z.gte(-1000), z.lte(1000));
const pointSchema = z.readonly(z.tuple([coordinateSchema, coordinateSchema]));
const plantIdSchema = z.string();

const parentSchema = z.object({
  id: plantIdSchema,
  /** Omitted if it equals the parent's original plant. */
  plant: z.optional(z.string()),
});

/** Genes and alleles are stored under their public names, as in plant strings. */
const mutationSchema = z.object({
  gene: z.enum(GENES),
  parent: z.literal([0, 1]),
  from: z.string(),
  to: z.string(),
});

const birthSchema = z.object({
  parents: z.tuple([parentSchema, parentSchema]),
  by: z.enum(POLLINATOR_CODEC.names),
  mutations: z.array(mutationSchema),
  /** A `RulesRecord`, which `deserialiseRules` validates. */
  rules: z.unknown(),
});

export const specimenSchema = z.object({
  id: plantIdSchema,
  name: z.string().check(z.maxLength(MAX_NAME_LENGTH)),
  plant: z.string(),
  /** Present only if the plant has been edited. */
  original: z.optional(z.string()),
  birth: z.nullable(birthSchema),
  starred: z.boolean(),
  place: z.enum(LOCATION_CODEC.names),
  tile: z.nullable(pointSchema),
  sprouted: z.nullable(z.int()),
  left: z.nullable(z.int()),
  /** Earlier intervals on the island. `plant` is omitted if it equals the original plant. */
  stays: z.optional(
    z.array(z.object({ from: z.int(), to: z.int(), plant: z.optional(z.string()) })),
  ),
});

export const islandLayoutSchema = z.object({
  size: z.int().check(z.gte(MIN_ISLAND_SIZE), z.lte(MAX_ISLAND_SIZE)),
  pattern: z.enum(SOIL_PATTERN_CODEC.names),
  soil: z.string().check(z.regex(/^[01]*$/, "only the digits 0 and 1")),
});

const beeFlightSchema = z.object({
  to: plantIdSchema,
  start: pointSchema,
  end: pointSchema,
  ticks: durationTicksSchema,
  flown: countSchema,
});

const beeSchema = z.object({
  position: pointSchema,
  heading: pointSchema,
  from: z.nullable(plantIdSchema),
  rest: countSchema,
  stage: countSchema,
  flight: z.nullable(beeFlightSchema),
  pollen: z.nullable(parentSchema),
});

const airborneSeedSchema = z.object({
  id: countSchema,
  mother: plantIdSchema,
  position: pointSchema,
  height: z.number(),
  state: z.enum(SEED_STATE_CODEC.names),
  goal: pointSchema,
  gust: countSchema,
  ticks: durationTicksSchema,
  plant: z.string(),
  birth: birthSchema,
});

const gustSchema = z.object({
  id: countSchema,
  path: z.readonly(z.array(pointSchema).check(z.minLength(2), z.maxLength(4000))),
  heights: z.readonly(z.tuple([z.number(), z.number(), z.number()])),
  source: z.nullable(parentSchema),
  age: countSchema,
});

const permissionsSchema = z.object({
  conceal: z.boolean(),
  revealed: z.readonly(z.array(plantIdSchema)),
  importing: z.boolean(),
  editing: z.boolean(),
  rules: z.boolean(),
  bee: z.boolean(),
  wind: z.boolean(),
  hand: z.boolean(),
});

const settingsSchema = z.object({
  name: z.string(),
  /** A `RulesRecord`, which `deserialiseRules` validates. */
  rules: z.unknown(),
  buzzing: z.boolean(),
  makeRoom: z.boolean(),
  customRecessive: z.optional(z.boolean()),
  switches: permissionsSchema,
  /** The garden's attachment, which has its own format and version. */
  lesson: z.unknown(),
});

/** Everything in a garden except its layout and its specimens. */
export const gardenStateSchema = z.object({
  tick: countSchema,
  rng: z.readonly(
    z.array(z.int32()).check(
      z.length(4),
      // A generator whose state is all zeros would output only zeros.
      z.refine((words) => words.some(Boolean), "at least one non-zero word"),
    ),
  ),
  /** The number of specimen records, which detects a lost one. */
  plantCount: countSchema,
  strokes: countSchema,
  settings: settingsSchema,
  bees: z.array(beeSchema).check(z.maxLength(MAX_BEE_COUNT)),
  seeds: z.array(airborneSeedSchema),
  gusts: z.array(gustSchema).check(z.maxLength(MAX_GUST_COUNT)),
});

export type ParentRecord = z.infer<typeof parentSchema>;
export type BirthRecord = z.infer<typeof birthSchema>;
export type SpecimenRecord = z.infer<typeof specimenSchema>;
export type IslandLayoutRecord = z.infer<typeof islandLayoutSchema>;
export type BeeRecord = z.infer<typeof beeSchema>;
export type AirborneSeedRecord = z.infer<typeof airborneSeedSchema>;
export type GustRecord = z.infer<typeof gustSchema>;
export type PermissionsRecord = z.infer<typeof permissionsSchema>;
export type SettingsRecord = z.infer<typeof settingsSchema>;
export type GardenStateRecord = z.infer<typeof gardenStateSchema>;
