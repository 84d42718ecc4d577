import { type PartialRules, resolveRules } from "../../../src/core/genetics/rules.ts";
import type { Plant } from "../../../src/core/plant/plant.ts";
import { createGarden } from "../../../src/core/simulation/create-garden.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import type { Garden } from "../../../src/core/simulation/garden.ts";
import { DEFAULT_PERMISSIONS, type Permissions } from "../../../src/core/simulation/settings.ts";
import type { PlantId } from "../../../src/core/simulation/specimen.ts";

/** Creates a garden of `plants`, with mutation off unless `rules` sets it. */
export function createBreedingGarden(plants: readonly Plant[], rules: PartialRules = {}): Garden {
  return createGarden({
    seed: 1,
    plants: plants.map((plant) => ({ plant })),
    rules: resolveRules({ mutation: 0, ...rules }),
  });
}

/** Breeds `count` children into the seed bank, and returns their ids. */
export function crossIntoBank(
  garden: Garden,
  [firstId, secondId]: readonly PlantId[] = ["flower1", "flower2"],
  count = 1,
): readonly PlantId[] {
  const parentIds = [firstId, secondId] as const;
  return executeCommand(garden, { type: "crossPlants", parentIds, count, destination: "bank" }).ids;
}

export function createConcealingPermissions(...revealedIds: PlantId[]): Permissions {
  return { ...DEFAULT_PERMISSIONS, concealAlleles: true, revealedIds };
}
