import { EventBus } from "../event-bus.ts";

const STORAGE_KEY_PREFIX = "windflower.";

export type StorageArea = Pick<Storage, "getItem" | "setItem" | "key" | "length">;

/** Wraps `localStorage` or `sessionStorage`. A value that the browser refuses is kept in memory. */
export class KeyValueStore {
  readonly #getStorage: () => StorageArea;
  readonly #unstoredValues = new Map<string, string>();
  readonly #changes = new EventBus<void>();
  /** Adds a listener for writes, and returns a function that removes it. */
  readonly subscribe = this.#changes.subscribe;

  /** @param getStorage Called for each access, because it throws where storage is denied. */
  constructor(getStorage: () => StorageArea) {
    this.#getStorage = getStorage;
  }

  read(key: string): string | null {
    try {
      return this.#unstoredValues.get(key) ?? this.#getStorage().getItem(STORAGE_KEY_PREFIX + key);
    } catch {
      return null;
    }
  }

  /** Returns every value of this product, by key. */
  readAll(): Record<string, string> {
    const values = new Map<string, string>();
    try {
      const storage = this.#getStorage();
      for (let index = 0; index < storage.length; index++) {
        const key = storage.key(index) ?? "";
        if (key.startsWith(STORAGE_KEY_PREFIX))
          values.set(key.slice(STORAGE_KEY_PREFIX.length), storage.getItem(key) ?? "");
      }
    } catch {
      // Storage is denied, so all values are in memory.
    }
    return Object.fromEntries([...values, ...this.#unstoredValues]);
  }

  /** Returns false if storage is full or denied. `value` then lasts until the page is closed. */
  write(key: string, value: string): boolean {
    try {
      this.#getStorage().setItem(STORAGE_KEY_PREFIX + key, value);
      this.#unstoredValues.delete(key);
    } catch {
      this.#unstoredValues.set(key, value);
    }
    this.notifySubscribers();
    return !this.#unstoredValues.has(key);
  }

  notifySubscribers(): void {
    this.#changes.emit();
  }
}
