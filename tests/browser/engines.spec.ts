import { expect, test } from "@playwright/test";
import { decode } from "fast-png";
import { findFirefox, findWebKitDriver } from "../../scripts/browsers.ts";
import { parsePlant, plantLink } from "../../src/index.ts";
import { type BrowserDriver, launchFirefox, launchWebKit } from "./engines.ts";
import { SCENE_SELECTOR } from "./scene.ts";

const ENGINES = [
  { name: "Firefox", executablePath: findFirefox(), launch: launchFirefox },
  { name: "WebKit", executablePath: findWebKitDriver(), launch: launchWebKit },
];

// Expressions that are evaluated in the page.
const PROBE = `document.querySelector("${SCENE_SELECTOR}")?.probe`;
const PLANT_NAMES = `[...document.querySelectorAll("table tbody th button")].map((button) => button.ariaLabel ?? button.textContent)`;
const SAVE_STATUS = `document.querySelector('[aria-label="Save status"]')?.textContent`;
const COLLECT_ERRORS = `(() => {
  window.pageErrors = [];
  addEventListener("error", ({ message }) => pageErrors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => pageErrors.push(String(reason)));
  console.error = (...values) => pageErrors.push(values.join(" "));
})()`;

/** A ball of pure red petals, a colour that the island and the sky do not contain. */
const RED_PLANT = "((0,0.05,1.5,0),(ball,0,gold,(round,0.7,120,red,0)),(throat,0),(tip,0))";

async function clickWhenReady(driver: BrowserDriver, xpath: string): Promise<void> {
  await expect(() => driver.click(xpath)).toPass({ timeout: 45_000 });
}

/** Clicks the enabled button or tab whose text is `name` or whose label starts with it. */
function clickButton(driver: BrowserDriver, name: string, scopeXpath = ""): Promise<void> {
  const hasName = `starts-with(@aria-label, "${name}") or normalize-space() = "${name}"`;
  return clickWhenReady(driver, `${scopeXpath}//button[not(@disabled)][${hasName}]`);
}

/** Whether the screen shows red where the scene reports the flower of plant `id`. */
async function isFlowerRed(driver: BrowserDriver, id: string): Promise<boolean> {
  const point = await driver.evaluate<{ x: number; y: number } | null>(
    `${PROBE}?.plant("${id}")?.flower ?? null`,
  );
  if (!point) return false;
  const { data, width, channels } = decode(await driver.captureScreenshot());
  const scale = width / (await driver.evaluate<number>("innerWidth"));
  const offset = channels * (Math.round(point.y * scale) * width + Math.round(point.x * scale));
  const [red, green, blue] = data.subarray(offset, offset + 3);
  return red > 100 && red > 2 * Math.max(green, blue);
}

for (const { name, executablePath, launch } of ENGINES) {
  test(`${name} draws the garden, breeds by bee and by hand, and keeps the plants after a reload`, async ({
    baseURL,
  }) => {
    test.skip(!executablePath && !process.env.CI, `${name} is not installed.`);
    if (!executablePath) throw new Error(`${name} is not installed, and CI requires it.`);
    await using resources = new AsyncDisposableStack();
    const driver = await launch(executablePath, resources);
    const getPlantNames = () => driver.evaluate<string[]>(PLANT_NAMES);

    await driver.navigate(
      plantLink(`${baseURL}/?seed=1`, { plant: parsePlant(RED_PLANT), name: "Red" }),
    );
    await driver.evaluate(COLLECT_ERRORS);
    await clickButton(driver, "Plant it");
    await clickButton(driver, "Close the inspector");
    await expect.poll(() => isFlowerRed(driver, "flower3")).toBe(true);

    await clickButton(driver, "Start bee");
    await expect.poll(getPlantNames).toContain("flower4");
    await clickButton(driver, "Pause bee");
    const countBeforeCross = (await getPlantNames()).length;

    await clickButton(driver, "Breed");
    await clickButton(driver, "Cross flower1 with flower2");
    await clickButton(driver, "Child 1:");
    await clickButton(driver, "Plant", "//dialog[@open]");
    await clickButton(driver, "Close", "//dialog[@open]");
    await clickButton(driver, "Garden");
    await expect.poll(getPlantNames).toHaveLength(countBeforeCross + 1);
    const expectedNames = await getPlantNames();
    await expect.poll(() => driver.evaluate(SAVE_STATUS)).toBe("Saved");
    expect(await driver.evaluate("pageErrors")).toEqual([]);

    await driver.navigate(`${baseURL}/`);
    await expect.poll(getPlantNames).toEqual(expectedNames);
    await expect.poll(() => driver.evaluate(SAVE_STATUS)).toBe("Saved");
  });
}
