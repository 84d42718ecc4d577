import type { Rgb } from "../../math/colour.ts";
import { createRng, type Rng } from "../../math/rng.ts";
import { computeClusterAddedHeight } from "../../morphology/cluster-shape.ts";
import { computeStalkHeight } from "../../morphology/skeleton.ts";
import { getRingColours } from "../../plant/phenotype.ts";
import { getMainRing, type Plant } from "../../plant/plant.ts";
import { type ParentSnapshot, toPlantNumber } from "../specimen.ts";
import { getVectorLength, type Point } from "../tiles.ts";
import { TICK_SECONDS } from "../time.ts";
import { sampleParticleWind, type WindField } from "./field.ts";
import { findGust, type Gust, getGustTargetHeight } from "./gust.ts";

/** The height of the open florets in an inflorescence, as a fraction of its own. */
const CLUSTER_POLLEN_HEIGHT_FRACTION = 0.6;
export const MAX_POLLEN_GRAIN_COUNT = 50_000;
/** The fraction of the distance to its gust's target height that a grain moves in each tick. */
export const POLLEN_LIFT_FRACTION_PER_TICK = 0.14;

/** Airborne pollen as a structure of arrays. The first `count` grains are live, in no fixed order. */
export interface PollenParticles {
  count: number;
  /** Four values per grain: x and y in tiles, height in plant-string units, and opacity. */
  readonly grains: Float32Array;
  /** Three values per grain, in sRGB. */
  readonly colours: Float32Array;
  /** Two values per grain, in tiles per second, for interpolation between ticks. */
  readonly velocities: Float32Array;
  /** The id of the gust that carries each grain, or 0. */
  readonly gustIds: Uint32Array;
  /** The plant number of each grain's donor. */
  readonly sourcePlantNumbers: Uint32Array;
  /** Five values per grain: drift x and y, drift rotation rate, age and remaining seconds. */
  readonly motion: Float32Array;
  /** Separate from the garden's generator, so that pollen never changes what the bees do. */
  readonly rng: Rng;
  /** The number of ambient emissions so far, including the fraction accumulated toward the next. */
  ambientEmissionCount: number;
}

export function createPollenParticles(): PollenParticles {
  return {
    count: 0,
    grains: new Float32Array(MAX_POLLEN_GRAIN_COUNT * 4),
    colours: new Float32Array(MAX_POLLEN_GRAIN_COUNT * 3),
    velocities: new Float32Array(MAX_POLLEN_GRAIN_COUNT * 2),
    gustIds: new Uint32Array(MAX_POLLEN_GRAIN_COUNT),
    sourcePlantNumbers: new Uint32Array(MAX_POLLEN_GRAIN_COUNT),
    motion: new Float32Array(MAX_POLLEN_GRAIN_COUNT * 5),
    rng: createRng("pollen"),
    ambientEmissionCount: 0,
  };
}

/** Memoises a pure function of an immutable `Plant`, so gardens can share it. */
const flowerHeightCache = new WeakMap<Plant, number>();

/** Returns the height at which `plant` emits pollen, in plant-string units. */
export function getFlowerHeight(plant: Plant): number {
  const height =
    flowerHeightCache.get(plant) ??
    computeStalkHeight(plant) + CLUSTER_POLLEN_HEIGHT_FRACTION * computeClusterAddedHeight(plant);
  flowerHeightCache.set(plant, height);
  return height;
}

export function getPollenColour(plant: Plant): Rgb {
  return getRingColours(plant, getMainRing(plant))[0];
}

/** Emits up to `grainCount` grains above `donor`, carried by gust `gustId`, or ambient if it is 0. */
export function emitPollen(
  pollen: PollenParticles,
  donor: ParentSnapshot,
  [x, y]: Point,
  grainCount: number,
  gustId = 0,
): void {
  const { rng, grains, colours, velocities, motion } = pollen;
  const height = getFlowerHeight(donor.plant);
  const colour = getPollenColour(donor.plant);
  const endIndex = Math.min(pollen.count + grainCount, MAX_POLLEN_GRAIN_COUNT);
  for (let index = pollen.count; index < endIndex; index++) {
    grains[index * 4] = x + rng.normal() * 0.09;
    grains[index * 4 + 1] = y + rng.normal() * 0.09;
    grains[index * 4 + 2] = height + rng.range(0, 0.3);
    grains[index * 4 + 3] = 0;
    colours.set(colour, index * 3);
    velocities.fill(0, index * 2, index * 2 + 2);
    pollen.gustIds[index] = gustId;
    pollen.sourcePlantNumbers[index] = toPlantNumber(donor.id);
    motion[index * 5] = rng.normal() * 0.1;
    motion[index * 5 + 1] = rng.normal() * 0.1;
    motion[index * 5 + 2] = rng.range(0.01, 0.025);
    motion[index * 5 + 3] = 0;
    motion[index * 5 + 4] = rng.range(3, 5);
  }
  pollen.count = endIndex;
}

