import { dispatchCommand } from "../../app/commands.ts";
import { lerp } from "../../core/math/scalar.ts";
import { isSoilTile, type Tile } from "../../core/simulation/tiles.ts";
import type { Tool, ToolContext } from "./tool.ts";

/** The commands of one drag share this key, so that they are undone together. */
const UNDO_MERGE_KEY = "paint";

/** Returns the tiles on the line from `start` to `end`, both included. */
function rasteriseLine(start: Tile, end: Tile): Tile[] {
  const stepCount = Math.max(Math.abs(end[0] - start[0]), Math.abs(end[1] - start[1]), 1);
  return Array.from({ length: stepCount + 1 }, (_, index) => [
    Math.round(lerp(start[0], end[0], index / stepCount)),
    Math.round(lerp(start[1], end[1], index / stepCount)),
  ]);
}

/** A tap toggles a tile between soil and moss. A drag sets every tile as it sets its first. */
export function createPaintTool({ session, preview }: ToolContext): Tool {
  let previousTile: Tile | null = null;
  /** Null until the gesture has reached a tile. */
  let paintsSoil: boolean | null = null;

  const paintToTile = (tile: Tile | null): void => {
    if (!tile) return;
    const { layout } = session.store.getState();
    // A fast drag skips tiles between two pointer events.
    const lineTiles = rasteriseLine(previousTile ?? tile, tile);
    previousTile = tile;
    paintsSoil ??= !isSoilTile(layout, lineTiles[0]);
    const tiles = lineTiles.filter((lineTile) => isSoilTile(layout, lineTile) !== paintsSoil);
    if (tiles.length === 0) return;
    dispatchCommand(session, { type: "paintTiles", tiles, isSoil: paintsSoil }, UNDO_MERGE_KEY);
  };

  return {
    onPointerDown({ target }) {
      previousTile = target.groundTile;
      paintsSoil = null;
    },
    onPointerMove({ target, gesture }) {
      preview.targetTile = target.groundTile;
      if (gesture === "drag") paintToTile(target.groundTile);
    },
    onPointerUp({ target }) {
      paintToTile(target.groundTile);
      preview.targetTile = null;
    },
    onCancel() {
      preview.targetTile = null;
    },
  };
}
