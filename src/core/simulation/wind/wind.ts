import { median, mode } from "simple-statistics";
import { emitEvent, type Garden } from "../garden.ts";
import { type Specimen, toParentSnapshot, toPlantId } from "../specimen.ts";
import { findNearestFlower, getSpecimen, getSpecimenAtTile } from "../specimen-registry.ts";
import type { Point } from "../tiles.ts";
import { TICK_SECONDS } from "../time.ts";
import { clearWindField } from "./field.ts";
import {
  applyGust,
  createGust,
  type Gust,
  getGustFrontDistance,
  hasGustExpired,
  hasGustSettled,
  MAX_GUST_COUNT,
} from "./gust.ts";
import { getPathLength, normalisePath } from "./path.ts";
import {
  emitPollen,
  findAmbientPollenGrains,
  getFlowerHeight,
  releasePollenFromGust,
  stepPollen,
} from "./pollen.ts";
import { addAirborneSeed, stepSeeds } from "./seed.ts";
import {
  POLLINATION_RADIUS_TILES,
  predictWindStrokeEffect,
  type WindStrokeTarget,
} from "./stroke-target.ts";

/** A shorter stroke is treated as a tap. */
const MIN_STROKE_LENGTH_TILES = 0.4;
const AMBIENT_POLLEN_INTERVAL_SECONDS = 3.5;
const GRAINS_PER_AMBIENT_EMISSION = 7;
/** Reached at about 200 open flowers. It bounds the cost of a tick in larger gardens. */
const MAX_AMBIENT_EMISSIONS_PER_TICK = 2;
/** A prime above any tile count, so that stepping by it visits every flower in scattered order. */
const POLLEN_EMITTER_INDEX_STRIDE = 20_011;
/** The donor emits a burst while the gust's front travels its first `POLLEN_BURST_LENGTH_TILES`. */
const POLLEN_BURST_GRAINS_PER_TILE = 200;
const POLLEN_BURST_LENGTH_TILES = 1.5;
/** A gust picks up the ambient grains within this distance of its start. */
const AMBIENT_POLLEN_PICKUP_RADIUS_TILES = 0.45;

// Heights are in plant-string units.
const DEFAULT_FLOWER_HEIGHT = 2;
/** The margin between carried particles and the tallest flower along the path. */
const GUST_HEIGHT_ABOVE_FLOWERS = 0.7;
const SEED_RELEASE_HEIGHT = 1.2;

function emitStrokeFailure(garden: Garden, message: string): void {
  emitEvent(garden, { type: "strokeResult", message, succeeded: false });
}

function getFlowerHeightOrDefault(flower: Specimen | null): number {
  return flower ? getFlowerHeight(flower.plant) : DEFAULT_FLOWER_HEIGHT;
}

function computeGustHeights(
  garden: Garden,
  path: readonly Point[],
  { sourceFlower, targetFlower, seed }: WindStrokeTarget,
): Gust["heights"] {
  const startHeight = seed?.height ?? getFlowerHeightOrDefault(sourceFlower);
  const heightsAlongPath = path.map((point) =>
    getFlowerHeightOrDefault(findNearestFlower(garden, point, POLLINATION_RADIUS_TILES)),
  );
  return [
    startHeight,
    Math.max(startHeight, ...heightsAlongPath) + GUST_HEIGHT_ABOVE_FLOWERS,
    seed ? SEED_RELEASE_HEIGHT : getFlowerHeightOrDefault(targetFlower),
  ];
}

/**
 * Starts a gust along `drawnPath`. A "strokeResult" event follows: immediately if the gust
 * carries nothing, and otherwise when its pollen or seed lands.
 */
export function startGustFromStroke(garden: Garden, drawnPath: readonly Point[]): void {
  const points = drawnPath.filter((point) => point.every(Number.isFinite));
  const path = points.length > 1 ? normalisePath(points, garden.layout.size) : [];
  if (getPathLength(path) < MIN_STROKE_LENGTH_TILES) {
    emitStrokeFailure(
      garden,
      "That was too short to raise a wind. Drag from one flower to another.",
    );
    return;
  }
  if (garden.gusts.length >= MAX_GUST_COUNT) {
    emitStrokeFailure(garden, "The air is too wild for another gust. Let it settle a moment.");
    return;
  }
  const id = ++garden.strokeCount;
  const target = predictWindStrokeEffect(garden, path);
  const { sourceFlower, seed } = target;
  const gust = createGust({
    id,
    path,
    heights: computeGustHeights(garden, path, target),
    pollenDonor: sourceFlower && toParentSnapshot(sourceFlower),
    ageTicks: 0,
  });
  const grainIndices = seed
    ? []
    : findAmbientPollenGrains(garden.pollen, path[0], AMBIENT_POLLEN_PICKUP_RADIUS_TILES);
  for (const index of grainIndices) garden.pollen.gustIds[index] = id;
  gust.isCarryingPollen ||= grainIndices.length > 0;
  garden.gusts.push(gust);
  emitEvent(garden, { type: "gustStarted" });
  if (seed) {
    seed.state = "carried";
    seed.gustId = id;
  } else if (!gust.isCarryingPollen) {
    emitStrokeFailure(
      garden,
      "The wind found nothing to carry. Begin at an open flower or a seed.",
    );
  }
}

