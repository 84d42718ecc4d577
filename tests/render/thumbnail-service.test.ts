import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { copyCanvasRegion, createCanvas } from "../../src/render/canvas.ts";
import {
  createThumbnailRenderer,
  type ThumbnailRenderer,
} from "../../src/render/thumbnail-renderer.ts";
import { ThumbnailService } from "../../src/render/thumbnail-service.ts";
import { createSimplePlant } from "../plants.ts";

vi.mock("../../src/render/thumbnail-renderer.ts");
vi.mock("../../src/render/canvas.ts", () => ({
  createCanvas: (width: number, height: number) => ({ width, height }),
  copyCanvasRegion: vi.fn(),
}));

const redPlant = createSimplePlant("red");
const bluePlant = createSimplePlant("blue");

/** Makes the next renderer that a service creates a mock, and returns that mock. */
function mockNextRenderer() {
  const renderer = { isContextLost: false, renderPlant: vi.fn(), dispose: vi.fn() };
  vi.mocked(createThumbnailRenderer).mockReturnValueOnce(renderer as unknown as ThumbnailRenderer);
  return renderer;
}

function isDrawn(canvas: HTMLCanvasElement): boolean {
  return vi.mocked(copyCanvasRegion).mock.calls.some(([, target]) => target === canvas);
}

beforeEach(() => {
  vi.resetAllMocks();
  vi.useFakeTimers();
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test("a render that throws is logged, is not cached, and does not stop later requests", () => {
  const logError = vi.spyOn(console, "error").mockImplementation(() => {});
  const renderError = new Error("Simulated render failure.");
  mockNextRenderer().renderPlant.mockImplementationOnce(() => {
    throw renderError;
  });
  const service = new ThumbnailService();
  const canvases = [createCanvas(8, 8), createCanvas(8, 8)];
  service.enqueueThumbnail(canvases[0], redPlant);
  service.enqueueThumbnail(canvases[1], bluePlant);
  vi.runAllTimers();
  expect(canvases.map(isDrawn)).toEqual([false, true]);
  expect(logError).toHaveBeenCalledExactlyOnceWith(expect.any(String), renderError);

  service.enqueueThumbnail(canvases[0], redPlant);
  expect(isDrawn(canvases[0])).toBe(false);
  vi.runAllTimers();
  expect(isDrawn(canvases[0])).toBe(true);
});

test("a thumbnail with the same plant, size and view is drawn synchronously from the cache", () => {
  const { renderPlant } = mockNextRenderer();
  const service = new ThumbnailService();
  service.enqueueThumbnail(createCanvas(8, 8), redPlant);
  vi.runAllTimers();
  const canvases = [8, 8, 8, 16].map((sizePx) => createCanvas(sizePx, sizePx));
  service.enqueueThumbnail(canvases[0], redPlant);
  service.enqueueThumbnail(canvases[1], bluePlant);
  service.enqueueThumbnail(canvases[2], redPlant, { framing: "flower" });
  service.enqueueThumbnail(canvases[3], redPlant);
  expect(canvases.map(isDrawn)).toEqual([true, false, false, false]);
  vi.runAllTimers();
  expect(renderPlant).toHaveBeenCalledTimes(4);
});

test("rendering yields to the event loop when its time budget is spent", () => {
  const { renderPlant } = mockNextRenderer();
  vi.spyOn(performance, "now").mockImplementation(() => 100 * renderPlant.mock.calls.length);
  const service = new ThumbnailService();
  service.enqueueThumbnail(createCanvas(8, 8), redPlant);
  service.enqueueThumbnail(createCanvas(8, 8), bluePlant);
  vi.runOnlyPendingTimers();
  expect(renderPlant).toHaveBeenCalledOnce();
  vi.runAllTimers();
  expect(renderPlant).toHaveBeenCalledTimes(2);
});

test("cancelled requests and empty canvases are not rendered", () => {
  const { renderPlant } = mockNextRenderer();
  const service = new ThumbnailService();
  const cancelRequest = service.enqueueThumbnail(createCanvas(8, 8), redPlant);
  service.enqueueThumbnail(createCanvas(0, 0), redPlant);
  cancelRequest();
  vi.runAllTimers();
  expect(renderPlant).not.toHaveBeenCalled();
});

test("after a context loss, the renderer is replaced and the blank image is not reused", () => {
  const lostRenderer = mockNextRenderer();
  lostRenderer.renderPlant.mockImplementation(() => {
    lostRenderer.isContextLost = true;
  });
  const replacementRenderer = mockNextRenderer();
  const service = new ThumbnailService();
  service.enqueueThumbnail(createCanvas(8, 8), redPlant);
  service.enqueueThumbnail(createCanvas(8, 8), redPlant);
  vi.runAllTimers();
  expect(replacementRenderer.renderPlant).toHaveBeenCalledOnce();
});

test("without WebGL, canvases are unchanged and renderPng rejects", async () => {
  vi.mocked(createThumbnailRenderer).mockReturnValue(null);
  const service = new ThumbnailService();
  const canvas = createCanvas(8, 8);
  service.drawThumbnail(canvas, redPlant);
  service.enqueueThumbnail(canvas, redPlant);
  vi.runAllTimers();
  expect(isDrawn(canvas)).toBe(false);
  await expect(service.renderPng(redPlant, 8)).rejects.toThrow(/WebGL 2/);
});

test("aborting the signal clears the queue and disposes the renderer", () => {
  const renderer = mockNextRenderer();
  const controller = new AbortController();
  const service = new ThumbnailService(controller.signal);
  service.drawThumbnail(createCanvas(8, 8), redPlant);
  service.enqueueThumbnail(createCanvas(8, 8), bluePlant);
  controller.abort();
  vi.runAllTimers();
  expect(renderer.renderPlant).toHaveBeenCalledOnce();
  expect(renderer.dispose).toHaveBeenCalledOnce();
});
