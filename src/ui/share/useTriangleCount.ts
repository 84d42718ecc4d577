import { useEffect, useState } from "react";
import { buildMesh } from "../../core/mesh/build-mesh.ts";
import type { Detail } from "../../core/mesh/plant-mesh.ts";
import type { NamedPlant } from "../../core/plant/plant.ts";
import { runInSlices } from "../../platform/time-slicing.ts";

interface TriangleCountProgress {
  readonly triangleCount: number;
  /** False while `triangleCount` covers only some of the plants. */
  readonly isComplete: boolean;
}

function* countTriangles(
  plants: readonly NamedPlant[],
  detail: Detail,
): Generator<TriangleCountProgress, TriangleCountProgress> {
  let triangleCount = 0;
  for (const { plant } of plants) {
    yield { triangleCount, isComplete: false };
    triangleCount += buildMesh(plant, { detail }).indices.length / 3;
  }
  return { triangleCount, isComplete: true };
}

/** Meshes `plants` at `detail` in time slices, and returns the running total of triangles. */
export function useTriangleCount(
  plants: readonly NamedPlant[],
  detail: Detail,
): TriangleCountProgress {
  const [progress, setProgress] = useState({ triangleCount: 0, isComplete: false });
  useEffect(() => {
    const abortController = new AbortController();
    const { signal } = abortController;
    runInSlices(countTriangles(plants, detail), { onProgress: setProgress, signal }).then(
      setProgress,
      (error: unknown) => {
        if (!signal.aborted) throw error;
      },
    );
    return () => abortController.abort();
  }, [plants, detail]);
  return progress;
}
