import { type Backup, parseBackup } from "../core/formats/backup.ts";
import { MAX_GARDEN_FILE_BYTES } from "../core/formats/garden/file.ts";
import type { RawGarden } from "../core/formats/garden/schema.ts";
import { readGardenSummary } from "../core/formats/garden/summary.ts";
import { isImprovedBestScore } from "../core/formats/lesson/best-score.ts";
import { InputError } from "../core/plant/errors.ts";
import { formatCount } from "../core/plant/text.ts";
import { gunzipText } from "../platform/gzip.ts";
import { describeReadFailure, readOrRecoverGarden } from "./garden-recovery.ts";
import { showNotification } from "./notifications.ts";
import type { Session } from "./session.ts";

async function readBackupFile(file: Blob): Promise<Backup> {
  const text = await gunzipText(file, MAX_GARDEN_FILE_BYTES).catch(() => {
    throw new InputError("The backup is damaged. It may have been cut off.");
  });
  if (text !== null) return parseBackup(text);
  throw new InputError(`The backup holds over ${MAX_GARDEN_FILE_BYTES / 2 ** 20} MiB of data.`);
}

/** Serialises what the player has made, without the clock and motion, which change by themselves. */
function getGardenContentSignature({ state, layout, plants }: RawGarden): string {
  return JSON.stringify([readGardenSummary(state), layout, plants]);
}

/**
 * Returns the key to restore a garden under, or null if it is already stored. Where `key` holds
 * another state of the garden, the key gets a suffix, so that both states are kept.
 */
async function findKeyForRestoredGarden(
  { gardens }: Session,
  key: string,
  records: RawGarden,
): Promise<string | null> {
  const signature = getGardenContentSignature(records);
  for (let copyNumber = 0; ; copyNumber++) {
    const candidateKey = copyNumber === 0 ? key : `${key}-${copyNumber}`;
    // Where storage cannot be read, the garden is still restored, in memory.
    const storedRecords = await gardens.readRawSave(candidateKey).catch(() => undefined);
    if (!storedRecords && !gardens.getLoadedGarden(candidateKey)) return candidateKey;
    if (storedRecords && getGardenContentSignature(storedRecords) === signature) return null;
  }
}

/** Adds missing values and better scores. Returns whether an existing value was not overwritten. */
function restoreStoredValues({ localStore }: Session, values: Backup["storedValues"]): boolean {
  let hasConflictingValue = false;
  for (const [key, value] of Object.entries(values)) {
    const existingValue = localStore.read(key);
    if (existingValue === null || isImprovedBestScore(key, value, existingValue))
      localStore.write(key, value);
    else hasConflictingValue ||= existingValue !== value;
  }
  return hasConflictingValue;
}

/**
 * Adds the gardens and progress in the backup `file` without replacing anything, and opens the most
 * recently saved of the gardens that it added, preferring one that belongs to no lesson.
 *
 * @throws InputError if `file` is not a readable backup.
 */
export async function restoreBackup(session: Session, file: Blob): Promise<void> {
  const backup = await readBackupFile(file);
  const restoredKeys = [];
  const failures = [];
  let presentCount = 0;
  let homeKey: string | undefined;
  for (const { key, records } of backup.gardens) {
    const restoreKey = await findKeyForRestoredGarden(session, key, records);
    if (restoreKey === null) {
      presentCount++;
      continue;
    }
    const result = await readOrRecoverGarden(session, records);
    const garden = result.failure ? result.recovered?.garden : result.garden;
    if (garden) {
      await session.gardens.storeGarden(garden, restoreKey, Number(records.savedAt) || undefined);
      restoredKeys.push(restoreKey);
      if (garden.settings.attachment === null) homeKey = restoreKey;
    }
    if (result.failure) {
      const name = readGardenSummary(records.state).name ?? key;
      const outcome = garden ? "was restored only in part" : "was not restored";
      failures.push(`“${name}” ${outcome}. ${describeReadFailure(result.failure)}`);
    }
  }
  const hasKeptOwnValue = restoreStoredValues(session, backup.storedValues);
  await session.gardens.refreshGardenList();
  const keyToOpen = homeKey ?? restoredKeys.at(-1);
  if (keyToOpen) await session.gardens.openGarden(keyToOpen);
  const sentences = [
    `Restored ${formatCount(restoredKeys.length, "garden")}.`,
    presentCount > 0 &&
      `This browser already had ${formatCount(presentCount, "garden")} of the backup.`,
    hasKeptOwnValue && "Its own settings, draft and better scores were kept.",
  ];
  showNotification(session, sentences.filter(Boolean).join(" "));
  for (const failure of failures) showNotification(session, failure, "error");
}
