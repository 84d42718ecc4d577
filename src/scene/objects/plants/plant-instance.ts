import { Sphere, Vector3 } from "three";
import type { Detail } from "../../../core/mesh/plant-mesh.ts";
import type { Specimen } from "../../../core/simulation/specimen.ts";
import { TICK_SECONDS } from "../../../core/simulation/time.ts";
import type { BatchEntry } from "../../../render/batch-group.ts";
import { FAR_FUTURE_SECONDS, type PlantInstanceShaderState } from "./instance-state.ts";

/** The render state of one specimen on the island. */
export interface PlantInstance {
  readonly specimen: Specimen;
  /** In world space. An estimate until the specimen is first meshed. */
  readonly boundingSphere: Sphere;
  readonly state: PlantInstanceShaderState;
  /** Multiplies the projected size when the level of detail is selected. 1 until first meshed. */
  lodWeight: number;
  /** The mesh being drawn. While `detail` is null, it is that of the specimen's previous version. */
  batchEntry: BatchEntry | null;
  /** Null until this version of the specimen is meshed. */
  detail: Detail | null;
  isVisible: boolean;
}

/** Returns the garden time at which `specimen` sprouted. */
export function getSproutSeconds(specimen: Specimen): number {
  return (specimen.sproutTick ?? 0) * TICK_SECONDS;
}

/** Creates an unmeshed instance that takes over the mesh and highlight of `previous`, if given. */
export function createPlantInstance(specimen: Specimen, previous?: PlantInstance): PlantInstance {
  const [column, row] = specimen.tile ?? [0, 0];
  return {
    specimen,
    boundingSphere: new Sphere(new Vector3(column, 1, row), 1.5),
    state: {
      growthStartSeconds: getSproutSeconds(specimen),
      fadeInStartSeconds: -FAR_FUTURE_SECONDS,
      highlight: previous?.state.highlight ?? 0,
      fadeOutStartSeconds: FAR_FUTURE_SECONDS,
    },
    lodWeight: 1,
    batchEntry: previous?.batchEntry ?? null,
    detail: null,
    isVisible: true,
  };
}
