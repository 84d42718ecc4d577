import { selectPlant, togglePlantChecked } from "../../app/selection.ts";
import type { Tool, ToolContext } from "./tool.ts";

/** A tap selects a plant or clears the selection. With a modifier key it toggles the checkbox. */
export function createPlantSelectionTool({ session }: ToolContext): Tool {
  return {
    onPointerUp({ target, gesture, hasModifierKey }) {
      if (gesture !== "tap") return;
      const id = target.plantHit?.specimen.id ?? null;
      if (id && hasModifierKey) togglePlantChecked(session, id);
      else selectPlant(session, id);
    },
  };
}
