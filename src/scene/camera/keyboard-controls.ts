import { isKeyBindingMatch, KEY_DIRECTIONS } from "../../app/key-bindings.ts";
import { resetCamera } from "../../app/selection.ts";
import type { Session } from "../../app/session.ts";
import { interceptKeyDown, isSceneKeyEvent } from "../keyboard-events.ts";
import type { CameraInputOptions } from "./orbit-controls.ts";

const ROTATION_STEP_RADIANS = 0.2;
/** These steps are fractions of the camera's distance from its target. */
const PAN_STEP = 0.04;
const ZOOM_IN_STEP = 0.2;
const ZOOM_OUT_STEP = 0.24;

/** Applies the camera movement that is bound to `event`, and returns whether there is one. */
function applyCameraKey(event: KeyboardEvent, { controls, isSmooth }: CameraInputOptions): boolean {
  const { distance } = controls;
  const [right, down] = KEY_DIRECTIONS[event.code] ?? [0, 0];
  if (isKeyBindingMatch(event, "panCamera")) {
    controls.truck(right * PAN_STEP * distance, down * PAN_STEP * distance, isSmooth);
  } else if (isKeyBindingMatch(event, "rotateCamera")) {
    controls.rotate(right * ROTATION_STEP_RADIANS, down * ROTATION_STEP_RADIANS, isSmooth);
  } else if (isKeyBindingMatch(event, "zoomIn")) {
    controls.dolly(ZOOM_IN_STEP * distance, isSmooth);
  } else if (isKeyBindingMatch(event, "zoomOut")) {
    controls.dolly(-ZOOM_OUT_STEP * distance, isSmooth);
  } else return false;
  return true;
}

/** Moves the camera by keyboard while the canvas has the focus or nothing has. */
export function listenForCameraKeys(session: Session, options: CameraInputOptions): void {
  interceptKeyDown((event) => {
    const isSteeringKey =
      session.store.getState().tool === "fly" && isKeyBindingMatch(event, "steerBee");
    if (isSteeringKey || !isSceneKeyEvent(event, options.canvas)) return false;
    if (isKeyBindingMatch(event, "resetCamera")) resetCamera(session);
    else if (applyCameraKey(event, options)) options.onCameraMoved();
    else return false;
    return true;
  }, options.signal);
}
