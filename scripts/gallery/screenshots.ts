import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import type { SceneTestProbe } from "../../src/scene/probe.ts";
import {
  checkRadio,
  clickButton,
  clickTab,
  PROBE_EXPRESSION,
  presetHighQuality,
  waitForText,
} from "../page-actions.ts";

const SPECIES_NAMES = [
  "daisy",
  "sunflower",
  "tulip",
  "poppy",
  "rose",
  "dahlia",
  "bluebell",
  "daffodil",
];
/** Long enough for a software renderer to empty the thumbnail queue. */
const THUMBNAIL_DELAY_MS = 8000;
const PAUSE_KEY = "p";

async function getFlowerScreenPosition(page: Page, id: string): Promise<[x: number, y: number]> {
  const positions = await page.evaluate<ReturnType<SceneTestProbe["plant"]>>(
    `${PROBE_EXPRESSION}.plant("${id}")`,
  );
  if (!positions) throw new Error(`Plant "${id}" is not on the island.`);
  return [positions.flower.x, positions.flower.y];
}

/** Draws a stroke from flower1 to flower2, and pauses the garden while the gust is in flight. */
async function drawStrokeAndPause(page: Page): Promise<void> {
  await page.mouse.move(...(await getFlowerScreenPosition(page, "flower1")));
  await page.mouse.down();
  await page.mouse.move(600, 220, { steps: 4 });
  await page.mouse.move(280, 330, { steps: 6 });
  await page.mouse.move(...(await getFlowerScreenPosition(page, "flower2")), { steps: 4 });
  await page.keyboard.press(PAUSE_KEY);
  await page.mouse.up();
  await page.keyboard.press(PAUSE_KEY);
  await page.waitForTimeout(1500);
  await page.keyboard.press(PAUSE_KEY);
}

/** Drives the built page, and writes the screenshots of the README and the manual. */
export async function captureManualScreenshots(
  page: Page,
  baseUrl: string,
  outputDirectory: string,
): Promise<void> {
  const saveScreenshot = async (name: string, target: Locator | Page = page): Promise<void> => {
    const path = join(outputDirectory, `${name}.jpg`);
    await page.mouse.move(0, 0);
    await page.waitForTimeout(THUMBNAIL_DELAY_MS);
    await target.screenshot({ path, quality: 80 });
    console.log(path);
  };
  const dialog = page.getByRole("dialog");
  page.setDefaultTimeout(120_000);
  await presetHighQuality(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${baseUrl}?seed=4`);
  await clickButton(page, "Dismiss hints");

  await checkRadio(page, "Wind");
  await drawStrokeAndPause(page);
  await saveScreenshot("wind");
  await page.keyboard.press(PAUSE_KEY);
  await checkRadio(page, "Look");

  await clickButton(page, "Add plant");
  await clickButton(page, "Dahlia");
  await saveScreenshot("add-plant", dialog);
  await page.getByRole("textbox", { name: "Plant string" }).fill(SPECIES_NAMES.join("\n"));
  await clickButton(page, "Plant it");
  await checkRadio(page, "16×");
  await clickButton(page, "Start bee");
  await waitForText(page, /^[456]\d plants ·/);
  await clickButton(page, "Pause bee");
  await page.waitForTimeout(2000);
  await checkRadio(page, "1×");
  await saveScreenshot("garden");

  await page.getByRole("searchbox").fill("flower36");
  await clickButton(page, "flower36");
  await page.getByRole("searchbox").fill("");
  await saveScreenshot("page");
  await clickButton(page, "Pedigree");
  await saveScreenshot("pedigree", dialog);
  await page.keyboard.press("Escape");
  await clickButton(page, "Close the inspector");

  await clickTab(page, "Breed");
  await clickButton(page, "Cross flower1 with flower2");
  await saveScreenshot("litter");

  await clickTab(page, "Learn");
  await checkRadio(page, "For teachers");
  await clickButton(page, "Make a lesson");
  const pickerDialog = page.getByRole("dialog", { name: "Add a plant" });
  for (const plantName of ["flower1", "flower2"]) {
    await clickButton(page, "Add a plant");
    await pickerDialog.getByText(plantName, { exact: true }).click();
  }
  await page.getByLabel("Mystery").first().check();
  await saveScreenshot("maker", dialog);
  await page.keyboard.press("Escape");
  await checkRadio(page, "Challenges");
  await clickButton(page, /Midnight pompom/);
  await saveScreenshot("challenge");
}
