import type { Page } from "@playwright/test";
import {
  addPlant,
  captureDownload,
  countPlants,
  disableWebGl,
  expect,
  expectAccessible,
  getButton,
  getPlantsTable,
  loadPage,
  openTab,
  setQuality,
  test,
} from "./fixture.ts";

const getToolRadio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });

test("arrow keys move through the toolbar past Fly, and steer after a click on Fly", async ({
  page,
}) => {
  await setQuality(page, "low");
  await loadPage(page);
  await page.waitForFunction("document.querySelector('canvas')?.probe?.frame().count > 0");
  await getToolRadio(page, "Look").focus();
  for (const name of ["Wind", "Fly", "Paint"]) {
    await page.keyboard.press("ArrowRight");
    await expect(getToolRadio(page, name)).toBeChecked();
  }
  await getToolRadio(page, "Fly").click();
  await page.keyboard.press("ArrowRight");
  await expect(getToolRadio(page, "Fly")).toBeChecked();
  await expect(page.locator("canvas[role=img]")).toBeFocused();
});

test.describe("without WebGL", () => {
  // `page.route` cannot fail a request that the service worker answers from its cache.
  test.use({ serviceWorkers: "block" });
  test.beforeEach(({ page }) => disableWebGl(page));

  test("arrow keys activate tabs, and Tab enters the panel's first control", async ({ page }) => {
    await loadPage(page);
    await openTab(page, "Garden");
    for (const [key, name] of [
      ["ArrowRight", "Breed"],
      ["End", "Learn"],
      ["ArrowRight", "Garden"],
    ]) {
      await page.keyboard.press(key);
      await expect(page.getByRole("tab", { name, selected: true })).toBeFocused();
      await expect(page.getByRole("tabpanel", { name })).toBeVisible();
    }
    await page.keyboard.press("Tab");
    await expect(getButton(page, "Add plant")).toBeFocused();
  });

  test("Ctrl+Z undoes on a Cyrillic layout", async ({ page }) => {
    await loadPage(page);
    await addPlant(page, "rose");
    await expect.poll(() => countPlants(page)).toBe(3);
    await page.dispatchEvent("body", "keydown", { key: "я", code: "KeyZ", ctrlKey: true });
    await expect.poll(() => countPlants(page)).toBe(2);
  });

  test("a long table renders few rows, and keeps its position behind another tab", async ({
    page,
  }) => {
    await loadPage(page, "/?meadow=500&seed=1");
    await expect.poll(() => countPlants(page)).toBe(500);
    const table = getPlantsTable(page);
    await table.locator("..").evaluate((container) => container.scrollTo(0, 1e6));
    const lastRow = table.locator("[aria-rowindex='501']");
    await expect(lastRow).toBeInViewport();
    expect(await table.locator("tbody tr").count()).toBeLessThan(25);
    await openTab(page, "Collection");
    await openTab(page, "Garden");
    await expect(lastRow).toBeInViewport();
    await page.getByRole("searchbox", { name: "Search" }).fill("flower500");
    await expect(table.locator("tbody tr")).toBeInViewport();
  });

  test("a render error is confined to its tab, which saves the garden and recovers", async ({
    page,
    pageErrors,
  }) => {
    await loadPage(page);
    // The bulk action bar formats its count with this method.
    await page.evaluate(() => {
      const formatNumber = Number.prototype.toLocaleString;
      Number.prototype.toLocaleString = function (...parameters) {
        if (document.querySelector("tbody :checked")) throw new Error("Injected failure");
        return formatNumber.apply(this, parameters);
      };
    });
    await page.getByRole("checkbox", { name: "Choose flower1" }).click();
    const tabPanel = page.getByRole("tabpanel", { name: "Garden" });
    await expect(tabPanel).toContainText("The Garden tab stopped working.Injected failure");
    await expectAccessible(page, "error fallback");
    const file = await captureDownload(page, () => getButton(page, "Save garden file").click());
    expect(JSON.parse(file.bytes.toString()).plants).toHaveLength(2);
    await getButton(page, "Try again").click();
    await expect.poll(() => countPlants(page)).toBe(2);
    expect(pageErrors.splice(0).filter((error) => !error.includes("Injected failure"))).toEqual([]);
  });

  test("a dialog that fails to load is replaced by one that reports the error", async ({
    page,
    pageErrors,
  }) => {
    await page.route("**/HelpDialog-*.js", (route) => route.abort());
    await loadPage(page);
    await getButton(page, "Help and shortcuts").click();
    const dialog = page.getByRole("dialog", { name: "Something went wrong" });
    await expect(dialog).toContainText("This dialog stopped working.");
    await getButton(dialog, "Close").click();
    await addPlant(page, "rose");
    expect(pageErrors.splice(0).filter((error) => !/Failed to (load|fetch)/.test(error))).toEqual(
      [],
    );
  });
});
