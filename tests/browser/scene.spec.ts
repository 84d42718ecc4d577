import { getColourFamily } from "../../src/core/math/colour.ts";
import { addPlant, expect, getButton, loadPage, test } from "./fixture.ts";
import { callProbe, SCENE_SELECTOR, waitForFrames } from "./scene.ts";

/** Returns the mean sRGB colour of the square of `sizePx` centred on (`x`, `y`) in the viewport. */
async function getMeanColour(page, { x, y }, sizePx) {
  const clip = { x: x - sizePx / 2, y: y - sizePx / 2, width: sizePx, height: sizePx };
  const png = [...(await page.screenshot({ clip }))];
  return page.evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
    const sumChannel = (channel) =>
      data.reduce((total, value, index) => total + (index % 4 === channel ? value : 0), 0);
    return [0, 1, 2].map((channel) => sumChannel(channel) / (data.length / 4) / 255);
  }, png);
}

test("founders stand at least 110 px tall, and the whole island is in view", async ({ page }) => {
  await loadPage(page);
  await waitForFrames(page, 1);
  for (const id of ["flower1", "flower2"]) {
    const { root, top } = await callProbe(page, "plant", `${id}`);
    expect(root.y - top.y).toBeGreaterThanOrEqual(110);
    expect(top.y).toBeGreaterThan(0);
  }
  const panel = await page.getByRole("tablist").first().boundingBox();
  expect((await callProbe(page, "tile", -0.5, 7.5)).x).toBeGreaterThan(0);
  expect((await callProbe(page, "tile", 7.5, -0.5)).x).toBeLessThan(panel.x);
});

test("petals in the garden render in the colour family of their allele", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await loadPage(page, "/?meadow=0&seed=3");
  await page.getByRole("radio", { name: "16×" }).check();
  const colours = ["red", "orange", "yellow", "blue", "purple", "white"];
  const createBallPlant = (colour) =>
    `((0,0.05,1,0),(ball,0,gold,(round,0.55,120,${colour},0.1)),(throat,0))`;
  await addPlant(page, colours.map(createBallPlant).join("\n"));
  const getRenderedFamilies = async () => {
    const families = [];
    for (const [index] of colours.entries()) {
      const { flower } = await callProbe(page, "plant", `flower${index + 1}`);
      families.push(getColourFamily(await getMeanColour(page, flower, 10)));
    }
    return families;
  };
  await expect.poll(getRenderedFamilies, { timeout: 90_000 }).toEqual(colours);
});

test("under reduced motion a still garden draws no frames until something happens", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await loadPage(page);
  await waitForFrames(page, 0);
  // The simulation keeps running, so this samples 60 animation frames.
  const countNewFrames = () =>
    page.evaluate(async (selector) => {
      const { frame } = document.querySelector(selector).probe;
      const initial = frame().count;
      for (let iteration = 0; iteration < 60; iteration++) await new Promise(requestAnimationFrame);
      return frame().count - initial;
    }, SCENE_SELECTOR);
  await expect.poll(countNewFrames).toBe(0);
  await getButton(page, "Start bee").click();
  await waitForFrames(page, 5);
});

test("keys turn and zoom the camera, and 0 resets it", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await loadPage(page);
  await waitForFrames(page, 0);
  const getCornerX = async () => Math.round((await callProbe(page, "tile", 0, 7)).x);
  const initialX = await getCornerX();
  await page.locator(SCENE_SELECTOR).focus();
  for (const key of ["ArrowLeft", "+"]) {
    await page.keyboard.press(key);
    await expect.poll(getCornerX).not.toBe(initialX);
    await page.keyboard.press("0");
    await expect.poll(getCornerX).toBe(initialX);
  }
});

test("the wheel zooms in on the flower under the pointer", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await loadPage(page);
  await waitForFrames(page, 0);
  const initial = await callProbe(page, "plant", "flower1");
  await page.mouse.move(initial.flower.x, initial.flower.y);
  for (let notch = 0; notch < 4; notch++) await page.mouse.wheel(0, -200);
  const getHeightPx = ({ root, flower }) => root.y - flower.y;
  await expect
    .poll(async () => getHeightPx(await callProbe(page, "plant", "flower1")))
    .toBeGreaterThan(3 * getHeightPx(initial));
  const { flower } = await callProbe(page, "plant", "flower1");
  expect(Math.hypot(flower.x - initial.flower.x, flower.y - initial.flower.y)).toBeLessThan(3);
});

test("a meadow of 2,000 plants takes few draw calls and 300 triangles a plant", async ({
  page,
}) => {
  await loadPage(page, "/?meadow=2000&seed=1");
  await expect.poll(() => callProbe(page, "plant", "flower2000")).toBeTruthy();
  await waitForFrames(page, 2);
  const { calls, triangles } = await callProbe(page, "frame");
  expect(calls).toBeLessThan(20);
  expect(triangles / 2000).toBeGreaterThan(150);
  expect(triangles / 2000).toBeLessThan(300);
});
