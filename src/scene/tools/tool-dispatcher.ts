import { hoverPlant } from "../../app/selection.ts";
import type { ToolName } from "../../app/state.ts";
import type { ScreenPoint } from "../camera/projection.ts";
import type { PointerTarget } from "../pointer-target.ts";
import type { Tool, ToolContext, ToolEvent } from "./tool.ts";
import { TOOL_TABLE, type ToolDefinition } from "./tool-table.ts";

/** A press that stays closer than this to its start is a tap. */
const TAP_RADIUS_PX = 7;

/** The members of a DOM `PointerEvent` that the dispatcher reads. */
export type PointerInput = Pick<
  PointerEvent,
  | "pointerId"
  | "isPrimary"
  | "button"
  | "buttons"
  | "clientX"
  | "clientY"
  | "shiftKey"
  | "ctrlKey"
  | "metaKey"
>;

interface ActivePress {
  readonly pointerId: number;
  readonly start: ScreenPoint;
  /** The greatest distance from `start` so far. */
  maxDistancePx: number;
}

/** Tracks the press of the primary pointer, and passes its events to the session's active tool. */
export class ToolDispatcher {
  readonly #context: ToolContext;
  readonly #resolveTarget: (point: ScreenPoint) => PointerTarget;
  #toolName: ToolName;
  #tool: Tool;
  #press: ActivePress | null = null;

  /** The dispatcher follows the session's `tool` and `garden` until `signal` is aborted. */
  constructor(
    context: ToolContext,
    resolveTarget: (point: ScreenPoint) => PointerTarget,
    signal: AbortSignal,
  ) {
    const { store } = context.session;
    this.#context = context;
    this.#resolveTarget = resolveTarget;
    this.#toolName = store.getState().tool;
    this.#tool = this.toolDefinition.createTool(context);
    const unsubscribe = store.subscribe(({ tool, garden }, previous) => {
      if (tool === this.#toolName && garden === previous.garden) return;
      this.cancelGesture();
      this.#toolName = tool;
      this.#tool = this.toolDefinition.createTool(context);
    });
    signal.addEventListener("abort", unsubscribe);
  }

  get toolDefinition(): ToolDefinition {
    return TOOL_TABLE[this.#toolName];
  }

  /** Returns whether the active tool takes the drag that `input` starts. */
  handlePointerDown(input: PointerInput): boolean {
    // A second finger or another button controls the camera.
    if (!input.isPrimary || input.button !== 0) {
      this.cancelGesture();
      return false;
    }
    const start = { x: input.clientX, y: input.clientY };
    this.#press = { pointerId: input.pointerId, start, maxDistancePx: 0 };
    const { capturesDrag } = this.toolDefinition;
    // The hover card would cover the drag.
    if (capturesDrag) hoverPlant(this.#context.session, null);
    this.#tool.onPointerDown?.(this.#createToolEvent(input));
    return capturesDrag;
  }

  handlePointerMove(input: PointerInput): void {
    if (this.#press && this.#press.pointerId !== input.pointerId) return;
    const event = this.#createToolEvent(input);
    if (!this.#press && input.buttons === 0) {
      const plantHit = this.toolDefinition.hoversPlants ? event.target.plantHit : null;
      hoverPlant(this.#context.session, plantHit?.specimen.id ?? null);
    }
    this.#tool.onPointerMove?.(event);
  }

  handlePointerUp(input: PointerInput): void {
    if (this.#press?.pointerId !== input.pointerId) return;
    const event = this.#createToolEvent(input);
    this.#press = null;
    this.#tool.onPointerUp?.(event);
  }

  cancelGesture(): void {
    this.#press = null;
    this.#tool.onCancel?.();
  }

  /** Also extends the `maxDistancePx` of the active press to the position of `input`. */
  #createToolEvent({
    clientX: x,
    clientY: y,
    shiftKey,
    ctrlKey,
    metaKey,
  }: PointerInput): ToolEvent {
    const press = this.#press;
    let gesture: ToolEvent["gesture"] = "hover";
    if (press) {
      const distancePx = Math.hypot(x - press.start.x, y - press.start.y);
      press.maxDistancePx = Math.max(press.maxDistancePx, distancePx);
      gesture = press.maxDistancePx < TAP_RADIUS_PX ? "tap" : "drag";
    }
    return {
      target: this.#resolveTarget({ x, y }),
      gesture,
      dragDistancePx: press?.maxDistancePx ?? 0,
      hasModifierKey: shiftKey || ctrlKey || metaKey,
    };
  }
}
