import type { PlantId } from "../../../core/simulation/specimen.ts";
import { uploadInstanceState } from "./instance-state.ts";
import type { PlantInstance } from "./plant-instance.ts";

/** Keeps at most one plant highlighted. */
export class PlantHighlighter {
  readonly #instances: ReadonlyMap<PlantId, PlantInstance>;
  #highlightedId: PlantId | null = null;

  constructor(instances: ReadonlyMap<PlantId, PlantInstance>) {
    this.#instances = instances;
  }

  /** Moves the highlight to the plant with `id`, or removes it if `id` is null. */
  highlightPlant(id: PlantId | null): void {
    if (id !== this.#highlightedId) this.#setHighlight(this.#highlightedId, 0);
    this.#highlightedId = id;
    this.#setHighlight(id, 1);
  }

  #setHighlight(id: PlantId | null, highlight: number): void {
    const instance = id === null ? undefined : this.#instances.get(id);
    if (!instance || instance.state.highlight === highlight) return;
    instance.state.highlight = highlight;
    uploadInstanceState(instance.batchEntry, instance.state);
  }
}
