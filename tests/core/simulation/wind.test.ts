import { mean } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { createRng, type Rng } from "../../../src/core/math/rng.ts";
import { createGarden } from "../../../src/core/simulation/create-garden.ts";
import type { Garden } from "../../../src/core/simulation/garden.ts";
import { getDistance, type Point, type Tile } from "../../../src/core/simulation/tiles.ts";
import { predictWindStrokeEffect } from "../../../src/core/simulation/wind/stroke-target.ts";
import {
  createGardenWithPlants,
  createSimplePlant,
  executeStraightStroke,
  executeStroke,
  filterEventsByType,
  listTiles,
  simulateSeconds,
} from "./helpers.ts";

const ISLAND_SIZE = 12;
const TILES = listTiles(ISLAND_SIZE);

/**
 * Creates a garden in which flower1 and flower2 are 1 to 10 tiles apart. Each other tile has a
 * plant of random height with probability `density`.
 */
function createWindFixture(seed: number, density: number) {
  const rng = createRng(`layout ${seed}`);
  const sourceTile = rng.pick(TILES);
  const targetTile = rng.pick(
    TILES.filter((tile) => tile !== sourceTile && getDistance(tile, sourceTile) <= 1 + (seed % 10)),
  );
  const otherTiles = TILES.filter(
    (tile) => tile !== sourceTile && tile !== targetTile && rng.chance(density),
  );
  const plants = [sourceTile, targetTile, ...otherTiles].map((tile) => ({
    tile,
    plant: createSimplePlant("red", rng.pick([0.2, 2, 9])),
  }));
  const garden = createGarden({ seed, size: ISLAND_SIZE, beeCount: 0, plants });
  simulateSeconds(garden, rng.range(0, 3));
  return { garden, rng, sourceTile, targetTile };
}

/** Creates a straight or sinusoidal path with jitter. Each end is off by up to 0.3 tile. */
function createNoisyPath(rng: Rng, start: Point, end: Point): Point[] {
  const [deltaX, deltaY] = [end[0] - start[0], end[1] - start[1]];
  const halfWaveCount = rng.pick([1, 1, 2, 3]);
  const amplitude = rng.pick([0, rng.range(-0.5, 0.5)]);
  return Array.from({ length: 31 }, (_, index) => {
    const fraction = index / 30;
    const lateralOffset =
      (amplitude / halfWaveCount) * Math.sin(Math.PI * halfWaveCount * fraction);
    const sampleJitter = () => rng.range(-1, 1) * (index % 30 === 0 ? 0.2 : 0.04);
    return [
      start[0] + deltaX * fraction - deltaY * lateralOffset + sampleJitter(),
      start[1] + deltaY * fraction + deltaX * lateralOffset + sampleJitter(),
    ];
  });
}

function runTrials<Result>(trialCount: number, runTrial: (seed: number) => Result): Result[] {
  return Array.from({ length: trialCount }, (_, seed) => runTrial(seed));
}

const getSuccessRate = (successes: boolean[]) => mean(successes.map(Number));

const isIntendedCross = ({ flowerId, donorId }: { flowerId: string; donorId: string }) =>
  flowerId === "flower2" && donorId === "flower1";

const simulatePollinations = (garden: Garden) =>
  filterEventsByType(simulateSeconds(garden, 10), "pollinated");

function runPollinationTrial(seed: number, density: number) {
  const { garden, rng, sourceTile, targetTile } = createWindFixture(seed, density);
  executeStroke(garden, createNoisyPath(rng, sourceTile, targetTile));
  return simulatePollinations(garden);
}

