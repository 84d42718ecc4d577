import type { ToolName } from "../../app/state.ts";
import { createBeeFlightTool } from "./fly-tool.ts";
import { createPlantSelectionTool } from "./look-tool.ts";
import { createMoveTool } from "./move-tool.ts";
import { createPaintTool } from "./paint-tool.ts";
import type { Tool, ToolContext } from "./tool.ts";
import { createWindTool } from "./wind-tool.ts";

export interface ToolDefinition {
  readonly createTool: (context: ToolContext) => Tool;
  /** Whether a drag with one finger or the left button goes to the tool instead of the camera. */
  readonly capturesDrag: boolean;
  /** Whether the plant under the pointer becomes the hovered plant. */
  readonly hoversPlants: boolean;
}

export const TOOL_TABLE: Readonly<Record<ToolName, ToolDefinition>> = {
  look: { createTool: createPlantSelectionTool, capturesDrag: false, hoversPlants: true },
  wind: { createTool: createWindTool, capturesDrag: true, hoversPlants: true },
  fly: { createTool: createBeeFlightTool, capturesDrag: false, hoversPlants: true },
  paint: { createTool: createPaintTool, capturesDrag: true, hoversPlants: false },
  move: { createTool: createMoveTool, capturesDrag: true, hoversPlants: true },
};
