import {
  BatchedMesh,
  type BufferGeometry,
  Group,
  type Material,
  type Matrix4,
  type Vector4,
} from "three";

/** A handle to one geometry, and its single instance, in a batch. */
export interface BatchEntry {
  readonly batch: Batch;
  readonly geometryId: number;
  readonly instanceId: number;
  readonly vertexCount: number;
}

/** A new batch is uploaded to the GPU in one call, so a larger one would delay that frame. */
const BATCH_VERTEX_CAPACITY = 1 << 17;
/** Plants have from 2 to 5, so a batch that was sized for its first could run out of indices early. */
const MIN_INDICES_PER_VERTEX = 4.4;
const MAX_ENTRIES_PER_BATCH = 1024;
/** Compacting only after this many vertices are deleted keeps removal at amortised constant cost. */
const MIN_DELETED_VERTICES_TO_COMPACT = 0.125 * BATCH_VERTEX_CAPACITY;

class Batch extends BatchedMesh {
  /** Counted since the last compaction. */
  deletedVertexCount = 0;

  hasCapacity(vertexCount: number, indexCount: number): boolean {
    return (
      this.unusedVertexCount >= vertexCount &&
      this.unusedIndexCount >= indexCount &&
      this.instanceCount < MAX_ENTRIES_PER_BATCH
    );
  }
}

/** Draws any number of distinct geometries in few draw calls, using batches of fixed capacity. */
export class BatchGroup extends Group {
  readonly #batches: Batch[] = [];
  readonly #material: Material;
  readonly #depthMaterial: Material;

  constructor(material: Material, depthMaterial: Material) {
    super();
    this.#material = material;
    this.#depthMaterial = depthMaterial;
  }

  /** Copies `geometry` into a batch. The shader receives `instanceData` as the batching colour. */
  addEntry(geometry: BufferGeometry, matrix: Matrix4, instanceData: Vector4): BatchEntry {
    const vertexCount = geometry.getAttribute("position").count;
    const indexCount = geometry.index?.count ?? 0;
    const batch =
      this.#findBatchWithCapacity(vertexCount, indexCount) ??
      this.#addBatch(vertexCount, indexCount);
    const geometryId = batch.addGeometry(geometry);
    const instanceId = batch.addInstance(geometryId);
    batch.setMatrixAt(instanceId, matrix).setColorAt(instanceId, instanceData);
    return { batch, geometryId, instanceId, vertexCount };
  }

  /** Deletes an entry. A batch that becomes empty is disposed, unless it is the only one. */
  removeEntry({ batch, geometryId, vertexCount }: BatchEntry): void {
    batch.deleteGeometry(geometryId);
    batch.deletedVertexCount += vertexCount;
    if (batch.instanceCount > 0 || this.#batches.length === 1) return;
    this.#batches.splice(this.#batches.indexOf(batch), 1);
    batch.removeFromParent().dispose();
  }

  removeAllEntries(): void {
    for (const batch of this.#batches.splice(0)) batch.removeFromParent().dispose();
  }

  /** Compacts fragmented batches only if no batch has the capacity as it is. */
  #findBatchWithCapacity(vertexCount: number, indexCount: number): Batch | undefined {
    return (
      this.#batches.find((batch) => batch.hasCapacity(vertexCount, indexCount)) ??
      this.#batches.find((batch) => {
        if (batch.deletedVertexCount < MIN_DELETED_VERTICES_TO_COMPACT) return false;
        batch.deletedVertexCount = 0;
        return batch.optimize().hasCapacity(vertexCount, indexCount);
      })
    );
  }

  /** Adds a batch that can hold a first geometry with `vertexCount` and `indexCount`. */
  #addBatch(vertexCount: number, indexCount: number): Batch {
    const vertexCapacity = Math.max(BATCH_VERTEX_CAPACITY, vertexCount);
    const indicesPerVertex = Math.max(MIN_INDICES_PER_VERTEX, (1.1 * indexCount) / vertexCount);
    const indexCapacity = Math.ceil(vertexCapacity * indicesPerVertex);
    const batch = new Batch(MAX_ENTRIES_PER_BATCH, vertexCapacity, indexCapacity, this.#material);
    // The caller culls when the camera moves, which costs less than three's test on every frame.
    batch.frustumCulled = false;
    batch.perObjectFrustumCulled = false;
    batch.sortObjects = false;
    batch.castShadow = true;
    batch.receiveShadow = true;
    batch.customDepthMaterial = this.#depthMaterial;
    this.#batches.push(batch);
    this.add(batch);
    return batch;
  }
}
