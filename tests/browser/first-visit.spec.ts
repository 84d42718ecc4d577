import { gzipSync } from "node:zlib";
import {
  addPlant,
  countPlants,
  disableWebGl,
  expect,
  getButton,
  getInspector,
  getPlantsTable,
  loadPage,
  setQuality,
  test,
} from "./fixture.ts";
import { getFlowerPosition, getFrameCount, getSceneCanvas } from "./scene.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a new player starts the bee, inspects its child, renames it and plants its string", async ({
  page,
}) => {
  const scripts = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.body()),
  );
  await loadPage(page);
  await expect.poll(() => getFrameCount(page)).toBeGreaterThan(0);
  const gzippedSizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  expect(gzippedSizes.reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(450_000);

  for (const control of [
    getPlantsTable(page),
    getButton(page, "Start bee"),
    page.getByRole("radio", { name: "Wind" }),
    getButton(page, "Add plant"),
    getButton(page, "Undo"),
    page.getByRole("status", { name: "Save status" }),
  ]) {
    await expect(control).toBeInViewport({ ratio: 0.99 });
  }
  expect(await countPlants(page)).toBe(2);
  await expect(page.getByText("to cross your flowers")).toBeVisible();

  // Timed in the page, so that the test's own slow round trips do not count.
  await page.evaluate(() => {
    addEventListener("click", () => performance.mark("click"), { once: true });
    new MutationObserver((_, observer) => {
      performance.measure("first child", "click");
      observer.disconnect();
    }).observe(document.querySelector("table"), { attributeFilter: ["aria-rowcount"] });
  });
  await getButton(page, "Start bee").click();
  await expect(getButton(getPlantsTable(page), "flower3")).toBeVisible();
  const [firstChildDelayMs] = await page.evaluate(() =>
    performance.getEntriesByName("first child").map(({ duration }) => duration),
  );
  expect(firstChildDelayMs).toBeLessThan(15_000);
  await getButton(page, "Pause bee").click();
  await expect(page.locator(".announcer")).toContainText(/crossed flower1 and flower2|sprouted/);
  await expect(page.getByText("to see who it takes after")).toBeVisible();

  await expect(async () => {
    const { x, y } = await getFlowerPosition(page, "flower1");
    await page.mouse.move(x, y, { steps: 2 });
    await expect(page.getByRole("tooltip")).toContainText(/flower1.*Founder.*hides/, {
      timeout: 5000,
    });
  }).toPass();

  await getButton(getPlantsTable(page), "flower3").click();
  await expect(
    getInspector(page).getByRole("img", { name: /petals, on a \w+ stem/ }),
  ).toBeVisible();
  await expect(getInspector(page).getByRole("term")).toHaveText([
    "colour",
    "shape",
    "head",
    "stem",
    "leaf",
  ]);
  await expect(getInspector(page)).toContainText(/Parents: flower1.*flower2/);
  await getInspector(page).getByRole("textbox", { name: "Name" }).fill("<b>Dawn</b>");
  await getButton(getInspector(page), "Copy string").click();
  await expect(getButton(getPlantsTable(page), "<b>Dawn</b>")).toBeVisible();
  const plantString = await page.evaluate(() => navigator.clipboard.readText());
  await getButton(page, "Close the inspector").click();

  await addPlant(page, `Twin: ${plantString}`);
  const getGeneLines = (name) =>
    getPlantsTable(page).getByRole("row", { name }).locator(".gene-summary-line");
  await expect(getGeneLines("Twin")).toHaveText(await getGeneLines("Dawn").allTextContents());
});

test("the garden is drawn again after its WebGL context is lost", async ({ page }) => {
  await setQuality(page, "low");
  await loadPage(page);
  await expect.poll(() => getFrameCount(page)).toBeGreaterThan(0);
  const canvasHandle = await getSceneCanvas(page).elementHandle();
  const interruptionNotice = page.waitForFunction(
    () => document.body.textContent.includes("graphics were interrupted"),
    null,
    { polling: 50 },
  );
  await canvasHandle.evaluate((canvas) =>
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await interruptionNotice;
  await expect(page.getByText("graphics were interrupted")).toBeHidden();
  await expect
    .poll(() =>
      getSceneCanvas(page).evaluate(
        (canvas) => !canvas.getContext("webgl2").isContextLost() && canvas.probe?.frame().triangles,
      ),
    )
    .toBeGreaterThan(1000);
  expect(await countPlants(page)).toBe(2);
});

test("without WebGL the page says so, and time, the bee and the wind still work", async ({
  page,
}) => {
  await disableWebGl(page);
  await loadPage(page);
  await expect(page.getByRole("alert")).toContainText("no WebGL");
  await page.getByRole("radio", { name: "16×" }).check();
  await page.getByRole("radio", { name: "Wind" }).check();
  for (const [pickerLabel, name] of [
    ["From", "flower2"],
    ["To", "flower1"],
  ]) {
    await page.getByRole("button", { name: `${pickerLabel}:` }).click();
    await getButton(page.getByRole("dialog"), name).click();
  }
  await getButton(page, "Blow").click();
  await expect(page.getByText("flower2 pollinated flower1")).toBeVisible();
  await getButton(getPlantsTable(page), "flower3").click();
  await expect(getInspector(page)).toContainText("by wind");

  await getButton(page, "Pause time").click();
  await getButton(page, "Start bee").click();
  await expect(getButton(page, "Pause time")).toBeVisible();
  await expect.poll(() => countPlants(page)).toBeGreaterThan(4);
});

test("hints appear one at a time, and stay hidden once dismissed", async ({ page }) => {
  await disableWebGl(page);
  await loadPage(page);
  const hint = page.locator(".hint");
  await page.getByRole("radio", { name: "16×" }).check();
  await getButton(page, "Start bee").click();
  await expect(hint).toContainText("Pick the new child");
  await getButton(page, "Pause bee").click();
  await getButton(getPlantsTable(page), "flower3").click();
  await expect(hint).toContainText("draw from one flower");
  await getButton(hint, "Next hint").click();
  await expect(hint).toContainText("Open Breed");
  await getButton(getInspector(page), "Cross").click();
  await expect(hint).toContainText("Share or export");
  await getButton(page, "Dismiss hints").click();
  await loadPage(page);
  await expect(hint).toBeHidden();
});
