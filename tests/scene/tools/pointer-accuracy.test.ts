import { describe, expect, test } from "vitest";
import { TAU } from "../../../src/core/math/scalar.ts";
import { createGarden } from "../../../src/core/simulation/create-garden.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import type { Garden } from "../../../src/core/simulation/garden.ts";
import { getSpecimen } from "../../../src/core/simulation/specimen-registry.ts";
import type { Tile } from "../../../src/core/simulation/tiles.ts";
import { createWindStrokeArc } from "../../../src/core/simulation/wind/stroke-target.ts";
import { createRng, type Rng } from "../../../src/index.ts";
import type { ScreenPoint } from "../../../src/scene/camera/projection.ts";
import { getSeedPosition } from "../../../src/scene/objects/seeds.ts";
import {
  createGardenWithPlants,
  filterEventsByType,
  simulateSeconds,
} from "../../core/simulation/helpers.ts";
import { createPointerFixture, createPointerInput, VIEWPORTS } from "../pointer-fixture.ts";

const RANDOM_SEEDS = Array.from({ length: 12 }, (_, index) => index + 1);

/** Creates the default garden, with a seed that floats by its mother, flower2. */
function createGardenWithSeed(randomSeed: number): Garden {
  const garden = createGarden({ seed: randomSeed });
  const [start, end] = garden.islandIds.map((id) => getSpecimen(garden, id).tile as Tile);
  executeCommand(garden, { type: "drawStroke", path: createWindStrokeArc(start, end) });
  for (let second = 0; second < 10 && garden.seeds.length === 0; second++) {
    simulateSeconds(garden, 1);
  }
  expect(garden.seeds).toHaveLength(1);
  return garden;
}

function offsetRandomly({ x, y }: ScreenPoint, distancePx: number, rng: Rng): ScreenPoint {
  const angle = rng.range(0, TAU);
  return { x: x + distancePx * Math.cos(angle), y: y + distancePx * Math.sin(angle) };
}

/** Picks a free tile that no flower hides from the camera. */
function pickVisibleTile(fixture: ReturnType<typeof createPointerFixture>, rng: Rng): Tile {
  const { freeTiles } = fixture.session.store.getState().garden.occupancy;
  const tiles = Array.from({ length: freeTiles.count }, (_, rank) => freeTiles.getNthTile(rank));
  const isVisible = (tile: Tile) =>
    fixture.resolveTarget(fixture.getTilePoint(tile)).plantHit?.part !== "flower";
  return rng.pick(tiles.filter(isVisible));
}

function simulateBirthTile(garden: Garden): Tile | null | undefined {
  return filterEventsByType(simulateSeconds(garden, 12), "birth")[0]?.tile;
}

describe.each(Object.entries(VIEWPORTS))("on a %s", (_device, viewport) => {
  test.each([0, 13, 25])(
    "a stroke from %d px off a seed lands it on the chosen tile",
    (offsetPx) => {
      for (const randomSeed of RANDOM_SEEDS) {
        const rng = createRng(`${randomSeed} ${offsetPx}`);
        const garden = createGardenWithSeed(randomSeed);
        const fixture = createPointerFixture(garden, "wind", viewport);
        const seedPoint = fixture.toScreenPoint(getSeedPosition(garden.seeds[0]));
        const tile = pickVisibleTile(fixture, rng);
        fixture.dragBetween(offsetRandomly(seedPoint, offsetPx, rng), fixture.getTilePoint(tile));
        expect(simulateBirthTile(garden), `random seed ${randomSeed}`).toEqual(tile);
      }
    },
  );

  test("a stroke from a seed's mother lands the seed on the chosen tile", () => {
    for (const randomSeed of RANDOM_SEEDS) {
      const garden = createGardenWithSeed(randomSeed);
      const fixture = createPointerFixture(garden, "wind", viewport);
      const tile = pickVisibleTile(fixture, createRng(randomSeed));
      fixture.dragBetween(fixture.getFlowerPoint("flower2"), fixture.getTilePoint(tile));
      expect(simulateBirthTile(garden), `random seed ${randomSeed}`).toEqual(tile);
    }
  });

  test("a seed that drifts during the drag still lands on the chosen tile", () => {
    const garden = createGardenWithSeed(1);
    const fixture = createPointerFixture(garden, "wind", viewport);
    const endPoint = fixture.getTilePoint([2, 5]);
    fixture.pressAndMove(fixture.toScreenPoint(getSeedPosition(garden.seeds[0])), endPoint);
    garden.seeds[0].position = [6, 6];
    fixture.dispatcher.handlePointerUp(createPointerInput(endPoint));
    expect(simulateBirthTile(garden)).toEqual([2, 5]);
  });

  test("a stroke from a seed's mother to another flower carries pollen", () => {
    for (const randomSeed of RANDOM_SEEDS) {
      const garden = createGardenWithSeed(randomSeed);
      const { dragBetween, getFlowerPoint } = createPointerFixture(garden, "wind", viewport);
      dragBetween(getFlowerPoint("flower2"), getFlowerPoint("flower1"));
      expect(filterEventsByType(simulateSeconds(garden, 8), "pollinated")).toMatchObject([
        { donorId: "flower2", flowerId: "flower1" },
      ]);
    }
  });

  test.each([10, 20])("dragging a flower by %d px leaves its plant on its tile", (distancePx) => {
    const rng = createRng(distancePx);
    const fixture = createPointerFixture(createGardenWithPlants([[4, 4]]), "move", viewport);
    const start = fixture.getFlowerPoint("flower1");
    for (let attempt = 0; attempt < 20; attempt++) {
      fixture.dragBetween(start, offsetRandomly(start, distancePx, rng));
      expect(fixture.getPlantTile("flower1")).toEqual([4, 4]);
    }
    expect(fixture.session.store.getState().undoLabel).toBeNull();
  });

  test("dropping a flower on another swaps the two plants, by drag or by taps", () => {
    for (const randomSeed of RANDOM_SEEDS) {
      const fixture = createPointerFixture(createGarden({ seed: randomSeed }), "move", viewport);
      const { dragBetween, tapAt, getFlowerPoint, getPlantTile } = fixture;
      const getTiles = () => [getPlantTile("flower1"), getPlantTile("flower2")];
      const initialTiles = getTiles();
      dragBetween(getFlowerPoint("flower1"), getFlowerPoint("flower2"));
      expect(getTiles()).toEqual(initialTiles.toReversed());
      tapAt(getFlowerPoint("flower1"));
      tapAt(getFlowerPoint("flower2"));
      expect(getTiles()).toEqual(initialTiles);
    }
  });

  test("a plant that is dragged by its base moves to the adjacent tile", () => {
    const fixture = createPointerFixture(createGardenWithPlants([[4, 4]]), "move", viewport);
    fixture.dragBetween(fixture.getTilePoint([4, 4]), fixture.getTilePoint([5, 4]));
    expect(fixture.getPlantTile("flower1")).toEqual([5, 4]);
  });
});
