import type { Vector3 } from "three";
import type { Detail } from "../../../core/mesh/plant-mesh.ts";
import type { PlantInstance } from "./plant-instance.ts";

const MAX_PETALS_WITHOUT_LOD_PENALTY = 600;
/** A plant keeps its level down to this fraction of the level's threshold, to prevent flicker. */
const LOD_HYSTERESIS_FACTOR = 0.85;
/** Up to this plant count, a culled plant keeps its mesh in case the camera turns back. */
const MAX_PLANTS_TO_KEEP_CULLED_MESHES = 256;
/** A plant's height as a multiple of its bounding radius. */
const PLANT_HEIGHT_PER_BOUNDING_RADIUS = 1.6;

/** The inputs of level-of-detail selection that are the same for all plants. */
export interface LodContext {
  readonly cameraPosition: Vector3;
  /** Already multiplied by the `lodScale` of the quality level. */
  focalLengthPx: number;
  visibleCount: number;
}

/**
 * Returns a factor of at most 1 for a plant's projected size. With thousands of petals, each covers
 * few pixels and the high-detail mesh is very large, so that level is reserved for close-ups.
 */
export function getLodWeight(petalCount: number): number {
  return Math.sqrt(
    MAX_PETALS_WITHOUT_LOD_PENALTY / Math.max(petalCount, MAX_PETALS_WITHOUT_LOD_PENALTY),
  );
}

/** Selects the level for a plant `heightPx` tall. The thresholds rise with `visibleCount`. */
export function selectDetailForHeight(
  heightPx: number,
  visibleCount: number,
  currentDetail: Detail | null,
): Detail {
  const isHigh = currentDetail === "high";
  const highThresholdPx = visibleCount <= 200 ? 85 : 220;
  if (heightPx > (isHigh ? LOD_HYSTERESIS_FACTOR : 1) * highThresholdPx) return "high";
  const isAtLeastMedium = isHigh || currentDetail === "medium";
  const mediumThresholdPx = visibleCount <= 200 ? 12 : visibleCount <= 1200 ? 30 : 75;
  const exceedsMediumThreshold =
    heightPx > (isAtLeastMedium ? LOD_HYSTERESIS_FACTOR : 1) * mediumThresholdPx;
  return exceedsMediumThreshold ? "medium" : "low";
}

/** Selects the level of detail for `instance`, on an island of `plantCount` plants. */
export function selectInstanceDetail(
  instance: PlantInstance,
  { cameraPosition, focalLengthPx, visibleCount }: LodContext,
  plantCount: number,
): Detail {
  if (!instance.isVisible) {
    return plantCount > MAX_PLANTS_TO_KEEP_CULLED_MESHES ? "low" : (instance.detail ?? "low");
  }
  const { center, radius } = instance.boundingSphere;
  const weightedHeight = PLANT_HEIGHT_PER_BOUNDING_RADIUS * radius * instance.lodWeight;
  const heightPx = (weightedHeight * focalLengthPx) / cameraPosition.distanceTo(center);
  return selectDetailForHeight(heightPx, visibleCount, instance.detail);
}
