import { InputError } from "../plant/errors.ts";
import { formatKeyError, formatValueProblem } from "./validation.ts";

/** Converts a record of version `fromVersion` to version `fromVersion + 1`. */
export interface Migration {
  /** Says what changes, such as "add recombination rule". Error messages quote it. */
  readonly name: string;
  readonly fromVersion: number;
  /**
   * Returns the converted record. `record` is an unvalidated copy, which may be mutated.
   * Throws `InputError` if it is malformed.
   */
  migrate(record: unknown): unknown;
}

/** A stored format, with the migrations that lead from version 1 to `currentVersion`. */
export interface VersionedFormat {
  /** A lower-case noun for error messages, such as "garden". */
  readonly name: string;
  readonly currentVersion: number;
  readonly migrations: readonly Migration[];
}

/** Why a stored record cannot be read. */
export type ReadFailure =
  | { readonly kind: "damaged"; readonly reason: string }
  | { readonly kind: "newer"; readonly version: number };

export type MigrationResult =
  | { readonly kind: "current"; readonly record: unknown; readonly storedVersion: number }
  | ReadFailure;

/**
 * Defines a format. Appending a migration raises its current version by one.
 *
 * @throws RangeError if the `fromVersion` values of `migrations` are not 1, 2, 3 and so on.
 */
export function defineVersionedFormat(
  name: string,
  migrations: readonly Migration[] = [],
): VersionedFormat {
  for (const [index, migration] of migrations.entries()) {
    if (migration.fromVersion !== index + 1) {
      throw new RangeError(
        `Migration "${migration.name}" of the ${name} format has fromVersion ${migration.fromVersion}: expected ${index + 1}.`,
      );
    }
  }
  return { name, currentVersion: migrations.length + 1, migrations };
}

/**
 * Converts `record` from `storedVersion` to the current version of `format`, without mutating it.
 * A record that is already current is returned as it is. The caller validates the result.
 *
 * The version is a parameter because formats store it in different ways: in a key of the record,
 * or in its storage key. A `version` key of `record` is neither read nor updated.
 */
export function migrateRecord(
  format: VersionedFormat,
  record: unknown,
  storedVersion: unknown,
): MigrationResult {
  const { name, currentVersion, migrations } = format;
  if (typeof storedVersion !== "number" || !Number.isInteger(storedVersion) || storedVersion < 1) {
    const expected = currentVersion === 1 ? "1" : `a whole number from 1 to ${currentVersion}`;
    const problem = formatValueProblem(storedVersion, expected);
    return { kind: "damaged", reason: formatKeyError(name, "version", problem) };
  }
  if (storedVersion > currentVersion) return { kind: "newer", version: storedVersion };
  let migrated = storedVersion < currentVersion ? structuredClone(record) : record;
  for (const migration of migrations.slice(storedVersion - 1)) {
    try {
      migrated = migration.migrate(migrated);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const context = `Migration "${migration.name}" of the ${name} from version ${migration.fromVersion}`;
      return { kind: "damaged", reason: `${context} failed. ${error.message}` };
    }
  }
  return { kind: "current", record: migrated, storedVersion };
}

/** Returns the record that `migrateRecord` produces, and throws a failure as an `InputError`. */
export function migrateRecordOrThrow(
  format: VersionedFormat,
  record: unknown,
  storedVersion: unknown,
): unknown {
  const result = migrateRecord(format, record, storedVersion);
  if (result.kind === "current") return result.record;
  throw new InputError(
    result.kind === "damaged"
      ? result.reason
      : `The ${format.name} comes from a newer Windflower, with format version ${result.version}.`,
  );
}
