import type { Rgb } from "../math/colour.ts";
import { type Frame, IDENTITY_FRAME } from "../morphology/frame.ts";
import type { GridMesh } from "./grid-mesh.ts";

/** One copy of a grid mesh, with its colours interpolated toward `tint` (linear) by `tintWeight`. */
export interface GridMeshInstance {
  readonly frame: Frame;
  readonly tint: Rgb;
  readonly tintWeight: number;
}

/**
 * A grid mesh that is written once for each instance in each parent frame: for example, every petal
 * of a whorl on every flower.
 */
export interface InstancedGrid {
  readonly gridMesh: GridMesh;
  readonly instances: readonly GridMeshInstance[];
  readonly parentFrames: readonly Frame[];
  /** If present, multiplies the colours in each parent frame. */
  readonly parentShades?: readonly Rgb[];
}

export function countTriangles(grids: readonly InstancedGrid[]): number {
  let indexCount = 0;
  for (const { gridMesh, instances, parentFrames } of grids) {
    indexCount += gridMesh.indices.length * instances.length * parentFrames.length;
  }
  return indexCount / 3;
}

const BLACK: Rgb = [0, 0, 0];

export function createUntintedInstance(frame: Frame): GridMeshInstance {
  return { frame, tint: BLACK, tintWeight: 0 };
}

/** The `instances` of a grid mesh that appears once, untransformed, in each parent frame. */
export const IDENTITY_INSTANCES: readonly GridMeshInstance[] = [
  createUntintedInstance(IDENTITY_FRAME),
];

/** The `parentFrames` of instances that are positioned in the plant's own coordinates. */
export const PLANT_SPACE_FRAMES: readonly Frame[] = [IDENTITY_FRAME];
