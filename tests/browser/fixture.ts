import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

/** Appends the errors of `page`, and its requests to hosts other than `baseURL`, to `pageErrors`. */
export function collectPageErrors(
  page: Page,
  baseURL: string,
  pageErrors: string[] = [],
): string[] {
  page.on("pageerror", (error) => pageErrors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && pageErrors.push(message.text()));
  page.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    const isExternal = protocol.startsWith("http") && hostname !== new URL(baseURL).hostname;
    if (isExternal) pageErrors.push(`Request to ${request.url()}`);
  });
  return pageErrors;
}

/** Fails on any console error, or request to another host, in any tab of the test's profile. */
export const test = base.extend<{ pageErrors: string[] }>({
  pageErrors: [
    async ({ context, baseURL }, use) => {
      const pageErrors: string[] = [];
      context.on("page", (page) => collectPageErrors(page, baseURL, pageErrors));
      await use(pageErrors);
      expect(pageErrors).toEqual([]);
    },
    { auto: true },
  ],
});

export const PHONE_VIEWPORT = { width: 360, height: 740 };

export const getButton = (scope: Page | Locator, name: string) =>
  scope.getByRole("button", { name, exact: true });

export const openTab = (page: Page, name: string) =>
  page.getByRole("tab", { name, exact: true }).click();

export const getPlantsTable = (page: Page) =>
  page.getByRole("table", { name: "Plants", exact: true });

/** Returns the row count of the Plants table, including rows that are not rendered. */
export const countPlants = async (page: Page) =>
  Number(await getPlantsTable(page).getAttribute("aria-rowcount")) - 1;

/** Navigates to `url` and waits until the garden has loaded. */
export async function loadPage(page: Page, url = "/?seed=1") {
  await page.goto(url);
  await expect(page.getByRole("radio", { name: "Look" })).toBeEnabled();
}

/** Adds the plants in `text` (strings, links or a preset's name) through the Add plant dialog. */
export async function addPlant(page: Page, text: string) {
  await openTab(page, "Garden");
  await getButton(page, "Add plant").click();
  await page.getByRole("textbox", { name: "Plant string" }).fill(text);
  await page.getByRole("button", { name: /^Plant (it|all)/ }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** Selects plant `name` in the picker `label`. `source` is "Garden", "Seed bank" or "Pedigree". */
export async function pickPlant(page: Page, label: string, name: string, source?: string) {
  await page.getByRole("button", { name: `${label}:` }).click();
  const picker = page.getByRole("dialog", { name: label });
  if (source) await picker.getByRole("radio", { name: source }).check();
  await getButton(picker, name).click();
}

/** Runs `action` and returns the name and bytes of the file that it downloads. */
export async function captureDownload(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Makes WebGL context creation fail, which makes tests of panels many times faster. */
export async function disableWebGl(page: Page) {
  await page.addInitScript(() => {
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const getContext = prototype.getContext;
      prototype.getContext = function (contextType, ...options) {
        return contextType.includes("webgl")
          ? null
          : getContext.call(this, contextType, ...options);
      };
    }
  });
}

const AXE_SCRIPT_PATH = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Checks the current page with axe, including WCAG 2.2 AA. `label` identifies a failure. */
export async function expectAccessible(page: Page, label: string) {
  if (!(await page.evaluate(() => "axe" in window)))
    await page.addScriptTag({ path: AXE_SCRIPT_PATH });
  const violations = await page.evaluate(async () => {
    // Contrast must be measured on final colours, not on those of a running transition.
    const transitions = document
      .getAnimations()
      .filter((animation) => animation instanceof CSSTransition);
    await Promise.allSettled(transitions.map(({ finished }) => finished));
    const results = await window.axe.run({ rules: { "target-size": { enabled: true } } });
    return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  expect.soft(violations, label).toEqual([]);
}

export const getInspector = (page: Page) => page.getByRole("region", { name: "Inspector" });

/** Opens a plant of the Plants table in the inspector. */
export const inspectPlant = (page: Page, name: string) =>
  getButton(getPlantsTable(page), name).click();

/** Drops a file on the page. */
export async function dropFile(page: Page, name: string, content: string | Buffer) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(
        new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], fileName),
      );
      return transfer;
    },
    [name, Buffer.from(content).toString("base64")],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

/** Fixes the scene's quality. "low" is fastest, for tests that do not check the image. */
export async function setQuality(page: Page, quality: "low" | "high") {
  await page.addInitScript((value) => localStorage.setItem("windflower.quality", value), quality);
}
