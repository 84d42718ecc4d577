import type { Locator, Page } from "@playwright/test";
import { createRng } from "../../src/core/math/rng.ts";
import {
  addPlant,
  countPlants,
  expect,
  getButton,
  getInspector,
  getPlantsTable,
  inspectPlant,
  openTab,
  test,
} from "./fixture.ts";
import { createPlantString } from "./plant-strings.ts";
import { expectSaved, getPlantRow, loadPageWithoutWebGl, openGardenList } from "./storage.ts";

const CARRIER = createPlantString("red", "oval", "(hides,colour,white),(hides,shape,spoon)");

const getDialog = (page: Page) => page.getByRole("dialog");
const getStringField = (page: Page) => page.getByRole("textbox", { name: "Plant string" });
const getCombobox = (page: Page, name: string) => page.getByRole("combobox", { name, exact: true });
const getPetalsField = (page: Page) => page.getByRole("spinbutton", { name: "Petals, exactly" });

async function typeText(field: Locator, text: string) {
  await field.selectText();
  await field.pressSequentially(text);
}

async function openEditor(page: Page, name: string) {
  await inspectPlant(page, name);
  await getButton(page, "Edit").click();
  await expect(getStringField(page)).toBeVisible();
}

test.beforeEach(async ({ page }) => {
  await loadPageWithoutWebGl(page);
  await addPlant(page, `Ruby: ${CARRIER}`);
});

test("the editor applies only finished values, and keeps a string with a typo", async ({
  page,
}) => {
  await openEditor(page, "Ruby");
  const saveButton = getButton(page, "Save");
  await typeText(getCombobox(page, "Colour"), "tangerine");
  await page.keyboard.press("Tab");
  await expect(getCombobox(page, "Colour")).toHaveValue("tangerine");
  await expect(saveButton).toBeDisabled();
  await typeText(getCombobox(page, "Colour"), "#fff200");
  await page.keyboard.press("Enter");
  await expect(getCombobox(page, "Second colour")).toHaveValue("white");

  const shapeList = getCombobox(page, "Shape");
  await shapeList.press("Home");
  const optionCount = await shapeList.getByRole("option").count();
  for (let index = 1; index < optionCount; index++) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Tab");
  await expect(shapeList).not.toHaveValue("oval");
  await expect(getCombobox(page, "Hidden shape allele")).toHaveValue("spoon");

  await openTab(page, "Rings");
  const validString = await getStringField(page).inputValue();
  await typeText(getPetalsField(page), "300");
  await page.keyboard.press("Enter");
  await expect(saveButton).toBeDisabled();
  await page.keyboard.press("Escape");
  await expect(getPetalsField(page)).toHaveValue("8");
  await expect(getStringField(page)).toHaveValue(validString);

  const mistypedString = validString.replace(",8,", ",8x,");
  await getStringField(page).fill(mistypedString);
  await expect(getPetalsField(page)).toBeDisabled();
  await page.reload();
  await expect(getStringField(page)).toHaveValue(mistypedString);
});

test("Add plant keeps typed text through a preset and a bad file", async ({ page }) => {
  await getButton(page, "Add plant").click();
  await getStringField(page).fill("rose\ntulip");
  await getButton(page, "Daisy").click();
  await getButton(page, "Restore what you typed").click();
  const badFile = { name: "bad.txt", mimeType: "text/plain", buffer: Buffer.from("((1,") };
  await getDialog(page).locator("[type=file]").setInputFiles(badFile);
  await expect(getDialog(page)).toContainText("Nothing was taken");
  await expect(getStringField(page)).toHaveValue("rose\ntulip");
});

test("a bulk action skips the ticked rows that the search hides", async ({ page }) => {
  await page.getByRole("checkbox", { name: "Choose all" }).check();
  await page.getByRole("searchbox").fill("Ruby");
  await getButton(page, "Remove").click();
  await page.getByRole("searchbox").fill("");
  await expect(getPlantsTable(page).getByRole("rowheader")).toHaveText([/flower1/, /flower2/]);
});

