import { emitEvent, type Garden } from "./garden.ts";
import {
  type Offspring,
  type PlantId,
  type Specimen,
  type SpecimenBirth,
  type SpecimenInput,
  toPlantId,
  toPlantNumber,
} from "./specimen.ts";
import { isSoilTile, isTileOnIsland, type Point, type Tile, toTileIndex } from "./tiles.ts";
import { GROWTH_TICKS } from "./time.ts";

/** Throws a `RangeError` if `id` is not in `garden`. */
export function getSpecimen(garden: Garden, id: PlantId): Specimen {
  const specimen = garden.specimens.get(id);
  if (!specimen) throw new RangeError(`This garden has no plant ${id}.`);
  return specimen;
}

export function getSpecimenAtTile(garden: Garden, tile: Tile | null): Specimen | null {
  const { size } = garden.layout;
  const id =
    tile && isTileOnIsland(size, tile) && garden.occupancy.occupantIds[toTileIndex(size, tile)];
  return id ? getSpecimen(garden, id) : null;
}

/** Returns the tile of plant `id` if it is on the island and its flowers are open, or else null. */
export function getOpenFlowerTile(garden: Garden, id: PlantId | null): Tile | null {
  const tile = id ? garden.specimens.get(id)?.tile : null;
  return tile && garden.occupancy.openFlowerTiles.has(tile) ? tile : null;
}

/** Returns the open flower nearest to `point`, within `maxDistance` tiles. */
export function findNearestFlower(
  garden: Garden,
  point: Point,
  maxDistance: number,
): Specimen | null {
  return getSpecimenAtTile(
    garden,
    garden.occupancy.openFlowerTiles.findNearestTile(point, maxDistance),
  );
}

/** Returns the unstarred plant that has been on the island longest. */
export function findOldestUnstarred(garden: Garden): Specimen | null {
  const entry = garden.ageQueue.peekOldest(({ id, sproutTick }) => {
    const current = getSpecimen(garden, id);
    return current.location === "island" && !current.starred && current.sproutTick === sproutTick;
  });
  return entry ? getSpecimen(garden, entry.id) : null;
}

export function pickRandomFreeTile(garden: Garden): Tile | null {
  const { freeTiles } = garden.occupancy;
  return freeTiles.count > 0 ? freeTiles.getNthTile(garden.rng.int(freeTiles.count)) : null;
}

/** Binary search: returns the index that `id` has, or would have, in `sortedIds`. */
export function findInsertionIndex(sortedIds: readonly PlantId[], id: PlantId): number {
  const plantNumber = toPlantNumber(id);
  let low = 0;
  let high = sortedIds.length;
  if (high === 0 || toPlantNumber(sortedIds[high - 1]) < plantNumber) return high;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (toPlantNumber(sortedIds[middle]) < plantNumber) low = middle + 1;
    else high = middle;
  }
  return low;
}

function isMature(garden: Garden, { sproutTick }: Specimen): boolean {
  return garden.tick >= (sproutTick ?? 0) + GROWTH_TICKS;
}

/** Enters the tile of `specimen`, if it has one, in the occupancy indexes. */
export function occupyTile(garden: Garden, specimen: Specimen): void {
  const { id, tile } = specimen;
  if (!tile) return;
  const { occupantIds, freeTiles, openFlowerTiles } = garden.occupancy;
  const isOpen = isMature(garden, specimen);
  occupantIds[toTileIndex(garden.layout.size, tile)] = id;
  freeTiles.set(tile, false);
  openFlowerTiles.set(tile, isOpen);
  if (isOpen) garden.growingIds.delete(id);
  else garden.growingIds.add(id);
}

/** Frees a specimen's tile if it still occupies it. The caller must then call `upsertSpecimen`. */
export function vacateTile(garden: Garden, { id, tile }: Specimen): void {
  garden.growingIds.delete(id);
  if (!tile || getSpecimenAtTile(garden, tile)?.id !== id) return;
  const { occupantIds, freeTiles, openFlowerTiles } = garden.occupancy;
  occupantIds[toTileIndex(garden.layout.size, tile)] = null;
  freeTiles.set(tile, isSoilTile(garden.layout, tile));
  openFlowerTiles.set(tile, false);
}

/** Opens the flowers of every plant that has grown for `GROWTH_TICKS`. */
export function openMatureBuds(garden: Garden): void {
  for (const id of garden.growingIds) {
    const specimen = getSpecimen(garden, id);
    if (isMature(garden, specimen)) occupyTile(garden, specimen);
  }
}

/** Returns the garden's own list of the ids in `location`, sorted by plant number. */
export function getIdsInLocation(garden: Garden, location: "island" | "bank"): PlantId[] {
  return location === "island" ? garden.islandIds : garden.bankIds;
}

