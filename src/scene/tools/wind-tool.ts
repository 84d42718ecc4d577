import { dispatchCommand } from "../../app/commands.ts";
import type { Tool, ToolContext } from "./tool.ts";
import { WindStroke } from "./wind-stroke.ts";

/** A drag draws the path of a gust. */
export function createWindTool({ session, preview }: ToolContext): Tool {
  return {
    onPointerDown({ target }) {
      preview.stroke = new WindStroke(target, session.store.getState().garden);
    },
    onPointerMove({ target }) {
      preview.stroke?.addSample(target);
    },
    onPointerUp({ target, gesture }) {
      const { stroke } = preview;
      if (!stroke) return;
      preview.stroke = null;
      stroke.addSample(target);
      // A tap is dispatched as an empty path, so that the simulation reports it as too short.
      const path = gesture === "tap" ? [] : stroke.project(session.store.getState().garden).path;
      dispatchCommand(session, { type: "drawStroke", path });
    },
    onCancel() {
      preview.stroke = null;
    },
  };
}
