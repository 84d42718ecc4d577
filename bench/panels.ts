import type { Page } from "@playwright/test";
import { withPage } from "../scripts/with-page.ts";
import { measureInterleaved, roundToSignificantDigits, type Timings } from "./measurement.ts";

async function measurePanelActions(
  page: Page,
  baseUrl: string,
  plantCount: number,
  searchText: string,
): Promise<Timings> {
  await page.goto(baseUrl);
  await page.evaluate((count) => panelBenchmark.loadMeadow(count), plantCount);
  await page.getByRole("tooltip").waitFor();
  await page.getByRole("region", { name: "Inspector" }).waitFor();
  await page.getByRole("searchbox").fill(searchText);
  // The first run warms up the JIT compiler.
  await page.evaluate(() => panelBenchmark.measureActions());
  return page.evaluate(() => panelBenchmark.measureActions());
}

/** Measures panel updates for one change at 100 and 10,000 plants, and opening a deep pedigree. */
export function benchmarkPanels(): Promise<void> {
  return withPage("bench/panels", async (page, baseUrl) => {
    const table: Record<string, object> = {};
    for (const searchText of ["", "flower"]) {
      const [smallTimings, largeTimings] = await measureInterleaved([100, 10_000], (plantCount) =>
        measurePanelActions(page, baseUrl, plantCount, searchText),
      );
      for (const action of Object.keys(smallTimings)) {
        table[searchText ? `${action}, while searching` : action] = {
          "ms at 100": roundToSignificantDigits(smallTimings[action], 2),
          "ms at 10,000": roundToSignificantDigits(largeTimings[action], 2),
          ratio: roundToSignificantDigits(largeTimings[action] / smallTimings[action], 2),
        };
      }
    }
    console.log("\nThe panels, without thumbnails (goal: a ratio of at most 2)");
    console.table(table);
    for (const generationCount of [4, 200]) {
      const id = await page.evaluate(
        (count) => panelBenchmark.openDeepPedigree(count),
        generationCount,
      );
      await page.getByRole("dialog").waitFor();
      const durationMs = await page.evaluate(
        (plantId) => panelBenchmark.measurePedigreeOpenMs(plantId),
        id,
      );
      console.log(
        `A pedigree ${generationCount} generations deep opens in ${roundToSignificantDigits(durationMs, 2)} ms.`,
      );
    }
  });
}