describe("over many random layouts", () => {
  test("a stroke from one flower to another pollinates it within 10 seconds", () => {
    const successes = runTrials(100, (seed) => runPollinationTrial(seed, 0).some(isIntendedCross));
    expect(getSuccessRate(successes)).toBeGreaterThanOrEqual(0.98);
  });

  test("at a density of 0.75, the donor is correct and no other flower is pollinated", () => {
    const trials = runTrials(100, (seed) => runPollinationTrial(seed, 0.75));
    const successes = trials.map((events) => events.some(isIntendedCross));
    const unintendedCounts = trials.map(
      (events) => events.filter((event) => !isIntendedCross(event)).length,
    );
    expect(getSuccessRate(successes)).toBeGreaterThanOrEqual(0.98);
    expect(mean(unintendedCounts)).toBeLessThan(0.03);
  });

  test("a stroke perpendicular to the second flower's direction does not pollinate it", () => {
    const pollinationCounts = runTrials(100, (seed) => {
      const { garden, rng, sourceTile, targetTile } = createWindFixture(seed, 0);
      const scale = (rng.pick([1, -1]) * rng.range(0.5, 6)) / getDistance(sourceTile, targetTile);
      executeStraightStroke(garden, sourceTile, [
        sourceTile[0] - (targetTile[1] - sourceTile[1]) * scale,
        sourceTile[1] + (targetTile[0] - sourceTile[0]) * scale,
      ]);
      return simulatePollinations(garden).length;
    });
    expect(mean(pollinationCounts)).toBe(0);
  });

  test("a stroke from a seed or its mother to a free tile lands the seed on that tile", () => {
    const successes = runTrials(60, (seed) => {
      const { garden, rng, sourceTile, targetTile } = createWindFixture(seed, 0.5);
      executeStraightStroke(garden, sourceTile, targetTile);
      while (garden.seeds.length === 0) simulateSeconds(garden, 0.5);
      simulateSeconds(garden, rng.range(0, 7));
      const landingTile = rng.pick(TILES.filter((tile) => garden.occupancy.freeTiles.has(tile)));
      const start = seed % 2 ? targetTile : garden.seeds[0].position;
      executeStroke(garden, createNoisyPath(rng, start, landingTile));
      const [birth] = filterEventsByType(simulateSeconds(garden, 14), "birth");
      return getDistance(birth.tile, landingTile) === 0;
    });
    expect(getSuccessRate(successes)).toBeGreaterThanOrEqual(0.95);
  });

  test("two intersecting strokes drawn within a second both pollinate their targets", () => {
    const successes = runTrials(60, (seed) => {
      const rng = createRng(seed);
      const tiles: Tile[] = [
        [0, 1 + rng.int(6)],
        [7, 1 + rng.int(6)],
        [1 + rng.int(6), 0],
        [1 + rng.int(6), 7],
      ];
      const garden = createGardenWithPlants(tiles);
      executeStroke(garden, createNoisyPath(rng, tiles[0], tiles[1]));
      simulateSeconds(garden, rng.range(0, 1));
      executeStroke(garden, createNoisyPath(rng, tiles[2], tiles[3]));
      const crosses = simulatePollinations(garden).map(
        ({ donorId, flowerId }) => `${donorId} ${flowerId}`,
      );
      return String(crosses.sort()) === "flower1 flower2,flower3 flower4";
    });
    expect(getSuccessRate(successes)).toBeGreaterThanOrEqual(0.9);
  });

  test("resolveStrokeTarget predicts the flowers that a stroke crosses", () => {
    const successes = runTrials(60, (seed) => {
      const { garden, rng } = createWindFixture(seed, 0.5);
      const pickPoint = (): Point => [rng.range(0, ISLAND_SIZE - 1), rng.range(0, ISLAND_SIZE - 1)];
      const path = createNoisyPath(rng, pickPoint(), pickPoint());
      const { sourceFlower, targetFlower } = predictWindStrokeEffect(garden, path);
      executeStroke(garden, path);
      const [event] = simulatePollinations(garden);
      return (
        event?.flowerId === targetFlower?.id &&
        (!targetFlower || event.donorId === sourceFlower?.id)
      );
    });
    expect(getSuccessRate(successes)).toBeGreaterThanOrEqual(0.95);
  });
});
