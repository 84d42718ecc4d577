import { expect, type Locator, type Page } from "@playwright/test";

export const SCENE_SELECTOR = "canvas[role=img]";

export function getSceneCanvas(page: Page): Locator {
  return page.locator(SCENE_SELECTOR);
}

/** Calls `method` of the canvas's probe. Returns `undefined` until the scene has loaded. */
export function callProbe(page: Page, method: string, ...args: unknown[]) {
  return page.evaluate(
    ({ selector, method, args }) => document.querySelector(selector)?.probe?.[method](...args),
    { selector: SCENE_SELECTOR, method, args },
  );
}

/** Returns the viewport position of the highest flower of plant `id`. */
export async function getFlowerPosition(page: Page, id: string): Promise<{ x: number; y: number }> {
  return (await callProbe(page, "plant", id)).flower;
}

export async function getFrameCount(page: Page): Promise<number> {
  return (await callProbe(page, "frame"))?.count ?? 0;
}

/** Waits until no plant is queued for meshing, and then for `frameCount` more frames. */
export async function waitForFrames(page: Page, frameCount: number): Promise<void> {
  await expect.poll(() => callProbe(page, "frame")).toMatchObject({ backlog: 0 });
  const initialCount = await getFrameCount(page);
  await expect.poll(() => getFrameCount(page)).toBeGreaterThanOrEqual(initialCount + frameCount);
}
