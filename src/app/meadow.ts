import { randomPlant } from "../core/genetics/random-plant.ts";
import { clamp } from "../core/math/scalar.ts";
import { createGarden } from "../core/simulation/create-garden.ts";
import type { Garden } from "../core/simulation/garden.ts";
import { addMaturePlant, pickRandomFreeTile } from "../core/simulation/specimen-registry.ts";
import { DEFAULT_ISLAND_SIZE, MAX_ISLAND_SIZE } from "../core/simulation/tiles.ts";
import { runWithProgress } from "./progress.ts";
import { publishGardenEvents } from "./publish-events.ts";
import type { SessionCore } from "./session-core.ts";

export const MAX_MEADOW_PLANT_COUNT = MAX_ISLAND_SIZE * MAX_ISLAND_SIZE;
/** Leaves free tiles for children. */
const MEADOW_TILES_PER_PLANT = 1.2;
const MEADOW_PLANTS_PER_BATCH = 50;

/** Creates an empty garden whose island is large enough for `plantCount` plants. */
export function createMeadowGarden(plantCount: number, seed: number | string): Garden {
  const size = clamp(
    Math.ceil(Math.sqrt(plantCount * MEADOW_TILES_PER_PLANT)),
    DEFAULT_ISLAND_SIZE,
    MAX_ISLAND_SIZE,
  );
  return createGarden({ seed, size, name: "Meadow", plants: [] });
}

function* addRandomPlants(
  session: SessionCore,
  garden: Garden,
  total: number,
): Generator<{ done: number; total: number }, void> {
  for (let done = 1; done <= total; done++) {
    const tile = pickRandomFreeTile(garden);
    if (tile) addMaturePlant(garden, { plant: randomPlant(garden.rng) }, tile);
    if (done % MEADOW_PLANTS_PER_BATCH === 0 || done === total) publishGardenEvents(session);
    yield { done, total };
  }
}

/** Adds `plantCount` full-grown wild plants to `garden`, in time slices. */
export function populateMeadow(
  session: SessionCore,
  garden: Garden,
  plantCount: number,
): Promise<void> {
  const task = addRandomPlants(session, garden, plantCount);
  return runWithProgress(session, "Sowing the meadow", task);
}
