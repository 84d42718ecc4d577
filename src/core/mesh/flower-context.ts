import type { Corolla } from "../morphology/corolla.ts";
import type { Frame } from "../morphology/frame.ts";
import type { Receptacle } from "../morphology/receptacle.ts";
import type { InstancedGrid } from "./instancing.ts";
import type { MeshContext } from "./mesh-context.ts";

/** The inputs for meshing the flowers of one stage. `plant` is adjusted to that stage. */
export interface FlowerMeshContext extends Omit<MeshContext, "morphology"> {
  readonly corolla: Corolla;
  readonly receptacle: Receptacle;
  /** From 0 for an open flower to 1 for a bud. */
  readonly closure: number;
  /** One frame for each flower, at the top of its receptacle. */
  readonly receptacleFrames: readonly Frame[];
  /** One frame for each flower, at the top of its floral tube, where the petals start. */
  readonly corollaFrames: readonly Frame[];
}

/** Returns the triangle count of `grids` in one parent frame. */
export function countFlowerTriangles(grids: readonly InstancedGrid[]): number {
  let triangleCount = 0;
  for (const { gridMesh, instances } of grids) {
    triangleCount += (gridMesh.indices.length / 3) * instances.length;
  }
  return triangleCount;
}
