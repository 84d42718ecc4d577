import { unzipSync } from "fflate";
import {
  addPlant,
  captureDownload,
  disableWebGl,
  expect,
  expectAccessible,
  getButton,
  getPlantsTable,
  inspectPlant,
  loadPage,
  openTab,
  PHONE_VIEWPORT,
  pickPlant,
  test,
} from "./fixture.ts";
import { createBranchedStalk, createPlantString } from "./plant-strings.ts";

const getChildButtons = (page) =>
  page.getByRole("list", { name: "Litter" }).getByRole("button", { name: /^Child/ });
const getChildLabels = (page) =>
  getChildButtons(page).evaluateAll((buttons) => buttons.map((element) => element.ariaLabel));
const getParentButton = (page, ordinal) => page.getByRole("button", { name: `${ordinal} parent:` });

/** Puts two plants on the bench, with mutation off. */
async function setUpBench(
  page,
  first = `Red: ${createPlantString("red")}`,
  second = `White: ${createPlantString("white")}`,
) {
  await loadPage(page);
  await addPlant(page, `${first}\n${second}`);
  await openTab(page, "Breed");
  await pickPlant(page, "First parent", first.split(":")[0]);
  await pickPlant(page, "Second parent", second.split(":")[0]);
  await page.getByRole("slider", { name: "Mutation" }).press("Home");
  await expect(getChildButtons(page)).toHaveCount(12);
}

/** Runs a trial of `count` children and returns each row as `name: [observed, expected]`. */
async function runTrial(page, count) {
  await openTab(page, "Trial");
  await page.getByRole("spinbutton", { name: "Children" }).fill(String(count));
  await getButton(page, "Run trial").click();
  await expect(page.getByRole("status", { name: "Trial result" })).toContainText("χ² =");
  const rows = await page
    .getByRole("table", { name: "Trial counts" })
    .locator("tbody tr")
    .allInnerTexts();
  const cells = rows.map((row) => row.split("\t"));
  return Object.fromEntries(
    cells.map(([name, ...counts]) => [
      name,
      counts.map((text) => Number(text.replaceAll(",", ""))),
    ]),
  );
}

/** Allows six standard deviations, which a correct count exceeds with probability below 1e-8. */
function expectCounts(rows, expected) {
  expect(Object.keys(rows).sort()).toEqual(Object.keys(expected).sort());
  for (const [name, count] of Object.entries(expected)) {
    expect(rows[name][1]).toBe(count);
    expect(Math.abs(rows[name][0] - count)).toBeLessThan(6 * Math.sqrt(count));
  }
}

