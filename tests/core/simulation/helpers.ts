import { expect } from "vitest";
import type { GardenReadResult } from "../../../src/core/formats/garden/deserialise.ts";
import { printGardenFile, readGardenFile } from "../../../src/core/formats/garden/file.ts";
import { createRng, type Rng } from "../../../src/core/math/rng.ts";
import { parsePlant } from "../../../src/core/notation/read.ts";
import { InputError } from "../../../src/core/plant/errors.ts";
import type { Plant } from "../../../src/core/plant/plant.ts";
import type { GardenChange } from "../../../src/core/simulation/change.ts";
import type { EditCommand } from "../../../src/core/simulation/command.ts";
import { createGarden, type GardenOptions } from "../../../src/core/simulation/create-garden.ts";
import {
  isSimulationEvent,
  type SimulationEvent,
  type Timestamped,
} from "../../../src/core/simulation/events.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import { drainEvents, type Garden } from "../../../src/core/simulation/garden.ts";
import type { SpecimenLocation } from "../../../src/core/simulation/specimen.ts";
import { stepGarden } from "../../../src/core/simulation/step.ts";
import type { TileSet } from "../../../src/core/simulation/tile-set.ts";
import {
  getTileAtIndex,
  isSoilTile,
  type Point,
  type Tile,
} from "../../../src/core/simulation/tiles.ts";
import { toTicks } from "../../../src/core/simulation/time.ts";

export function createSimplePlant(colour = "red", stemLength = 2): Plant {
  return parsePlant(`((0,0.06,${stemLength},10),(1,0.15,gold,(1,0.5,8,${colour},0.1)))`);
}

/** Returns every tile of an island, in row-major order. */
export function listTiles(islandSize: number): Tile[] {
  return Array.from({ length: islandSize ** 2 }, (_, index) => getTileAtIndex(islandSize, index));
}

/** Creates a garden with a mature plant on each of `tiles`, and no pending events. */
export function createGardenWithPlants(
  tiles: readonly Tile[],
  options: Partial<GardenOptions> = {},
): Garden {
  const plants = tiles.map((tile) => ({ tile, plant: createSimplePlant() }));
  const garden = createGarden({ seed: 1, plants, ...options });
  drainEvents(garden);
  return garden;
}

/** Advances `garden`, and returns its pending simulation events. */
export function simulateSeconds(garden: Garden, seconds: number): Timestamped<SimulationEvent>[] {
  for (let tick = 0; tick < toTicks(seconds); tick++) stepGarden(garden);
  return drainEvents(garden).filter(isSimulationEvent);
}

export function filterEventsByType<Event extends { type: string }, Type extends Event["type"]>(
  events: readonly Event[],
  type: Type,
): Extract<Event, { type: Type }>[] {
  return events.filter((event): event is Extract<Event, { type: Type }> => event.type === type);
}

export function runToCompletion<Result>(generator: Generator<unknown, Result>): Result {
  for (;;) {
    const next = generator.next();
    if (next.done) return next.value;
  }
}

export function toGardenFileText(garden: Garden): string {
  return runToCompletion(printGardenFile(garden)).join("");
}

/** Returns the garden of a read, and throws if the read failed. */
export function getLoadedGarden(result: GardenReadResult): Garden {
  if (result.kind !== "loaded") throw new Error(`The read failed: ${JSON.stringify(result)}`);
  return result.garden;
}

/** Writes `garden` to a garden file and reads it back. */
export function roundTripGarden(garden: Garden): Garden {
  return getLoadedGarden(runToCompletion(readGardenFile(toGardenFileText(garden))));
}

