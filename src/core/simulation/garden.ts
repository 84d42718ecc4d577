import { createRng, type Rng } from "../math/rng.ts";
import { roundToThousandths } from "../math/scalar.ts";
import { SpecimenAgeQueue } from "./age-queue.ts";
import type { Bee } from "./bee-state.ts";
import type { GardenEvent, SimulationEvent, StateChangeEvent } from "./events.ts";
import { DEFAULT_PERMISSIONS, type GardenSettings, NEW_GARDEN_RULES } from "./settings.ts";
import type { PlantId, Specimen } from "./specimen.ts";
import { TileSet } from "./tile-set.ts";
import {
  createIslandLayout,
  DEFAULT_ISLAND_SIZE,
  getTileAtIndex,
  type IslandLayout,
} from "./tiles.ts";
import { TICK_SECONDS } from "./time.ts";
import { createWindField, type WindField } from "./wind/field.ts";
import type { Gust } from "./wind/gust.ts";
import { createPollenParticles, type PollenParticles } from "./wind/pollen.ts";
import type { AirborneSeed } from "./wind/seed-state.ts";

/** Indexes over the tiles, derived from the layout and the specimens. */
export interface TileOccupancy {
  /** By tile index. */
  readonly occupantIds: (PlantId | null)[];
  /** Soil tiles with no plant. */
  readonly freeTiles: TileSet;
  readonly openFlowerTiles: TileSet;
}

export interface Garden {
  tick: number;
  rng: Rng;
  settings: GardenSettings;
  layout: IslandLayout;
  /** Every plant that the garden has ever had and not discarded, in order of id. */
  readonly specimens: Map<PlantId, Specimen>;
  readonly bees: Bee[];
  seeds: AirborneSeed[];
  gusts: Gust[];
  /** The number of strokes that have started a gust. */
  strokeCount: number;

  // The remaining fields are not saved: they are derived from those above, or transient.
  /** Specimens that `discardSpecimen` removed. It is 0 in any garden that is saved. */
  discardedCount: number;
  /** Whether no tile is free and none can be freed. The bees stop while it is true. */
  isFull: boolean;
  /** Sorted by plant number and mutated in place, as is `bankIds`. */
  readonly islandIds: PlantId[];
  readonly bankIds: PlantId[];
  readonly childIdsByParent: Map<PlantId, PlantId[]>;
  /** Plants on the island whose flowers have not opened yet. */
  readonly growingIds: Set<PlantId>;
  /** Unstarred plants on the island, oldest first. */
  readonly ageQueue: SpecimenAgeQueue;
  occupancy: TileOccupancy;
  windField: WindField;
  readonly pollen: PollenParticles;
  /** Events emitted since the last call of `drainEvents`. */
  pendingEvents: GardenEvent[];
}

export function createEmptyOccupancy({ size, soil }: IslandLayout): TileOccupancy {
  const freeTiles = new TileSet(size);
  for (let tileIndex = 0; tileIndex < soil.length; tileIndex++) {
    if (soil[tileIndex] === "1") freeTiles.set(getTileAtIndex(size, tileIndex), true);
  }
  const occupantIds = new Array(size * size).fill(null);
  return { occupantIds, freeTiles, openFlowerTiles: new TileSet(size) };
}

/** Creates a garden with default settings, no plants and no bees. */
export function createEmptyGarden(
  seed: number | string,
  layout = createIslandLayout(DEFAULT_ISLAND_SIZE, "all"),
): Garden {
  return {
    tick: 0,
    rng: createRng(seed),
    settings: {
      name: "My garden",
      rules: NEW_GARDEN_RULES,
      beeCount: 0,
      areBeesRunning: false,
      isMakeRoomEnabled: false,
      permissions: DEFAULT_PERMISSIONS,
      attachment: null,
    },
    layout,
    specimens: new Map(),
    bees: [],
    seeds: [],
    gusts: [],
    strokeCount: 0,
    discardedCount: 0,
    isFull: false,
    islandIds: [],
    bankIds: [],
    childIdsByParent: new Map(),
    growingIds: new Set(),
    ageQueue: new SpecimenAgeQueue(),
    occupancy: createEmptyOccupancy(layout),
    windField: createWindField(layout.size),
    pollen: createPollenParticles(),
    pendingEvents: [],
  };
}

export function emitEvent(garden: Garden, event: SimulationEvent | StateChangeEvent): void {
  garden.pendingEvents.push({
    timeSeconds: roundToThousandths(garden.tick * TICK_SECONDS),
    ...event,
  });
}

/** Removes and returns the pending events. */
export function drainEvents(garden: Garden): GardenEvent[] {
  const { pendingEvents } = garden;
  garden.pendingEvents = [];
  return pendingEvents;
}
