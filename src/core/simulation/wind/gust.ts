import { clamp, smoothstep } from "../../math/scalar.ts";
import type { ParentSnapshot } from "../specimen.ts";
import { getVectorLength, type Point } from "../tiles.ts";
import { TICK_SECONDS } from "../time.ts";
import {
  addVortex,
  clearWindField,
  createWindField,
  updateCellsInSquare,
  type Vortex,
  WIND_FIELD_MARGIN_TILES,
  type WindField,
} from "./field.ts";
import { getPathLength, getPointAlongPath } from "./path.ts";

export const MAX_GUST_COUNT = 48;
/** The length of path that a gust's jet covers at one time. */
export const GUST_JET_LENGTH_TILES = 2.2;
/** How far the jet extends on each side of the path. */
const GUST_JET_RADIUS_TILES = 1.1;
/** The inflow toward the path per tile of distance from it, as a fraction of the gust's speed. */
const GUST_INFLOW_FRACTION_PER_TILE = 1.4;
/** The flow decelerates to zero over this final length of the path. */
const GUST_DECELERATION_LENGTH_TILES = 0.5;
const GUST_JET_SEGMENT_COUNT = 8;
/** How long the air rotates at the end of the path while the carried particles descend. */
const GUST_PARTICLE_SETTLE_SECONDS = 0.7;

const VORTEX_SPACING_TILES = 0.8;
const VORTEX_LIFETIME_SECONDS = 2.6;
const VORTEX_RADIANS_PER_SECOND = 8;
const VORTEX_SPEED_TILES_PER_SECOND = 1.3;
const VORTEX_LATERAL_OFFSET_TILES = 0.35;
/** The finite-difference step for the tangent of the path. */
const PATH_TANGENT_STEP_TILES = 0.3;

/** The wind of one stroke: a jet that travels along the path and sheds vortices. */
export interface Gust {
  /** The number of its stroke in the garden, from 1. */
  readonly id: number;
  /** Evenly spaced points. */
  readonly path: readonly Point[];
  /** The length of `path`, in tiles. */
  readonly length: number;
  /** In tiles per second. */
  readonly speed: number;
  /** The heights of the carried particles, in plant-string units. */
  readonly heights: readonly [start: number, cruise: number, end: number];
  /** The flower that emits a burst of pollen into this gust. */
  pollenDonor: ParentSnapshot | null;
  isCarryingPollen: boolean;
  ageTicks: number;
  /** The velocity due to this gust alone, on a small grid that moves with it. */
  readonly localField: WindField;
}

export function createGust(
  options: Pick<Gust, "id" | "path" | "heights" | "pollenDonor" | "ageTicks">,
): Gust {
  const length = getPathLength(options.path);
  return {
    ...options,
    length,
    speed: clamp(length / 4, 4, 8),
    isCarryingPollen: options.pollenDonor !== null,
    localField: createWindField(1),
  };
}

export function findGust(gusts: readonly Gust[], id: number): Gust | undefined {
  return gusts.find((gust) => gust.id === id);
}

/** Returns the distance that the jet's front has travelled, in tiles. It can exceed `gust.length`. */
export function getGustFrontDistance(gust: Gust): number {
  return gust.ageTicks * TICK_SECONDS * gust.speed;
}

/** Returns the time since the point `tilesBehindFront` behind the front passed the path's end. */
function getSecondsPastGustPathEnd(gust: Gust, tilesBehindFront: number): number {
  return (getGustFrontDistance(gust) - tilesBehindFront - gust.length) / gust.speed;
}

/** Returns the height toward which `gust` currently moves the particles that it carries. */
export function getGustTargetHeight(gust: Gust): number {
  return gust.heights[getSecondsPastGustPathEnd(gust, GUST_JET_LENGTH_TILES / 2) < 0 ? 1 : 2];
}

/** Whether the particles that `gust` carries have descended at the end of its path. */
export function hasGustSettled(gust: Gust): boolean {
  return getSecondsPastGustPathEnd(gust, GUST_JET_LENGTH_TILES) >= GUST_PARTICLE_SETTLE_SECONDS;
}

/** Whether the last vortex of `gust` has decayed. */
export function hasGustExpired(gust: Gust): boolean {
  return getSecondsPastGustPathEnd(gust, 0) >= VORTEX_LIFETIME_SECONDS;
}

function getPointAtDistance(gust: Gust, distance: number): Point {
  return getPointAlongPath(gust.path, distance / gust.length);
}

/** Returns the vortices behind the front, which alternate sides, with their directions of travel. */
export function getGustVortices(gust: Gust): (Vortex & { readonly heading: Point })[] {
  const vortices = [];
  const frontDistance = getGustFrontDistance(gust);
  const firstIndex = Math.max(
    0,
    Math.ceil((frontDistance - VORTEX_LIFETIME_SECONDS * gust.speed) / VORTEX_SPACING_TILES),
  );
  const maxSpawnDistance = Math.min(frontDistance, gust.length);
  for (let index = firstIndex; index * VORTEX_SPACING_TILES <= maxSpawnDistance; index++) {
    const spawnDistance = index * VORTEX_SPACING_TILES;
    const ageSeconds = (frontDistance - spawnDistance) / gust.speed;
    const distance = spawnDistance + ageSeconds * VORTEX_SPEED_TILES_PER_SECOND;
    const strength =
      smoothstep(0, 0.2, ageSeconds) *
      (1 - smoothstep(0.6, VORTEX_LIFETIME_SECONDS, ageSeconds)) *
      smoothstep(0.4, 1.2, gust.length - distance);
    if (strength === 0) continue;
    const [x, y] = getPointAtDistance(gust, distance);
    const [nextX, nextY] = getPointAtDistance(gust, distance + PATH_TANGENT_STEP_TILES);
    const tangentX = (nextX - x) / PATH_TANGENT_STEP_TILES;
    const tangentY = (nextY - y) / PATH_TANGENT_STEP_TILES;
    const sign = index % 2 === 0 ? 1 : -1;
    vortices.push({
      x: x - tangentY * sign * VORTEX_LATERAL_OFFSET_TILES,
      y: y + tangentX * sign * VORTEX_LATERAL_OFFSET_TILES,
      angularVelocity: sign * VORTEX_RADIANS_PER_SECOND * strength,
      heading: [tangentX * strength, tangentY * strength] as const,
    });
  }
  return vortices;
}

