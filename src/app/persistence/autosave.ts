import type { Garden } from "../../core/simulation/garden.ts";
import { isGardenActive } from "../../core/simulation/step.ts";
import { startInterval } from "../../platform/interval.ts";
import { replaceGarden } from "../commands.ts";
import type { SessionCore } from "../session-core.ts";
import { DatabaseConnection } from "./connection.ts";
import { type GardenListEntry, writeLastOpenedGardenKey } from "./database.ts";
import type { GardenLock } from "./garden-lock.ts";
import { GardenWriter } from "./garden-writer.ts";
import type { SaveStatus, SaveStore } from "./save-state.ts";

/** How often motion is stored and a failed write is retried. */
const SAVE_INTERVAL_MS = 3000;

/** A garden in this tab's memory. It is read-only while `lock` is null. */
export interface LoadedGarden {
  readonly writer: GardenWriter;
  lock: GardenLock | null;
}

function getSaveStatus({ writer: { status, revision }, lock }: LoadedGarden): SaveStatus {
  if (!lock || status === "conflict") return "readOnly";
  return status === "saved" && revision === 0 ? "unmodified" : status;
}

/** Summarises a garden that is only in memory, so that it still appears in the list of gardens. */
export function createUnsavedGardenListEntry({
  key,
  garden,
  revision,
}: GardenWriter): GardenListEntry {
  const { name, attachment } = garden.settings;
  return {
    key,
    name,
    attachment,
    plantCount: garden.specimens.size,
    savedAt: Date.now(),
    revision,
  };
}

/** Writes each change of the loaded gardens to the database, and publishes the save status. */
export class Autosave {
  /** By key: the active garden, and any inactive garden that could not be stored. */
  readonly loadedGardens = new Map<string, LoadedGarden>();
  readonly connection = new DatabaseConnection(() => this.#saveStoredGardens());
  readonly #session: SessionCore;
  readonly #saveStore: SaveStore;
  readonly #onWriteConflict: (writer: GardenWriter) => void;
  #lastCheckedTick = 0;
  #wasMoving = false;
  #hasRequestedPersistence = false;

  /** @param onWriteConflict Called when another tab has written a garden before this tab could. */
  constructor(
    session: SessionCore,
    saveStore: SaveStore,
    onWriteConflict: (writer: GardenWriter) => void,
  ) {
    this.#session = session;
    this.#saveStore = saveStore;
    this.#onWriteConflict = onWriteConflict;
    session.events.subscribe((event) => {
      if (event.type !== "gardenReplaced") this.getActiveGarden()?.writer.recordEvent(event);
    });
    session.signal.addEventListener("abort", () => {
      for (const { lock } of this.loadedGardens.values()) lock?.release();
      this.connection.close();
    });
  }

  getActiveGarden(): LoadedGarden | undefined {
    return this.loadedGardens.get(this.#saveStore.getState().gardenKey ?? "");
  }

  createWriter(key: string, garden: Garden, revision: number): GardenWriter {
    return new GardenWriter({
      key,
      garden,
      revision,
      connection: this.connection,
      onUpdate: (writer, listEntry) => this.#handleWriterUpdate(writer, listEntry),
    });
  }

  /** Makes `loadedGarden` the garden that the page shows and edits. */
  activateGarden(loadedGarden: LoadedGarden): void {
    const { key, garden, revision } = loadedGarden.writer;
    this.loadedGardens.set(key, loadedGarden);
    this.#saveStore.setState({ gardenKey: key });
    this.#lastCheckedTick = garden.tick;
    this.publishStatus();
    if (this.#session.store.getState().garden !== garden) replaceGarden(this.#session, garden);
    if (revision > 0) this.#storeLastOpenedKey(key);
  }

  publishStatus(): void {
    const activeGarden = this.getActiveGarden();
    if (!activeGarden) return;
    const { store } = this.#session;
    const status = getSaveStatus(activeGarden);
    const isReadOnly = status === "readOnly";
    if (store.getState().isReadOnly !== isReadOnly) store.setState({ isReadOnly });
    this.#saveStore.setState({ status });
  }

  /** Starts the periodic save, saves when the tab is hidden, and warns before losing changes. */
  start(): void {
    const { signal } = this.#session;
    // WebKit suspends a page in the back/forward cache with its transaction still open, which
    // blocks the database for every other page. It fires `pagehide` before `visibilitychange`.
    let isInPageCache = false;
    const trackPageCache = ({ type, persisted }: PageTransitionEvent): void => {
      isInPageCache = type === "pagehide" && persisted;
    };
    addEventListener("pagehide", trackPageCache, { signal });
    addEventListener("pageshow", trackPageCache, { signal });
    const saveIfHidden = (): void => {
      if (document.hidden && !isInPageCache) this.#saveStoredGardens();
    };
    const confirmUnload = (event: Event): void => {
      const writers = [...this.loadedGardens.values()].map(({ writer }) => writer);
      if (writers.some(({ hasUnsavedChanges }) => hasUnsavedChanges)) event.preventDefault();
    };
    startInterval(() => this.#savePeriodically(), SAVE_INTERVAL_MS, signal);
    document.addEventListener("visibilitychange", saveIfHidden, { signal });
    addEventListener("beforeunload", confirmUnload, { signal });
  }

  #saveStoredGardens(): void {
    for (const { writer, lock } of this.loadedGardens.values()) {
      if (lock && writer.revision > 0) writer.save();
    }
  }

  #savePeriodically(): void {
    const { garden } = this.#session.store.getState();
    const hasMoved = garden.tick !== this.#lastCheckedTick && isGardenActive(garden);
    for (const { writer, lock } of this.loadedGardens.values()) {
      const hasUnsavedMotion = lock && writer.garden === garden && (hasMoved || this.#wasMoving);
      if (writer.hasUnsavedChanges || hasUnsavedMotion) writer.save();
    }
    this.#lastCheckedTick = garden.tick;
    this.#wasMoving = hasMoved;
  }

  #handleWriterUpdate(writer: GardenWriter, listEntry?: GardenListEntry): void {
    const isActive = writer === this.getActiveGarden()?.writer;
    if (listEntry) {
      this.#moveToFrontOfList(listEntry);
      if (listEntry.revision > 1) this.#requestPersistence();
      else if (isActive) this.#storeLastOpenedKey(writer.key);
    } else if (writer.hasUnsavedChanges && writer.revision === 0) {
      this.#moveToFrontOfList(createUnsavedGardenListEntry(writer));
    }
    if (writer.status === "conflict") this.#onWriteConflict(writer);
    if (isActive) this.publishStatus();
  }

  #moveToFrontOfList(listEntry: GardenListEntry): void {
    this.#saveStore.setState(({ gardens }) => ({
      gardens: [listEntry, ...gardens.filter(({ key }) => key !== listEntry.key)],
    }));
  }

  /** Firefox prompts for this permission, so it is requested only after the player's first change. */
  #requestPersistence(): void {
    if (this.#hasRequestedPersistence) return;
    this.#hasRequestedPersistence = true;
    navigator.storage?.persist();
  }

  #storeLastOpenedKey(key: string): void {
    // A failure is harmless: the next visit then opens the most recently saved garden.
    this.connection
      .runTransaction((database) => writeLastOpenedGardenKey(database, key))
      .catch(() => {});
  }
}
