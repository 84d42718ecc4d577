import type { Download, Page } from "@playwright/test";
import { checkRadio, clickButton, clickTab, waitForText } from "../scripts/page-actions.ts";
import { getLongestTask, waitUntilMeshed, withInstrumentedApp } from "./instrumented-page.ts";
import type { Timings } from "./measurement.ts";

/** Long tasks that start within this time after a feature finishes are attributed to it. */
const SETTLING_DELAY_MS = 1000;

async function clickAndWaitForDownload(page: Page, buttonName: string): Promise<Download> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    clickButton(page, buttonName),
  ]);
  return download;
}

function waitUntilSaved(page: Page): Promise<void> {
  return waitForText(page, /^Saved$/);
}

/** Times the page's most expensive features on a saved garden of `plantCount` plants. */
async function measureFeatures(
  page: Page,
  baseUrl: string,
  plantCount: number,
): Promise<Record<string, Timings>> {
  const timingsByFeature: Record<string, Timings> = {};
  const measureFeature = async <Result>(
    name: string,
    runFeature: () => Promise<Result>,
  ): Promise<Result> => {
    // A reload restarts the page's clock.
    const pageStartMs = name === "reload" ? 0 : await page.evaluate(() => performance.now());
    const startMs = performance.now();
    const result = await runFeature();
    const durationMs = Math.round(performance.now() - startMs);
    await page.waitForTimeout(SETTLING_DELAY_MS);
    const { scriptMs } = await getLongestTask(page, pageStartMs);
    timingsByFeature[name] = {
      [`ms at ${plantCount}`]: durationMs,
      [`longest task at ${plantCount}`]: scriptMs,
    };
    return result;
  };
  const formattedCount = plantCount.toLocaleString("en");

  await page.goto(`${baseUrl}?meadow=${plantCount}&seed=3`);
  await waitUntilMeshed(page, plantCount);
  await clickTab(page, "Collection");
  await checkRadio(page, "Gardens");
  const gardenFilePath = await measureFeature("save a garden file", async () =>
    (await clickAndWaitForDownload(page, "Save garden file")).path(),
  );
  await page.goto(baseUrl);
  await waitUntilSaved(page);
  await clickTab(page, "Collection");
  await measureFeature("open it, until meshed and stored", async () => {
    await page.locator("input[type=file]").first().setInputFiles(gardenFilePath);
    await waitUntilMeshed(page, plantCount);
    await waitUntilSaved(page);
  });
  // A reload restores the tab, and the plant table is part of what is timed.
  await clickTab(page, "Garden");
  await measureFeature("reload", async () => {
    await page.reload();
    await waitUntilMeshed(page, plantCount);
  });
  await measureFeature("search", async () => {
    await page.getByRole("searchbox").fill("red cup");
    await waitForText(page, ` of ${formattedCount}`);
  });
  await page.getByRole("searchbox").fill("");
  await measureFeature("gene pool", async () => {
    await clickButton(page, "Gene pool");
    await waitForText(page, "At first");
  });
  await clickButton(page, "Back");
  await measureFeature("choose all", async () => {
    await page.getByLabel("Choose all").check();
    await waitForText(page, `${formattedCount} chosen`);
  });
  await measureFeature("star all", async () => {
    await clickButton(page, "Star");
    await waitUntilSaved(page);
  });
  await measureFeature("bank all", async () => {
    await clickButton(page, "Bank");
    await waitForText(page, /^0 plants/);
    await waitUntilSaved(page);
  });
  await measureFeature("undo bank all", async () => {
    await clickButton(page, "Undo");
    await waitUntilMeshed(page, plantCount);
    await waitUntilSaved(page);
  });
  await clickTab(page, "Breed");
  await measureFeature("breed a litter", async () => {
    await clickButton(page, /^Cross .* with /);
    await waitForText(page, "New litter");
  });
  await clickButton(page, "Export the litter");
  await measureFeature("zip the litter's models", () =>
    clickAndWaitForDownload(page, "Download zip"),
  );
  await page.keyboard.press("Escape");
  await clickTab(page, "Trial");
  await page.getByRole("spinbutton", { name: "Children" }).fill(String(10 * plantCount));
  await measureFeature("trial of ten children per plant", async () => {
    await clickButton(page, "Run trial");
    await waitForText(page, "χ² =");
  });
  return timingsByFeature;
}

/** Durations include Playwright's own latency of about 100 ms. */
export function benchmarkFeatures(): Promise<void> {
  return withInstrumentedApp(async (page, baseUrl) => {
    const table: Record<string, Timings> = {};
    for (const plantCount of [100, 10_000]) {
      for (const [name, timings] of Object.entries(
        await measureFeatures(page, baseUrl, plantCount),
      )) {
        table[name] = { ...table[name], ...timings };
      }
    }
    console.log("Features of the built page");
    console.table(table);
  });
}
