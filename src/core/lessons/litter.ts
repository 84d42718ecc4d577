import type { Pair } from "../plant/genes.ts";
import type { GardenCommand } from "../simulation/command.ts";
import type { Garden } from "../simulation/garden.ts";
import type { PlantId } from "../simulation/specimen.ts";
import { getSpecimen } from "../simulation/specimen-registry.ts";

/** For litters that are counted. Every ratio up to 9:3:3:1 is a whole number of sixteenths. */
export const COUNTING_LITTER_SIZE = 16;
/** For litters from which the pupil selects the next parent. */
export const SELECTION_LITTER_SIZE = 12;

/**
 * Returns the hand-bred seedlings to move off the island, so that it shows only the current cross.
 * Earlier litters of `parentIds` stay while there is room. Parents and starred plants always stay.
 */
function listSeedlingIdsToBank(
  garden: Garden,
  parentIds: Pair<PlantId>,
  litterSize: number,
): PlantId[] {
  const needsRoom = garden.occupancy.freeTiles.count < litterSize;
  return garden.islandIds.filter((id) => {
    const { birth, starred } = getSpecimen(garden, id);
    if (starred || birth?.pollinator !== "hand" || parentIds.includes(id)) return false;
    return needsRoom || birth.parents.some((parent, index) => parent.id !== parentIds[index]);
  });
}

/** Returns the commands of one cross by hand. A litter of half the tiles or more is banked. */
export function planLitterCommands(
  garden: Garden,
  parentIds: Pair<PlantId>,
  litterSize: number,
): GardenCommand[] {
  const destination = litterSize < garden.layout.size ** 2 / 2 ? "island" : "bank";
  const cross: GardenCommand = { type: "crossPlants", parentIds, count: litterSize, destination };
  const ids = destination === "island" ? listSeedlingIdsToBank(garden, parentIds, litterSize) : [];
  return ids.length > 0 ? [{ type: "bankPlants", ids }, cross] : [cross];
}
