import { lerp } from "../math/scalar.ts";

/** A position in the ground plane, in tiles. Tile centres have integer coordinates. */
export type Point = readonly [x: number, y: number];
export type Tile = readonly [column: number, row: number];

/** Island sizes are in tiles per side. */
export const MIN_ISLAND_SIZE = 4;
export const MAX_ISLAND_SIZE = 128;
export const DEFAULT_ISLAND_SIZE = 8;
export const SOIL_PATTERNS = ["all", "rows", "checker", "ring", "painted"] as const;
export type SoilPattern = (typeof SOIL_PATTERNS)[number];

/** Radii of the "ring" pattern, as fractions of the island size. */
const SOIL_RING_INNER_RADIUS_FRACTION = 0.27;
const SOIL_RING_OUTER_RADIUS_FRACTION = 0.5;

export interface IslandLayout {
  /** Tiles per side. */
  readonly size: number;
  readonly pattern: SoilPattern;
  /** One character per tile in row-major order: "1" for plantable soil and "0" for moss. */
  readonly soil: string;
}

/** Uses `Math.sqrt` because `Math.hypot` rounds differently between JavaScript engines. */
export function getVectorLength(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function getDistance(from: Point, to: Point): number {
  return getVectorLength(from[0] - to[0], from[1] - to[1]);
}

export function lerpPoints(from: Point, to: Point, fraction: number): Point {
  return [lerp(from[0], to[0], fraction), lerp(from[1], to[1], fraction)];
}

/** Returns the row-major index of a tile. */
export function toTileIndex(islandSize: number, [column, row]: Tile): number {
  return row * islandSize + column;
}

export function getTileAtIndex(islandSize: number, tileIndex: number): Tile {
  return [tileIndex % islandSize, Math.floor(tileIndex / islandSize)];
}

export function isTileOnIsland(islandSize: number, tile: Tile): boolean {
  return tile.every((value) => Number.isInteger(value) && value >= 0 && value < islandSize);
}

export function isSoilTile({ size, soil }: IslandLayout, tile: Tile): boolean {
  return isTileOnIsland(size, tile) && soil[toTileIndex(size, tile)] === "1";
}

/** The "painted" pattern copies the tiles of `previous`. Tiles outside `previous` are soil. */
export function createIslandLayout(
  size: number,
  pattern: SoilPattern,
  previous?: IslandLayout,
): IslandLayout {
  const centre = (size - 1) / 2;
  const soilPredicates: Record<SoilPattern, (tile: Tile) => boolean> = {
    all: () => true,
    rows: ([, row]) => row % 2 === 0,
    checker: ([column, row]) => (column + row) % 2 === 0,
    ring: (tile) => {
      const radiusFraction = getDistance(tile, [centre, centre]) / size;
      return (
        radiusFraction > SOIL_RING_INNER_RADIUS_FRACTION &&
        radiusFraction <= SOIL_RING_OUTER_RADIUS_FRACTION
      );
    },
    painted: (tile) =>
      !previous || !isTileOnIsland(previous.size, tile) || isSoilTile(previous, tile),
  };
  const soilFlags = Array.from({ length: size * size }, (_, tileIndex) =>
    soilPredicates[pattern](getTileAtIndex(size, tileIndex)) ? "1" : "0",
  );
  return { size, pattern, soil: soilFlags.join("") };
}

/** Sets `tiles` to soil or moss. Returns `layout` itself if no tile changes. */
export function paintIslandTiles(
  layout: IslandLayout,
  tiles: readonly Tile[],
  isSoil: boolean,
): IslandLayout {
  const { size } = layout;
  const soilFlags = [...layout.soil];
  for (const tile of tiles) {
    if (isTileOnIsland(size, tile)) soilFlags[toTileIndex(size, tile)] = isSoil ? "1" : "0";
  }
  const soil = soilFlags.join("");
  return soil === layout.soil ? layout : { size, pattern: "painted", soil };
}

/** Formats `tile` for a message. Like the fields of the page, it counts from 1. */
export function formatTile([column, row]: Tile): string {
  return `column ${column + 1}, row ${row + 1}`;
}
