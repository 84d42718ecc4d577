import { type BatchedMesh, Matrix4, MeshBasicMaterial, Vector4 } from "three";
import { expect, test } from "vitest";
import { buildMesh, createRng, randomPlant } from "../../src/index.ts";
import { type BatchEntry, BatchGroup } from "../../src/render/batch-group.ts";
import { createPlantGeometry } from "../../src/render/plant-geometry.ts";

test("new entries reuse the capacity of removed entries", () => {
  const rng = createRng(1);
  const geometries = Array.from({ length: 20 }, () =>
    createPlantGeometry(buildMesh(randomPlant(rng))),
  );
  const batchGroup = new BatchGroup(new MeshBasicMaterial(), new MeshBasicMaterial());
  const addEntry = (index: number): BatchEntry =>
    batchGroup.addEntry(geometries[index % geometries.length], new Matrix4(), new Vector4());
  const entries = Array.from({ length: 64 }, (_, index) => addEntry(index));
  const initialBatchCount = batchGroup.children.length;
  // Meshes differ greatly in size, so each is re-added: the total stays constant while it moves.
  for (let iteration = 0; iteration < 500; iteration++) {
    const indices = new Set([rng.int(entries.length), rng.int(entries.length)]);
    for (const index of indices) batchGroup.removeEntry(entries[index]);
    for (const index of indices) entries[index] = addEntry(index);
  }
  const batches = batchGroup.children as BatchedMesh[];
  expect(batches.length).toBeLessThanOrEqual(initialBatchCount + 1);
  expect(batches.reduce((sum, batch) => sum + batch.instanceCount, 0)).toBe(64);
});
