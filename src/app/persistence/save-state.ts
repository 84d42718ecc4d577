import { createStore, type StoreApi } from "zustand/vanilla";
import type { ReadFailure } from "../../core/formats/migrations.ts";
import type { GardenListEntry } from "./database.ts";

export type SaveStatus =
  | "opening"
  | "saving"
  | "saved"
  /** A new or recovered garden, shown instead of an unreadable save. It is stored at its first change. */
  | "unmodified"
  | "full"
  | "unavailable"
  /** Another tab holds the garden's lock. */
  | "readOnly"
  /** A meadow, which is never stored. */
  | "temporary";

/** A save or a garden file that could not be opened whole. Its records are unchanged. */
export interface UnreadableGarden {
  readonly failure: ReadFailure;
  /** The key of the save, or null for a file. */
  readonly key: string | null;
  /** What the recovered copy lacks, or null if nothing could be recovered. */
  readonly losses: readonly string[] | null;
}

export interface SaveState {
  readonly status: SaveStatus;
  /** The key of the active garden. Null while opening, and for a meadow. */
  readonly gardenKey: string | null;
  /** All gardens of this browser profile, most recently saved first. */
  readonly gardens: readonly GardenListEntry[];
  readonly unreadableGarden: UnreadableGarden | null;
}

/** Separate from the session store, so that a write notifies no subscriber that draws the garden. */
export type SaveStore = StoreApi<SaveState>;

export function createSaveStore(): SaveStore {
  return createStore<SaveState>(() => ({
    status: "opening",
    gardenKey: null,
    gardens: [],
    unreadableGarden: null,
  }));
}
