import type { SessionCore } from "../../app/session-core.ts";
import type { PlantId } from "../../core/simulation/specimen.ts";
import type { Tile } from "../../core/simulation/tiles.ts";
import type { PointerTarget } from "../pointer-target.ts";
import type { WindStroke } from "./wind-stroke.ts";

/** A pointer event, projected into the scene. */
export interface ToolEvent {
  readonly target: PointerTarget;
  /** "hover" with no press, "tap" while a press stays within the tap radius, and then "drag". */
  readonly gesture: "hover" | "tap" | "drag";
  /** The greatest distance of the pointer from the start of the press, or 0 with no press. */
  readonly dragDistancePx: number;
  /** Whether Shift, Control or Meta is held. */
  readonly hasModifierKey: boolean;
}

/** Handles the primary pointer while its tool is active. A tool omits the handlers it does not need. */
export interface Tool {
  onPointerDown?(event: ToolEvent): void;
  onPointerMove?(event: ToolEvent): void;
  onPointerUp?(event: ToolEvent): void;
  /** Abandons the gesture. Called on a second finger or button, and on a change of tool or garden. */
  onCancel?(): void;
}

/** The state of the gesture in progress. Tools write it, and the markers draw it. */
export interface ToolPreview {
  stroke: WindStroke | null;
  /** The tile that would be painted, or on which the held plant would be dropped. */
  targetTile: Tile | null;
  /** The plant being moved. */
  heldPlantId: PlantId | null;
}

export interface ToolContext {
  readonly session: SessionCore;
  readonly preview: ToolPreview;
}

export function createToolPreview(): ToolPreview {
  return { stroke: null, targetTile: null, heldPlantId: null };
}
