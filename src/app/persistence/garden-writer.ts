import type { GardenEvent } from "../../core/simulation/events.ts";
import type { Garden } from "../../core/simulation/garden.ts";
import type { PlantId } from "../../core/simulation/specimen.ts";
import { getSpecimen } from "../../core/simulation/specimen-registry.ts";
import { type DatabaseConnection, isQuotaError } from "./connection.ts";
import { type Database, type GardenListEntry, writeGarden } from "./database.ts";

/** After a `conflict`, another tab has written first and this writer never writes again. */
export type WriterStatus = "saved" | "saving" | "full" | "unavailable" | "conflict";

export interface GardenWriterOptions {
  readonly key: string;
  readonly garden: Garden;
  /** The stored revision that `garden` was read from, or 0 if it is not stored yet. */
  readonly revision: number;
  readonly connection: DatabaseConnection;
  /** Called when `status` may have changed. `listEntry` is set after a successful write. */
  readonly onUpdate?: (writer: GardenWriter, listEntry?: GardenListEntry) => void;
}

/** Saves one garden incrementally, writing only the records that have changed. */
export class GardenWriter {
  readonly key: string;
  readonly garden: Garden;
  status: WriterStatus = "saved";
  revision: number;
  /** Whether a birth or a command is not stored yet. The motion of bees and seeds does not count. */
  hasUnsavedChanges = false;
  readonly #connection: DatabaseConnection;
  readonly #onUpdate: GardenWriterOptions["onUpdate"];
  readonly #dirtySpecimenIds = new Set<PlantId>();
  #isLayoutDirty = false;
  #needsFullWrite: boolean;
  #isWriteRequested = false;
  #activeFlush: Promise<void> | null = null;

  constructor({ key, garden, revision, connection, onUpdate }: GardenWriterOptions) {
    this.key = key;
    this.garden = garden;
    this.revision = revision;
    this.#needsFullWrite = revision === 0;
    this.#connection = connection;
    this.#onUpdate = onUpdate;
  }

  /** Marks the records that `event` changed, if any, and starts saving them. */
  recordEvent(event: GardenEvent): void {
    if (event.type === "specimenUpdated") this.#dirtySpecimenIds.add(event.specimen.id);
    else if (event.type === "layoutChanged") this.#isLayoutDirty = true;
    else if (
      event.type !== "settingsChanged" &&
      event.type !== "seedSet" &&
      event.type !== "gustStarted"
    )
      return;
    this.markDirty();
  }

  /** Starts saving a change. After a failed write, only `save` starts another. */
  markDirty(): void {
    this.hasUnsavedChanges = true;
    this.#isWriteRequested = true;
    if (this.status !== "saved") return;
    this.status = "saving";
    this.#onUpdate?.(this);
    this.save();
  }

  /** Stores the garden's current state, including motion. Never rejects: check `status` after. */
  save(): Promise<void> {
    this.#isWriteRequested = true;
    this.#activeFlush ??= this.#flushWrites();
    return this.#activeFlush;
  }

  async #flushWrites(): Promise<void> {
    try {
      // Awaiting the connection also lets all events of one command arrive before the first write.
      do await this.#connection.runTransaction((database) => this.#writeChanges(database));
      while (this.#isWriteRequested && this.status !== "conflict");
    } catch (error) {
      this.status = isQuotaError(error) ? "full" : "unavailable";
    }
    this.#activeFlush = null;
    this.#onUpdate?.(this);
  }

  async #writeChanges(database: Database): Promise<void> {
    if (this.status === "conflict") return;
    const { garden } = this;
    const isFullWrite = this.#needsFullWrite;
    const ids = [...(isFullWrite ? garden.specimens.keys() : this.#dirtySpecimenIds)];
    const includesLayout = isFullWrite || this.#isLayoutDirty;
    const specimens = ids.map((id) => getSpecimen(garden, id));
    this.#dirtySpecimenIds.clear();
    this.#isLayoutDirty = false;
    this.#isWriteRequested = false;
    const request = { baseRevision: this.revision, isFullWrite, specimens, includesLayout };
    const result = await writeGarden(database, this.key, garden, request).catch((error) => {
      for (const id of ids) this.#dirtySpecimenIds.add(id);
      this.#isLayoutDirty ||= includesLayout;
      throw error;
    });
    this.#needsFullWrite = result.kind === "needsFullWrite";
    if (result.kind === "conflict") {
      this.status = "conflict";
    } else if (result.kind === "needsFullWrite") {
      this.markDirty();
    } else {
      this.revision = result.listEntry.revision;
      this.hasUnsavedChanges &&= this.#isWriteRequested;
      this.status = this.hasUnsavedChanges ? "saving" : "saved";
      this.#onUpdate?.(this, result.listEntry);
    }
  }
}
