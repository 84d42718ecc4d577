import { createStore } from "zustand/vanilla";
import { defineSessionService } from "./service.ts";
import type { Session } from "./session.ts";

/** Chromium's `beforeinstallprompt` event, which lib.dom does not declare. */
interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

interface AppInstallAndUpdateState {
  /** Whether a release other than the running one is cached, so that a reload would start it. */
  readonly isUpdateReady: boolean;
  /** Null where the page is installed, or the browser has no install prompt. */
  readonly installPrompt: InstallPromptEvent | null;
}

export const getOfflineStore = defineSessionService(({ signal }) => {
  const store = createStore<AppInstallAndUpdateState>(() => ({
    isUpdateReady: false,
    installPrompt: null,
  }));
  const storeInstallPrompt = (event: Event): void => {
    event.preventDefault();
    store.setState({ installPrompt: event as InstallPromptEvent });
  };
  addEventListener("beforeinstallprompt", storeInstallPrompt, { signal });
  return store;
});

/** Shows the browser's install prompt, which can be used only once. */
export function promptInstall(session: Session): void {
  const store = getOfflineStore(session);
  store.getState().installPrompt?.prompt();
  store.setState({ installPrompt: null });
}

/**
 * Caches this release for offline use, and watches for later ones. It does nothing on the
 * development server, which sets no release id, or where the browser denies service workers.
 */
export async function registerServiceWorker(session: Session): Promise<void> {
  const releaseId = document.documentElement.dataset.release;
  if (!releaseId || !("serviceWorker" in navigator)) return;
  const { signal } = session;
  const handleActivation = ({ data }: MessageEvent): void =>
    getOfflineStore(session).setState({ isUpdateReady: data.releaseId !== releaseId });
  try {
    navigator.serviceWorker.addEventListener("message", handleActivation, { signal });
    // While this lock is held, the service worker keeps this release's cache.
    navigator.locks
      .request(releaseId, { mode: "shared" }, () => new Promise(() => {}))
      .catch(() => {});
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const checkForUpdate = (): void => {
      // `update` rejects while offline.
      if (!document.hidden) registration.update().catch(() => {});
    };
    document.addEventListener("visibilitychange", checkForUpdate, { signal });
  } catch {
    // Storage is denied or full. The page still works online, and the save status reports it.
  }
}
