import type { IUniform } from "three";
import type { BatchEntry, BatchGroup } from "../../../render/batch-group.ts";
import { WITHER_DURATION_SECONDS } from "../../../render/plant-material.ts";
import {
  type PlantInstanceShaderState,
  REPLACED_MESH_FLAG,
  uploadInstanceState,
} from "./instance-state.ts";

interface FadingMesh {
  readonly entry: BatchEntry;
  readonly endSeconds: number;
}

/** Animates outgoing meshes, and removes each from its batch when its animation has ended. */
export class MeshFader {
  readonly #batchGroup: BatchGroup;
  readonly #animationSeconds: IUniform<number>;
  #fadingMeshes: FadingMesh[] = [];

  constructor(batchGroup: BatchGroup, animationSeconds: IUniform<number>) {
    this.#batchGroup = batchGroup;
    this.#animationSeconds = animationSeconds;
  }

  get isIdle(): boolean {
    return this.#fadingMeshes.length === 0;
  }

  /** Starts the exit animation of `entry`. The mesh of a removed plant shrinks into the ground. */
  startFadeOut(entry: BatchEntry, state: PlantInstanceShaderState): void {
    const nowSeconds = this.#animationSeconds.value;
    uploadInstanceState(entry, { ...state, fadeOutStartSeconds: nowSeconds });
    this.#fadingMeshes.push({ entry, endSeconds: nowSeconds + WITHER_DURATION_SECONDS });
  }

  /** Fades `oldEntry` out, and updates `state` so that the mesh next added with it fades in. */
  startCrossFade(oldEntry: BatchEntry, state: PlantInstanceShaderState): void {
    this.startFadeOut(oldEntry, { ...state, highlight: REPLACED_MESH_FLAG });
    state.fadeInStartSeconds = this.#animationSeconds.value;
  }

  removeFinishedMeshes(): void {
    const nowSeconds = this.#animationSeconds.value;
    this.#fadingMeshes = this.#fadingMeshes.filter(({ entry, endSeconds }) => {
      const isFinished = nowSeconds > endSeconds;
      if (isFinished) this.#batchGroup.removeEntry(entry);
      return !isFinished;
    });
  }

  /** Forgets all fading meshes. The caller removes their batch entries. */
  clear(): void {
    this.#fadingMeshes = [];
  }
}
