import { dispatchCommand } from "../../app/commands.ts";
import { isKeyBindingMatch, isKeyHandledByTarget, KEY_DIRECTIONS } from "../../app/key-bindings.ts";
import type { Session } from "../../app/session.ts";
import type { Point } from "../../core/simulation/tiles.ts";
import { interceptKeyDown, isSceneKeyEvent } from "../keyboard-events.ts";

/** Sums the screen directions of `keyCodes`, and rotates the sum into tile coordinates. */
export function getSteeringDirection(keyCodes: Iterable<string>, azimuthRadians: number): Point {
  let [right, down] = [0, 0];
  for (const code of keyCodes) {
    right += KEY_DIRECTIONS[code][0];
    down += KEY_DIRECTIONS[code][1];
  }
  const [cos, sin] = [Math.cos(azimuthRadians), Math.sin(azimuthRadians)];
  return [right * cos + down * sin, down * cos - right * sin];
}

/** The keyboard input of the `fly` tool: held keys steer the bee, and a key press lands it. */
export function listenForBeeKeys(
  session: Session,
  canvas: HTMLCanvasElement,
  getCameraAzimuth: () => number,
  signal: AbortSignal,
): void {
  const heldKeyCodes = new Set<string>();
  const isFlyToolActive = (): boolean => session.store.getState().tool === "fly";
  const dispatchSteering = (): void => {
    if (!isFlyToolActive()) return;
    const direction = getSteeringDirection(heldKeyCodes, getCameraAzimuth());
    dispatchCommand(session, { type: "steerBee", direction });
  };

  interceptKeyDown((event) => {
    if (!isFlyToolActive()) return false;
    if (isKeyBindingMatch(event, "steerBee") && !isKeyHandledByTarget(event)) {
      if (!event.repeat) {
        heldKeyCodes.add(event.code);
        dispatchSteering();
      }
      // The next Space or Enter must land the bee, not activate a focused button.
      canvas.focus({ preventScroll: true });
    } else if (isKeyBindingMatch(event, "visitFlower") && isSceneKeyEvent(event, canvas)) {
      dispatchCommand(session, { type: "sendBee" });
    } else return false;
    return true;
  }, signal);

  const handleKeyUp = ({ code }: KeyboardEvent): void => {
    if (heldKeyCodes.delete(code)) dispatchSteering();
  };
  const releaseAllKeys = (): void => {
    if (heldKeyCodes.size === 0) return;
    heldKeyCodes.clear();
    dispatchSteering();
  };
  window.addEventListener("keyup", handleKeyUp, { signal });
  window.addEventListener("blur", releaseAllKeys, { signal });
}
