import { type PerspectiveCamera, type Ray, Raycaster, Vector2, type Vector3 } from "three";

/** In CSS pixels from the top left corner of the window. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

export type ScreenRect = Pick<DOMRect, "left" | "top" | "width" | "height">;

/** Returns the projected size in pixels of one world unit at a distance of one world unit. */
export function getFocalLengthPx(camera: PerspectiveCamera, viewportHeightPx: number): number {
  return (camera.projectionMatrix.elements[5] * viewportHeightPx) / 2;
}

/** Returns the world-space ray from `camera` through `point`. */
export function createPointerRay(
  point: ScreenPoint,
  { left, top, width, height }: ScreenRect,
  camera: PerspectiveCamera,
): Ray {
  const raycaster = new Raycaster();
  const deviceX = (2 * (point.x - left)) / width - 1;
  const deviceY = 1 - (2 * (point.y - top)) / height;
  raycaster.setFromCamera(new Vector2(deviceX, deviceY), camera);
  return raycaster.ray;
}

export function projectToScreen(
  worldPosition: Vector3,
  { left, top, width, height }: ScreenRect,
  camera: PerspectiveCamera,
): ScreenPoint {
  const { x, y } = worldPosition.clone().project(camera);
  return { x: left + (width * (1 + x)) / 2, y: top + (height * (1 - y)) / 2 };
}
