import { COLOUR_NOTES, NUMERIC_NOTES } from "../../src/core/plant/traits.ts";
import {
  addPlant,
  disableWebGl,
  expect,
  expectAccessible,
  getButton,
  getInspector,
  getPlantsTable,
  loadPage,
  openTab,
  PHONE_VIEWPORT,
  test,
} from "./fixture.ts";
import { createBranchedStalk } from "./plant-strings.ts";

const RED_PLANT = "((0,0.06,2,10),(1,0.15,(1,1,0),(1,0.5,8,(1,0,0),0.1)))";

const getStringField = (page) =>
  page.getByRole("dialog").getByRole("textbox", { name: "Plant string" });
const getNumberField = (page, label) =>
  page.getByRole("spinbutton", { name: `${label}, exactly`, exact: true });
const getCombobox = (page, name) =>
  page.getByRole("dialog").getByRole("combobox", { name, exact: true });

async function openEditor(page, text = RED_PLANT) {
  await disableWebGl(page);
  await loadPage(page);
  await addPlant(page, `Ruby: ${text}`);
  if (!(await getInspector(page).isVisible()))
    await getButton(getPlantsTable(page), "Ruby").click();
  await getButton(page, "Edit").click();
  await expect(page.getByRole("dialog", { name: "Edit Ruby" })).toBeVisible();
}

test("the controls and the string update each other", async ({ page }) => {
  await openEditor(page);
  await getCombobox(page, "Hidden shape allele").selectOption("heart");
  await openTab(page, "Rings");
  await page.getByRole("slider", { name: "Petals", exact: true }).press("ArrowRight");
  await getNumberField(page, "Petal size").fill("0.725");
  await page.keyboard.press("Enter");
  await expect(getStringField(page)).toHaveValue(
    "((0,0.06,2,10),(1,0.15,(1,1,0),(1,0.725,9,(1,0,0),0.1)),(hides,shape,heart))",
  );

  await getStringField(page).fill("((0,0.06,2,10),(cup,0.15,gold,(spoon,0.3,21,blue,0.1)))");
  await expect(getNumberField(page, "Petals")).toHaveValue("21");
  await expect(getCombobox(page, "Petal shape")).toHaveValue("spoon");
  await expect(page.getByRole("dialog").getByRole("img")).toHaveAccessibleName(
    /cup flower of 21 blue, spoon petals/,
  );
});

test("every note has a control on a plant that expresses it", async ({ page }) => {
  const notes =
    "(inflorescence,spike),(symmetry,lipped),(marking,spotted),(leaf,pinnate),(stems,2),(liptint,1)";
  await openEditor(page, `${RED_PLANT.slice(0, -1)},${notes})`);
  const labels = [];
  for (const tabName of ["Stalk", "Leaves", "Flower"]) {
    await openTab(page, tabName);
    labels.push(
      ...(await page
        .getByRole("dialog")
        .getByRole("tabpanel", { name: tabName })
        .locator("label")
        .allInnerTexts()),
    );
  }
  expect(labels).toEqual(
    expect.arrayContaining(
      Object.values({ ...NUMERIC_NOTES, ...COLOUR_NOTES }).map(({ label }) => label),
    ),
  );
});

test("branches and rings are added and removed", async ({ page }) => {
  await openEditor(page);
  await openTab(page, "Stalk");
  await getButton(page, "Add branch").click();
  await getButton(page, "Add branch").click();
  await openTab(page, "Rings");
  await getButton(page, "Add ring").click();
  await expect(page.getByRole("dialog").getByRole("img")).toHaveAccessibleName(
    /^2 saucer flowers of 14 /,
  );
  await getButton(page, "Remove ring").click();
  await openTab(page, "Stalk");
  for (const branch of ["Branch 1", "Branch 2"]) {
    await getCombobox(page, "Segment").selectOption({ label: branch });
    await getButton(page, "Remove branch").click();
  }
  await expect(getStringField(page)).toHaveValue(RED_PLANT);
});

test("a bad string or an exceeded limit shows an error and keeps the draft", async ({ page }) => {
  const plantAtLimit = `(${createBranchedStalk(7)},(1,0.1,(1,1,0),(1,0.2,156,(1,0,0),0)))`;
  await openEditor(page, plantAtLimit);
  await openTab(page, "Rings");
  await getButton(page, "Add ring").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("limit is 20,000 petals");
  await expect(getStringField(page)).toHaveValue(plantAtLimit);

  await getStringField(page).fill(RED_PLANT.slice(0, 30));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("cut off");
  await expect(getButton(page, "Save")).toBeDisabled();
  await page.keyboard.press("Escape");
  await getButton(page, "Edit").click();
  await expect(getStringField(page)).toHaveValue(RED_PLANT.slice(0, 30));
});

test("the editor, the inspector, the table and the string agree, and a save is undone", async ({
  page,
}) => {
  await openEditor(page);
  await getCombobox(page, "Colour").fill("yellow");
  await page.keyboard.press("Enter");
  await getCombobox(page, "Second colour allele").selectOption("hides");
  await getCombobox(page, "Second colour").fill("black");
  await page.keyboard.press("Enter");
  const text = await getStringField(page).inputValue();
  expect(text).toBe("((0,0.06,2,10),(1,0.15,(1,1,0),(1,0.5,8,(1,1,0),0.1)),(hides,colour,black))");
  await getButton(page, "Save").click();
  await expect(getInspector(page)).toContainText(/yellow.*hides black/i);
  await expect(getPlantsTable(page).getByRole("row", { name: /Ruby/ })).toContainText(
    /yellow.*black/,
  );
  await getButton(page, "Edit").click();
  await expect(getStringField(page)).toHaveValue(text);
  await getButton(page.getByRole("dialog"), "Close").click();
  await getButton(page, "Undo").click();
  await getButton(page, "Edit").click();
  await expect(getStringField(page)).toHaveValue(RED_PLANT);
});

test("the editor passes axe and fits, on a desktop and a phone", async ({ page }) => {
  await openEditor(page);
  for (const viewport of [page.viewportSize(), PHONE_VIEWPORT]) {
    await page.setViewportSize(viewport);
    for (const tabName of ["Genes", "Stalk", "Leaves", "Rings", "Flower"]) {
      await openTab(page, tabName);
      await expectAccessible(page, tabName);
      expect(
        await page
          .locator(".dialog-body")
          .evaluate((element) => element.scrollWidth - element.clientWidth),
      ).toBe(0);
    }
  }
});
