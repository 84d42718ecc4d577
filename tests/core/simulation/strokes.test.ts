import { mean } from "simple-statistics";
import { expect, test } from "vitest";
import { createRng } from "../../../src/core/math/rng.ts";
import { createGarden } from "../../../src/core/simulation/create-garden.ts";
import type { SimulationEvent } from "../../../src/core/simulation/events.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import { getDistance, type Point, type Tile } from "../../../src/core/simulation/tiles.ts";
import { sampleWind } from "../../../src/core/simulation/wind/field.ts";
import { getGustVortices } from "../../../src/core/simulation/wind/gust.ts";
import { createWindStrokeArc } from "../../../src/core/simulation/wind/stroke-target.ts";
import {
  createGardenWithPlants,
  createSimplePlant,
  executeStraightStroke,
  executeStroke,
  filterEventsByType,
  listTiles,
  simulateSeconds,
} from "./helpers.ts";

const getStrokeMessages = (events: SimulationEvent[]) =>
  filterEventsByType(events, "strokeResult").map(({ message }) => message);

const createTwoFlowerGarden = (secondTile: Tile) => createGardenWithPlants([[0, 0], secondTile]);

test("adjacent flowers emit ambient pollen, which never pollinates without a stroke", () => {
  const garden = createGardenWithPlants(listTiles(12).slice(0, 60), { size: 12 });
  expect(simulateSeconds(garden, 120)).toEqual([]);
  const { sourcePlantNumbers, count } = garden.pollen;
  expect(new Set(sourcePlantNumbers.subarray(0, count)).size).toBeGreaterThan(50);
});

test("a seed floats for at least 8 seconds, then sprouts next to its mother", () => {
  const garden = createTwoFlowerGarden([4, 4]);
  executeStroke(garden, createWindStrokeArc([0, 0], [4, 4]));
  const events = simulateSeconds(garden, 20);
  const [seedSet] = filterEventsByType(events, "seedSet");
  const [birth] = filterEventsByType(events, "birth");
  expect(getStrokeMessages(events)).toEqual(["flower1 pollinated flower2."]);
  expect(birth).toMatchObject({
    id: "flower3",
    parentIds: ["flower1", "flower2"],
    pollinator: "wind",
  });
  expect(birth.timeSeconds - seedSet.timeSeconds).toBeGreaterThanOrEqual(8);
  expect(getDistance(birth.tile, [4, 4])).toBeLessThan(1.5);
});

test("a seed goes to the seed bank if no tile is free", () => {
  const garden = createGardenWithPlants(listTiles(4), { size: 4 });
  executeStraightStroke(garden, [0, 0], [3, 3]);
  expect(filterEventsByType(simulateSeconds(garden, 20), "birth")).toMatchObject([
    { id: "flower17", tile: null },
  ]);
  expect(garden.bankIds).toEqual(["flower17"]);
});

test("a stroke from a seed's mother to another flower carries pollen, not the seed", () => {
  const garden = createTwoFlowerGarden([4, 4]);
  executeStraightStroke(garden, [0, 0], [4, 4]);
  simulateSeconds(garden, 4);
  executeStraightStroke(garden, [4, 4], [0, 0]);
  expect(getStrokeMessages(simulateSeconds(garden, 4))).toEqual(["flower2 pollinated flower1."]);
  expect(garden.seeds.map(({ state }) => state)).toEqual(["floating", "floating"]);
});

test("a self-intersecting stroke pollinates its target", () => {
  const path = Array.from({ length: 101 }, (_, index): Point => {
    const angle = (index / 100) * 4 * Math.PI;
    return [1 + index / 20 + 1.5 * Math.sin(angle), 2 + 1.5 * (1 - Math.cos(angle))];
  });
  const garden = createGardenWithPlants([
    [1, 2],
    [6, 2],
  ]);
  executeStroke(garden, path);
  expect(getStrokeMessages(simulateSeconds(garden, 25))).toEqual(["flower1 pollinated flower2."]);
});

test("a stroke across the largest island pollinates its target", () => {
  const corners: Tile[] = [
    [0, 0],
    [127, 127],
  ];
  const garden = createGardenWithPlants(corners, { size: 128 });
  executeStroke(garden, corners);
  expect(getStrokeMessages(simulateSeconds(garden, 25))).toEqual(["flower1 pollinated flower2."]);
});