/** Completes the sentence "The pollen of NAME …" for a gust that reached no open flower. */
function describeMissedPollenLanding(garden: Garden, { path }: Gust): string {
  const [x, y] = path[path.length - 1];
  const plantAtEnd = getSpecimenAtTile(garden, [Math.round(x), Math.round(y)]);
  if (!plantAtEnd) return "came down where no flower grows.";
  return garden.growingIds.has(plantAtEnd.id)
    ? `came down on ${plantAtEnd.name}, which has not opened yet.`
    : `was blown off course before it reached ${plantAtEnd.name}.`;
}

/** Releases the grains of `gust`, and pollinates only the flower at their median position. */
function depositPollen(garden: Garden, gust: Gust): void {
  const { pollen } = garden;
  gust.isCarryingPollen = false;
  const grainIndices = releasePollenFromGust(pollen, gust.id);
  if (grainIndices.length === 0) {
    emitStrokeFailure(garden, "The air is too thick with pollen to lift any more.");
    return;
  }
  const getMedian = (axis: number): number =>
    median(grainIndices.map((index) => pollen.grains[index * 4 + axis]));
  const flower = findNearestFlower(garden, [getMedian(0), getMedian(1)], POLLINATION_RADIUS_TILES);
  const donor =
    gust.pollenDonor ??
    getSpecimen(
      garden,
      toPlantId(mode(grainIndices.map((index) => pollen.sourcePlantNumbers[index]))),
    );
  const donorName = getSpecimen(garden, donor.id).name;
  if (!flower?.tile) {
    emitStrokeFailure(
      garden,
      `The pollen of ${donorName} ${describeMissedPollenLanding(garden, gust)}`,
    );
  } else if (flower.id === donor.id) {
    emitStrokeFailure(
      garden,
      `The pollen of ${donorName} fell back on it. End the stroke at another flower.`,
    );
  } else {
    emitEvent(garden, {
      type: "pollinated",
      flowerId: flower.id,
      donorId: donor.id,
      pollinator: "wind",
    });
    addAirborneSeed(garden, gust.id, donor, flower, flower.tile);
    const message = `${donorName} pollinated ${flower.name}.`;
    emitEvent(garden, { type: "strokeResult", message, succeeded: true });
  }
}

function emitAmbientPollen(garden: Garden): void {
  const { pollen } = garden;
  const { openFlowerTiles } = garden.occupancy;
  const firstIndex = Math.floor(pollen.ambientEmissionCount);
  pollen.ambientEmissionCount += Math.min(
    (openFlowerTiles.count * TICK_SECONDS) / AMBIENT_POLLEN_INTERVAL_SECONDS,
    MAX_AMBIENT_EMISSIONS_PER_TICK,
  );
  for (let index = firstIndex; index < Math.floor(pollen.ambientEmissionCount); index++) {
    const tile = openFlowerTiles.getNthTile(
      (index * POLLEN_EMITTER_INDEX_STRIDE) % openFlowerTiles.count,
    );
    const flower = getSpecimenAtTile(garden, tile);
    if (flower) emitPollen(pollen, flower, tile, GRAINS_PER_AMBIENT_EMISSION);
  }
}

/** Advances the gusts, the pollen and the seeds by one tick. */
export function stepWind(garden: Garden): void {
  const { windField, pollen } = garden;
  clearWindField(windField);
  for (const gust of garden.gusts) {
    if (gust.pollenDonor && getGustFrontDistance(gust) < POLLEN_BURST_LENGTH_TILES) {
      const grainCount = Math.round(POLLEN_BURST_GRAINS_PER_TILE * gust.speed * TICK_SECONDS);
      emitPollen(pollen, gust.pollenDonor, gust.path[0], grainCount, gust.id);
    }
    gust.ageTicks++;
    applyGust(windField, gust);
  }
  emitAmbientPollen(garden);
  stepPollen(pollen, windField, garden.gusts);
  stepSeeds(garden);
  for (const gust of garden.gusts) {
    if (gust.isCarryingPollen && hasGustSettled(gust)) depositPollen(garden, gust);
  }
  if (garden.gusts.some(hasGustExpired)) {
    garden.gusts = garden.gusts.filter((gust) => !hasGustExpired(gust));
  }
}
