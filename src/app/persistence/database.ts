import { type IDBPDatabase, openDB } from "idb";
import { GARDEN_FORMAT_VERSION, type RawGarden } from "../../core/formats/garden/schema.ts";
import {
  serialiseGardenState,
  serialiseLayout,
  serialiseSpecimen,
} from "../../core/formats/garden/serialise.ts";
import { readGardenSummary } from "../../core/formats/garden/summary.ts";
import type { Garden } from "../../core/simulation/garden.ts";
import { type Specimen, toPlantNumber } from "../../core/simulation/specimen.ts";

export const DATABASE_NAME = "windflower";
/** The object stores of a garden: its header and layout by key, its plants by key and number. */
const GARDEN_OBJECT_STORE_NAMES = ["gardens", "layouts", "plants"];
/** The object store, and the key in it, that hold the key of the most recently opened garden. */
const METADATA_STORE = "notes";
const LAST_OPENED_GARDEN_RECORD_KEY = "shown";
/** The number of plant records read or written in one task. */
const RECORDS_PER_BATCH = 200;

export type Database = IDBPDatabase;

/** Requests no version, so that a database that a later release has upgraded still opens. */
export async function openDatabase(): Promise<Database> {
  return openDB(DATABASE_NAME, undefined, {
    upgrade(database: Database): void {
      for (const name of [...GARDEN_OBJECT_STORE_NAMES, METADATA_STORE])
        database.createObjectStore(name);
    },
  });
}

export interface GardenListEntry {
  readonly key: string;
  readonly name: string;
  /** The stored lesson progress, unvalidated, or null for a garden that belongs to no lesson. */
  readonly attachment: unknown;
  /** The number of plants that the garden has ever had. */
  readonly plantCount: number;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  /** Incremented by each write. A tab may overwrite only the revision that it last saw. */
  readonly revision: number;
}

/** Summarises a stored `header`, which may be damaged or from any release. */
function toGardenListEntry(key: string, header: unknown): GardenListEntry {
  const { state, savedAt, revision } = Object(header);
  const { name, attachment, plantCount } = readGardenSummary(state);
  return {
    key,
    name: name ?? "Unreadable garden",
    attachment,
    plantCount,
    savedAt: Number(savedAt) || 0,
    revision: Number(revision) || 0,
  };
}

/** Returns all stored gardens, most recently saved first. */
export async function listGardens(database: Database): Promise<GardenListEntry[]> {
  const { store } = database.transaction("gardens");
  const [keys, headers] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return keys
    .map((key, index) => toGardenListEntry(String(key), headers[index]))
    .sort((first, second) => second.savedAt - first.savedAt);
}

/** Returns the key range of the garden's plants whose number is greater than `afterNumber`. */
function getPlantKeyRange(key: string, afterNumber = 0): IDBKeyRange {
  return IDBKeyRange.bound([key, afterNumber], [key, Number.POSITIVE_INFINITY], true);
}

export interface StoredGarden {
  readonly records: RawGarden;
  readonly revision: number;
}

/** Reads every record under `key` in one transaction. Returns null if there is none. */
export async function readStoredGarden(
  database: Database,
  key: string,
): Promise<StoredGarden | null> {
  const transaction = database.transaction(GARDEN_OBJECT_STORE_NAMES);
  const header: unknown = await transaction.objectStore("gardens").get(key);
  const layout: unknown = await transaction.objectStore("layouts").get(key);
  const plantStore = transaction.objectStore("plants");
  const plants: unknown[] = [];
  for (let lastNumber = 0; ;) {
    const range = getPlantKeyRange(key, lastNumber);
    const [keys, batch] = await Promise.all([
      plantStore.getAllKeys(range, RECORDS_PER_BATCH),
      plantStore.getAll(range, RECORDS_PER_BATCH),
    ]);
    plants.push(...batch);
    if (keys.length < RECORDS_PER_BATCH) break;
    lastNumber = (keys[RECORDS_PER_BATCH - 1] as [string, number])[1];
  }
  if (header === undefined && layout === undefined && plants.length === 0) return null;
  const records = { ...(typeof header === "object" ? header : { head: header }), layout, plants };
  return { records, revision: toGardenListEntry(key, header).revision };
}

