import type { Garden } from "../garden.ts";
import type { Specimen } from "../specimen.ts";
import { findNearestFlower } from "../specimen-registry.ts";
import { getDistance, type Point, type Tile } from "../tiles.ts";
import { clampToWindField } from "./path.ts";
import type { AirborneSeed } from "./seed-state.ts";

/** Maximum distances from the start of a stroke to the flower or seed that it picks up. */
const POLLEN_PICKUP_RADIUS_TILES = 1;
const SEED_PICKUP_RADIUS_TILES = 0.75;
/** Maximum distance from where pollen lands to the flower that it pollinates. */
export const POLLINATION_RADIUS_TILES = 0.75;
const GENERATED_STROKE_SEGMENT_COUNT = 16;

/** The predicted effect of a stroke. It carries either pollen or a seed. */
export interface WindStrokeTarget {
  /** The flower that would donate pollen. */
  readonly sourceFlower: Specimen | null;
  /** The flower that would receive it. */
  readonly targetFlower: Specimen | null;
  /** The seed that would be carried. */
  readonly seed: AirborneSeed | null;
  /** The tile on which `seed` would sprout, or null if it would go to the seed bank. */
  readonly landingTile: Tile | null;
}

function findNearestSeed(garden: Garden, point: Point): AirborneSeed | null {
  let nearestSeed: AirborneSeed | null = null;
  let nearestDistance = SEED_PICKUP_RADIUS_TILES;
  for (const seed of garden.seeds) {
    const distance = getDistance(seed.position, point);
    if (seed.state !== "carried" && distance <= nearestDistance) {
      nearestSeed = seed;
      nearestDistance = distance;
    }
  }
  return nearestSeed;
}

/** Predicts the effect of a stroke without changing `garden`. `path` must not be empty. */
export function predictWindStrokeEffect(garden: Garden, path: readonly Point[]): WindStrokeTarget {
  const start = clampToWindField(path[0], garden.layout.size);
  const end = clampToWindField(path[path.length - 1], garden.layout.size);
  const sourceFlower = findNearestFlower(garden, start, POLLEN_PICKUP_RADIUS_TILES);
  const flowerAtEnd = findNearestFlower(garden, end, POLLINATION_RADIUS_TILES);
  const targetFlower = sourceFlower && flowerAtEnd !== sourceFlower ? flowerAtEnd : null;
  const seed = findNearestSeed(garden, start);
  // A seed floats near its mother, so a stroke from her to another flower must still carry pollen.
  const prefersPollen =
    targetFlower &&
    sourceFlower?.tile &&
    seed &&
    getDistance(sourceFlower.tile, start) <= getDistance(seed.position, start);
  if (!seed || prefersPollen) return { sourceFlower, targetFlower, seed: null, landingTile: null };
  const landingTile = garden.occupancy.freeTiles.findNearestTile(end);
  return { sourceFlower: null, targetFlower: null, seed, landingTile };
}

/** Creates a shallow arc from `start` to `end`, for strokes that are not drawn with a pointer. */
export function createWindStrokeArc(start: Point, end: Point): Point[] {
  const [deltaX, deltaY] = [end[0] - start[0], end[1] - start[1]];
  return Array.from({ length: GENERATED_STROKE_SEGMENT_COUNT + 1 }, (_, index) => {
    const fraction = index / GENERATED_STROKE_SEGMENT_COUNT;
    const lateralOffset = 0.5 * fraction * (1 - fraction);
    return [
      start[0] + deltaX * fraction - deltaY * lateralOffset,
      start[1] + deltaY * fraction + deltaX * lateralOffset,
    ];
  });
}
