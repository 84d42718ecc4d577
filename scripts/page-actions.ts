// Playwright actions that the benchmarks and the manual's screenshots share.
import type { Page } from "@playwright/test";

/** A page expression for the scene's `SceneTestProbe`. It is undefined until the scene has loaded. */
export const PROBE_EXPRESSION = "document.querySelector('canvas[role=img]')?.probe";

export function clickButton(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("button", { name, exact: true }).first().click();
}

export function clickTab(page: Page, name: string): Promise<void> {
  return page.getByRole("tab", { name, exact: true }).click();
}

export function checkRadio(page: Page, name: string): Promise<void> {
  return page.getByRole("radio", { name }).check();
}

export function waitForText(page: Page, text: string | RegExp): Promise<void> {
  return page.getByText(text).first().waitFor();
}

/** Stores the preference for high quality before each page load. `about:blank` has no storage. */
export async function presetHighQuality(page: Page): Promise<void> {
  await page.addInitScript(
    'if (origin !== "null") localStorage.setItem("windflower.quality", "high")',
  );
}
