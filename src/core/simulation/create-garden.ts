import { DEFAULT_RULES } from "../genetics/rules.ts";
import { applyChange } from "./change.ts";
import { generateFounders, reapplyDominance } from "./founders.ts";
import { createEmptyGarden, type Garden } from "./garden.ts";
import type { GardenSettings } from "./settings.ts";
import type { SpecimenInput } from "./specimen.ts";
import { addMaturePlant } from "./specimen-registry.ts";
import {
  createIslandLayout,
  DEFAULT_ISLAND_SIZE,
  type Point,
  type SoilPattern,
  type Tile,
} from "./tiles.ts";

export interface InitialPlant extends SpecimenInput {
  /** The plant takes the nearest free tile. The default alternates between two opposite corners. */
  readonly tile?: Tile;
}

export interface GardenOptions extends Partial<GardenSettings> {
  readonly seed: number | string;
  /** Tiles per side of the island. */
  readonly size?: number;
  readonly pattern?: SoilPattern;
  /** Mature plants that replace the two generated founders. */
  readonly plants?: readonly InitialPlant[];
}

function addInitialPlants(garden: Garden, plants: readonly InitialPlant[]): void {
  const { freeTiles } = garden.occupancy;
  const { size } = garden.layout;
  const reserveNearestTile = (point: Point): Tile => {
    const tile = freeTiles.findNearestTile(point);
    if (!tile) {
      throw new RangeError(`plants has ${plants.length} entries: the island has fewer soil tiles.`);
    }
    freeTiles.set(tile, false);
    return tile;
  };
  // Plants that specify a tile are allocated first.
  const reservedTiles = plants.map(({ tile }) => tile && reserveNearestTile(tile));
  for (const [index, input] of plants.entries()) {
    const corner = index % 2 === 0 ? 0 : size - 1;
    addMaturePlant(garden, input, reservedTiles[index] ?? reserveNearestTile([corner, corner]));
  }
}

/** Creates a garden, by default with two generated founders and one paused bee. */
export function createGarden(options: GardenOptions): Garden {
  const { seed, size = DEFAULT_ISLAND_SIZE, pattern = "all", plants, ...settings } = options;
  const garden = createEmptyGarden(seed, createIslandLayout(size, pattern));
  const rules = settings.rules ?? DEFAULT_RULES;
  addInitialPlants(
    garden,
    plants ??
      generateFounders(garden.rng).map((plant) => ({
        plant: reapplyDominance(plant, DEFAULT_RULES, rules, garden.rng),
      })),
  );
  applyChange(garden, { settings: { beeCount: 1, ...settings } });
  return garden;
}
