import { type PerspectiveCamera, Vector3 } from "three";
import { buildMesh } from "../../../core/mesh/build-mesh.ts";
import type { Detail } from "../../../core/mesh/plant-mesh.ts";
import { countShownParts } from "../../../core/plant/shown-parts.ts";
import type { PlantId, Specimen } from "../../../core/simulation/specimen.ts";
import { BatchGroup } from "../../../render/batch-group.ts";
import type { OcclusionQuality } from "../../../render/occlusion.ts";
import { createPlantGeometry } from "../../../render/plant-geometry.ts";
import { createPlantDepthMaterial, createPlantMaterial } from "../../../render/plant-material.ts";
import type { SceneUniforms } from "../scene-uniforms.ts";
import { EarlyBudStageOverride } from "./bud-preview.ts";
import { FrustumCuller } from "./frustum-culler.ts";
import { packInstanceState } from "./instance-state.ts";
import { getLodWeight, type LodContext, selectInstanceDetail } from "./level-of-detail.ts";
import { MeshFader } from "./mesh-fader.ts";
import { MeshQueue } from "./mesh-queue.ts";
import { PlantHighlighter } from "./plant-highlighter.ts";
import { createPlantInstance, type PlantInstance } from "./plant-instance.ts";
import { getPlantTransform } from "./plant-transform.ts";

const MESHING_BUDGET_MS = 5;
/** The estimated bounding radius of an unmeshed plant, as a fraction of its height. */
const ESTIMATED_RADIUS_PER_HEIGHT = 0.65;

/** A meadow has thousands of plants at low detail, and each is too small to show occlusion. */
const OCCLUSION_BY_DETAIL: Partial<Record<Detail, OcclusionQuality>> = {
  high: { axisCount: 6, texelCount: 4000 },
  medium: { axisCount: 4, texelCount: 900 },
};

export interface PlantFrameInput {
  readonly camera: PerspectiveCamera;
  /** The focal length used for level-of-detail selection. */
  readonly lodFocalLengthPx: number;
  readonly highlightedId: PlantId | null;
}

/** Draws the island's plants in batches, each at a level of detail that suits its size on screen. */
export class PlantRenderer {
  readonly batchGroup: BatchGroup;
  readonly #instances = new Map<PlantId, PlantInstance>();
  readonly #meshQueue = new MeshQueue((instance) => this.#updateMesh(instance));
  readonly #culler = new FrustumCuller();
  readonly #highlighter = new PlantHighlighter(this.#instances);
  readonly #fader: MeshFader;
  readonly #budPreview: EarlyBudStageOverride;
  readonly #lodContext: LodContext = {
    cameraPosition: new Vector3(),
    focalLengthPx: 1,
    visibleCount: 0,
  };

  constructor(uniforms: SceneUniforms) {
    const material = createPlantMaterial(uniforms);
    this.batchGroup = new BatchGroup(material, createPlantDepthMaterial(uniforms));
    this.#fader = new MeshFader(this.batchGroup, uniforms.animationSeconds);
    this.#budPreview = new EarlyBudStageOverride(this.#instances, uniforms.gardenSeconds);
  }

  get pendingMeshCount(): number {
    return this.#meshQueue.size;
  }

  get isIdle(): boolean {
    return this.#meshQueue.size === 0 && this.#fader.isIdle;
  }

  /**
   * Adds or updates a plant. An updated plant keeps its old mesh until the new one is built.
   *
   * @param isTimeStopped If true, a plant that has just sprouted is drawn in bud.
   */
  setPlant(specimen: Specimen, isTimeStopped = false): void {
    const previous = this.#instances.get(specimen.id);
    if (previous) this.#meshQueue.delete(previous);
    else this.#lodContext.visibleCount++;
    const instance = createPlantInstance(specimen, previous);
    this.#instances.set(specimen.id, instance);
    this.#meshQueue.add(instance);
    if (isTimeStopped) this.#budPreview.addPlant(specimen.id);
  }

  removePlant(id: PlantId): void {
    const instance = this.#instances.get(id);
    if (!instance) return;
    this.#instances.delete(id);
    this.#meshQueue.delete(instance);
    this.#lodContext.visibleCount--;
    if (instance.batchEntry) this.#fader.startFadeOut(instance.batchEntry, instance.state);
  }

  /** Removes every plant at once, with no animation. */
  removeAllPlants(): void {
    this.batchGroup.removeAllEntries();
    this.#instances.clear();
    this.#meshQueue.clear();
    this.#fader.clear();
    this.#budPreview.clear();
    this.#lodContext.visibleCount = 0;
  }

  update({ camera, lodFocalLengthPx, highlightedId }: PlantFrameInput): void {
    this.#highlighter.highlightPlant(highlightedId);
    this.#budPreview.update();
    this.#updateVisibility(camera, lodFocalLengthPx);
    this.processMeshQueue(MESHING_BUDGET_MS);
    void this.#meshQueue.drainInBackground(MESHING_BUDGET_MS);
  }

  /** Frees the meshes that have faded out, then builds queued meshes for up to `budgetMs`. */
  processMeshQueue(budgetMs: number): void {
    this.#fader.removeFinishedMeshes();
    this.#meshQueue.processSlice(budgetMs);
  }

  /** Culls every plant and queues those whose level of detail changed, if the view has changed. */
  #updateVisibility(camera: PerspectiveCamera, focalLengthPx: number): void {
    const lodContext = this.#lodContext;
    const hasFrustumChanged = this.#culler.updateFrustum(camera);
    if (!hasFrustumChanged && focalLengthPx === lodContext.focalLengthPx) return;
    lodContext.cameraPosition.copy(camera.position);
    lodContext.focalLengthPx = focalLengthPx;
    lodContext.visibleCount = this.#culler.cullInstances(this.#instances.values());
    for (const instance of this.#instances.values()) {
      if (this.#selectDetail(instance) !== instance.detail) this.#meshQueue.add(instance);
    }
  }

  #selectDetail(instance: PlantInstance): Detail {
    return selectInstanceDetail(instance, this.#lodContext, this.#instances.size);
  }

  #updateMesh(instance: PlantInstance): void {
    const { specimen, state, boundingSphere, batchEntry: oldEntry } = instance;
    const { matrix, height } = getPlantTransform(specimen);
    const isFirstMesh = instance.detail === null;
    if (isFirstMesh) {
      boundingSphere.radius = ESTIMATED_RADIUS_PER_HEIGHT * height;
      instance.lodWeight = getLodWeight(countShownParts(specimen.plant).petalCount);
    }
    const detail = this.#selectDetail(instance);
    if (detail === instance.detail) return;

    const mesh = buildMesh(specimen.plant, { detail, buds: true });
    const geometry = createPlantGeometry(mesh, OCCLUSION_BY_DETAIL[detail]);
    if (isFirstMesh && geometry.boundingSphere) {
      boundingSphere.copy(geometry.boundingSphere).applyMatrix4(matrix);
    }
    if (oldEntry && instance.isVisible && !isFirstMesh) this.#fader.startCrossFade(oldEntry, state);
    else if (oldEntry) this.batchGroup.removeEntry(oldEntry);
    const entry = this.batchGroup.addEntry(geometry, matrix, packInstanceState(state));
    entry.batch.setVisibleAt(entry.instanceId, instance.isVisible);
    instance.batchEntry = entry;
    instance.detail = detail;
  }
}
