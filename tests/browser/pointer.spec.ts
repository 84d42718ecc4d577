import type { Page } from "@playwright/test";
import { addPlant, countPlants, expect, getButton, loadPage, setQuality, test } from "./fixture.ts";
import { callProbe, getFlowerPosition, waitForFrames } from "./scene.ts";

type ScreenPoint = { x: number; y: number };

const DRAG_STEP_COUNT = 8;
const DEVICES = {
  desktop: { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

/** Loads the default garden, activates `toolLabel` and waits until the camera is at rest. */
async function loadWithTool(page: Page, toolLabel: string) {
  await setQuality(page, "low");
  await loadPage(page);
  await page.getByRole("radio", { name: toolLabel }).check();
  await expect(async () => {
    const previousMatrix = await callProbe(page, "camera");
    await waitForFrames(page, 3);
    expect(await callProbe(page, "camera")).toEqual(previousMatrix);
  }).toPass();
}

/** Drags in a straight line, with one finger if `hasTouch` and otherwise with the mouse. */
async function dragPointer(page: Page, start: ScreenPoint, end: ScreenPoint, hasTouch: boolean) {
  if (!hasTouch) {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: DRAG_STEP_COUNT });
    await page.mouse.up();
    return;
  }
  const cdpSession = await page.context().newCDPSession(page);
  for (let step = 0; step <= DRAG_STEP_COUNT; step++) {
    const x = start.x + ((end.x - start.x) * step) / DRAG_STEP_COUNT;
    const y = start.y + ((end.y - start.y) * step) / DRAG_STEP_COUNT;
    const type = step === 0 ? "touchStart" : "touchMove";
    await cdpSession.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await cdpSession.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Returns the screen position of the root of plant `id`, which identifies its tile. */
async function getRootPosition(page: Page, id: string): Promise<ScreenPoint | undefined> {
  return (await callProbe(page, "plant", id))?.root;
}

async function expectPlantOnTile(page: Page, id: string, tile: readonly number[]) {
  await expect(async () => {
    expect(await getRootPosition(page, id)).toEqual(await callProbe(page, "tile", ...tile));
  }).toPass({ timeout: 60_000 });
}

for (const [deviceName, deviceOptions] of Object.entries(DEVICES)) {
  const { hasTouch } = deviceOptions;

  test.describe(`on a ${deviceName}`, () => {
    test.use(deviceOptions);

    const startPointGetters = {
      "24 px from a seed": async (page: Page) => {
        const [{ x, y }] = await callProbe(page, "seeds");
        return { x: x + 17, y: y - 17 };
      },
      "a seed's mother": (page: Page) => getFlowerPosition(page, "flower2"),
    };
    for (const [startName, getStartPoint] of Object.entries(startPointGetters)) {
      test(`a stroke from ${startName} lands the seed on the chosen tile`, async ({ page }) => {
        await loadWithTool(page, "Wind");
        const donorPoint = await getFlowerPosition(page, "flower1");
        await dragPointer(page, donorPoint, await getFlowerPosition(page, "flower2"), hasTouch);
        await expect.poll(() => callProbe(page, "seeds"), { intervals: [100] }).toHaveLength(1);
        await getButton(page, "Pause time").click();
        const tilePoint = await callProbe(page, "tile", 2, 2);
        await dragPointer(page, await getStartPoint(page), tilePoint, hasTouch);
        await getButton(page, "Resume time").click();
        await expect.poll(() => getRootPosition(page, "flower3")).toBeDefined();
        await expectPlantOnTile(page, "flower3", [2, 2]);
      });
    }

    test("Move ignores a 10 px drag of a flower, and swaps two flowers", async ({ page }) => {
      await loadWithTool(page, "Move");
      const { x, y } = await getFlowerPosition(page, "flower2");
      await dragPointer(page, { x, y }, { x: x + 10, y }, hasTouch);
      await expectPlantOnTile(page, "flower2", [7, 7]);
      await dragPointer(page, { x, y }, await getFlowerPosition(page, "flower1"), hasTouch);
      await expectPlantOnTile(page, "flower2", [0, 0]);
      await expectPlantOnTile(page, "flower1", [7, 7]);
    });
  });
}

test("a plant added while time is paused is visible", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await setQuality(page, "low");
  await loadPage(page, "/?meadow=0&seed=3");
  await getButton(page, "Pause time").click();
  await addPlant(page, "sunflower");
  await expect.poll(() => countPlants(page)).toBe(1);
  await waitForFrames(page, 0);
  // The region is clear of the ground, where markers are drawn for a new plant.
  const { root, flower } = await callProbe(page, "plant", "flower1");
  const clip = { x: root.x - 30, y: flower.y, width: 60, height: (root.y - flower.y) / 2 };
  const captureRegion = async () => (await page.screenshot({ clip })).toString("base64");
  const imageWithPlant = await captureRegion();
  await getButton(page, "Undo").click();
  await expect.poll(captureRegion).not.toBe(imageWithPlant);
});
