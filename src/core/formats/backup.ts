import * as z from "zod/mini";
import type { RawGarden } from "./garden/schema.ts";
import { defineVersionedFormat, migrateRecordOrThrow } from "./migrations.ts";
import { parseJson, parseRecord } from "./validation.ts";

const BACKUP_FORMAT_NAME = "windflower backup";
/** Versions only the container. Each garden and each stored value in it has its own version. */
const BACKUP_FORMAT = defineVersionedFormat("backup", []);

export interface Backup {
  /** Preferences, progress and the teacher's draft, by their key in the browser's storage. */
  readonly storedValues: Readonly<Record<string, string>>;
  /** Least recently saved first. `records` is not validated. */
  readonly gardens: readonly { readonly key: string; readonly records: RawGarden }[];
}

const backupSchema = z.object({
  format: z.literal(BACKUP_FORMAT_NAME),
  values: z.record(z.string(), z.string()),
  gardens: z.array(z.object({ key: z.string().check(z.regex(/^\S+$/)), file: z.looseObject({}) })),
});

/**
 * Returns a backup as chunks of JSON.
 *
 * @param gardenFiles The chunks of each garden's file, by the garden's key.
 */
export function printBackup(
  storedValues: Backup["storedValues"],
  gardenFiles: ReadonlyMap<string, readonly string[]>,
): string[] {
  const header = {
    format: BACKUP_FORMAT_NAME,
    version: BACKUP_FORMAT.currentVersion,
    values: storedValues,
  };
  const gardenChunks = [...gardenFiles].flatMap(([key, chunks], index) => [
    `${index > 0 ? "," : ""}\n{"key":${JSON.stringify(key)},"file":`,
    ...chunks,
    "}",
  ]);
  return [`${JSON.stringify(header).slice(0, -1)},"gardens":[`, ...gardenChunks, "]}\n"];
}

/** Throws `InputError` if `text` is not a backup, or comes from a newer release. */
export function parseBackup(text: string): Backup {
  const json = parseJson(text, "backup");
  const record = migrateRecordOrThrow(BACKUP_FORMAT, json, Object(json).version);
  const { values, gardens } = parseRecord(backupSchema, record, "backup");
  return {
    storedValues: values,
    gardens: gardens.map(({ key, file }) => ({ key, records: file })),
  };
}
