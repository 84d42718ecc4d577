import { Frustum, Matrix4, type PerspectiveCamera } from "three";
import type { PlantInstance } from "./plant-instance.ts";

/** A plant this far outside the frustum can still bend into it or cast a shadow into it. */
const FRUSTUM_MARGIN_TILES = 1.5;

/** Hides the plants outside the camera's frustum. */
export class FrustumCuller {
  readonly #frustum = new Frustum();
  readonly #viewProjection = new Matrix4();

  /** Takes the frustum from `camera`, and returns whether it differs from the previous one. */
  updateFrustum({ projectionMatrix, matrixWorldInverse }: PerspectiveCamera): boolean {
    const viewProjection = new Matrix4().multiplyMatrices(projectionMatrix, matrixWorldInverse);
    if (viewProjection.equals(this.#viewProjection)) return false;
    this.#viewProjection.copy(viewProjection);
    this.#frustum.setFromProjectionMatrix(viewProjection);
    for (const plane of this.#frustum.planes) plane.constant += FRUSTUM_MARGIN_TILES;
    return true;
  }

  /** Sets the visibility of each of `instances`, and returns the number that are visible. */
  cullInstances(instances: Iterable<PlantInstance>): number {
    let visibleCount = 0;
    for (const instance of instances) {
      instance.isVisible = this.#frustum.intersectsSphere(instance.boundingSphere);
      instance.batchEntry?.batch.setVisibleAt(instance.batchEntry.instanceId, instance.isVisible);
      if (instance.isVisible) visibleCount++;
    }
    return visibleCount;
  }
}
