import { printGardenFile } from "../../src/core/formats/garden/file.ts";
import { readPlants } from "../../src/core/formats/plant-input.ts";
import { parsePlant } from "../../src/core/notation/read.ts";
import { createGarden } from "../../src/core/simulation/create-garden.ts";
import { executeCommand } from "../../src/core/simulation/execute-command.ts";
import { DEFAULT_PERMISSIONS } from "../../src/core/simulation/settings.ts";
import {
  addPlant,
  captureDownload,
  countPlants,
  disableWebGl,
  dropFile,
  expect,
  getButton,
  getInspector,
  getPlantsTable,
  inspectPlant,
  loadPage,
  openTab,
  setQuality,
  test,
} from "./fixture.ts";
import { createPlantString } from "./plant-strings.ts";

async function dropGarden(page, garden) {
  const serialiser = printGardenFile(garden);
  let step = serialiser.next();
  while (!step.done) step = serialiser.next();
  await dropFile(page, "garden.json", step.value.join(""));
  await expect(page.getByText(`Opened “${garden.settings.name}”`)).toBeVisible();
}

test.describe("without WebGL", () => {
  test.beforeEach(async ({ page }) => {
    await disableWebGl(page);
    await loadPage(page);
  });

  test("a mistake in a string is marked, and what was typed is kept", async ({ page }) => {
    await getButton(page, "Add plant").click();
    const stringField = page.getByRole("textbox", { name: "Plant string" });
    await stringField.fill(createPlantString("rde"));
    await getButton(page, "Plant it").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Line 1, column 46");
    await expect(page.locator("mark")).toHaveText("rde");
    await page.keyboard.type("red");
    await expect(stringField).toHaveValue(createPlantString("red"));
    await expect(page.getByRole("region", { name: "Preview" })).toContainText("8 red, oval petals");

    await getButton(page, "Wild").click();
    const wildString = await stringField.inputValue();
    await getButton(page, "Wild").click();
    await expect(stringField).not.toHaveValue(wildString);
    await getButton(page, "Tulip").click();
    await getButton(page, "Plant it").click();
    await expect(getButton(getPlantsTable(page), "tulip")).toBeVisible();
  });

  test("the carriers of white are found in a full garden, starred and kept", async ({ page }) => {
    const plantStrings = [
      createPlantString("red"),
      createPlantString("white"),
      createPlantString("red", "oval", "(hides,colour,white)"),
      createPlantString("red", "oval", "(hides,colour,blue)"),
    ];
    await page.getByRole("checkbox", { name: "Choose all" }).check();
    await getButton(page, "Remove").click();
    await addPlant(
      page,
      Array.from({ length: 64 }, (_, index) => plantStrings[index % 4]).join("\n"),
    );
    await page.getByRole("radio", { name: "16×" }).check();
    await getButton(page, "Start bee").click();
    await expect(page.getByText("The garden is full")).toBeVisible();
    await getButton(page, "Pause time").click();

    await getButton(page, "Filter").click();
    await page.getByRole("combobox", { name: "Carries unseen" }).selectOption("white");
    await expect.poll(() => countPlants(page)).toBe(16);
    await page.getByRole("checkbox", { name: "Choose all" }).check();
    await getButton(page, "Star").click();
    await getButton(page, "Clear filters").click();
    await getButton(page, "Keep starred, bank the rest").click();
    await expect.poll(() => countPlants(page)).toBe(16);
    await expect(
      getPlantsTable(page).getByRole("rowheader").filter({ hasNotText: "hides white" }),
    ).toHaveCount(0);

    await openTab(page, "Collection");
    const bankTable = page.getByRole("table", { name: "Seed bank" });
    await expect(bankTable).toHaveAttribute("aria-rowcount", "49");
    await page.getByRole("searchbox").fill("white");
    await expect(bankTable).toHaveAttribute("aria-rowcount", "17");
    await bankTable.getByRole("checkbox", { name: "Choose all" }).check();
    await getButton(page, "Plant").click();
    await openTab(page, "Garden");
    await expect.poll(() => countPlants(page)).toBe(32);
    await getButton(page, "Undo").click();
    await expect.poll(() => countPlants(page)).toBe(16);
    await getButton(page, "Redo").click();
    await expect.poll(() => countPlants(page)).toBe(32);
  });

  test("a removed grandparent is regrown from a pedigree 200 generations deep", async ({
    page,
  }) => {
    const garden = createGarden({ seed: 2, name: "Deep" });
    let pair = ["flower1", "flower2"];
    for (let generation = 1; generation <= 200; generation++) {
      const parents = generation % 3 === 0 ? [pair[0], pair[0]] : pair;
      pair = executeCommand(garden, {
        type: "crossPlants",
        parentIds: parents,
        count: 2,
        destination: generation === 200 ? "island" : "archived",
      }).ids;
    }
    await dropGarden(page, garden);
    await inspectPlant(page, "flower401");
    await getButton(getInspector(page), "Pedigree").click();
    const pedigreeDialog = page.getByRole("dialog", { name: "Pedigree of flower401" });
    await expect(pedigreeDialog).toContainText("Generation 200");
    await expect(pedigreeDialog.getByRole("img", { name: "Selfed by hand" }).first()).toBeVisible();
    await getButton(pedigreeDialog, "Regrow flower397").first().click();
    await getButton(pedigreeDialog, "flower1").click();
    await expect(page.getByRole("dialog", { name: "Pedigree of flower1" })).toContainText(
      "400 descendants",
    );
    await page.keyboard.press("Escape");
    await expect(getButton(getPlantsTable(page), "flower397")).toBeVisible();
  });

  test("the founders regrow as their alleles and the rules change", async ({ page }) => {
    await getButton(page, "Founders").click();
    for (const name of ["flower1", "flower2"]) {
      await page.getByRole("combobox", { name: `first colour allele of ${name}` }).fill("White");
      await page.getByRole("combobox", { name: `second colour allele of ${name}` }).fill("crimson");
    }
    await expect(
      page.getByRole("combobox", { name: "first colour allele of flower1" }),
    ).toHaveValue("white");
    const phenotypes = page.getByRole("list", { name: "What shows" }).getByRole("listitem");
    await expect(phenotypes).toHaveText([/red\s+3\/4/, /white\s+1\/4/, /mutants\s+1%/]);
    await getButton(page, "Back").click();
    await expect(getPlantsTable(page).getByRole("rowheader")).toHaveText([
      /red.*hides white/,
      /red.*hides white/,
    ]);

    await getButton(page, "Options").click();
    await page.getByRole("checkbox", { name: "red", exact: true }).check();
    await page.getByRole("checkbox", { name: "white" }).uncheck();
    await getButton(page, "Back").click();
    await inspectPlant(page, "flower1");
    await expect(getInspector(page)).toContainText("White hides red.");

    await getButton(page, "Gene pool").click();
    await expect(page.getByRole("row", { name: "white" })).toContainText("50.0%");
  });

  test("the island's size, pattern and tiles change without losing a plant", async ({ page }) => {
    await getButton(page, "Options").click();
    await openTab(page, "Island");
    await page.getByRole("slider", { name: "Size" }).fill("4");
    await expect(page.getByText("Moved to the nearest free tile: flower2")).toBeVisible();
    await page.getByRole("radio", { name: "Checker" }).check();
    await getButton(page, "Back").click();
    await expect(page.getByText("2 plants · 6 free tiles")).toBeVisible();
    await page.getByRole("radio", { name: "Paint" }).check();
    await page.getByRole("spinbutton", { name: "Column" }).fill("2");
    await getButton(page, "Lay soil").click();
    await expect(page.getByText("2 plants · 7 free tiles")).toBeVisible();
  });

  test("a concealed allele shows in no panel, string or list", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const plants = [
      { plant: parsePlant(createPlantString("red", "oval", "(hides,shape,fringed)")) },
    ];
    const garden = createGarden({ seed: 1, name: "Secret", plants });
    await dropGarden(page, garden);
    await expect(getPlantsTable(page)).toContainText("fringed");
    executeCommand(garden, {
      type: "configureGarden",
      permissions: { ...DEFAULT_PERMISSIONS, concealAlleles: true, canEdit: false },
    });
    await dropGarden(page, garden);
    await expect(getPlantsTable(page)).toContainText("unknown");

    await inspectPlant(page, "flower1");
    await getButton(getInspector(page), "Copy string").click();
    expect(parsePlant(await page.evaluate(() => navigator.clipboard.readText())).carried).toEqual(
      {},
    );
    for (const buttonName of ["Pedigree", "Share or export"]) {
      await getButton(getInspector(page), buttonName).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      expect(await page.content()).not.toContain("fringed");
      await page.keyboard.press("Escape");
    }
    await expect(page.getByRole("button", { name: /^(Founders|Gene pool|Edit)$/ })).toHaveCount(0);
    await getButton(getInspector(page), "Bank").click();
    await openTab(page, "Collection");
    const listFile = await captureDownload(page, () => getButton(page, "Save list").click());
    expect(readPlants(listFile.bytes.toString())[0].plant.carried).toEqual({});
  });

  test("a table of ten thousand plants draws only the rows in view", async ({ page }) => {
    await loadPage(page, "/?meadow=10000");
    await expect.poll(() => countPlants(page)).toBe(10_000);
    await getPlantsTable(page).evaluate(({ parentElement }) => parentElement.scrollTo(0, 1e9));
    await expect(getButton(getPlantsTable(page), "flower10000")).toBeInViewport();
    expect(await getPlantsTable(page).getByRole("row").count()).toBeLessThan(20);
  });
});

test("all thumbnails share one WebGL context, separate from the garden's", async ({ page }) => {
  await setQuality(page, "low");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    window.drawingContexts = new Set();
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      window.drawingContexts.add(this);
      drawElements.apply(this, args);
    };
  });
  await loadPage(page, "/?meadow=42");
  await expect.poll(() => countPlants(page)).toBe(42);
  for (let plantNumber = 6; plantNumber <= 42; plantNumber += 6) {
    const row = getPlantsTable(page).getByRole("row", { name: `Choose flower${plantNumber} ` });
    await getPlantsTable(page).evaluate(
      ({ parentElement: element }, scrollFraction) =>
        element.scrollTo(0, scrollFraction * element.scrollHeight),
      (plantNumber - 5) / 42,
    );
    const isDrawn = (canvas) =>
      canvas.getContext("2d").getImageData(0, 0, 60, 60).data.some(Boolean);
    await expect.poll(() => row.locator("canvas").evaluate(isDrawn)).toBe(true);
  }
  const contextLostFlags = await page.evaluate(() =>
    [...window.drawingContexts].map((context) => context.isContextLost()),
  );
  expect(contextLostFlags).toEqual([false, false]);
});
