import type { RawGarden } from "../../core/formats/garden/schema.ts";
import { applyChange } from "../../core/simulation/change.ts";
import { createGarden } from "../../core/simulation/create-garden.ts";
import type { Garden } from "../../core/simulation/garden.ts";
import { readOrRecoverGarden } from "../garden-recovery.ts";
import { showNotification } from "../notifications.ts";
import { createRandomSeed } from "../random-seed.ts";
import type { SessionCore } from "../session-core.ts";
import { Autosave, createUnsavedGardenListEntry } from "./autosave.ts";
import {
  deleteStoredGarden,
  listGardens,
  readLastOpenedGardenKey,
  readStoredGarden,
  type StoredGarden,
  writeGarden,
} from "./database.ts";
import { acquireGardenLock, type GardenLock } from "./garden-lock.ts";
import type { GardenWriter } from "./garden-writer.ts";
import type { KeyValueStore } from "./key-value-store.ts";
import type { SaveStore } from "./save-state.ts";

type GardenLoadResult = "opened" | "missing" | "unreadable" | "failed";

interface NewGardenOptions {
  /** An unused key. The default is a random one. */
  readonly key?: string;
  /** If false, the garden is first stored when it changes. */
  readonly save?: boolean;
  readonly activate?: boolean;
}

/** The `sessionStorage` key of this tab's garden keys: most recent first, separated by spaces. */
const RECENT_GARDENS_KEY = "recent-gardens";
const STORAGE_FAILURE_MESSAGE =
  "The browser's storage could not be read. Your saved gardens are untouched.";

/** Opens, adds and deletes gardens. Operations run one at a time, in the order of the calls. */
export class GardenManager {
  readonly #session: SessionCore;
  readonly #saveStore: SaveStore;
  readonly #tabStore: KeyValueStore;
  readonly #autosave: Autosave;
  #taskQueue: Promise<unknown> = Promise.resolve();

  /** @param tabStore Storage that is private to this browser tab. */
  constructor(session: SessionCore, saveStore: SaveStore, tabStore: KeyValueStore) {
    this.#session = session;
    this.#saveStore = saveStore;
    this.#tabStore = tabStore;
    this.#autosave = new Autosave(session, saveStore, (writer) => this.#forkAfterConflict(writer));
    saveStore.subscribe(({ gardenKey }, previous) => {
      if (gardenKey === previous.gardenKey) return;
      const keys = new Set([gardenKey, ...this.#getRecentKeys()]);
      tabStore.write(RECENT_GARDENS_KEY, [...keys].join(" "));
    });
  }

  /** Starts periodic saving. A read-only garden is reloaded whenever its tab becomes visible. */
  startAutosave(): void {
    this.#autosave.start();
    const reloadIfReadOnly = (): void => {
      const active = this.#autosave.getActiveGarden();
      if (!document.hidden && active && !active.lock) this.openGarden(active.writer.key);
    };
    const { signal } = this.#session;
    document.addEventListener("visibilitychange", reloadIfReadOnly, { signal });
  }

  /** Saves `garden` beside the others and, by default, makes it active. Returns its key. */
  addGarden(garden: Garden, options: NewGardenOptions = {}): Promise<string> {
    return this.#enqueueTask(() => this.#registerGarden(garden, options));
  }

  /** Stores the active garden if it is new, which otherwise waits for its first change. */
  storeActiveGarden(): void {
    const active = this.#autosave.getActiveGarden();
    if (active?.lock && active.writer.revision === 0) active.writer.markDirty();
  }

  /** Stores `garden` under an unused `key` without opening it. If that fails, it stays in memory. */
  async storeGarden(garden: Garden, key: string, savedAt?: number): Promise<void> {
    const specimens = [...garden.specimens.values()];
    const request = {
      baseRevision: 0,
      isFullWrite: true,
      specimens,
      includesLayout: true,
      savedAt,
    };
    await this.#autosave.connection
      .runTransaction((database) => writeGarden(database, key, garden, request))
      .catch(() => this.addGarden(garden, { key, activate: false }));
  }

  /** Returns the garden with `key` if it is in this tab's memory. */
  getLoadedGarden(key: string): Garden | undefined {
    return this.#autosave.loadedGardens.get(key)?.writer.garden;
  }

  /** Opens a saved garden and returns whether it could. `force` takes it from another tab. */
  openGarden(key: string, { force = false } = {}): Promise<boolean> {
    return this.#enqueueTask(async () => {
      const result = await this.#loadGarden(key, force);
      if (result === "missing") this.#showError("That garden has been deleted.");
      if (result === "failed") this.#showError(STORAGE_FAILURE_MESSAGE);
      return result === "opened";
    });
  }

