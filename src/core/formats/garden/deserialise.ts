import type { Rules } from "../../genetics/rules.ts";
import { restoreRng } from "../../math/rng.ts";
import { PlantStringError } from "../../notation/errors.ts";
import { parsePlant } from "../../notation/read.ts";
import { InputError, quoteText } from "../../plant/errors.ts";
import { updateIslandFull } from "../../simulation/bee.ts";
import type { Bee } from "../../simulation/bee-state.ts";
import { createEmptyGarden, drainEvents, type Garden } from "../../simulation/garden.ts";
import type { GardenSettings, Permissions } from "../../simulation/settings.ts";
import type { ParentSnapshot, Specimen, SpecimenBirth } from "../../simulation/specimen.ts";
import { createSpecimen, upsertSpecimen } from "../../simulation/specimen-registry.ts";
import type { IslandLayout } from "../../simulation/tiles.ts";
import { createGust, type Gust } from "../../simulation/wind/gust.ts";
import type { AirborneSeed } from "../../simulation/wind/seed-state.ts";
import {
  LOCATION_CODEC,
  POLLINATOR_CODEC,
  SEED_STATE_CODEC,
  SOIL_PATTERN_CODEC,
} from "../enum-codecs.ts";
import { migrateRecord, type ReadFailure } from "../migrations.ts";
import type { ProgressGenerator } from "../progress.ts";
import { deserialiseRules } from "../rules-record.ts";
import { formatValueProblem, parseRecord, throwKeyError } from "../validation.ts";
import {
  type AirborneSeedRecord,
  type BeeRecord,
  type BirthRecord,
  GARDEN_FORMAT,
  type GardenStateRecord,
  type GustRecord,
  gardenStateSchema,
  type IslandLayoutRecord,
  islandLayoutSchema,
  type ParentRecord,
  type PermissionsRecord,
  type RawGarden,
  type SettingsRecord,
  type SpecimenRecord,
  specimenSchema,
} from "./schema.ts";

export interface LoadedGarden {
  readonly kind: "loaded";
  readonly garden: Garden;
  /**
   * The format version that was read. If it is below `GARDEN_FORMAT_VERSION`, the stored records
   * are still in the old format, and the next write must replace all of them in one transaction.
   */
  readonly storedVersion: number;
}

export type GardenReadResult = LoadedGarden | ReadFailure;

export interface GardenDeserialisationContext {
  /** The garden being built. Records may refer only to specimens that it already has. */
  readonly garden: Garden;
  /** Keyed by the JSON of the record, since nearly all births share a few sets of rules. */
  readonly rulesCache: Map<string, Rules>;
}

function getReferencedSpecimen({ garden }: GardenDeserialisationContext, id: string): Specimen {
  const specimen = garden.specimens.get(id);
  if (specimen) return specimen;
  throw new InputError(`A record refers to ${quoteText(id)}: expected the id of an earlier plant.`);
}

/** What a record that omits a rule meant in version 1, where the default has changed since. */
const VERSION_1_DEFAULT_RULES = { mutation: 0.01 };

function deserialiseCachedRules(
  { rulesCache }: GardenDeserialisationContext,
  record: unknown,
): Rules {
  const key = JSON.stringify(record);
  const rules = rulesCache.get(key) ?? deserialiseRules(record, VERSION_1_DEFAULT_RULES);
  rulesCache.set(key, rules);
  return rules;
}

function deserialiseParent(
  context: GardenDeserialisationContext,
  record: ParentRecord,
): ParentSnapshot {
  const { id, originalPlant } = getReferencedSpecimen(context, record.id);
  return { id, plant: record.plant === undefined ? originalPlant : parsePlant(record.plant) };
}

function deserialiseBirth(
  context: GardenDeserialisationContext,
  record: BirthRecord,
): SpecimenBirth {
  return {
    parents: [
      deserialiseParent(context, record.parents[0]),
      deserialiseParent(context, record.parents[1]),
    ],
    pollinator: POLLINATOR_CODEC.decode(record.by),
    mutations: record.mutations.map(({ gene, parent, from, to }) => ({ gene, parent, from, to })),
    rules: deserialiseCachedRules(context, record.rules),
  };
}

export function deserialiseSpecimen(
  context: GardenDeserialisationContext,
  record: SpecimenRecord,
): Specimen {
  const { garden } = context;
  const plant = parsePlant(record.plant);
  const originalPlant = record.original === undefined ? plant : parsePlant(record.original);
  const birth = record.birth && deserialiseBirth(context, record.birth);
  const { id, generation } = createSpecimen(garden, { plant, birth });
  if (record.id !== id) throw new InputError(`Key "id" ${formatValueProblem(record.id, id)}`);
  const location = LOCATION_CODEC.decode(record.place);
  const { tile } = record;
  const isOnIsland = location === "island";
  if (isOnIsland ? !tile || !garden.occupancy.freeTiles.has(tile) : tile) {
    const expected = isOnIsland ? "a free soil tile" : `null, since "place" is "${record.place}"`;
    throw new InputError(`Key "tile" ${formatValueProblem(tile, expected)}`);
  }
  return {
    id,
    name: record.name,
    plant,
    originalPlant,
    birth,
    generation,
    starred: record.starred,
    location,
    tile,
    sproutTick: record.sprouted,
    departureTick: record.left,
    pastResidences: (record.stays ?? []).map((stay) => ({
      startTick: stay.from,
      endTick: stay.to,
      plant: stay.plant === undefined ? originalPlant : parsePlant(stay.plant),
    })),
  };
}

