import { clamp } from "../math/scalar.ts";
import {
  getTileAtIndex,
  getVectorLength,
  isTileOnIsland,
  type Point,
  type Tile,
  toTileIndex,
} from "./tiles.ts";

/**
 * A set of tiles that finds its nth member in logarithmic time, using a Fenwick tree. Members are
 * ranked by tile index, not insertion order, so reloading a garden does not change random picks.
 */
export class TileSet {
  count = 0;
  private readonly islandSize: number;
  private readonly memberFlags: Uint8Array;
  private readonly fenwickTree: Uint16Array;

  constructor(islandSize: number) {
    this.islandSize = islandSize;
    this.memberFlags = new Uint8Array(islandSize * islandSize);
    this.fenwickTree = new Uint16Array(islandSize * islandSize + 1);
  }

  has(tile: Tile): boolean {
    const { islandSize } = this;
    return (
      isTileOnIsland(islandSize, tile) && this.memberFlags[toTileIndex(islandSize, tile)] === 1
    );
  }

  set(tile: Tile, isMember: boolean): void {
    const tileIndex = toTileIndex(this.islandSize, tile);
    const delta = Number(isMember) - this.memberFlags[tileIndex];
    if (delta === 0) return;
    this.memberFlags[tileIndex] += delta;
    this.count += delta;
    for (let node = tileIndex + 1; node < this.fenwickTree.length; node += node & -node) {
      this.fenwickTree[node] += delta;
    }
  }

  /** Returns the member at the zero-based `rank`, which must be less than `count`. */
  getNthTile(rank: number): Tile {
    const { fenwickTree } = this;
    let tileIndex = 0;
    let remainingRank = rank;
    for (let stride = 1 << (31 - Math.clz32(this.memberFlags.length)); stride > 0; stride >>= 1) {
      const node = tileIndex + stride;
      if (node < fenwickTree.length && fenwickTree[node] <= remainingRank) {
        tileIndex = node;
        remainingRank -= fenwickTree[node];
      }
    }
    return getTileAtIndex(this.islandSize, tileIndex);
  }

  /** Returns the nearest member within `maxDistance` tiles, searching in expanding square rings. */
  findNearestTile([x, y]: Point, maxDistance = Number.POSITIVE_INFINITY): Tile | null {
    const { islandSize, memberFlags } = this;
    const centreColumn = clamp(Math.round(x), 0, islandSize - 1);
    const centreRow = clamp(Math.round(y), 0, islandSize - 1);
    let nearestIndex = -1;
    let nearestDistance = maxDistance;
    for (
      let radius = 0;
      this.count > 0 && radius < islandSize && radius - 0.5 <= nearestDistance;
      radius++
    ) {
      const lastRow = Math.min(centreRow + radius, islandSize - 1);
      for (let row = Math.max(centreRow - radius, 0); row <= lastRow; row++) {
        const stride = Math.abs(row - centreRow) === radius ? 1 : 2 * radius;
        for (
          let column = centreColumn - radius;
          column <= centreColumn + radius;
          column += stride
        ) {
          const tileIndex = row * islandSize + column;
          if (column < 0 || column >= islandSize || !memberFlags[tileIndex]) continue;
          const distance = getVectorLength(column - x, row - y);
          if (distance < nearestDistance || (nearestIndex < 0 && distance === nearestDistance)) {
            nearestDistance = distance;
            nearestIndex = tileIndex;
          }
        }
      }
    }
    return nearestIndex < 0 ? null : getTileAtIndex(islandSize, nearestIndex);
  }
}