test.describe("without WebGL", () => {
  test.beforeEach(({ page }) => disableWebGl(page));

  test("red by white is red, and selfed it gives 3:1 in a trial and in its CSV", async ({
    page,
  }) => {
    await setUpBench(page);
    for (const childLabel of await getChildLabels(page)) expect(childLabel).toContain(" red, oval");
    await getButton(page, "Breed from child 1").click();
    const rows = await runTrial(page, 4000);
    expectCounts(rows, { red: 3000, white: 1000 });
    await expect(page.getByRole("status", { name: "Trial result" })).toContainText("3:1");

    const { bytes } = await captureDownload(page, () => getButton(page, "Download CSV").click());
    const lines = bytes.toString().trim().split("\r\n").slice(1);
    expect(lines).toHaveLength(4000);
    expect(lines.filter((line) => line.includes(",white,white/white,"))).toHaveLength(
      rows.white[0],
    );
  });

  test("with blending, red by white is pink, and selfed it gives 1:2:1", async ({ page }) => {
    await setUpBench(page);
    await page.getByRole("radio", { name: /^Blend/ }).check();
    for (const childLabel of await getChildLabels(page))
      expect(childLabel).toContain(" pink, oval");
    await getButton(page, "Breed from child 5").click();
    expectCounts(await runTrial(page, 4000), { red: 1000, "red+white": 2000, white: 1000 });
    await expect(page.getByRole("status", { name: "Trial result" })).toContainText("1:2:1");
  });

  test("two genes make a square of 16 cells at 9:3:3:1, and a lock is honoured", async ({
    page,
  }) => {
    await setUpBench(page, undefined, `White: ${createPlantString("white", "heart")}`);
    await getButton(page, "Breed from child 1").click();
    await openTab(page, "Odds");
    await page.getByRole("combobox", { name: "Second gene" }).selectOption("shape");
    await expect(
      page.getByRole("table", { name: "Punnett square" }).locator("tbody td"),
    ).toHaveCount(16);
    const phenotypes = page.getByRole("list", { name: "What shows" }).getByRole("listitem");
    await expect(phenotypes).toHaveText([
      /red, oval 9\/16/,
      /red, heart 3\/16/,
      /white, oval 3\/16/,
      /white, heart 1\/16/,
    ]);
    await page.getByRole("checkbox", { name: "Colour", exact: true }).check();
    await expect(phenotypes).toHaveText([/red, oval 3\/4/, /red, heart 1\/4/]);
  });

  test("five generations of selection take five clicks, and add petals", async ({ page }) => {
    const manyPetalPlant = createPlantString("red").replace(",8,", ",40,");
    await setUpBench(page, `A: ${manyPetalPlant}`, `B: ${manyPetalPlant}`);
    let maxPetalCount = 0;
    for (let generation = 1; generation <= 5; generation++) {
      await expect(page.getByText(`Generation ${generation}`, { exact: true })).toBeVisible();
      const petalCounts = (await getChildLabels(page)).map((childLabel) =>
        Number(/ of (\d+) /.exec(childLabel)[1]),
      );
      maxPetalCount = Math.max(...petalCounts);
      await getButton(page, `Breed from child ${petalCounts.indexOf(maxPetalCount) + 1}`).click();
    }
    expect(maxPetalCount).toBeGreaterThan(44);
    await expect(getParentButton(page, "Second")).toHaveAccessibleName("Second parent: flower9");
  });

  test("a child that is starred, planted and bred from is one plant, and its litter is restored", async ({
    page,
  }) => {
    await setUpBench(page);
    await getChildButtons(page).nth(2).click();
    await getButton(page.getByRole("dialog"), "Star").click();
    await expect(getButton(page.getByRole("dialog"), "Banked")).toBeVisible();
    await getButton(page.getByRole("dialog"), "Plant").click();
    const litter = await getChildLabels(page);
    await getButton(page, "Cross with White").click();
    await expect(getParentButton(page, "First")).toHaveAccessibleName("First parent: flower5");
    await getButton(page, "Previous litter").click();
    await expect(getChildButtons(page).nth(2)).toHaveAccessibleName(/starred, planted$/);
    expect(await getChildLabels(page)).toEqual(litter);
    await openTab(page, "Garden");
    await expect(getPlantsTable(page)).toContainText("flower5");
    await expect(getPlantsTable(page)).not.toContainText("flower6");
  });

  test("a long trial shows progress and can be cancelled, and mutants are counted apart", async ({
    page,
  }) => {
    const carrier = `(${createBranchedStalk(7)},(1,0.1,gold,(1,0.2,5,red,0)),(hides,colour,white))`;
    await setUpBench(page, `A: ${carrier}`, `B: ${carrier}`);
    await openTab(page, "Trial");
    await page.getByRole("spinbutton", { name: "Children" }).fill("100000");
    await getButton(page, "Run trial").click();
    await expect(page.getByText(/^Breeding: [1-9][\d,]* of 100,000/)).toBeVisible();
    await getButton(page, "Cancel").click();
    await expect(page.getByRole("progressbar", { name: "Breeding" })).toBeHidden();
    await expect
      .poll(() => page.workers().filter((worker) => worker.url().includes("trial")))
      .toEqual([]);

    await page.getByRole("checkbox", { name: /alleles mutate/ }).check();
    const { red, white } = await runTrial(page, 2000);
    await expect(page.getByRole("status", { name: "Trial result" })).toContainText(
      `${2000 - red[0] - white[0]} mutants counted apart`,
    );
  });

  test("twenty different roses go from the preset to a zip of twenty models", async ({ page }) => {
    await loadPage(page);
    await addPlant(page, "rose");
    await inspectPlant(page, "rose");
    await getButton(page, "Cross").click();
    await getButton(page, "Self rose").click();
    await page.getByRole("radio", { name: "20", exact: true }).check();
    await getButton(page, "Export the litter").click();
    const zip = await captureDownload(page, () => getButton(page, "Download zip").click());
    const files = unzipSync(zip.bytes);
    expect(Object.keys(files)).toEqual(
      Array.from({ length: 20 }, (_, index) => `rose-child-${index + 1}.glb`),
    );
    const strings = Object.values(files).map(
      (bytes) => /"plant":"(.*?)"/.exec(Buffer.from(bytes).toString("latin1"))[1],
    );
    expect(new Set(strings).size).toBe(20);
  });

  test("names are escaped on the bench and in the CSV", async ({ page }) => {
    await setUpBench(
      page,
      `=1+1: ${createPlantString("red")}`,
      `<b>é</b>: ${createPlantString("yellow")}`,
    );
    await expect(getParentButton(page, "Second")).toContainText("<b>é</b>");
    await runTrial(page, 100);
    const { name, bytes } = await captureDownload(page, () =>
      getButton(page, "Download CSV").click(),
    );
    expect(name).toMatch(/^[\wé-]+\.csv$/);
    expect(bytes.toString()).toMatch(/^\ufeffchild,.*\r\n1,'=1\+1,<b>é<\/b>,/);
  });

  test("a generation is bred by keyboard, and the focus stays on the litter", async ({ page }) => {
    await setUpBench(page);
    await getChildButtons(page).first().focus();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog", { name: "Child 1" })).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(getChildButtons(page).first()).toBeFocused();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(page.getByText("Generation 2", { exact: true })).toBeVisible();
    await expect(getButton(page, "Breed from child 1")).toBeFocused();
  });

  for (const [deviceName, viewport] of Object.entries({
    desktop: { width: 1280, height: 720 },
    phone: PHONE_VIEWPORT,
  })) {
    test(`every page of the bench passes axe and fits a ${deviceName}`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await setUpBench(page, undefined, `Yellow: ${createPlantString("yellow", "round")}`);
      const checkView = async (label) => {
        await expectAccessible(page, label);
        const overflowPx = await page
          .locator(".tab-page:visible")
          .evaluate((element) => element.scrollWidth - element.clientWidth);
        expect(overflowPx, label).toBe(0);
      };
      await checkView("litter");
      await getChildButtons(page).first().click();
      await checkView("child");
      await getButton(page, "Self it").click();
      await openTab(page, "Odds");
      await page.getByRole("combobox", { name: "Second gene" }).selectOption("shape");
      await checkView("odds");
      await runTrial(page, 100);
      await checkView("trial");
    });
  }
});

