import { emitEvent, type Garden } from "../garden.ts";
import { crossParents, type ParentSnapshot } from "../specimen.ts";
import { addSeedling } from "../specimen-registry.ts";
import { formatTile, getDistance, type Point, type Tile } from "../tiles.ts";
import { TICK_SECONDS, toTicks } from "../time.ts";
import { sampleParticleWind } from "./field.ts";
import { findGust, getGustTargetHeight, hasGustSettled } from "./gust.ts";
import { getFlowerHeight, POLLEN_LIFT_FRACTION_PER_TICK } from "./pollen.ts";
import type { AirborneSeed } from "./seed-state.ts";

const SEED_FLOAT_DURATION_TICKS = toTicks(9);
/** Minimum durations of a fall. The distance to the landing tile adds up to 2 seconds. */
const MIN_SEED_FALL_TICKS_AFTER_FLOAT = toTicks(1.6);
const MIN_SEED_FALL_TICKS_AFTER_GUST = toTicks(0.6);
/** Offsets in tiles from the mother at which seeds float, selected by seed id. */
const FLOATING_SEED_OFFSETS_TILES: readonly Point[] = [
  [0.34, -0.34],
  [-0.34, 0.34],
  [0.34, 0.34],
  [-0.34, -0.34],
];

/** Crosses `father` with `mother`, and adds the seed above the mother's `tile`. */
export function addAirborneSeed(
  garden: Garden,
  id: number,
  father: ParentSnapshot,
  mother: ParentSnapshot,
  tile: Tile,
): void {
  const offset = FLOATING_SEED_OFFSETS_TILES[id % FLOATING_SEED_OFFSETS_TILES.length];
  garden.seeds.push({
    id,
    motherId: mother.id,
    child: crossParents(father, mother, garden.rng, garden.settings.rules, "wind"),
    position: tile,
    velocity: [0, 0],
    height: getFlowerHeight(mother.plant) + 0.3,
    state: "floating",
    targetPosition: [tile[0] + offset[0], tile[1] + offset[1]],
    gustId: 0,
    remainingTicks: SEED_FLOAT_DURATION_TICKS,
  });
  emitEvent(garden, { type: "seedSet", flowerId: mother.id });
}

function startSeedFall(garden: Garden, seed: AirborneSeed, minTicks: number): void {
  // The targets of other falling seeds are excluded, so that each seed gets its own tile.
  const { freeTiles } = garden.occupancy;
  const reservedTiles = garden.seeds
    .filter(({ state, targetPosition }) => state === "falling" && freeTiles.has(targetPosition))
    .map(({ targetPosition }) => targetPosition);
  for (const tile of reservedTiles) freeTiles.set(tile, false);
  seed.targetPosition = freeTiles.findNearestTile(seed.position) ?? seed.position;
  for (const tile of reservedTiles) freeTiles.set(tile, true);
  seed.state = "falling";
  const travelSeconds = Math.min(getDistance(seed.position, seed.targetPosition) / 4, 2);
  seed.remainingTicks = minTicks + toTicks(travelSeconds);
}

function landSeed(garden: Garden, seed: AirborneSeed): void {
  garden.seeds = garden.seeds.filter((other) => other !== seed);
  const tile = garden.occupancy.freeTiles.findNearestTile(seed.targetPosition);
  const { name } = addSeedling(garden, seed.child, tile);
  if (seed.gustId === 0) return;
  const message = tile
    ? `The seed sprouted as ${name} at ${formatTile(tile)}.`
    : `No tile is free, so the seed went to the seed bank as ${name}.`;
  emitEvent(garden, { type: "strokeResult", message, succeeded: true });
}

function stepSeed(garden: Garden, seed: AirborneSeed): void {
  const [x, y] = seed.position;
  const [toTargetX, toTargetY] = [seed.targetPosition[0] - x, seed.targetPosition[1] - y];
  const gust = findGust(garden.gusts, seed.gustId);
  const wind = new Float64Array(2);
  sampleParticleWind(garden.windField, gust?.localField ?? null, x, y, wind);
  if (seed.state === "carried") {
    seed.velocity = [wind[0], wind[1]];
    if (gust && !hasGustSettled(gust)) {
      seed.height +=
        (getGustTargetHeight(gust) - seed.height) * POLLEN_LIFT_FRACTION_PER_TICK * 0.6;
    } else startSeedFall(garden, seed, MIN_SEED_FALL_TICKS_AFTER_GUST);
  } else if (seed.state === "floating") {
    seed.velocity = [wind[0] + toTargetX * 3, wind[1] + toTargetY * 3];
    if (--seed.remainingTicks <= 0) startSeedFall(garden, seed, MIN_SEED_FALL_TICKS_AFTER_FLOAT);
  } else {
    const remainingSeconds = seed.remainingTicks * TICK_SECONDS;
    seed.velocity = [toTargetX / remainingSeconds, toTargetY / remainingSeconds];
    seed.height -= seed.height / seed.remainingTicks;
    if (--seed.remainingTicks <= 0) landSeed(garden, seed);
  }
  seed.position = [x + seed.velocity[0] * TICK_SECONDS, y + seed.velocity[1] * TICK_SECONDS];
}

/** Advances every airborne seed by one tick. */
export function stepSeeds(garden: Garden): void {
  for (const seed of garden.seeds) stepSeed(garden, seed);
}
