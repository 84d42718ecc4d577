import { migrateRecordOrThrow, type VersionedFormat } from "../migrations.ts";

/**
 * Migrates a record that stores its version in a `version` key, and returns it without that key.
 *
 * @param defaultVersion The version of a record that has no such key. If omitted, the key is required.
 * @throws InputError if the version is invalid or newer than `format`, or a migration fails.
 */
export function migrateVersionedRecord(
  format: VersionedFormat,
  value: unknown,
  defaultVersion?: number,
): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    return migrateRecordOrThrow(format, value, defaultVersion);
  }
  const { version = defaultVersion, ...record } = value as Record<string, unknown>;
  return migrateRecordOrThrow(format, record, version);
}

/** Adds the `version` key to a record that has no such key at version 1. */
export function addVersionKeyUnlessVersion1<StoredRecord extends object>(
  { currentVersion }: VersionedFormat,
  record: StoredRecord,
): StoredRecord & { readonly version?: number } {
  return currentVersion === 1 ? record : { version: currentVersion, ...record };
}

/** Removes keys whose value is undefined. JSON omits them, but IndexedDB would store them. */
export function omitUndefinedValues<StoredRecord extends object>(
  record: StoredRecord,
): StoredRecord {
  const entries = Object.entries(record).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as StoredRecord;
}
