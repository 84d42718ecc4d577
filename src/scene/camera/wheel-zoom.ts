import { type PerspectiveCamera, Spherical, Vector3 } from "three";
import type { Session } from "../../app/session.ts";
import { clamp } from "../../core/math/scalar.ts";
import { intersectHorizontalPlane } from "../picking.ts";
import { resolvePointerTarget } from "../pointer-target.ts";
import type { CameraInputOptions } from "./orbit-controls.ts";

/** Pixels per unit of `deltaY`, indexed by `deltaMode`: pixels, lines and pages. */
const PIXELS_PER_DELTA_UNIT = [1, 30, 400];
/** A touchpad pinch is reported as wheel events with `ctrlKey` and small deltas. */
const PINCH_DELTA_FACTOR = 6;
const MAX_WHEEL_DELTA_PX = 300;
/** The scroll distance that multiplies the camera distance by e. */
const WHEEL_PX_PER_LOG_ZOOM_UNIT = 600;

function getZoomFactor({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const deltaPx = deltaY * PIXELS_PER_DELTA_UNIT[deltaMode] * (ctrlKey ? PINCH_DELTA_FACTOR : 1);
  return Math.exp(
    clamp(deltaPx, -MAX_WHEEL_DELTA_PX, MAX_WHEEL_DELTA_PX) / WHEEL_PX_PER_LOG_ZOOM_UNIT,
  );
}

/**
 * Zooms about the point under the pointer. The `dollyToCursor` option of camera-controls cannot be
 * used, because it ignores the view offset that makes room for the panels.
 */
export function listenForWheelZoom(
  session: Session,
  { canvas, controls, isSmooth, onCameraMoved, signal }: CameraInputOptions,
): void {
  const handleWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const { radius: oldDistance } = controls.getSpherical(new Spherical());
    const { minDistance, maxDistance } = controls;
    const newDistance = clamp(oldDistance * getZoomFactor(event), minDistance, maxDistance);
    const { ray, plantHit, groundTile } = resolvePointerTarget(
      { x: event.clientX, y: event.clientY },
      canvas.getBoundingClientRect(),
      controls.camera as PerspectiveCamera,
      session.store.getState().garden,
    );
    const orbitTarget = controls.getTarget(new Vector3());
    const groundPoint = groundTile && intersectHorizontalPlane(ray, 0);
    const fixedPoint = plantHit?.point ?? groundPoint ?? orbitTarget;
    const { x, y, z } = fixedPoint.clone().lerp(orbitTarget, newDistance / oldDistance);
    controls.moveTo(x, y, z, isSmooth);
    controls.dollyTo(newDistance, isSmooth);
    onCameraMoved();
  };
  canvas.addEventListener("wheel", handleWheel, { passive: false, signal });
}