export function deserialiseLayout(record: IslandLayoutRecord): IslandLayout {
  const { size, soil } = record;
  if (soil.length !== size * size) {
    throwKeyError("garden", "layout.soil", `has ${soil.length} entries: expected ${size * size}.`);
  }
  return { size, pattern: SOIL_PATTERN_CODEC.decode(record.pattern), soil };
}

function deserialisePermissions(record: PermissionsRecord): Permissions {
  return {
    concealAlleles: record.conceal,
    revealedIds: record.revealed,
    canImport: record.importing,
    canEdit: record.editing,
    canChangeRules: record.rules,
    canUseBees: record.bee,
    canUseWind: record.wind,
    canCrossByHand: record.hand,
  };
}

function deserialiseSettings(
  context: GardenDeserialisationContext,
  record: SettingsRecord,
  beeCount: number,
): GardenSettings {
  return {
    name: record.name,
    rules: deserialiseCachedRules(context, record.rules),
    beeCount,
    areBeesRunning: record.buzzing,
    isMakeRoomEnabled: record.makeRoom,
    ...(record.customRecessive && { hasCustomRecessive: true }),
    permissions: deserialisePermissions(record.switches),
    attachment: record.lesson,
  };
}

function deserialiseBee(context: GardenDeserialisationContext, record: BeeRecord): Bee {
  const { flight, pollen } = record;
  return {
    position: record.position,
    heading: record.heading,
    lastFlowerId: record.from === null ? null : getReferencedSpecimen(context, record.from).id,
    flight: flight && {
      targetId: getReferencedSpecimen(context, flight.to).id,
      start: flight.start,
      end: flight.end,
      durationTicks: flight.ticks,
      elapsedTicks: flight.flown,
    },
    waitTicks: record.rest,
    pollen: pollen && deserialiseParent(context, pollen),
    founderIndex: record.stage,
    steering: null,
  };
}

function deserialiseSeed(
  context: GardenDeserialisationContext,
  record: AirborneSeedRecord,
): AirborneSeed {
  return {
    id: record.id,
    motherId: getReferencedSpecimen(context, record.mother).id,
    child: { plant: parsePlant(record.plant), birth: deserialiseBirth(context, record.birth) },
    position: record.position,
    velocity: [0, 0],
    height: record.height,
    state: SEED_STATE_CODEC.decode(record.state),
    targetPosition: record.goal,
    gustId: record.gust,
    remainingTicks: record.ticks,
  };
}

function deserialiseGust(
  context: GardenDeserialisationContext,
  record: GustRecord,
  index: number,
): Gust {
  const gust = createGust({
    id: record.id,
    path: record.path,
    heights: record.heights,
    pollenDonor: record.source && deserialiseParent(context, record.source),
    ageTicks: record.age,
  });
  if (gust.length > 0) return gust;
  return throwKeyError("garden", `state.gusts[${index}].path`, "has length 0: expected more.");
}

/** Must run after the specimens are added, because bees, seeds and gusts refer to them. */
export function restoreSimulationState(
  context: GardenDeserialisationContext,
  state: GardenStateRecord,
): void {
  const { garden } = context;
  garden.strokeCount = state.strokes;
  garden.settings = deserialiseSettings(context, state.settings, state.bees.length);
  garden.bees.push(...state.bees.map((record) => deserialiseBee(context, record)));
  garden.seeds = state.seeds.map((record) => deserialiseSeed(context, record));
  garden.gusts = state.gusts.map((record, index) => deserialiseGust(context, record, index));
  updateIslandFull(garden);
}

/** Returns the message of an `InputError`, and rethrows any other error. */
function getInputErrorMessage(error: unknown): string {
  if (!(error instanceof InputError)) throw error;
  if (error instanceof PlantStringError)
    return `A plant string is invalid at column ${error.column}.`;
  return error.message;
}

/** Builds a garden from records of the current version. Throws `InputError`. */
function* buildGardenFromRecords(raw: RawGarden): ProgressGenerator<Garden> {
  const state = parseRecord(gardenStateSchema, raw.state, "garden", ["state"]);
  const layout = deserialiseLayout(
    parseRecord(islandLayoutSchema, raw.layout, "garden", ["layout"]),
  );
  const { plants } = raw;
  const total = Array.isArray(plants) ? plants.length : 0;
  if (!Array.isArray(plants) || total !== state.plantCount) {
    const problem = `should hold ${state.plantCount} plants ("state.plantCount"), and holds ${total}.`;
    return throwKeyError("garden", "plants", problem);
  }
  const garden = createEmptyGarden(0, layout);
  garden.tick = state.tick;
  garden.rng = restoreRng(state.rng);
  const context: GardenDeserialisationContext = { garden, rulesCache: new Map() };
  for (let index = 0; index < total; index++) {
    try {
      const record = parseRecord(specimenSchema, plants[index], "garden", ["plants", index]);
      upsertSpecimen(garden, deserialiseSpecimen(context, record));
    } catch (error) {
      throw new InputError(`Plant ${index + 1}: ${getInputErrorMessage(error)}`);
    }
    drainEvents(garden);
    yield { done: index, total };
  }
  restoreSimulationState(context, state);
  drainEvents(garden);
  return garden;
}

/** Migrates and validates `raw` without mutating it. Any invalid record fails the whole garden. */
export function* deserialiseGarden(raw: RawGarden): ProgressGenerator<GardenReadResult> {
  const records = { state: raw.state, layout: raw.layout, plants: raw.plants };
  const migration = migrateRecord(GARDEN_FORMAT, records, raw.version);
  if (migration.kind !== "current") return migration;
  try {
    const garden = yield* buildGardenFromRecords(migration.record as RawGarden);
    return { kind: "loaded", garden, storedVersion: migration.storedVersion };
  } catch (error) {
    return { kind: "damaged", reason: getInputErrorMessage(error) };
  }
}
