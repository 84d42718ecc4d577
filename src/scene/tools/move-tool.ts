import { dispatchCommand } from "../../app/commands.ts";
import type { Tile } from "../../core/simulation/tiles.ts";
import { POINTER_TOLERANCE_PX } from "../pointer-target.ts";
import type { Tool, ToolContext, ToolEvent } from "./tool.ts";

/**
 * Moves a plant by dragging it, or by tapping it and then its destination. A drop on another
 * plant's flower or tile swaps the two plants.
 */
export function createMoveTool({ session, preview }: ToolContext): Tool {
  /** Whether the current press began on the held plant's flower or upper stem. */
  let isGrabbedAboveGround = false;

  const getHeldPlantTile = (): Tile | null => {
    const { specimens } = session.store.getState().garden;
    return (preview.heldPlantId && specimens.get(preview.heldPlantId)?.tile) || null;
  };
  const getDropTile = ({ target, dragDistancePx }: ToolEvent): Tile | null => {
    // The ground just beside a flower on screen is several tiles behind the plant.
    const isNearGrabPoint = isGrabbedAboveGround && dragDistancePx <= POINTER_TOLERANCE_PX;
    return isNearGrabPoint && target.plantHit?.part !== "flower" ? getHeldPlantTile() : target.tile;
  };
  const releasePlant = (): void => {
    isGrabbedAboveGround = false;
    preview.heldPlantId = null;
    preview.targetTile = null;
  };

  return {
    onPointerDown({ target: { plantHit } }) {
      if (!plantHit) return;
      preview.heldPlantId ??= plantHit.specimen.id;
      isGrabbedAboveGround =
        plantHit.specimen.id === preview.heldPlantId && plantHit.part !== "foliage";
    },
    onPointerMove(event) {
      preview.targetTile = preview.heldPlantId ? getDropTile(event) : null;
    },
    onPointerUp(event) {
      const id = preview.heldPlantId;
      if (!id) return;
      const isTapOnHeldPlant = isGrabbedAboveGround || event.target.plantHit?.specimen.id === id;
      if (event.gesture === "tap" && isTapOnHeldPlant) {
        // The plant stays held until the next press.
        isGrabbedAboveGround = false;
        return;
      }
      const tile = getDropTile(event);
      const isUnmoved = String(tile) === String(getHeldPlantTile());
      releasePlant();
      if (tile && !isUnmoved) dispatchCommand(session, { type: "movePlant", id, tile });
    },
    onCancel: releasePlant,
  };
}
