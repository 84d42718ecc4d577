import { dispatchCommand } from "../../app/commands.ts";
import type { Tool, ToolContext } from "./tool.ts";

/** A tap on a plant sends the controlled bee to it. `bee-steering.ts` handles the keyboard. */
export function createBeeFlightTool({ session }: ToolContext): Tool {
  return {
    onPointerUp({ target: { plantHit }, gesture }) {
      if (gesture !== "tap" || !plantHit) return;
      dispatchCommand(session, { type: "sendBee", id: plantHit.specimen.id });
    },
  };
}
