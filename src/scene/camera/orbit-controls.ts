import CameraControls from "camera-controls";
import {
  Box3,
  Matrix4,
  type PerspectiveCamera,
  Quaternion,
  Raycaster,
  Sphere,
  Spherical,
  Vector2,
  Vector3,
  Vector4,
} from "three";
import { RADIANS_PER_DEGREE } from "../../core/math/scalar.ts";

const { ACTION } = CameraControls;

const MIN_DISTANCE_TILES = 2.5;
const MAX_POLAR_ANGLE_RADIANS = 115 * RADIANS_PER_DEGREE;
const TRANSITION_SMOOTH_SECONDS = 0.35;

/** Creates controls for `camera` that are not yet connected to an element. */
export function createOrbitControls(camera: PerspectiveCamera): CameraControls {
  // Passing the whole namespace of three would prevent tree shaking.
  CameraControls.install({
    THREE: { Box3, Matrix4, Quaternion, Raycaster, Sphere, Spherical, Vector2, Vector3, Vector4 },
  });
  const controls = new CameraControls(camera);
  controls.minDistance = MIN_DISTANCE_TILES;
  controls.maxPolarAngle = MAX_POLAR_ANGLE_RADIANS;
  controls.smoothTime = TRANSITION_SMOOTH_SECONDS;
  return controls;
}

/** If `isPrimaryDragReserved`, the left button and one finger are left to the active tool. */
export function assignPointerActions(
  controls: CameraControls,
  isPrimaryDragReserved: boolean,
): void {
  controls.mouseButtons = {
    left: isPrimaryDragReserved ? ACTION.NONE : ACTION.ROTATE,
    right: isPrimaryDragReserved ? ACTION.ROTATE : ACTION.TRUCK,
    middle: ACTION.TRUCK,
    wheel: ACTION.NONE,
  };
  controls.touches = {
    one: isPrimaryDragReserved ? ACTION.NONE : ACTION.TOUCH_ROTATE,
    two: isPrimaryDragReserved ? ACTION.TOUCH_DOLLY_ROTATE : ACTION.TOUCH_DOLLY_TRUCK,
    three: ACTION.TOUCH_TRUCK,
  };
}

/** Returns whether a drag is moving the camera. A tool's drag also emits `control` events. */
export function isCameraDragActive(controls: CameraControls): boolean {
  return controls.currentAction !== ACTION.NONE;
}

/** What the keyboard and wheel handlers need to move the camera. */
export interface CameraInputOptions {
  readonly canvas: HTMLCanvasElement;
  readonly controls: CameraControls;
  /** Whether movements are animated. */
  readonly isSmooth: boolean;
  readonly onCameraMoved: () => void;
  /** Removes the listeners. */
  readonly signal: AbortSignal;
}
