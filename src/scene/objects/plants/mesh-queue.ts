import { runForDuration, yieldToEventLoop } from "../../../platform/time-slicing.ts";
import type { PlantInstance } from "./plant-instance.ts";

/** A first-in, first-out queue of the plants that need a new mesh, processed in time slices. */
export class MeshQueue {
  readonly #pendingInstances = new Set<PlantInstance>();
  readonly #updateMesh: (instance: PlantInstance) => void;
  #isDraining = false;

  constructor(updateMesh: (instance: PlantInstance) => void) {
    this.#updateMesh = updateMesh;
  }

  get size(): number {
    return this.#pendingInstances.size;
  }

  /** An instance that is already queued keeps its position. */
  add(instance: PlantInstance): void {
    this.#pendingInstances.add(instance);
  }

  delete(instance: PlantInstance): void {
    this.#pendingInstances.delete(instance);
  }

  clear(): void {
    this.#pendingInstances.clear();
  }

  /** Meshes queued plants until the queue is empty or `budgetMs` has elapsed. */
  processSlice(budgetMs: number): void {
    const iterator = this.#pendingInstances.values();
    runForDuration(budgetMs, () => {
      const { value: instance } = iterator.next();
      if (!instance) return false;
      this.#pendingInstances.delete(instance);
      this.#updateMesh(instance);
      return true;
    });
  }

  /** Processes slices between frames, so that a low frame rate does not slow the meshing. */
  async drainInBackground(budgetMs: number): Promise<void> {
    if (this.#isDraining) return;
    this.#isDraining = true;
    try {
      while (this.size > 0) {
        await yieldToEventLoop();
        this.processSlice(budgetMs);
      }
    } finally {
      this.#isDraining = false;
    }
  }
}
