import type { PerspectiveCamera, Ray } from "three";
import type { Garden } from "../core/simulation/garden.ts";
import type { Tile } from "../core/simulation/tiles.ts";
import {
  createPointerRay,
  getFocalLengthPx,
  type ScreenPoint,
  type ScreenRect,
} from "./camera/projection.ts";
import { type PlantHit, pickPlant, pickSeed, pickTile, type SeedHit } from "./picking.ts";

/** How far a fingertip may be from a small object that it aims at, whatever the zoom. */
export const POINTER_TOLERANCE_PX = 28;

/** What is under a point of the screen. */
export interface PointerTarget {
  readonly ray: Ray;
  readonly plantHit: PlantHit | null;
  /** The nearest seed within `POINTER_TOLERANCE_PX`. */
  readonly seedHit: SeedHit | null;
  /** The tile at which `ray` meets the ground, whatever stands in front of it. */
  readonly groundTile: Tile | null;
  /** The tile of the flower under the point, or `groundTile` if there is no flower. */
  readonly tile: Tile | null;
}

/** Projects `point` into the scene. Every tool, and the wheel zoom, reads the pointer through this. */
export function resolvePointerTarget(
  point: ScreenPoint,
  canvasRect: ScreenRect,
  camera: PerspectiveCamera,
  garden: Garden,
): PointerTarget {
  const ray = createPointerRay(point, canvasRect, camera);
  const toleranceRadians = POINTER_TOLERANCE_PX / getFocalLengthPx(camera, canvasRect.height);
  const plantHit = pickPlant(ray, garden);
  const groundTile = pickTile(ray, garden);
  return {
    ray,
    plantHit,
    seedHit: pickSeed(ray, garden, toleranceRadians),
    groundTile,
    tile: plantHit?.part === "flower" ? plantHit.specimen.tile : groundTile,
  };
}