test("the wind follows the path, is zero away from it, and has curl of both signs", () => {
  const garden = createGardenWithPlants([]);
  executeStraightStroke(garden, [0, 3], [7, 3]);
  simulateSeconds(garden, 1.2);
  const getWind = (x: number, y: number) => {
    const velocity = new Float64Array(2);
    sampleWind(garden.windField, x, y, velocity);
    return [...velocity];
  };
  expect(getWind(4, 3)[0]).toBeGreaterThan(3);
  expect(getWind(4, 5)).toEqual([0, 0]);
  const curls = getGustVortices(garden.gusts[0]).map(
    ({ x, y }) =>
      getWind(x + 0.2, y)[1] -
      getWind(x - 0.2, y)[1] -
      getWind(x, y + 0.2)[0] +
      getWind(x, y - 0.2)[0],
  );
  expect(Math.max(...curls)).toBeGreaterThan(2);
  expect(Math.min(...curls)).toBeLessThan(-2);
});

test("carried pollen passes above the tallest flower along the path", () => {
  const garden = createGarden({
    seed: 1,
    plants: [
      { tile: [0, 0], plant: createSimplePlant("red", 1) },
      { tile: [3, 0], plant: createSimplePlant("red", 6) },
      { tile: [7, 0], plant: createSimplePlant("red", 1) },
    ],
  });
  executeStraightStroke(garden, [0, 0], [7, 0]);
  simulateSeconds(garden, 1.1);
  const { count, grains, gustIds } = garden.pollen;
  const heights = [...gustIds.subarray(0, count)].flatMap((gustId, index) =>
    gustId ? [grains[index * 4 + 2]] : [],
  );
  expect(mean(heights)).toBeGreaterThan(6);
});

function createRandomPoints(count: number): Point[] {
  const rng = createRng("scribble");
  return Array.from({ length: count }, () => [rng.range(-3, 11), rng.range(-3, 11)]);
}

test.each<[string, Point[], RegExp]>([
  ["an empty path", [], /too short/],
  ["a tap", [[0, 0]], /too short/],
  [
    "a tap with jitter",
    [
      [0, 0],
      [0.02, 0.01],
      [0, 0],
    ],
    /too short/,
  ],
  [
    "a path of non-finite points",
    [
      [Number.NaN, 0],
      [0, Number.POSITIVE_INFINITY],
    ],
    /too short/,
  ],
  [
    "a path outside the island",
    [
      [-40, 3],
      [3, 900],
    ],
    /nothing to carry/,
  ],
  [
    "a path that leaves the island",
    [
      [0, 0],
      [1e12, -1e12],
    ],
    /no flower grows/,
  ],
  [
    "a closed path",
    [
      [0, 0],
      [3, 0],
      [0, 3],
      [0, 0],
    ],
    /fell back/,
  ],
  [
    "a path of 10,000 random points",
    [[0, 0], ...createRandomPoints(10_000), [7, 7]],
    /flower1 pollinated flower2/,
  ],
])("%s gives one result, and the wind is zero after 9 seconds", (_, path, expectedMessage) => {
  const garden = createTwoFlowerGarden([7, 7]);
  executeStroke(garden, path);
  expect(getStrokeMessages(simulateSeconds(garden, 9))).toEqual([
    expect.stringMatching(expectedMessage),
  ]);
  expect(garden.gusts).toEqual([]);
  expect(garden.windField.velocity.every((component) => component === 0)).toBe(true);
  expect(garden.pollen.grains.every(Number.isFinite)).toBe(true);
});

test("pollen that lands on an unopened plant gives a result that says so", () => {
  const garden = createGardenWithPlants([[0, 0]]);
  executeCommand(garden, {
    type: "addPlants",
    plants: [{ plant: createSimplePlant() }],
    tile: [2, 0],
  });
  executeStraightStroke(garden, [0, 0], [2, 0]);
  expect(getStrokeMessages(simulateSeconds(garden, 5))).toEqual([
    expect.stringMatching(/flower2, which has not opened/),
  ]);
});
