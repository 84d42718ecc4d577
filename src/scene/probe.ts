import { type PerspectiveCamera, Vector3, type WebGLRenderer } from "three";
import type { SessionStore } from "../app/state.ts";
import { projectToScreen, type ScreenPoint } from "./camera/projection.ts";
import type { PlantRenderer } from "./objects/plants/plant-renderer.ts";
import { getPlantTransform } from "./objects/plants/plant-transform.ts";
import { getSeedPosition } from "./objects/seeds.ts";

export interface FrameStatistics {
  /** The number of frames rendered so far. */
  readonly count: number;
  /** The draw calls of the last frame, including its shadow pass. */
  readonly calls: number;
  readonly triangles: number;
  /** The numbers of objects in GPU memory. */
  readonly geometries: number;
  readonly textures: number;
  /** The number of plants in the mesh queue. */
  readonly backlog: number;
}

/**
 * Read-only queries of the rendered scene, exposed as the canvas's `probe` property for browser
 * tests and benchmarks. Scripts outside the bundle call these names, so they must not change.
 */
export interface SceneTestProbe {
  /** The screen positions of a plant's highest flower, root and top. Null if it has no tile. */
  plant(id: string): { flower: ScreenPoint; root: ScreenPoint; top: ScreenPoint } | null;
  seeds(): ScreenPoint[];
  tile(column: number, row: number): ScreenPoint;
  /** The camera's world matrix, in column-major order. */
  camera(): number[];
  frame(): FrameStatistics;
}

export function createSceneTestProbe(
  store: SessionStore,
  renderer: WebGLRenderer,
  camera: PerspectiveCamera,
  plantRenderer: PlantRenderer,
): SceneTestProbe {
  const toScreenPoint = (worldPosition: Vector3): ScreenPoint =>
    projectToScreen(worldPosition, renderer.domElement.getBoundingClientRect(), camera);
  return {
    plant(id) {
      const specimen = store.getState().garden.specimens.get(id);
      if (!specimen?.tile) return null;
      const { flowerCentres, rootPosition, height } = getPlantTransform(specimen);
      return {
        flower: toScreenPoint(flowerCentres[0]),
        root: toScreenPoint(rootPosition),
        top: toScreenPoint(flowerCentres[0].clone().setY(height)),
      };
    },
    seeds: () => store.getState().garden.seeds.map((seed) => toScreenPoint(getSeedPosition(seed))),
    tile: (column, row) => toScreenPoint(new Vector3(column, 0, row)),
    camera: () => camera.matrixWorld.toArray(),
    frame() {
      const { render, memory } = renderer.info;
      return {
        count: render.frame,
        calls: render.calls,
        triangles: render.triangles,
        geometries: memory.geometries,
        textures: memory.textures,
        backlog: plantRenderer.pendingMeshCount,
      };
    },
  };
}
