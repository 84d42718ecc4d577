import { restoreBackup } from "../../app/backup-restore.ts";
import { readFileText } from "../../app/file-text.ts";
import { importGardenFile, isGardenFile } from "../../app/garden-import.ts";
import { showNotification } from "../../app/notifications.ts";
import type { Session } from "../../app/session.ts";
import { PLANT_LINK_PREFIX_PATTERN } from "../../core/formats/link.ts";
import { readPlants } from "../../core/formats/plant-input.ts";
import { InputError } from "../../core/plant/errors.ts";
import { formatLimitMessage, LIMITS } from "../../core/plant/limits.ts";
import { isGzipped } from "../../platform/gzip.ts";
import { openLessonFile, openLessonLink } from "../learn/open-lesson.ts";
import { addNewPlants, type PlantDestination } from "../plant/plant-actions.ts";

/** Shows the plant in `link` instead of any open dialog, or opens the lesson in `link`. */
export async function openLink(session: Session, link: string): Promise<void> {
  if (PLANT_LINK_PREFIX_PATTERN.test(link)) {
    session.router.closeAllDialogs();
    session.router.openDialog({ name: "shared-plant", data: link });
  } else {
    await openLessonLink(session, link);
  }
}

async function importFile(
  session: Session,
  file: File,
  destination: PlantDestination,
): Promise<void> {
  if (await isGzipped(file)) return restoreBackup(session, file);
  if (await isGardenFile(file)) {
    await importGardenFile(session, file);
    return;
  }
  if (await openLessonFile(session, file)) return;
  if (file.size > LIMITS.fileBytes) throw new InputError(formatLimitMessage("fileBytes"));
  const text = await readFileText(file);
  addNewPlants(session, readPlants(text), destination);
}

/** Imports backups, gardens, lessons and plant lists, detected by content. No existing data is replaced. */
export async function importFiles(
  session: Session,
  files: readonly File[],
  destination: PlantDestination,
): Promise<void> {
  for (const file of files) {
    try {
      await importFile(session, file, destination);
    } catch (error) {
      // Reading a directory, or a file that has moved since it was selected, throws a DOMException.
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      showNotification(session, `Nothing was taken from “${file.name}”. ${error.message}`, "error");
    }
  }
}
