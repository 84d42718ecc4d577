// Apart from the readers, so that the first load can always save a garden without including them.
import { type Backup, printBackup } from "../core/formats/backup.ts";
import { printGardenFile, printRawGarden } from "../core/formats/garden/file.ts";
import { gzipText } from "../platform/gzip.ts";
import { runWithProgress } from "./progress.ts";
import type { Session } from "./session.ts";

/**
 * Returns a garden file as chunks of JSON. A garden in memory includes its unsaved changes, and any
 * other is written as it is stored, even if it is unreadable.
 *
 * @param key A garden's key, or null for the active garden.
 */
export async function printGardenByKey(session: Session, key: string | null): Promise<string[]> {
  const { gardens, store } = session;
  const garden = key === null ? store.getState().garden : gardens.getLoadedGarden(key);
  if (garden) return runWithProgress(session, "Writing the garden", printGardenFile(garden));
  return [printRawGarden((await gardens.readRawSave(key as string)) ?? {})];
}

/** Returns the gardens with `keys` and `storedValues` as a gzipped backup file. */
export async function createBackup(
  session: Session,
  keys: readonly string[],
  storedValues: Backup["storedValues"] = {},
): Promise<Blob> {
  const gardenFiles = new Map<string, string[]>();
  for (const key of keys) gardenFiles.set(key, await printGardenByKey(session, key));
  return gzipText(printBackup(storedValues, gardenFiles));
}

/** Returns a backup of every garden, including unsaved changes, and of all progress. */
export async function createFullBackup(session: Session): Promise<Blob> {
  await session.gardens.refreshGardenList();
  const keys = session.saveStore.getState().gardens.map(({ key }) => key);
  return createBackup(session, keys.toReversed(), session.localStore.readAll());
}
