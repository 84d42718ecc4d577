import { dispatchCommand } from "../../app/commands.ts";
import { showNotification } from "../../app/notifications.ts";
import type { Session } from "../../app/session.ts";
import type { GardenCommand } from "../../core/simulation/command.ts";
import { formatPlantNames } from "../../core/simulation/plan-edit.ts";
import type { PlantId, SpecimenInput } from "../../core/simulation/specimen.ts";

export type PlantDestination = "island" | "bank";

const PLANT_RELOCATION_ACTIONS = {
  plant: { type: "growPlants", formatMessage: (names: string) => `Planted ${names}.` },
  bank: { type: "bankPlants", formatMessage: (names: string) => `Put ${names} in the seed bank.` },
  remove: {
    type: "removePlants",
    formatMessage: (names: string) =>
      `Removed ${names}. Undo or the pedigree can bring any plant back.`,
  },
} as const;

type PlantRelocationAction = keyof typeof PLANT_RELOCATION_ACTIONS;

function dispatchAndNotify(
  session: Session,
  command: GardenCommand,
  relocation: PlantRelocationAction,
): readonly PlantId[] {
  const result = dispatchCommand(session, command);
  if (!result) return [];
  // A warning means that some plants found no free tile, and already says where they went.
  if (!result.warning) {
    const names = formatPlantNames(session.store.getState().garden, result.ids);
    showNotification(session, PLANT_RELOCATION_ACTIONS[relocation].formatMessage(names));
  }
  return result.ids;
}

/** Moves `ids` to the island, the seed bank or the pedigree, and shows a notification. */
export function relocatePlants(
  session: Session,
  relocation: PlantRelocationAction,
  ids: readonly PlantId[],
): void {
  dispatchAndNotify(session, { type: PLANT_RELOCATION_ACTIONS[relocation].type, ids }, relocation);
}

/**
 * Adds `plants` to the garden and shows a notification.
 *
 * @returns The new ids, or an empty array if the command was refused.
 */
export function addNewPlants(
  session: Session,
  plants: readonly SpecimenInput[],
  destination: PlantDestination,
): readonly PlantId[] {
  const relocation = destination === "bank" ? "bank" : "plant";
  return dispatchAndNotify(session, { type: "addPlants", plants, destination }, relocation);
}
