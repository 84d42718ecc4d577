import { Box3, Plane, type Ray, Vector3 } from "three";
import type { Garden } from "../core/simulation/garden.ts";
import type { Specimen } from "../core/simulation/specimen.ts";
import { getSpecimenAtTile } from "../core/simulation/specimen-registry.ts";
import { isTileOnIsland, type Tile } from "../core/simulation/tiles.ts";
import type { AirborneSeed } from "../core/simulation/wind/seed-state.ts";
import { getPlantTransform } from "./objects/plants/plant-transform.ts";
import { getSeedPosition, PAPPUS_RADIUS_TILES } from "./objects/seeds.ts";

const MAX_PLANT_HEIGHT_TILES = 6;
/** The farthest that a flower can be from its plant's tile and still be picked. */
const MAX_FLOWER_OVERHANG_TILES = 2;
const MIN_FLOWER_PICK_RADIUS_TILES = 0.15;
const STEM_PICK_RADIUS_TILES = 0.16;
/** Replaces the stem's pick radius below `FOLIAGE_HEIGHT_TILES`, where leaves surround it. */
const FOLIAGE_PICK_RADIUS_TILES = 0.4;
const FOLIAGE_HEIGHT_TILES = 0.5;
const SEED_PICK_RADIUS_TILES = 1.3 * PAPPUS_RADIUS_TILES;
/** Added to the cost of a stem hit, so that any flower hit takes precedence. */
const STEM_PICK_PENALTY = 1e6;

export interface PlantHit {
  readonly specimen: Specimen;
  /** "foliage" is the part of the stem that is close to the ground. */
  readonly part: "flower" | "stem" | "foliage";
  /** The centre of the flower that was hit, or the nearest point on the stem. */
  readonly point: Vector3;
}

export interface SeedHit {
  readonly seed: AirborneSeed;
  /** The distance in tiles from the ray to the centre of the pappus. */
  readonly distance: number;
  /** Whether the ray hits the seed itself, and not only the tolerance around it. */
  readonly isDirect: boolean;
}

/** Returns the intersection of `ray` with the plane y = `height`, or null if there is none. */
export function intersectHorizontalPlane(ray: Ray, height: number): Vector3 | null {
  return ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -height), new Vector3());
}

/** Returns the tile at which `ray` meets the ground, or null if that is off the island. */
export function pickTile(ray: Ray, { layout }: Garden): Tile | null {
  const point = intersectHorizontalPlane(ray, 0);
  if (!point) return null;
  // Adding 0 turns -0 into 0.
  const tile: Tile = [Math.round(point.x) + 0, Math.round(point.z) + 0];
  return isTileOnIsland(layout.size, tile) ? tile : null;
}

/** Broad phase: marches `ray` over the tile grid, so the cost does not depend on the plant count. */
function findPlantsNearRay(ray: Ray, garden: Garden): Specimen[] {
  const { size } = garden.layout;
  const bounds = new Box3(
    new Vector3(-MAX_FLOWER_OVERHANG_TILES - 1, -0.5, -MAX_FLOWER_OVERHANG_TILES - 1),
    new Vector3(
      size + MAX_FLOWER_OVERHANG_TILES,
      MAX_PLANT_HEIGHT_TILES,
      size + MAX_FLOWER_OVERHANG_TILES,
    ),
  );
  const point = bounds.containsPoint(ray.origin)
    ? ray.origin.clone()
    : ray.intersectBox(bounds, new Vector3());
  const candidates: Specimen[] = [];
  let [previousX, previousZ] = [Number.NaN, Number.NaN];
  bounds.expandByScalar(0.01);
  for (; point && bounds.containsPoint(point); point.add(ray.direction)) {
    const [x, z] = [Math.round(point.x), Math.round(point.z)];
    for (
      let column = x - MAX_FLOWER_OVERHANG_TILES;
      column <= x + MAX_FLOWER_OVERHANG_TILES;
      column++
    ) {
      for (let row = z - MAX_FLOWER_OVERHANG_TILES; row <= z + MAX_FLOWER_OVERHANG_TILES; row++) {
        const wasVisited =
          Math.max(Math.abs(column - previousX), Math.abs(row - previousZ)) <=
          MAX_FLOWER_OVERHANG_TILES;
        const specimen = !wasVisited && getSpecimenAtTile(garden, [column, row]);
        if (specimen) candidates.push(specimen);
      }
    }
    [previousX, previousZ] = [x, z];
  }
  return candidates;
}

/** Returns the frontmost flower that `ray` hits, or failing that the nearest stem or foliage. */
export function pickPlant(ray: Ray, garden: Garden): PlantHit | null {
  let bestHit: PlantHit | null = null;
  let lowestCost = Number.POSITIVE_INFINITY;
  const recordHit = (hit: PlantHit, cost: number): void => {
    if (cost < lowestCost) [bestHit, lowestCost] = [hit, cost];
  };
  for (const specimen of findPlantsNearRay(ray, garden)) {
    const { flowerCentres, flowerRadius, rootPosition, boundingSphere } =
      getPlantTransform(specimen);
    const maxDistance = boundingSphere.radius + FOLIAGE_PICK_RADIUS_TILES;
    if (ray.distanceToPoint(boundingSphere.center) > maxDistance) continue;
    const flowerPickRadius = Math.max(flowerRadius, MIN_FLOWER_PICK_RADIUS_TILES);
    for (const centre of flowerCentres) {
      const relativeDistance = ray.distanceToPoint(centre) / flowerPickRadius;
      if (relativeDistance < 1.1) {
        // The second term lets a hit on a flower's centre outrank one on the edge of a nearer flower.
        const cost = centre.distanceTo(ray.origin) + 6 * relativeDistance ** 2;
        recordHit({ specimen, part: "flower", point: centre }, cost);
      }
      const point = new Vector3();
      // Rounding can make the squared distance negative for a ray that passes through the stem.
      const stemDistance = Math.sqrt(
        Math.max(ray.distanceSqToSegment(rootPosition, centre, undefined, point), 0),
      );
      const isFoliage = point.y < FOLIAGE_HEIGHT_TILES;
      if (stemDistance < (isFoliage ? FOLIAGE_PICK_RADIUS_TILES : STEM_PICK_RADIUS_TILES)) {
        recordHit(
          { specimen, part: isFoliage ? "foliage" : "stem", point },
          STEM_PICK_PENALTY + stemDistance,
        );
      }
    }
  }
  return bestHit;
}

/** Returns the nearest seed that `ray` hits or misses by at most `toleranceRadians`. */
export function pickSeed(ray: Ray, { seeds }: Garden, toleranceRadians: number): SeedHit | null {
  let nearestHit: SeedHit | null = null;
  for (const seed of seeds) {
    if (seed.state === "carried") continue;
    const position = getSeedPosition(seed);
    const distance = ray.distanceToPoint(position);
    const isDirect = distance < SEED_PICK_RADIUS_TILES;
    const isHit = isDirect || distance <= toleranceRadians * position.distanceTo(ray.origin);
    if (isHit && (!nearestHit || distance < nearestHit.distance)) {
      nearestHit = { seed, distance, isDirect };
    }
  }
  return nearestHit;
}
