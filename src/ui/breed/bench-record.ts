import * as z from "zod/mini";
import type { Session } from "../../app/session.ts";
import {
  getGardenRecordKey,
  readSessionStorageRecord,
  writeSessionStorageRecord,
} from "../../app/tab-records.ts";
import { deserialiseRules, serialiseRules } from "../../core/formats/rules-record.ts";
import { printPlant } from "../../core/notation/print.ts";
import { parsePlant } from "../../core/notation/read.ts";
import { InputError } from "../../core/plant/errors.ts";
import type { Pair } from "../../core/plant/genes.ts";
import { LOCKABLE_PLANT_PARTS } from "../../core/plant/traits.ts";
import type { Garden } from "../../core/simulation/garden.ts";
import type { ParentSnapshot, PlantId } from "../../core/simulation/specimen.ts";
import { type BreedingBenchState, LITTER_SIZES, type LitterHistoryEntry } from "./bench-state.ts";

const BENCH_STORAGE_RECORD_NAME = "bench";

const PARENT_SCHEMA = z.object({ id: z.string(), plant: z.string() });
const LITTER_SCHEMA = z.object({
  parents: z.tuple([PARENT_SCHEMA, PARENT_SCHEMA]),
  rules: z.unknown(),
  seed: z.string(),
});
const BREEDING_BENCH_RECORD_SCHEMA = z.object({
  parentIds: z.tuple([z.nullable(z.string()), z.nullable(z.string())]),
  seed: z.string(),
  locks: z.array(z.enum(LOCKABLE_PLANT_PARTS)),
  litterSize: z.literal(LITTER_SIZES),
  litterHistory: z.array(LITTER_SCHEMA),
  restoredLitter: z.nullable(LITTER_SCHEMA),
  idsByChildKey: z.record(z.string(), z.string()),
});
type ParentRecord = z.infer<typeof PARENT_SCHEMA>;
type LitterRecord = z.infer<typeof LITTER_SCHEMA>;

function serialiseParent({ id, plant }: ParentSnapshot): ParentRecord {
  return { id, plant: printPlant(plant) };
}

function serialiseLitter({ parents, rules, seed }: LitterHistoryEntry): LitterRecord {
  return {
    parents: [serialiseParent(parents[0]), serialiseParent(parents[1])],
    rules: serialiseRules(rules),
    seed,
  };
}

/** Returns null if `record` is damaged, or names a parent that `garden` lacks. */
function deserialiseLitter(garden: Garden, record: LitterRecord): LitterHistoryEntry | null {
  if (!record.parents.every(({ id }) => garden.specimens.has(id))) return null;
  try {
    const [first, second] = record.parents.map(({ id, plant }) => ({
      id,
      plant: parsePlant(plant),
    }));
    return { parents: [first, second], rules: deserialiseRules(record.rules), seed: record.seed };
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Stores the active garden's bench. While alleles are concealed, it stores no plant string. */
export function writeBenchRecord(session: Session, state: BreedingBenchState): void {
  const { benchParents, settings } = session.store.getState();
  const { seed, locks, litterSize } = state;
  const { litterHistory, restoredLitter, idsByChildKey } = settings.permissions.concealAlleles
    ? { litterHistory: [], restoredLitter: null, idsByChildKey: {} }
    : state;
  writeSessionStorageRecord(session, getGardenRecordKey(session, BENCH_STORAGE_RECORD_NAME), {
    parentIds: benchParents,
    seed,
    locks,
    litterSize,
    litterHistory: litterHistory.map(serialiseLitter),
    restoredLitter: restoredLitter && serialiseLitter(restoredLitter),
    idsByChildKey,
  });
}

/** Reads the active garden's bench, without any reference to a plant that the garden lacks. */
export function readBenchRecord(
  session: Session,
): { parentIds: Pair<PlantId | null>; state: Partial<BreedingBenchState> } | null {
  // A garden with no key is generated again by a reload, with other plants under the same ids.
  if (session.saveStore.getState().gardenKey === null) return null;
  const record = readSessionStorageRecord(
    session,
    getGardenRecordKey(session, BENCH_STORAGE_RECORD_NAME),
    BREEDING_BENCH_RECORD_SCHEMA,
  );
  if (!record) return null;
  const { garden } = session.store.getState();
  const [firstId, secondId] = record.parentIds.map((id) =>
    id !== null && garden.specimens.has(id) ? id : null,
  );
  const savedChildren = Object.entries(record.idsByChildKey).filter(([childKey, id]) => {
    const specimen = garden.specimens.get(id);
    return specimen && childKey.endsWith(printPlant(specimen.originalPlant));
  });
  const state = {
    seed: record.seed,
    locks: record.locks,
    litterSize: record.litterSize,
    litterHistory: record.litterHistory.flatMap((entry) => deserialiseLitter(garden, entry) ?? []),
    restoredLitter: record.restoredLitter && deserialiseLitter(garden, record.restoredLitter),
    idsByChildKey: Object.fromEntries(savedChildren),
  };
  return { parentIds: [firstId, secondId], state };
}
