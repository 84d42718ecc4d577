import type { Session } from "../../app/session.ts";
import { toSafeFileName } from "../../core/formats/file-names.ts";
import { downloadFile } from "../primitives/download.ts";

/** Downloads the scene as a PNG. It does nothing while no scene is mounted. */
export async function downloadGardenScreenshot({ store }: Session): Promise<void> {
  const { captureScreenshot, settings } = store.getState();
  if (!captureScreenshot) return;
  downloadFile(`${toSafeFileName(settings.name, "garden")}.png`, await captureScreenshot());
}
