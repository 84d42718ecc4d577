import { expect, test } from "vitest";
import { createRng } from "../../../src/core/math/rng.ts";
import { TileSet } from "../../../src/core/simulation/tile-set.ts";
import {
  createIslandLayout,
  getDistance,
  type Point,
  type Tile,
} from "../../../src/core/simulation/tiles.ts";

test.each([
  ["all", ["1111", "1111", "1111", "1111"]],
  ["rows", ["1111", "0000", "1111", "0000"]],
  ["checker", ["1010", "0101", "1010", "0101"]],
  ["ring", ["0110", "1001", "1001", "0110"]],
] as const)("the pattern %s has the expected soil tiles", (pattern, expectedRows) => {
  expect(createIslandLayout(4, pattern).soil.match(/.{4}/g)).toEqual(expectedRows);
});

test("findNearestTile agrees with a linear scan", () => {
  const rng = createRng(1);
  for (let trial = 0; trial < 200; trial++) {
    const tileSet = new TileSet(9);
    const tiles = Array.from({ length: 1 + rng.int(6) }, (): Tile => [rng.int(9), rng.int(9)]);
    for (const tile of tiles) tileSet.set(tile, true);
    const point: Point = [rng.range(-3, 12), rng.range(-3, 12)];
    expect(getDistance(tileSet.findNearestTile(point), point)).toBe(
      Math.min(...tiles.map((tile) => getDistance(tile, point))),
    );
  }
});
