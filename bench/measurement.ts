import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** Durations by the name of what was timed. */
export type Timings = Record<string, number>;

const ROUNDS_PER_SIZE = 4;

/** Returns the minimum duration of `task` over `roundCount` runs, since noise only adds time. */
export async function measureMinDurationMs(task: () => unknown, roundCount = 5): Promise<number> {
  let minDurationMs = Number.POSITIVE_INFINITY;
  for (let round = 0; round < roundCount; round++) {
    const startMs = performance.now();
    await task();
    minDurationMs = Math.min(minDurationMs, performance.now() - startMs);
  }
  return minDurationMs;
}

/** Returns the heap's size after a full garbage collection. */
export function measureLiveHeapBytes(): number {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
  return process.memoryUsage().heapUsed;
}

/**
 * Returns the minimum of each timing at each of `sizes`. The sizes are interleaved, so that a period
 * of high system load affects all of them.
 */
export async function measureInterleaved(
  sizes: readonly number[],
  measureTimings: (size: number) => Promise<Timings>,
): Promise<Timings[]> {
  const minTimingsBySize = sizes.map((): Timings => ({}));
  for (let round = 0; round < ROUNDS_PER_SIZE; round++) {
    for (const [sizeIndex, size] of sizes.entries()) {
      const minTimings = minTimingsBySize[sizeIndex];
      for (const [name, duration] of Object.entries(await measureTimings(size))) {
        minTimings[name] = Math.min(duration, minTimings[name] ?? duration);
      }
    }
  }
  return minTimingsBySize;
}

export function roundToSignificantDigits(value: number, digitCount = 3): number {
  return Number(value.toPrecision(digitCount));
}