/** Returns the indices of the grains within `radius` tiles of a point that no gust carries. */
export function findAmbientPollenGrains(
  pollen: PollenParticles,
  [x, y]: Point,
  radius: number,
): number[] {
  const indices = [];
  for (let index = 0; index < pollen.count; index++) {
    const distance = getVectorLength(
      pollen.grains[index * 4] - x,
      pollen.grains[index * 4 + 1] - y,
    );
    if (distance <= radius && pollen.gustIds[index] === 0) indices.push(index);
  }
  return indices;
}

/** Detaches the grains of gust `gustId`, gives them a short lifetime, and returns their indices. */
export function releasePollenFromGust(pollen: PollenParticles, gustId: number): number[] {
  const indices = [];
  for (let index = 0; index < pollen.count; index++) {
    if (pollen.gustIds[index] !== gustId) continue;
    pollen.gustIds[index] = 0;
    pollen.motion[index * 5 + 4] = pollen.rng.range(0.3, 1.2);
    indices.push(index);
  }
  return indices;
}

/** Removes grain `index` by moving the last grain into its slot. */
function removeGrain(pollen: PollenParticles, index: number): void {
  const lastIndex = --pollen.count;
  pollen.grains.copyWithin(index * 4, lastIndex * 4, lastIndex * 4 + 4);
  pollen.colours.copyWithin(index * 3, lastIndex * 3, lastIndex * 3 + 3);
  pollen.velocities.copyWithin(index * 2, lastIndex * 2, lastIndex * 2 + 2);
  pollen.motion.copyWithin(index * 5, lastIndex * 5, lastIndex * 5 + 5);
  pollen.gustIds[index] = pollen.gustIds[lastIndex];
  pollen.sourcePlantNumbers[index] = pollen.sourcePlantNumbers[lastIndex];
}

/** Advances every grain by one tick, and removes those whose lifetime has ended. */
export function stepPollen(
  pollen: PollenParticles,
  field: WindField,
  gusts: readonly Gust[],
): void {
  const { grains, velocities, gustIds, motion } = pollen;
  const wind = new Float64Array(2);
  let gust: Gust | undefined;
  let targetHeight = 0;
  for (let index = pollen.count - 1; index >= 0; index--) {
    const grainOffset = index * 4;
    const motionOffset = index * 5;
    const isCarried = gustIds[index] !== 0;
    // The grains of one burst are mostly contiguous, so this lookup is rare.
    if (isCarried && gustIds[index] !== gust?.id) {
      gust = findGust(gusts, gustIds[index]);
      targetHeight = gust ? getGustTargetHeight(gust) : 0;
    }
    // The drift of a carried grain is larger and rotates faster, which spreads out the cloud.
    const driftScale = isCarried ? 9 : 1;
    const driftX = motion[motionOffset];
    const driftY = motion[motionOffset + 1];
    // Rotates the drift using the tangent of the half angle, which avoids `Math.sin`.
    const tangent = motion[motionOffset + 2] * (isCarried ? 7 : 1);
    const scale = 1 / (1 + tangent * tangent);
    motion[motionOffset] = (driftX * (1 - tangent * tangent) - driftY * 2 * tangent) * scale;
    motion[motionOffset + 1] = (driftY * (1 - tangent * tangent) + driftX * 2 * tangent) * scale;

    const carrierField = isCarried && gust ? gust.localField : null;
    sampleParticleWind(field, carrierField, grains[grainOffset], grains[grainOffset + 1], wind);
    const velocityX = wind[0] + driftX * driftScale;
    const velocityY = wind[1] + driftY * driftScale;
    velocities[index * 2] = velocityX;
    velocities[index * 2 + 1] = velocityY;
    grains[grainOffset] += velocityX * TICK_SECONDS;
    grains[grainOffset + 1] += velocityY * TICK_SECONDS;

    motion[motionOffset + 3] += TICK_SECONDS;
    if (isCarried) {
      grains[grainOffset + 2] +=
        (targetHeight + driftY * 4 - grains[grainOffset + 2]) * POLLEN_LIFT_FRACTION_PER_TICK;
      grains[grainOffset + 3] = Math.min(1, grains[grainOffset + 3] + 0.3);
    } else {
      motion[motionOffset + 4] -= TICK_SECONDS;
      grains[grainOffset + 2] += (0.1 + driftX) * TICK_SECONDS;
      grains[grainOffset + 3] = Math.min(
        1,
        motion[motionOffset + 3] * 2.5,
        motion[motionOffset + 4] * 0.8,
      );
      if (motion[motionOffset + 4] <= 0) removeGrain(pollen, index);
    }
  }
}
