import QuickLRU from "quick-lru";
import type { Plant } from "../core/plant/plant.ts";
import { runForDuration } from "../platform/time-slicing.ts";
import { copyCanvasRegion, createCanvas, encodeCanvasAsPng } from "./canvas.ts";
import { createThumbnailRenderer, type ThumbnailRenderer } from "./thumbnail-renderer.ts";
import type { ThumbnailView } from "./thumbnail-view.ts";

/** `QuickLRU` holds between this many entries and twice as many. */
const MIN_CACHED_THUMBNAIL_COUNT = 200;
/** The time spent rendering before yielding to the event loop. */
const RENDER_BUDGET_MS = 12;

interface ThumbnailRequest {
  readonly canvas: HTMLCanvasElement;
  readonly plant: Plant;
  readonly view: ThumbnailView;
}

function hasPixels({ width, height }: HTMLCanvasElement): boolean {
  return width > 0 && height > 0;
}

/** Draws plants into 2D canvases through one shared WebGL context, with a queue and an LRU cache. */
export class ThumbnailService {
  readonly #cache = new QuickLRU<string, HTMLCanvasElement>({
    maxSize: MIN_CACHED_THUMBNAIL_COUNT,
  });
  /** Plants are immutable, so cache keys identify them by reference. */
  readonly #plantIds = new WeakMap<Plant, number>();
  #nextPlantId = 0;
  /** In order of insertion. */
  readonly #queue = new Set<ThumbnailRequest>();
  #queueTimeout: ReturnType<typeof setTimeout> | undefined;
  #renderer: ThumbnailRenderer | null = null;

  /** Aborting `signal` cancels queued requests, and releases the cache and the WebGL context. */
  constructor(signal?: AbortSignal) {
    signal?.addEventListener("abort", () => this.#releaseResources());
  }

  /** Renders synchronously at the size of `canvas`, bypassing the cache. A no-op without WebGL. */
  drawThumbnail(canvas: HTMLCanvasElement, plant: Plant, view: ThumbnailView = {}): void {
    if (hasPixels(canvas)) this.#acquireRenderer()?.renderPlant(canvas, plant, view);
  }

  /**
   * Draws a cached thumbnail synchronously, or else queues a render. A render that throws is logged
   * and leaves `canvas` unchanged.
   *
   * @returns A function that cancels the request.
   */
  enqueueThumbnail(canvas: HTMLCanvasElement, plant: Plant, view: ThumbnailView = {}): () => void {
    const request = { canvas, plant, view };
    const cachedImage = this.#cache.get(this.#getCacheKey(request));
    if (cachedImage) {
      copyCanvasRegion(cachedImage, canvas);
    } else {
      this.#queue.add(request);
      this.#scheduleQueue();
    }
    return () => void this.#queue.delete(request);
  }

  /** Renders a square PNG with a transparent background. Rejects if WebGL 2 is unavailable. */
  async renderPng(plant: Plant, sizePx: number, view: ThumbnailView = {}): Promise<Blob> {
    const renderer = this.#acquireRenderer();
    if (!renderer) throw new Error("Could not create a WebGL 2 context to render the PNG.");
    const canvas = createCanvas(sizePx, sizePx);
    renderer.renderPlant(canvas, plant, view);
    return encodeCanvasAsPng(canvas);
  }

  /** Returns the renderer, creating it on first use and after its context is lost. */
  #acquireRenderer(): ThumbnailRenderer | null {
    if (!this.#renderer || this.#renderer.isContextLost) this.#renderer = createThumbnailRenderer();
    return this.#renderer;
  }

  #getCacheKey({ canvas, plant, view }: ThumbnailRequest): string {
    if (!this.#plantIds.has(plant)) this.#plantIds.set(plant, this.#nextPlantId++);
    return JSON.stringify([this.#plantIds.get(plant), canvas.width, canvas.height, view]);
  }

  #scheduleQueue(): void {
    this.#queueTimeout ??= setTimeout(() => {
      this.#queueTimeout = undefined;
      const hasRequests = runForDuration(RENDER_BUDGET_MS, () => this.#processNextRequest());
      if (hasRequests) this.#scheduleQueue();
    });
  }

  /** @returns Whether any request remains in the queue. */
  #processNextRequest(): boolean {
    const [request] = this.#queue;
    if (!request) return false;
    this.#queue.delete(request);
    try {
      this.#drawThroughCache(request);
    } catch (error) {
      console.error("Could not render a thumbnail:", error);
    }
    return this.#queue.size > 0;
  }

  #drawThroughCache(request: ThumbnailRequest): void {
    const { canvas, plant, view } = request;
    if (!hasPixels(canvas)) return;
    const cacheKey = this.#getCacheKey(request);
    let image = this.#cache.get(cacheKey);
    if (!image) {
      const renderer = this.#acquireRenderer();
      if (!renderer) return;
      image = createCanvas(canvas.width, canvas.height);
      renderer.renderPlant(image, plant, view);
      // If the context was lost during the render, the image is blank.
      if (!renderer.isContextLost) this.#cache.set(cacheKey, image);
    }
    copyCanvasRegion(image, canvas);
  }

  #releaseResources(): void {
    this.#queue.clear();
    this.#cache.clear();
    this.#renderer?.dispose();
    this.#renderer = null;
  }
}
