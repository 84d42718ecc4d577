import { type PerspectiveCamera, Vector3 } from "three";
import type { CameraRequest, ViewportInsets } from "../../app/state.ts";
import { RADIANS_PER_DEGREE } from "../../core/math/scalar.ts";
import type { Garden } from "../../core/simulation/garden.ts";
import { getPlantTransform } from "../objects/plants/plant-transform.ts";
import { ROCK_DEPTH_RATIO, ROCK_TOP_Y } from "../objects/rock.ts";

/** Narrow, so that the view is nearly isometric. */
export const FIELD_OF_VIEW_DEGREES = 18;
export const DEFAULT_ELEVATION_RADIANS = 32 * RADIANS_PER_DEGREE;

/** The height reserved for a plant on the island's far corner. */
const FAR_CORNER_CLEARANCE_TILES = 2.3;
/** However much the panels cover, the framing uses at least this fraction of each dimension. */
const MIN_USABLE_VIEWPORT_FRACTION = 0.2;

/** A camera-facing rectangle that must be in view. Its size is in tiles. */
export interface CameraFraming {
  readonly centre: Vector3;
  readonly width: number;
  readonly height: number;
}

export function getIslandFraming(islandSize: number): CameraFraming {
  const sin = Math.sin(DEFAULT_ELEVATION_RADIANS);
  const cos = Math.cos(DEFAULT_ELEVATION_RADIANS);
  const halfDiagonal = islandSize / Math.SQRT2;
  // Perspective shrinks the far corner by about 10%.
  const extentAbove = 0.9 * ((halfDiagonal - 0.7) * sin + FAR_CORNER_CLEARANCE_TILES * cos);
  // The toolbar may cover the tip of the rock.
  const extentBelow = (ROCK_DEPTH_RATIO * islandSize - ROCK_TOP_Y) * cos * 0.73;
  const islandCentre = (islandSize - 1) / 2;
  return {
    centre: new Vector3(islandCentre, (extentAbove - extentBelow) / 2 / cos, islandCentre),
    width: 2.04 * halfDiagonal + 0.4,
    height: extentAbove + extentBelow,
  };
}

/** Frames the plant that `request` names if it is on the island, and otherwise the whole island. */
export function getRequestedFraming(garden: Garden, request: CameraRequest | null): CameraFraming {
  const specimen = request?.type === "focus" ? garden.specimens.get(request.id) : undefined;
  if (!specimen?.tile) return getIslandFraming(garden.layout.size);
  const { rootPosition, height } = getPlantTransform(specimen);
  const centre = rootPosition.clone().setY(0.55 * height);
  return { centre, width: 1.6 * height, height: 1.6 * height };
}

/** Returns the camera distance at which `framing` fits the area that `insets` leave uncovered. */
export function computeFitDistance(
  framing: CameraFraming,
  { left, right, top, bottom }: ViewportInsets,
  aspectRatio: number,
): number {
  const viewHeight = framing.height / Math.max(1 - top - bottom, MIN_USABLE_VIEWPORT_FRACTION);
  const viewWidth = framing.width / Math.max(1 - left - right, MIN_USABLE_VIEWPORT_FRACTION);
  const halfAngle = (FIELD_OF_VIEW_DEGREES / 2) * RADIANS_PER_DEGREE;
  return Math.max(viewHeight, viewWidth / aspectRatio) / 2 / Math.tan(halfAngle);
}

/** Shifts the projection, so that the view is centred in the area that `insets` leave uncovered. */
export function applyViewportInsets(
  camera: PerspectiveCamera,
  { left, right, top, bottom }: ViewportInsets,
  widthPx: number,
  heightPx: number,
): void {
  const offsetXPx = (widthPx * (right - left)) / 2;
  const offsetYPx = (heightPx * (bottom - top)) / 2;
  camera.setViewOffset(widthPx, heightPx, offsetXPx, offsetYPx, widthPx, heightPx);
}

/** Fits the near and far planes to the scene. With less depth precision, thin petals z-fight. */
export function fitClipPlanes(
  camera: PerspectiveCamera,
  target: Vector3,
  islandSize: number,
): void {
  const distance = camera.position.distanceTo(target);
  camera.near = distance / 12;
  camera.far = 2 * distance + 2 * islandSize;
  camera.updateProjectionMatrix();
}