test("a double click acts once, except on a repeatable button", async ({ page }) => {
  await getButton(page, "Options").click();
  await openTab(page, "Island");
  await getButton(page, "Larger").dblclick();
  await getButton(page, "Back").click();
  await expect(page.getByText("3 plants · 97 free tiles")).toBeVisible();

  const gardens = await openGardenList(page);
  await getButton(gardens, "New garden").dblclick();
  await expect(page.getByRole("textbox", { name: "Garden name" })).toHaveValue("Garden 2");
  await expect(gardens.getByRole("listitem")).toHaveCount(1);

  await openTab(page, "Breed");
  await getButton(page, "Cross flower1 with flower2").dblclick();
  await openTab(page, "Trial");
  await getButton(page, "Run trial").dblclick();
  await expect(page.getByRole("status", { name: "Trial result" })).toBeVisible();
});

test("random double clicks, half-typed fields, Escape, Back and reloads lose and duplicate nothing", async ({
  page,
}) => {
  page.on("dialog", (prompt) => prompt.accept());
  const rng = createRng("typed work");
  const expected = { plantCount: 3, name: "Ruby", petalCount: 8, generation: 1 };
  await openTab(page, "Breed");
  await getButton(page, "Cross flower1 with flower2").dblclick();

  const reloadPage = async () => {
    await expectSaved(page);
    await page.reload();
  };
  /** Interrupts the open dialog, and opens it again with `opener` if that closed it. */
  const interruptDialog = async (interruption: string, opener: Locator) => {
    if (interruption === "reload") return reloadPage();
    if (interruption === "Back") await page.goBack();
    // Escape in a field that is being edited would cancel that edit.
    else await getStringField(page).press("Escape");
    await expect(getDialog(page)).toBeHidden();
    await opener.dblclick();
  };
  const scenarios: Record<string, (interruption: string) => Promise<void>> = {
    async addPlant(interruption) {
      const text = `Added${++expected.plantCount}: ${CARRIER}`;
      const typedText = text.slice(0, 1 + Math.floor(rng.pick([0.2, 0.5, 0.9]) * text.length));
      await getButton(page, "Add plant").dblclick();
      await expect(getStringField(page)).toHaveValue("");
      await getStringField(page).fill(typedText);
      await interruptDialog(interruption, getButton(page, "Add plant"));
      await expect(getStringField(page)).toHaveValue(typedText);
      await getStringField(page).fill(text);
      await getButton(page, "Plant it").dblclick();
    },
    async editPlant(interruption) {
      await openEditor(page, expected.name);
      await openTab(page, "Rings");
      await expect(getPetalsField(page)).toHaveValue(String(expected.petalCount));
      expected.petalCount += rng.pick([3, 5, 7]);
      await typeText(getPetalsField(page), String(expected.petalCount));
      await interruptDialog(interruption, getButton(page, "Edit"));
      await expect(getStringField(page)).toHaveValue(new RegExp(`,${expected.petalCount},.*white`));
      await getButton(page, "Save").dblclick();
    },
    async renamePlant(interruption) {
      await inspectPlant(page, expected.name);
      const nameField = getInspector(page).getByRole("textbox", { name: "Name" });
      await typeText(nameField, `${expected.name}x`);
      if (interruption === "Escape") return page.keyboard.press("Escape");
      expected.name += "x";
      await getButton(page, "Close the inspector").dblclick();
      if (interruption === "reload") await reloadPage();
    },
    async breedChild(interruption) {
      await openTab(page, "Breed");
      await getButton(page, `Breed from child ${rng.pick([1, 2, 3])}`).dblclick();
      const children = page.getByRole("list", { name: "Litter" });
      const litterSnapshot = await children.ariaSnapshot();
      if (interruption === "reload") await reloadPage();
      await expect(
        page.getByText(`Generation ${++expected.generation}`, { exact: true }),
      ).toBeVisible();
      expect(await children.ariaSnapshot()).toBe(litterSnapshot);
    },
  };

  // Every combination runs once, in an order that the seed decides.
  const steps = Object.keys(scenarios).flatMap((name) =>
    ["Escape", "Back", "reload"].map((interruption) => ({ name, interruption })),
  );
  await openTab(page, "Garden");
  while (steps.length > 0) {
    const [{ name, interruption }] = steps.splice(steps.indexOf(rng.pick(steps)), 1);
    await test.step(`${name} with ${interruption}`, async () => {
      await scenarios[name](interruption);
      await expect(getDialog(page)).toBeHidden();
      await openTab(page, "Garden");
      await expect(getPlantRow(page, expected.name)).toBeVisible();
      expect(await countPlants(page)).toBe(expected.plantCount);
    });
  }
});
