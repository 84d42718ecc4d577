import type { PerspectiveCamera } from "three";
import { hoverPlant } from "../../app/selection.ts";
import type { Session } from "../../app/session.ts";
import type { ScreenPoint } from "../camera/projection.ts";
import { type PointerTarget, resolvePointerTarget } from "../pointer-target.ts";
import type { ToolPreview } from "./tool.ts";
import { ToolDispatcher } from "./tool-dispatcher.ts";

export interface PointerInputOptions {
  readonly canvas: HTMLCanvasElement;
  readonly camera: PerspectiveCamera;
  readonly preview: ToolPreview;
  /** Called after each event that may have changed `preview`. */
  readonly requestFrame: () => void;
  /** Removes the listeners. */
  readonly signal: AbortSignal;
}

/** Connects the DOM pointer events of the canvas to a `ToolDispatcher`, and sets the cursor. */
export function listenForPointerInput(
  session: Session,
  { canvas, camera, preview, requestFrame, signal }: PointerInputOptions,
): void {
  const { store } = session;
  const resolveTarget = (point: ScreenPoint): PointerTarget =>
    resolvePointerTarget(point, canvas.getBoundingClientRect(), camera, store.getState().garden);
  const dispatcher = new ToolDispatcher({ session, preview }, resolveTarget, signal);

  const getCursor = (): string => {
    if (dispatcher.toolDefinition.capturesDrag) return "crosshair";
    return store.getState().hoveredId ? "pointer" : "grab";
  };
  const handlePointerDown = (event: PointerEvent): void => {
    if (dispatcher.handlePointerDown(event)) canvas.setPointerCapture(event.pointerId);
    requestFrame();
  };
  const handlePointerMove = (event: PointerEvent): void => {
    dispatcher.handlePointerMove(event);
    if (event.buttons === 0) canvas.style.cursor = getCursor();
    requestFrame();
  };
  const handlePointerUp = (event: PointerEvent): void => {
    dispatcher.handlePointerUp(event);
    requestFrame();
  };
  const handlePointerCancel = (): void => {
    dispatcher.cancelGesture();
    requestFrame();
  };

  canvas.addEventListener("pointerdown", handlePointerDown, { signal });
  canvas.addEventListener("pointermove", handlePointerMove, { signal });
  canvas.addEventListener("pointerleave", () => hoverPlant(session, null), { signal });
  canvas.addEventListener("pointercancel", handlePointerCancel, { signal });
  // A press that is not captured can end outside the canvas.
  window.addEventListener("pointerup", handlePointerUp, { signal });
}
