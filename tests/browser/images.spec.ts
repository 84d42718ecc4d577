// Compares rendered images with those in tests/fixtures/images. After an intended change to the
// rendering, regenerate them with `npm run test:update-images` and look at the result.
import { readFileSync } from "node:fs";
import { decode, encode } from "fast-png";
import { PRESETS } from "../../src/index.ts";
import {
  addPlant,
  captureDownload,
  dropFile,
  expect,
  getButton,
  inspectPlant,
  loadPage,
  setQuality,
  test,
} from "./fixture.ts";
import { waitForFrames } from "./scene.ts";

/** Averaging blocks of this many pixels a side removes differences in antialiasing. */
const DOWNSAMPLE_FACTOR = 4;

/** `threshold` is the colour distance, from 0 to 1, at which two pixels count as different. */
const TOLERANCE = { threshold: 0.04, maxDiffPixelRatio: 0.003 };

/** Composites `png` over black and reduces it by `DOWNSAMPLE_FACTOR` with a box filter. */
function downsampleImage(png: Uint8Array): Buffer {
  const source = decode(png);
  const width = Math.floor(source.width / DOWNSAMPLE_FACTOR);
  const height = Math.floor(source.height / DOWNSAMPLE_FACTOR);
  const sums = new Float64Array(3 * width * height);
  for (let y = 0; y < height * DOWNSAMPLE_FACTOR; y++) {
    for (let x = 0; x < width * DOWNSAMPLE_FACTOR; x++) {
      const sourceOffset = source.channels * (y * source.width + x);
      const targetOffset =
        3 * (Math.floor(y / DOWNSAMPLE_FACTOR) * width + Math.floor(x / DOWNSAMPLE_FACTOR));
      const alpha = source.channels === 4 ? source.data[sourceOffset + 3] / 255 : 1;
      for (let channel = 0; channel < 3; channel++) {
        sums[targetOffset + channel] += alpha * source.data[sourceOffset + channel];
      }
    }
  }
  const data = Uint8Array.from(sums, (sum) => Math.round(sum / DOWNSAMPLE_FACTOR ** 2));
  return Buffer.from(encode({ width, height, data, channels: 3 }));
}

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

test("plant portraits match their reference images", async ({ page }) => {
  const portraits = [
    { name: "rose", framing: "Flower" },
    { name: "sunflower", framing: "Flower" },
    { name: "tulip", framing: "Whole plant" },
  ] as const;
  await setQuality(page, "low");
  await loadPage(page);
  await addPlant(page, portraits.map(({ name }) => `${name}: ${PRESETS[name]}`).join("\n"));
  for (const { name, framing } of portraits) {
    await inspectPlant(page, name);
    await getButton(page, "Share or export").click();
    await page.getByRole("radio", { name: framing, exact: true }).check();
    await page.getByRole("combobox", { name: "Size" }).selectOption("512");
    const { bytes } = await captureDownload(page, () => getButton(page, "Download PNG").click());
    expect.soft(downsampleImage(bytes)).toMatchSnapshot(`${name}.png`, TOLERANCE);
    await page.keyboard.press("Escape");
  }
});

test("a garden of presets matches its reference image", async ({ page }) => {
  await setQuality(page, "high");
  await loadPage(page);
  await dropFile(page, "presets.garden.json", readFileSync("tests/fixtures/presets.garden.json"));
  await expect(page.getByText("Opened “Presets”")).toBeVisible();
  // The camera and the levels of detail take several frames to settle.
  await expect(async () => {
    await waitForFrames(page, 0);
    const { bytes } = await captureDownload(page, () =>
      getButton(page, "Download a PNG of the garden").click(),
    );
    expect(downsampleImage(bytes)).toMatchSnapshot("garden.png", TOLERANCE);
  }).toPass({ timeout: 60_000 });
});