/** Recomputes the location and tile indexes by linear scans, and compares them with the garden's. */
export function expectConsistentIndexes(garden: Garden): void {
  const specimens = [...garden.specimens.values()];
  const listIds = (location: SpecimenLocation) =>
    specimens.filter((specimen) => specimen.location === location).map(({ id }) => id);
  expect(garden.islandIds).toEqual(listIds("island"));
  expect(garden.bankIds).toEqual(listIds("bank"));

  const planted = specimens.filter(({ tile }) => tile);
  expect(planted.map(({ id }) => id)).toEqual(garden.islandIds);
  expect(planted.every(({ tile }) => tile && isSoilTile(garden.layout, tile))).toBe(true);
  const specimensByTile = new Map(planted.map((specimen) => [String(specimen.tile), specimen]));
  expect(specimensByTile.size).toBe(garden.islandIds.length);

  const tiles = listTiles(garden.layout.size);
  const getOccupant = (tile: Tile) => specimensByTile.get(String(tile));
  const listMembers = (tileSet: TileSet) =>
    Array.from({ length: tileSet.count }, (_, rank) => tileSet.getNthTile(rank));
  const { occupantIds, freeTiles, openFlowerTiles } = garden.occupancy;
  expect(occupantIds).toEqual(tiles.map((tile) => getOccupant(tile)?.id ?? null));
  expect(listMembers(freeTiles)).toEqual(
    tiles.filter((tile) => isSoilTile(garden.layout, tile) && !getOccupant(tile)),
  );
  expect(listMembers(openFlowerTiles)).toEqual(
    tiles.filter(
      (tile) => getOccupant(tile) && garden.tick - (getOccupant(tile)?.sproutTick ?? 0) >= 120,
    ),
  );
}

/** Returns a random edit command, which may be invalid for `garden`. */
export function createRandomEdit(garden: Garden, rng: Rng): EditCommand {
  const pickId = () => `flower${1 + rng.int(garden.specimens.size)}`;
  const pickTile = (): Tile => [rng.int(garden.layout.size), rng.int(garden.layout.size)];
  const pickPlant = () => createSimplePlant(rng.pick(["red", "white", "blue"]), 1 + rng.int(3));
  return rng.pick<() => EditCommand>([
    () => ({
      type: "addPlants",
      plants: [{ plant: pickPlant() }],
      destination: rng.pick(["island", "bank"]),
    }),
    () => ({ type: "crossPlants", parentIds: [pickId(), pickId()], count: 1 + rng.int(3) }),
    () => ({ type: "growPlants", ids: [pickId(), pickId()] }),
    () => ({ type: "bankPlants", ids: [pickId(), pickId()] }),
    () => ({ type: "removePlants", ids: [pickId()] }),
    () => ({ type: "bankUnstarredPlants" }),
    () => ({ type: "setStarred", ids: [pickId(), pickId(), pickId()], starred: rng.chance(0.8) }),
    () => ({ type: "renamePlant", id: pickId(), name: `Rose ${rng.int(99)}` }),
    () => ({ type: "editPlant", id: pickId(), plant: pickPlant() }),
    () => ({ type: "setAlleles", id: "flower1", gene: "shape", alleles: ["heart", "spoon"] }),
    () => ({ type: "movePlant", id: pickId(), tile: pickTile() }),
    () => ({ type: "setLayout", size: 4 + rng.int(6) }),
    () => ({ type: "setLayout", pattern: rng.pick(["all", "rows", "checker", "ring"]) }),
    () => ({ type: "paintTiles", tiles: [pickTile(), pickTile()], isSoil: rng.chance(0.5) }),
    () => ({ type: "setRules", rules: { ties: rng.pick(["coin", "blend", "stripe"]) } }),
    () => ({ type: "setBeeCount", count: 1 + rng.int(5) }),
  ])();
}

/** Executes `command` and returns its inverse, or null if it was rejected or changed nothing. */
export function tryExecuteEdit(garden: Garden, command: EditCommand): GardenChange | null {
  try {
    return executeCommand(garden, command).inverse;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

export function executeStroke(garden: Garden, path: readonly Point[]): void {
  executeCommand(garden, { type: "drawStroke", path });
}

export function executeStraightStroke(garden: Garden, start: Point, end: Point): void {
  executeStroke(garden, [start, end]);
}

/** Creates a garden after random edits, with bees in flight and an airborne seed. */
export function createActiveGarden(seed: number): Garden {
  const rng = createRng(seed);
  const garden = createGarden({
    seed,
    size: 6,
    beeCount: 3,
    areBeesRunning: true,
    isMakeRoomEnabled: true,
  });
  for (let editIndex = 0; editIndex < 20; editIndex++) {
    simulateSeconds(garden, 1);
    tryExecuteEdit(garden, createRandomEdit(garden, rng));
  }
  executeCommand(garden, { type: "setLayout", size: 9, pattern: "all" });
  executeCommand(garden, { type: "movePlant", id: "flower1", tile: [0, 8] });
  executeCommand(garden, { type: "movePlant", id: "flower2", tile: [8, 0] });
  simulateSeconds(garden, 4);
  executeStraightStroke(garden, [0, 8], [8, 0]);
  simulateSeconds(garden, 8);
  return garden;
}
