import { showNotification } from "../../app/notifications.ts";
import type { Session } from "../../app/session.ts";
import type { Importer } from "../saving/importer-context.ts";

type ImportHandlers = typeof import("./import-handlers.ts");

/** Loads the file and link parsers on first use. Returns null, and notifies, if that fails. */
async function loadImportHandlers(session: Session): Promise<ImportHandlers | null> {
  try {
    return await import("./import-handlers.ts");
  } catch {
    showNotification(session, "That could not be opened. Reload the page and try again.", "error");
    return null;
  }
}

export function createImporter(session: Session): Importer {
  return {
    async importFiles(files, destination = "island"): Promise<boolean> {
      const { lastNotificationId } = session.store.getState();
      const handlers = await loadImportHandlers(session);
      await handlers?.importFiles(session, files, destination);
      const { notifications } = session.store.getState();
      return !notifications.some(({ id, kind }) => id > lastNotificationId && kind === "error");
    },
    async openLink(link): Promise<void> {
      const handlers = await loadImportHandlers(session);
      await handlers?.openLink(session, link);
    },
  };
}

/** Opens the plant or lesson in the URL's fragment, now and whenever the fragment changes. */
export function listenForShareLinks(session: Session): void {
  const importer = createImporter(session);
  const openCurrentLink = (): void => {
    if (location.hash) void importer.openLink(location.href);
  };
  addEventListener("hashchange", openCurrentLink, { signal: session.signal });
  openCurrentLink();
}