test("a litter is drawn as twelve different thumbnails", async ({ page }) => {
  await loadPage(page);
  await openTab(page, "Breed");
  await getButton(page, "Cross flower1 with flower2").click();
  const countDistinctThumbnails = () =>
    getChildButtons(page)
      .locator("canvas")
      .evaluateAll((canvases) => {
        const isDrawn = (canvas) =>
          canvas
            .getContext("2d")
            .getImageData(0, 0, canvas.width, canvas.height)
            .data.some(Boolean);
        return new Set(canvases.filter(isDrawn).map((canvas) => canvas.toDataURL())).size;
      });
  await expect.poll(countDistinctThumbnails).toBe(12);
});

test("Back closes the picker, child and export dialogs, and keeps the litter", async ({ page }) => {
  await disableWebGl(page);
  await setUpBench(page);
  const childLabels = await getChildLabels(page);
  const dialog = page.getByRole("dialog");
  const expectBackToCloseDialog = async () => {
    await expect(dialog).toBeVisible();
    await page.goBack();
    await expect(dialog).toBeHidden();
    expect(await getChildLabels(page)).toEqual(childLabels);
  };
  await getParentButton(page, "First").click();
  await expectBackToCloseDialog();
  await getButton(page, "Export the litter").click();
  await expectBackToCloseDialog();

  // Stepping between children adds no history entry.
  await getChildButtons(page).first().click();
  await getButton(dialog, "Previous child").click();
  await expect(dialog).toHaveAccessibleName("Child 12");
  await expectBackToCloseDialog();
  await page.goForward();
  await expect(dialog).toHaveAccessibleName("Child 12");

  // A reload empties the bench, so the route must drop the child.
  await page.reload();
  await expect(page.getByText("Choose two parents")).toBeVisible();
  await expect(page).not.toHaveURL(/dialog=/);
});