  /** Takes the active garden from the tab that holds its lock. */
  takeOverGardenLock(): Promise<boolean> {
    return this.openGarden(this.#saveStore.getState().gardenKey ?? "", { force: true });
  }

  /**
   * Opens the first that exists of `preferredKey`, this tab's last garden, the last garden of any
   * tab, and the player's own gardens. Only if none exists is a garden created from `seed`.
   */
  openInitialGarden(preferredKey: string | null, seed: number | string): Promise<void> {
    return this.#enqueueTask(async () => {
      const [lastOpenedKey, isListed] = await Promise.all([
        this.#autosave.connection.runTransaction(readLastOpenedGardenKey).catch(() => null),
        this.refreshGardenList(),
      ]);
      const keys = [
        preferredKey,
        ...this.#getRecentKeys(),
        lastOpenedKey,
        ...this.#listNonLessonGardenKeys(),
      ];
      await this.#openFirstExisting(isListed ? keys.filter((key) => key !== null) : [], seed);
    });
  }

  /** Opens the garden that this tab last used, or else last saved, among those with no lesson. */
  openLastNonLessonGarden(): Promise<void> {
    return this.#enqueueTask(async () => {
      await this.refreshGardenList();
      const homeKeys = this.#listNonLessonGardenKeys();
      const recentKeys = this.#getRecentKeys().filter((key) => homeKeys.includes(key));
      await this.#openFirstExisting([...recentKeys, ...homeKeys], createRandomSeed());
    });
  }

  /** Permanently deletes a garden that no tab has open, and returns whether it could. */
  deleteGarden(key: string): Promise<boolean> {
    return this.#enqueueTask(async () => {
      const { loadedGardens, connection } = this.#autosave;
      const loaded = loadedGardens.get(key);
      const isActive = key === this.#saveStore.getState().gardenKey;
      const lock = isActive ? null : (loaded?.lock ?? (await acquireGardenLock(key)));
      if (!lock) {
        this.#showError("That garden is open. Leave it before you delete it.");
        return false;
      }
      loadedGardens.delete(key);
      const isDeleted = await connection
        .runTransaction((database) => deleteStoredGarden(database, key))
        .then(
          () => true,
          () => loaded?.writer.revision === 0,
        );
      lock.release();
      if (!isDeleted) this.#showError("The browser's storage would not delete that garden.");
      this.#saveStore.setState(({ gardens, unreadableGarden }) => ({
        gardens: gardens.filter((listEntry) => !isDeleted || listEntry.key !== key),
        unreadableGarden: unreadableGarden?.key === key ? null : unreadableGarden,
      }));
      return isDeleted;
    });
  }

  /** Reloads the list of gardens, which other tabs may have changed. Returns whether it could. */
  async refreshGardenList(): Promise<boolean> {
    const { loadedGardens, connection } = this.#autosave;
    const storedGardens = await connection.runTransaction(listGardens).catch(() => null);
    if (!storedGardens) return false;
    const storedKeys = new Set(storedGardens.map(({ key }) => key));
    const unstoredGardens = [...loadedGardens.values()]
      .filter(({ writer }) => writer.hasUnsavedChanges && !storedKeys.has(writer.key))
      .map(({ writer }) => createUnsavedGardenListEntry(writer));
    this.#saveStore.setState({ gardens: [...unstoredGardens, ...storedGardens] });
    return true;
  }

  /** Returns the records under `key` without validating them. */
  async readRawSave(key: string): Promise<RawGarden | undefined> {
    return (await this.#readStoredGarden(key))?.records;
  }

  #enqueueTask<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#taskQueue.then(task);
    this.#taskQueue = result.catch(() => {});
    return result;
  }

  #showError(message: string): void {
    showNotification(this.#session, message, "error");
  }

  #getRecentKeys(): string[] {
    return this.#tabStore.read(RECENT_GARDENS_KEY)?.split(" ") ?? [];
  }

  /** Returns the keys of the gardens that belong to no lesson, most recently saved first. */
  #listNonLessonGardenKeys(): string[] {
    const { gardens } = this.#saveStore.getState();
    return gardens.filter(({ attachment }) => attachment === null).map(({ key }) => key);
  }

  #readStoredGarden(key: string): Promise<StoredGarden | null> {
    return this.#autosave.connection.runTransaction((database) => readStoredGarden(database, key));
  }

  #acquireLock(key: string, force = false): Promise<GardenLock | null> {
    return acquireGardenLock(key, { force, onReleaseRequest: () => this.#releaseLock(key) });
  }

  /** Makes the garden read-only, stores its last changes, and then releases its lock. */
  async #releaseLock(key: string): Promise<void> {
    const loaded = this.#autosave.loadedGardens.get(key);
    if (!loaded?.lock) return;
    const { lock, writer } = loaded;
    loaded.lock = null;
    this.#autosave.publishStatus();
    await writer.save();
    lock.release();
  }

  /** Saves and unloads each inactive garden. One that cannot be stored stays in memory. */
  async #evictInactiveGardens(): Promise<void> {
    const { loadedGardens } = this.#autosave;
    for (const [key, { writer, lock }] of [...loadedGardens]) {
      if (key === this.#saveStore.getState().gardenKey) continue;
      if (writer.hasUnsavedChanges || (lock && writer.revision > 0)) await writer.save();
      if (writer.hasUnsavedChanges) continue;
      lock?.release();
      loadedGardens.delete(key);
    }
  }

  async #registerGarden(garden: Garden, options: NewGardenOptions): Promise<string> {
    const { key = createRandomSeed(), save = true, activate = true } = options;
    const writer = this.#autosave.createWriter(key, garden, 0);
    const loaded = { writer, lock: await this.#acquireLock(key) };
    this.#autosave.loadedGardens.set(key, loaded);
    if (save) writer.markDirty();
    if (activate) this.#autosave.activateGarden(loaded);
    await this.#evictInactiveGardens();
    return key;
  }

  /** Saves as a new garden the changes that could not be written because of another tab's write. */
  #forkAfterConflict(writer: GardenWriter): void {
    const loaded = this.#autosave.loadedGardens.get(writer.key);
    loaded?.lock?.release();
    if (loaded) loaded.lock = null;
    if (!writer.hasUnsavedChanges) return;
    writer.hasUnsavedChanges = false;
    this.#enqueueTask(async () => {
      const { garden } = writer;
      const name = `${garden.settings.name} (copy)`;
      applyChange(garden, { settings: { name } });
      const activate = this.#autosave.getActiveGarden()?.writer === writer;
      await this.#registerGarden(garden, { activate });
      const message = `Another tab changed this garden too, so yours goes on as “${name}”.`;
      showNotification(this.#session, message);
    });
  }

  async #loadGarden(key: string, force: boolean): Promise<GardenLoadResult> {
    const loaded = this.#autosave.loadedGardens.get(key);
    const lock = loaded?.lock ?? (await this.#acquireLock(key, force));
    const isCurrent = loaded && (loaded.lock || loaded.writer.hasUnsavedChanges);
    const result = isCurrent
      ? loaded.writer
      : await this.#readSave(key).catch(() => "failed" as const);
    if (typeof result === "string") {
      lock?.release();
      return result;
    }
    this.#autosave.activateGarden({ writer: result, lock });
    await this.#evictInactiveGardens();
    return "opened";
  }

  /** Returns a writer for the save with `key`. For a damaged save it opens a recovered copy. */
  async #readSave(key: string): Promise<GardenWriter | GardenLoadResult> {
    const stored = await this.#readStoredGarden(key);
    if (!stored) return "missing";
    const previous = this.#autosave.loadedGardens.get(key)?.writer;
    if (previous?.revision === stored.revision && previous.status === "saved") return previous;
    const result = await readOrRecoverGarden(this.#session, stored.records);
    if (!result.failure) return this.#autosave.createWriter(key, result.garden, stored.revision);
    const { failure, recovered } = result;
    const losses = recovered?.losses ?? null;
    this.#saveStore.setState({ unreadableGarden: { failure, key, losses } });
    if (!recovered) return "unreadable";
    await this.#registerGarden(recovered.garden, { save: false });
    return "opened";
  }

  /** Opens the first of `keys` that exists. If it cannot be read, or none exists, uses `seed`. */
  async #openFirstExisting(keys: readonly string[], seed: number | string): Promise<void> {
    let result: GardenLoadResult = "missing";
    for (const key of new Set(keys)) {
      result = await this.#loadGarden(key, false);
      if (result !== "missing") break;
    }
    if (result === "opened") return;
    await this.#registerGarden(createGarden({ seed }), { save: result === "missing" });
    if (result === "failed") this.#showError(STORAGE_FAILURE_MESSAGE);
  }
}
