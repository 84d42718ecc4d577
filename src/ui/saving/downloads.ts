import { createBackup, createFullBackup, printGardenByKey } from "../../app/garden-export.ts";
import { showNotification } from "../../app/notifications.ts";
import type { Session } from "../../app/session.ts";
import { toSafeFileName } from "../../core/formats/file-names.ts";
import { GARDEN_FILE_EXTENSION } from "../../core/formats/garden/file.ts";
import { readGardenSummary } from "../../core/formats/garden/summary.ts";
import { downloadFile } from "../primitives/download.ts";

const BACKUP_FILE_EXTENSION = ".windflower";

/**
 * Downloads the garden with `key`, or the active garden if `key` is null. An unanswered mystery is
 * written as a backup of one garden, which is compressed, so an editor does not show its answer.
 */
async function downloadGarden(
  session: Session,
  key: string | null,
  baseName: string,
  concealAlleles: boolean,
): Promise<void> {
  if (concealAlleles && key !== null) {
    downloadFile(baseName + BACKUP_FILE_EXTENSION, await createBackup(session, [key]));
  } else {
    const file = new Blob(await printGardenByKey(session, key), { type: "application/json" });
    downloadFile(baseName + GARDEN_FILE_EXTENSION, file);
  }
}

export function downloadGardenFile(session: Session): Promise<void> {
  const { name, permissions } = session.store.getState().settings;
  const { gardenKey } = session.saveStore.getState();
  const baseName = toSafeFileName(name, "garden");
  return downloadGarden(session, gardenKey, baseName, permissions.concealAlleles);
}

/** Downloads the unvalidated records of the save with `key`, for a later release or an editor. */
export async function downloadRawSave(session: Session, key: string): Promise<void> {
  const { concealAlleles } = readGardenSummary((await session.gardens.readRawSave(key))?.state);
  return downloadGarden(session, key, "rescued", concealAlleles);
}

export async function downloadFullBackup(session: Session): Promise<void> {
  // Swedish is a locale that formats local dates as YYYY-MM-DD.
  const fileName = `Windflower backup ${new Date().toLocaleDateString("sv")}`;
  try {
    downloadFile(fileName + BACKUP_FILE_EXTENSION, await createFullBackup(session));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    const message = "No backup was made: the browser's storage could not be read.";
    showNotification(session, `${message} “Save garden file” still saves this garden.`, "error");
  }
}
