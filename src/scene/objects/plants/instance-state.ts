import { Vector4 } from "three";
import type { BatchEntry } from "../../../render/batch-group.ts";

/** A time that is never reached. It is finite, so that shader arithmetic on it gives no NaN. */
export const FAR_FUTURE_SECONDS = 1e9;
/** The `highlight` value that marks a mesh as replaced by one at another level of detail. */
export const REPLACED_MESH_FLAG = -1;

/** The per-instance input of `shaders/plant-motion.glsl`. */
export interface PlantInstanceShaderState {
  /** On the `gardenSeconds` clock. */
  growthStartSeconds: number;
  /** On the `animationSeconds` clock. */
  fadeInStartSeconds: number;
  /** From 0 to 1, or `REPLACED_MESH_FLAG`. */
  highlight: number;
  /** On the `animationSeconds` clock. */
  fadeOutStartSeconds: number;
}

/** Packs `state` into the batching colour, the only per-instance data that `BatchedMesh` has. */
export function packInstanceState(state: PlantInstanceShaderState): Vector4 {
  return new Vector4(
    state.growthStartSeconds,
    state.fadeInStartSeconds,
    state.highlight,
    state.fadeOutStartSeconds,
  );
}

/** Does nothing if `entry` is null: a plant's state is uploaded when its first mesh is added. */
export function uploadInstanceState(
  entry: BatchEntry | null,
  state: PlantInstanceShaderState,
): void {
  entry?.batch.setColorAt(entry.instanceId, packInstanceState(state));
}