/** Adds flow along the path, and inflow toward it, between `tailDistance` and `headDistance`. */
function addGustJetToWindField(
  field: WindField,
  gust: Gust,
  tailDistance: number,
  headDistance: number,
  strength: number,
): void {
  const { velocity } = field;
  const spacing = (headDistance - tailDistance) / GUST_JET_SEGMENT_COUNT;
  const segments = Array.from({ length: GUST_JET_SEGMENT_COUNT }, (_, index) => {
    const [x, y] = getPointAtDistance(gust, tailDistance + index * spacing);
    const [endX, endY] = getPointAtDistance(gust, tailDistance + (index + 1) * spacing);
    const length = getVectorLength(endX - x, endY - y) + 1e-9;
    const distanceToPathEnd = gust.length - tailDistance - index * spacing;
    return {
      x,
      y,
      tangentX: (endX - x) / length,
      tangentY: (endY - y) / length,
      length,
      distanceToPathEnd,
    };
  });
  const centre = segments[GUST_JET_SEGMENT_COUNT / 2];
  const halfExtent = (headDistance - tailDistance) / 2 + GUST_JET_RADIUS_TILES;
  const squaredRadius = GUST_JET_RADIUS_TILES * GUST_JET_RADIUS_TILES;
  updateCellsInSquare(field, centre.x, centre.y, halfExtent, (offset, x, y) => {
    let minSquaredDistance = squaredRadius;
    let flowX = 0;
    let flowY = 0;
    for (const segment of segments) {
      const { tangentX, tangentY } = segment;
      const projection = clamp(
        (x - segment.x) * tangentX + (y - segment.y) * tangentY,
        0,
        segment.length,
      );
      const toPathX = segment.x + tangentX * projection - x;
      const toPathY = segment.y + tangentY * projection - y;
      const squaredDistance = toPathX * toPathX + toPathY * toPathY;
      if (squaredDistance >= minSquaredDistance) continue;
      minSquaredDistance = squaredDistance;
      const speedFraction = Math.min(
        1,
        (segment.distanceToPathEnd - projection) / GUST_DECELERATION_LENGTH_TILES,
      );
      flowX = tangentX * speedFraction + toPathX * GUST_INFLOW_FRACTION_PER_TILE;
      flowY = tangentY * speedFraction + toPathY * GUST_INFLOW_FRACTION_PER_TILE;
    }
    const squaredRadiusFraction = minSquaredDistance / squaredRadius;
    const weight = (1 - squaredRadiusFraction * squaredRadiusFraction) * strength * gust.speed;
    velocity[offset] += flowX * weight;
    velocity[offset + 1] += flowY * weight;
  });
}

function addGustVelocity(field: WindField, gust: Gust): void {
  const frontDistance = getGustFrontDistance(gust);
  const secondsPastEnd = getSecondsPastGustPathEnd(gust, GUST_JET_LENGTH_TILES);
  const strength =
    1 -
    smoothstep(GUST_PARTICLE_SETTLE_SECONDS, GUST_PARTICLE_SETTLE_SECONDS + 0.6, secondsPastEnd);
  if (strength > 0) {
    const tailDistance = clamp(frontDistance - GUST_JET_LENGTH_TILES, 0, gust.length);
    addGustJetToWindField(
      field,
      gust,
      tailDistance,
      Math.min(frontDistance, gust.length),
      strength,
    );
    const [x, y] = getPointAtDistance(gust, gust.length);
    const endVortexStrength = smoothstep(-0.4, 0, secondsPastEnd) * strength;
    if (endVortexStrength > 0) {
      addVortex(field, { x, y, angularVelocity: VORTEX_RADIANS_PER_SECOND * endVortexStrength });
    }
  }
  for (const vortex of getGustVortices(gust)) {
    addVortex(
      field,
      vortex,
      vortex.heading[0] * VORTEX_SPEED_TILES_PER_SECOND,
      vortex.heading[1] * VORTEX_SPEED_TILES_PER_SECOND,
    );
  }
}

/** Adds the velocity of `gust` to `field`, and recomputes its local field. Flowers have no effect. */
export function applyGust(field: WindField, gust: Gust): void {
  const { localField } = gust;
  const [x, y] = getPointAtDistance(gust, getGustFrontDistance(gust) - GUST_JET_LENGTH_TILES / 2);
  addGustVelocity(field, gust);
  clearWindField(localField);
  localField.originX = Math.round(x) - WIND_FIELD_MARGIN_TILES;
  localField.originY = Math.round(y) - WIND_FIELD_MARGIN_TILES;
  if (!hasGustSettled(gust)) addGustVelocity(localField, gust);
}
