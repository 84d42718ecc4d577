import type { IUniform } from "three";
import type { PlantId } from "../../../core/simulation/specimen.ts";
import { GROWTH_SECONDS } from "../../../core/simulation/time.ts";
import { uploadInstanceState } from "./instance-state.ts";
import { getSproutSeconds, type PlantInstance } from "./plant-instance.ts";

/** The age at which `shaders/plant-motion.glsl` draws a plant near full height with closed buds. */
const BUD_AGE_SECONDS = 0.5 * GROWTH_SECONDS;

/**
 * Draws plants in bud until their real age reaches that stage. A plant's size is 0 at age 0, so one
 * that is added while time is stopped would otherwise be invisible.
 */
export class EarlyBudStageOverride {
  readonly #instances: ReadonlyMap<PlantId, PlantInstance>;
  readonly #gardenSeconds: IUniform<number>;
  readonly #plantIds = new Set<PlantId>();

  constructor(instances: ReadonlyMap<PlantId, PlantInstance>, gardenSeconds: IUniform<number>) {
    this.#instances = instances;
    this.#gardenSeconds = gardenSeconds;
  }

  /** Has no visible effect on a plant that is already past the bud stage. */
  addPlant(id: PlantId): void {
    this.#plantIds.add(id);
  }

  clear(): void {
    this.#plantIds.clear();
  }

  /** Call once per frame, after `gardenSeconds` has been set. */
  update(): void {
    const budStartSeconds = this.#gardenSeconds.value - BUD_AGE_SECONDS;
    for (const id of this.#plantIds) {
      const instance = this.#instances.get(id);
      if (!instance) {
        this.#plantIds.delete(id);
        continue;
      }
      const sproutSeconds = getSproutSeconds(instance.specimen);
      if (sproutSeconds <= budStartSeconds) this.#plantIds.delete(id);
      const growthStartSeconds = Math.min(sproutSeconds, budStartSeconds);
      if (growthStartSeconds === instance.state.growthStartSeconds) continue;
      instance.state.growthStartSeconds = growthStartSeconds;
      uploadInstanceState(instance.batchEntry, instance.state);
    }
  }
}