function updateLocationIndex(
  garden: Garden,
  previous: Specimen | null,
  { id, location }: Specimen,
): void {
  if (previous?.location === location) return;
  if (previous && previous.location !== "archived") {
    const ids = getIdsInLocation(garden, previous.location);
    const index = findInsertionIndex(ids, id);
    if (index === 0) ids.shift();
    else ids.splice(index, 1);
  }
  if (location !== "archived") {
    const ids = getIdsInLocation(garden, location);
    ids.splice(findInsertionIndex(ids, id), 0, id);
  }
}

function addToChildIndex(garden: Garden, childId: PlantId, { parents }: SpecimenBirth): void {
  for (const parentId of new Set(parents.map(({ id }) => id))) {
    const childIds = garden.childIdsByParent.get(parentId);
    if (childIds) childIds.push(childId);
    else garden.childIdsByParent.set(parentId, [childId]);
  }
}

function emitSpecimenEvents(garden: Garden, previous: Specimen | null, specimen: Specimen): void {
  emitEvent(garden, { type: "specimenUpdated", specimen, previous });
  if (previous?.tile && specimen.tile) {
    if (String(previous.tile) !== String(specimen.tile)) {
      emitEvent(garden, { type: "plantMoved", specimen });
    }
    if (previous.plant !== specimen.plant) emitEvent(garden, { type: "plantChanged", specimen });
  } else if (specimen.tile) emitEvent(garden, { type: "plantAdded", specimen });
  else if (previous?.tile) emitEvent(garden, { type: "plantRemoved", specimen: previous });
}

/**
 * Inserts or replaces `specimen`, updates every index and emits its events. All writes to
 * `garden.specimens` go through here. `specimen.tile` must be null, free, or its current tile.
 */
export function upsertSpecimen(garden: Garden, specimen: Specimen): Specimen {
  const previous = garden.specimens.get(specimen.id) ?? null;
  if (previous) vacateTile(garden, previous);
  garden.specimens.set(specimen.id, specimen);
  occupyTile(garden, specimen);
  updateLocationIndex(garden, previous, specimen);
  const isInAgeQueue =
    previous?.tile && !previous.starred && previous.sproutTick === specimen.sproutTick;
  if (specimen.tile && !specimen.starred && !isInAgeQueue) garden.ageQueue.add(specimen);
  if (!previous && specimen.birth) addToChildIndex(garden, specimen.id, specimen.birth);
  emitSpecimenEvents(garden, previous, specimen);
  return specimen;
}

/** Frees an archived specimen that nothing refers to. The garden can then no longer be saved. */
export function discardSpecimen(garden: Garden, id: PlantId): void {
  garden.specimens.delete(id);
  garden.childIdsByParent.delete(id);
  garden.discardedCount++;
}

/** Creates an archived specimen with the next id. It is not added to `garden`. */
export function createSpecimen(garden: Garden, input: SpecimenInput): Specimen {
  const { plant, birth = null, starred = false } = input;
  const id = toPlantId(garden.discardedCount + garden.specimens.size + 1);
  const parentGenerations = birth?.parents.map(
    (parent) => getSpecimen(garden, parent.id).generation,
  );
  return {
    id,
    name: input.name || id,
    plant,
    originalPlant: plant,
    birth,
    generation: parentGenerations ? Math.max(...parentGenerations) + 1 : 0,
    starred,
    location: "archived",
    tile: null,
    sproutTick: null,
    departureTick: null,
    pastResidences: [],
  };
}

/** Emits a "birth" event, unless the specimen has no parents. */
export function emitBirthEvent(garden: Garden, { id, birth, tile, plant }: Specimen): void {
  if (!birth) return;
  const parentIds = [birth.parents[0].id, birth.parents[1].id] as const;
  emitEvent(garden, { type: "birth", id, parentIds, pollinator: birth.pollinator, tile, plant });
}

/** Adds the child of a bee or wind cross on `tile`, or to the seed bank if `tile` is null. */
export function addSeedling(garden: Garden, child: Offspring, tile: Tile | null): Specimen {
  const specimen = upsertSpecimen(garden, {
    ...createSpecimen(garden, child),
    location: tile ? "island" : "bank",
    tile,
    sproutTick: tile && garden.tick,
  });
  emitBirthEvent(garden, specimen);
  return specimen;
}

/** Adds a plant whose flowers are already open, such as a founder. */
export function addMaturePlant(garden: Garden, input: SpecimenInput, tile: Tile): Specimen {
  const specimen = upsertSpecimen(garden, {
    ...createSpecimen(garden, input),
    location: "island",
    tile,
    sproutTick: garden.tick - GROWTH_TICKS,
  });
  emitEvent(garden, { type: "planted", id: specimen.id, tile, plant: specimen.plant });
  return specimen;
}
