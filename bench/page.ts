import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { median, sum } from "simple-statistics";
import { PROBE_EXPRESSION } from "../scripts/page-actions.ts";
import type { SceneTestProbe } from "../src/scene/probe.ts";
import {
  getGpuBufferBytes,
  getLongestTask,
  waitUntilMeshed,
  withInstrumentedApp,
  withNonDrawingPage,
} from "./instrumented-page.ts";
import type { Timings } from "./measurement.ts";

const SMALL_PLANT_COUNT = 100;
const LARGE_PLANT_COUNT = 10_000;
const EVENT_TYPES_BY_GESTURE = { hover: ["pointermove"], pick: ["pointerdown", "pointerup"] };

function getFrameStatistics(page: Page): Promise<ReturnType<SceneTestProbe["frame"]>> {
  return page.evaluate(`${PROBE_EXPRESSION}.frame()`);
}

/** Loads `url`, and returns the time from navigation to the first frame. */
async function measureFirstFrameMs(page: Page, url: string): Promise<number> {
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "commit" });
  const timeHandle = await page.waitForFunction(
    `${PROBE_EXPRESSION}?.frame().count > 0 && performance.now()`,
  );
  return (await timeHandle.jsonValue()) as number;
}

async function reportFirstLoadSize(
  page: Page,
  baseUrl: string,
  outputDirectory: string,
): Promise<void> {
  const firstFrameMs = await measureFirstFrameMs(page, baseUrl);
  const scriptPaths = await page.evaluate(
    (endMs) =>
      performance
        .getEntriesByType("resource")
        .filter(({ name, startTime }) => name.endsWith(".js") && startTime < endMs)
        .map(({ name }) => new URL(name).pathname),
    firstFrameMs,
  );
  const gzippedBytes = sum(
    scriptPaths.map((path) => gzipSync(readFileSync(join(outputDirectory, path))).length),
  );
  console.log(`  script before the first frame: ${(gzippedBytes / 1000).toFixed(0)} kB gzipped`);
}

/** Leaves the large meadow open and fully meshed. */
async function reportMeadowLoadTime(page: Page, baseUrl: string): Promise<void> {
  const emptyTimesMs: number[] = [];
  const meadowTimesMs: number[] = [];
  for (let round = 0; round < 5; round++) {
    emptyTimesMs.push(await measureFirstFrameMs(page, `${baseUrl}?meadow=0&seed=1`));
    meadowTimesMs.push(
      await measureFirstFrameMs(page, `${baseUrl}?meadow=${LARGE_PLANT_COUNT}&seed=1`),
    );
  }
  const timeRatio = median(meadowTimesMs) / median(emptyTimesMs);
  console.log(
    `  first frame of ${LARGE_PLANT_COUNT} plants: ${timeRatio.toFixed(2)} times that of an empty garden`,
  );
  await waitUntilMeshed(page, LARGE_PLANT_COUNT);
  const meshedSeconds = (await page.evaluate(() => performance.now())) / 1000;
  const { totalMs, scriptMs } = await getLongestTask(page, meadowTimesMs.at(-1) ?? 0);
  console.log(
    `  fully meshed in ${meshedSeconds.toFixed(1)} s;`,
    `longest task ${totalMs} ms, or ${scriptMs} ms without waits for the GPU process`,
  );
}

/** Reports the draw calls, triangles and memory of the garden that is open. */
async function reportResourceUsage(page: Page): Promise<void> {
  const { count: frameCount } = await getFrameStatistics(page);
  await page.waitForFunction(`${PROBE_EXPRESSION}.frame().count > ${frameCount + 1}`);
  const { calls, triangles } = await getFrameStatistics(page);
  const cdpSession = await page.context().newCDPSession(page);
  await cdpSession.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await cdpSession.send("Runtime.getHeapUsage");
  const megabytes = [usedSize, backingStorageSize, await getGpuBufferBytes(page)].map((bytes) =>
    Math.round(bytes / 1e6),
  );
  console.log(
    `  ${calls} draw calls and ${(triangles / 1e6).toFixed(2)} million triangles, shadow pass included`,
  );
  console.log(`  heap, arrays and GPU buffers: ${megabytes.join(" + ")} = ${sum(megabytes)} MB`);
}

/** Runs in the page. Returns durations from pointer events over a flower to the end of layout. */
async function sampleGestureDurationsMs(options: {
  plantCount: number;
  eventTypes: string[];
}): Promise<number[]> {
  const canvas = document.querySelector("canvas[role=img]") as HTMLCanvasElement & {
    probe: SceneTestProbe;
  };
  const durationsMs: number[] = [];
  for (let sample = 0; sample < 61; sample++) {
    const id = `flower${1 + ((sample * 7919) % options.plantCount)}`;
    const positions = canvas.probe.plant(id);
    if (!positions) throw new Error(`Plant "${id}" is not on the island.`);
    const eventInit = {
      clientX: positions.flower.x,
      clientY: positions.flower.y,
      bubbles: true,
      isPrimary: true,
      pointerId: 1,
      pointerType: "mouse",
    };
    await new Promise((resolve) => setTimeout(resolve, 60));
    const startMs = performance.now();
    for (const type of options.eventTypes) canvas.dispatchEvent(new PointerEvent(type, eventInit));
    // React renders in a microtask, and reading a rectangle forces layout.
    await Promise.resolve();
    document.body.getBoundingClientRect();
    durationsMs.push(performance.now() - startMs);
  }
  return durationsMs;
}

async function measureGestures(page: Page, baseUrl: string, plantCount: number): Promise<Timings> {
  await measureFirstFrameMs(page, `${baseUrl}?meadow=${plantCount}&seed=2`);
  await waitUntilMeshed(page, plantCount);
  const timings: Timings = {};
  for (const [gesture, eventTypes] of Object.entries(EVENT_TYPES_BY_GESTURE)) {
    timings[gesture] = median(
      await page.evaluate(sampleGestureDurationsMs, { plantCount, eventTypes }),
    );
  }
  return timings;
}

async function reportGestureScaling(page: Page, baseUrl: string): Promise<void> {
  const smallTimings = await measureGestures(page, baseUrl, SMALL_PLANT_COUNT);
  const largeTimings = await measureGestures(page, baseUrl, LARGE_PLANT_COUNT);
  for (const [gesture, durationMs] of Object.entries(largeTimings)) {
    console.log(
      `  a ${gesture}: ${durationMs.toFixed(1)} ms among ${LARGE_PLANT_COUNT} plants,`,
      `${(durationMs / smallTimings[gesture]).toFixed(2)} times the cost among ${SMALL_PLANT_COUNT}`,
    );
  }
}

export async function benchmarkPage(): Promise<void> {
  console.log("The built page, at high quality, with draw calls counted but not executed");
  await withInstrumentedApp(async (page, baseUrl, outputDirectory) => {
    await reportFirstLoadSize(page, baseUrl, outputDirectory);
    await reportMeadowLoadTime(page, baseUrl);
    await reportResourceUsage(page);
    await reportGestureScaling(page, baseUrl);
  });
  console.log("The scene alone");
  await withNonDrawingPage("bench/scene", async (page, baseUrl) => {
    await page.goto(baseUrl);
    for (const line of await page.evaluate(() => runSceneBenchmark())) console.log(`  ${line}`);
  });
}
