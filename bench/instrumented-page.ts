import type { Page } from "@playwright/test";
import { PROBE_EXPRESSION, presetHighQuality } from "../scripts/page-actions.ts";
import { type PageCallback, withPage } from "../scripts/with-page.ts";

/**
 * Replaces every draw call with a no-op, because software rasterisation would compete for the CPU
 * with the script under test. three still counts calls and triangles.
 */
const DISABLE_DRAW_CALLS_SCRIPT = `{
  const gl = WebGL2RenderingContext.prototype;
  const noop = () => {};
  Object.assign(gl, { drawElements: noop, drawArrays: noop, drawElementsInstanced: noop, clear: noop });
  const { getExtension } = gl;
  gl.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name === "WEBGL_multi_draw") extension.multiDrawElementsWEBGL = noop;
    return extension;
  };
}`;

/** Records long tasks, calls that block on the GPU process, and the size of each GPU buffer. */
const INSTRUMENTATION_SCRIPT = `{
  Object.assign(window, { longTasks: [], gpuWaits: [], byteLengthByBuffer: new Map() });
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });
  const gl = WebGL2RenderingContext.prototype;
  const { bufferData, deleteBuffer } = gl;
  gl.bufferData = function (target, data, usage) {
    const binding = target === this.ARRAY_BUFFER ? this.ARRAY_BUFFER_BINDING : this.ELEMENT_ARRAY_BUFFER_BINDING;
    byteLengthByBuffer.set(this.getParameter(binding), data.byteLength ?? data);
    bufferData.call(this, target, data, usage);
  };
  gl.deleteBuffer = function (buffer) {
    byteLengthByBuffer.delete(buffer);
    deleteBuffer.call(this, buffer);
  };
  const instrumentMethods = (prototype, methodNames) => {
    for (const methodName of methodNames) {
      const originalMethod = prototype[methodName];
      prototype[methodName] = function (...args) {
        const startTime = performance.now();
        const result = originalMethod.apply(this, args);
        const duration = performance.now() - startTime;
        if (duration > 1) gpuWaits.push({ startTime, duration });
        return result;
      };
    }
  };
  instrumentMethods(gl, Object.keys(gl).filter((name) => /^(get|buffer(Sub)?Data|tex(Sub)?(Image|Storage))/.test(name)));
  instrumentMethods(HTMLCanvasElement.prototype, ["getContext"]);
  instrumentMethods(CanvasRenderingContext2D.prototype, ["drawImage"]);
}`;

/** The browser reports no shorter task. */
const MIN_LONG_TASK_MS = 50;

type TimeSpan = Pick<PerformanceEntry, "startTime" | "duration">;

/** The globals that `INSTRUMENTATION_SCRIPT` defines in the page. */
declare const longTasks: TimeSpan[];
declare const gpuWaits: TimeSpan[];
declare const byteLengthByBuffer: Map<WebGLBuffer, number>;

/** Runs `callback` on the site in `rootDirectory`, with draw calls disabled. */
export function withNonDrawingPage(rootDirectory: string, callback: PageCallback): Promise<void> {
  return withPage(rootDirectory, async (page, baseUrl, outputDirectory) => {
    page.setDefaultTimeout(600_000);
    await page.addInitScript(DISABLE_DRAW_CALLS_SCRIPT);
    await callback(page, baseUrl, outputDirectory);
  });
}

/** Runs `callback` on the application at high quality, instrumented and with draw calls disabled. */
export function withInstrumentedApp(callback: PageCallback): Promise<void> {
  return withNonDrawingPage(".", async (page, baseUrl, outputDirectory) => {
    await presetHighQuality(page);
    await page.addInitScript(INSTRUMENTATION_SCRIPT);
    await callback(page, baseUrl, outputDirectory);
  });
}

/**
 * Returns the longest task after `startMs` on the page's clock. `scriptMs` is the longest once waits
 * for the GPU process are subtracted. Both are at least `MIN_LONG_TASK_MS`.
 */
export async function getLongestTask(
  page: Page,
  startMs: number,
): Promise<{ totalMs: number; scriptMs: number }> {
  const { tasks, waits } = await page.evaluate(() => ({
    tasks: longTasks.map(({ startTime, duration }) => ({ startTime, duration })),
    waits: gpuWaits,
  }));
  let totalMs = MIN_LONG_TASK_MS;
  let scriptMs = MIN_LONG_TASK_MS;
  for (const { startTime, duration } of tasks.filter((task) => task.startTime > startMs)) {
    const waitMs = waits
      .filter((wait) => wait.startTime >= startTime && wait.startTime < startTime + duration)
      .reduce((sum, wait) => sum + wait.duration, 0);
    totalMs = Math.max(totalMs, duration);
    scriptMs = Math.max(scriptMs, duration - waitMs);
  }
  return { totalMs: Math.round(totalMs), scriptMs: Math.round(scriptMs) };
}

export function getGpuBufferBytes(page: Page): Promise<number> {
  return page.evaluate(() => byteLengthByBuffer.values().reduce((sum, bytes) => sum + bytes, 0));
}

/** Waits until the island has `plantCount` plants and the mesh queue is empty. */
export async function waitUntilMeshed(page: Page, plantCount: number): Promise<void> {
  await page.waitForFunction(
    `${PROBE_EXPRESSION}?.plant("flower${plantCount}") && ${PROBE_EXPRESSION}.frame().backlog === 0`,
  );
}
