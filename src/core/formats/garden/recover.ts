import { EXAMPLE_PLANT_STRING, parsePlant } from "../../notation/read.ts";
import { InputError } from "../../plant/errors.ts";
import { applyChange } from "../../simulation/change.ts";
import { createEmptyGarden, drainEvents, type Garden } from "../../simulation/garden.ts";
import { MAX_NAME_LENGTH, type Specimen, toPlantId } from "../../simulation/specimen.ts";
import { createSpecimen, upsertSpecimen } from "../../simulation/specimen-registry.ts";
import { migrateRecord } from "../migrations.ts";
import type { ProgressGenerator } from "../progress.ts";
import { parseRecord } from "../validation.ts";
import {
  deserialiseLayout,
  deserialiseSpecimen,
  type GardenDeserialisationContext,
  restoreSimulationState,
} from "./deserialise.ts";
import {
  GARDEN_FORMAT,
  gardenStateSchema,
  islandLayoutSchema,
  type RawGarden,
  specimenSchema,
} from "./schema.ts";
import { serialiseGardenState } from "./serialise.ts";
import { readGardenSummary } from "./summary.ts";

export interface RecoveredGarden {
  readonly garden: Garden;
  /** One sentence for each thing that was lost or reset. */
  readonly losses: readonly string[];
}

/** Bounds the gaps that are filled, so that one corrupt id cannot demand millions of records. */
const MAX_RECOVERY_PLACEHOLDER_COUNT = 20_000;
const RECOVERED_GARDEN_NAME_SUFFIX = " (recovered)";

/** One way to read a record: `patch` is applied to it first, at the cost of `loss`. */
interface SpecimenRecordRepair {
  readonly patch: object;
  readonly loss?: string;
}

const MOVE_TO_SEED_BANK_PATCH = { place: "bank", tile: null, sprouted: null, left: null };
const CLEAR_SPECIMEN_HISTORY_PATCH = { birth: null, original: undefined, stays: undefined };

const SPECIMEN_REPAIRS: readonly SpecimenRecordRepair[] = [
  { patch: {} },
  { patch: CLEAR_SPECIMEN_HISTORY_PATCH, loss: "lost its birth record" },
  { patch: MOVE_TO_SEED_BANK_PATCH, loss: "was moved to the seed bank" },
  {
    patch: {
      ...MOVE_TO_SEED_BANK_PATCH,
      ...CLEAR_SPECIMEN_HISTORY_PATCH,
      name: "Recovered plant",
      starred: false,
    },
    loss: "kept only its plant string, and was moved to the seed bank",
  },
];

/** Returns the result of `read`, or undefined if it throws an `InputError`. */
function readIgnoringInputError<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Reads `record` with the first repair that works. Birth records that name `lostIds` are invalid. */
function recoverSpecimen(
  context: GardenDeserialisationContext,
  record: object | undefined,
  lostIds: ReadonlySet<string>,
): { specimen: Specimen; loss?: string } | undefined {
  for (const { patch, loss } of SPECIMEN_REPAIRS) {
    const specimen = readIgnoringInputError(() =>
      deserialiseSpecimen(context, parseRecord(specimenSchema, { ...record, ...patch }, "garden")),
    );
    if (specimen && !specimen.birth?.parents.some(({ id }) => lostIds.has(id))) {
      return { specimen, loss };
    }
  }
  return undefined;
}

/** Restores as much of the `state` record as is valid. Returns what was lost, if anything. */
function recoverSimulationState(
  context: GardenDeserialisationContext,
  state: unknown,
): string | undefined {
  const { garden } = context;
  const defaults = serialiseGardenState(garden);
  const noMotion = { bees: [], seeds: [], gusts: [] };
  const repairs: readonly SpecimenRecordRepair[] = [
    { patch: {} },
    { patch: { bees: [], gusts: [] }, loss: "The bees and the wind were reset." },
    { patch: noMotion, loss: "The bees, the wind and any floating seeds were reset." },
    { patch: defaults, loss: "The settings, bees and wind were reset." },
  ];
  const isRestored = ({ patch }: SpecimenRecordRepair): boolean | undefined =>
    readIgnoringInputError(() => {
      garden.bees.length = 0;
      const record = { ...Object(state), plantCount: defaults.plantCount, ...patch };
      restoreSimulationState(context, parseRecord(gardenStateSchema, record, "garden"));
      return true;
    });
  return repairs.find(isRestored)?.loss;
}

/**
 * Builds a garden from the valid records of one that `deserialiseGarden` reports as damaged. A lost
 * plant leaves an archived placeholder that no birth refers to, so that all other ids stay the same.
 *
 * @returns Null if no plant can be read, or if the records come from a newer release.
 */
export function* recoverGarden(raw: RawGarden): ProgressGenerator<RecoveredGarden | null> {
  // A save whose header is lost has no version. Its plants are then tried in the current format.
  const migration = migrateRecord(GARDEN_FORMAT, raw, raw.version ?? GARDEN_FORMAT.currentVersion);
  if (migration.kind !== "current") return null;
  const { state, layout: layoutRecord, plants } = migration.record as RawGarden;
  const records = Array.isArray(plants) ? plants.map(Object) : [];
  const recordsById = new Map(records.map((record) => [record.id, record]));
  const layout = readIgnoringInputError(() =>
    deserialiseLayout(parseRecord(islandLayoutSchema, layoutRecord, "garden")),
  );
  const losses = layout ? [] : ["The tiles were reset."];
  const garden = createEmptyGarden(JSON.stringify(state) ?? 0, layout);
  const storedTicks = [Object(state).tick, ...records.map(({ sprouted }) => sprouted)];
  garden.tick = storedTicks.filter(Number.isSafeInteger).reduce((a, b) => Math.max(a, b), 0);
  const context: GardenDeserialisationContext = { garden, rulesCache: new Map() };
  const summary = readGardenSummary(state);
  const maxCount = records.length + MAX_RECOVERY_PLACEHOLDER_COUNT;
  let total = Math.min(Math.max(summary.plantCount, records.length), maxCount);
  for (let number = total + 1; number <= maxCount; number++) {
    if (recordsById.has(toPlantId(number))) total = number;
  }
  const lostIds = new Set<string>();
  const placeholder = { plant: parsePlant(EXAMPLE_PLANT_STRING), name: "Unreadable plant" };
  for (let number = 1; number <= total; number++) {
    const id = toPlantId(number);
    const result = recoverSpecimen(context, recordsById.get(id), lostIds);
    const specimen = result?.specimen ?? createSpecimen(garden, placeholder);
    upsertSpecimen(garden, specimen);
    if (!result) lostIds.add(id);
    if (!result || result.loss) losses.push(`${id} ${result?.loss ?? "could not be read"}.`);
    drainEvents(garden);
    yield { done: number, total };
  }
  if (lostIds.size === total) return null;
  const stateLoss = recoverSimulationState(context, state);
  const baseName = (summary.name ?? "Garden").slice(
    0,
    MAX_NAME_LENGTH - RECOVERED_GARDEN_NAME_SUFFIX.length,
  );
  const beeCount = stateLoss ? 1 : garden.bees.length;
  applyChange(garden, { settings: { name: baseName + RECOVERED_GARDEN_NAME_SUFFIX, beeCount } });
  drainEvents(garden);
  return { garden, losses: stateLoss ? [stateLoss, ...losses] : losses };
}