/** The records to write besides the header. */
export interface GardenWriteRequest {
  /** The stored revision that this write replaces. */
  readonly baseRevision: number;
  /** True if `specimens` holds every specimen, so that the write replaces all stored records. */
  readonly isFullWrite: boolean;
  readonly specimens: readonly Specimen[];
  readonly includesLayout: boolean;
  /** The time to record, in milliseconds since 1970. The default is now. */
  readonly savedAt?: number;
}

export type GardenWriteResult =
  | { readonly kind: "written"; readonly listEntry: GardenListEntry }
  /** Another tab or a newer release has written since `baseRevision`. */
  | { readonly kind: "conflict" }
  /** The stored records are missing, or in an older format version, so a partial write is unsafe. */
  | { readonly kind: "needsFullWrite" };

function findWriteRejection(
  storedHeader: unknown,
  request: GardenWriteRequest,
): GardenWriteResult | null {
  const { version, revision } = Object(storedHeader);
  const isStale = storedHeader !== undefined && (Number(revision) || 0) !== request.baseRevision;
  if (isStale || version > GARDEN_FORMAT_VERSION) return { kind: "conflict" };
  return version === GARDEN_FORMAT_VERSION || request.isFullWrite
    ? null
    : { kind: "needsFullWrite" };
}

/**
 * Writes `garden` under `key` in one transaction: either every record changes or none does. Records
 * in an older format version are therefore replaced only when their migrated form is committed.
 */
export async function writeGarden(
  database: Database,
  key: string,
  garden: Garden,
  request: GardenWriteRequest,
): Promise<GardenWriteResult> {
  const { specimens } = request;
  const layout = serialiseLayout(garden.layout);
  const header = {
    version: GARDEN_FORMAT_VERSION,
    revision: request.baseRevision + 1,
    savedAt: request.savedAt ?? Date.now(),
    state: serialiseGardenState(garden),
  };
  // With strict durability, completion means that the data has been flushed to the disk.
  const transaction = database.transaction(GARDEN_OBJECT_STORE_NAMES, "readwrite", {
    durability: "strict",
  });
  const putRecords = async (): Promise<GardenWriteResult> => {
    const headerStore = transaction.objectStore("gardens");
    const rejection = findWriteRejection(await headerStore.get(key), request);
    if (rejection) return rejection;
    if (request.includesLayout) await transaction.objectStore("layouts").put(layout, key);
    const plantStore = transaction.objectStore("plants");
    const putSpecimen = async (specimen: Specimen): Promise<unknown> =>
      plantStore.put(serialiseSpecimen(garden, specimen), [key, toPlantNumber(specimen.id)]);
    for (let start = 0; start < specimens.length; start += RECORDS_PER_BATCH) {
      await Promise.all(specimens.slice(start, start + RECORDS_PER_BATCH).map(putSpecimen));
    }
    await headerStore.put(header, key);
    return { kind: "written", listEntry: toGardenListEntry(key, header) };
  };
  // A failed request aborts its transaction, but a call that throws synchronously does not.
  const abortAndRethrow = (error: unknown): never => {
    if (!transaction.error) transaction.abort();
    throw error;
  };
  const [result] = await Promise.all([putRecords().catch(abortAndRethrow), transaction.done]);
  return result;
}

export async function deleteStoredGarden(database: Database, key: string): Promise<void> {
  const transaction = database.transaction(GARDEN_OBJECT_STORE_NAMES, "readwrite");
  await Promise.all([
    transaction.objectStore("gardens").delete(key),
    transaction.objectStore("layouts").delete(key),
    transaction.objectStore("plants").delete(getPlantKeyRange(key)),
    transaction.done,
  ]);
}

export async function readLastOpenedGardenKey(database: Database): Promise<string | null> {
  const key: unknown = await database.get(METADATA_STORE, LAST_OPENED_GARDEN_RECORD_KEY);
  return typeof key === "string" ? key : null;
}

export async function writeLastOpenedGardenKey(database: Database, key: string): Promise<void> {
  await database.put(METADATA_STORE, key, LAST_OPENED_GARDEN_RECORD_KEY);
}
