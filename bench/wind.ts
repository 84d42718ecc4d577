import { median } from "simple-statistics";
import { createRng } from "../src/core/math/rng.ts";
import { createGarden } from "../src/core/simulation/create-garden.ts";
import { getSpecimen } from "../src/core/simulation/specimen-registry.ts";
import {
  addVortex,
  clearWindField,
  getVortexFalloff,
  sampleWind,
  type Vortex,
  type WindField,
} from "../src/core/simulation/wind/field.ts";
import {
  emitPollen,
  MAX_POLLEN_GRAIN_COUNT,
  type PollenParticles,
  stepPollen,
} from "../src/core/simulation/wind/pollen.ts";
import { measureMinDurationMs, roundToSignificantDigits } from "./measurement.ts";

const ISLAND_SIZE = 16;
const VORTEX_COUNT = 200;

/** The baseline: sums every vortex at every grain into `velocities`, without moving the grains. */
function sumVorticesDirectly(
  { grains, count }: PollenParticles,
  vortices: readonly Vortex[],
  velocities: Float32Array,
): void {
  const vortexData = Float64Array.from(
    vortices.flatMap(({ x, y, angularVelocity }) => [x, y, angularVelocity]),
  );
  for (let grain = 0; grain < count; grain++) {
    let velocityX = 0;
    let velocityY = 0;
    for (let offset = 0; offset < vortexData.length; offset += 3) {
      const dx = grains[grain * 4] - vortexData[offset];
      const dy = grains[grain * 4 + 1] - vortexData[offset + 1];
      const weight = getVortexFalloff(dx * dx + dy * dy) * vortexData[offset + 2];
      velocityX -= dy * weight;
      velocityY += dx * weight;
    }
    velocities[grain * 2] = velocityX;
    velocities[grain * 2 + 1] = velocityY;
  }
}

/** Returns the mean error of the grid's velocity at each grain, over the mean exact speed. */
function computeRelativeError(
  { grains, count }: PollenParticles,
  windField: WindField,
  exactVelocities: Float32Array,
): number {
  const sampledVelocity = new Float64Array(2);
  let errorSum = 0;
  let speedSum = 0;
  for (let grain = 0; grain < count; grain++) {
    const [exactX, exactY] = exactVelocities.subarray(grain * 2, grain * 2 + 2);
    sampleWind(windField, grains[grain * 4], grains[grain * 4 + 1], sampledVelocity);
    errorSum += Math.hypot(sampledVelocity[0] - exactX, sampledVelocity[1] - exactY);
    speedSum += Math.hypot(exactX, exactY);
  }
  return errorSum / speedSum;
}

/** Returns the median heap growth of `task`. The median excludes runs with a garbage collection. */
function measureAllocatedBytes(task: () => void): number {
  return median(
    Array.from({ length: 31 }, () => {
      const initialBytes = process.memoryUsage().heapUsed;
      task();
      return process.memoryUsage().heapUsed - initialBytes;
    }),
  );
}

/** Compares one tick of the wind grid, with the maximum grain count, against direct summation. */
export async function benchmarkWind(): Promise<void> {
  const rng = createRng(1);
  const garden = createGarden({ seed: 1, size: ISLAND_SIZE });
  const { pollen, windField } = garden;
  const pickCoordinate = (): number => rng.range(0, ISLAND_SIZE - 1);
  const vortices = Array.from({ length: VORTEX_COUNT }, () => ({
    x: pickCoordinate(),
    y: pickCoordinate(),
    angularVelocity: rng.range(-8, 8),
  }));
  const refillPollen = (): void => {
    pollen.count = 0;
    while (pollen.count < MAX_POLLEN_GRAIN_COUNT) {
      emitPollen(pollen, getSpecimen(garden, "flower1"), [pickCoordinate(), pickCoordinate()], 10);
    }
  };
  const runTick = (): void => {
    clearWindField(windField);
    for (const vortex of vortices) addVortex(windField, vortex);
    stepPollen(pollen, windField, []);
  };
  refillPollen();
  const gridDurationMs = await measureMinDurationMs(runTick, 60);
  refillPollen();
  const allocatedBytes = measureAllocatedBytes(runTick);
  const exactVelocities = new Float32Array(MAX_POLLEN_GRAIN_COUNT * 2);
  const directDurationMs = await measureMinDurationMs(
    () => sumVorticesDirectly(pollen, vortices, exactVelocities),
    10,
  );
  const relativeError = computeRelativeError(pollen, windField, exactVelocities);
  console.table({
    "ms per tick, grid": { measured: roundToSignificantDigits(gridDurationMs) },
    "ms per tick, direct sum": { measured: roundToSignificantDigits(directDurationMs) },
    "grid time over direct time": {
      measured: roundToSignificantDigits(gridDurationMs / directDurationMs, 2),
      goal: "at most 0.25",
    },
    "bytes allocated per grain": {
      measured: roundToSignificantDigits(allocatedBytes / MAX_POLLEN_GRAIN_COUNT, 2),
      goal: "under 8 (one number)",
    },
    "velocity error, %": { measured: roundToSignificantDigits(100 * relativeError) },
  });
}
