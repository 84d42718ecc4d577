import { CHALLENGES } from "../../src/core/lessons/challenges.ts";
import type { BreedToTargetTask } from "../../src/core/lessons/lesson.ts";
import {
  captureDownload,
  disableWebGl,
  dropFile,
  expect,
  expectAccessible,
  getButton,
  getPlantsTable,
  loadPage,
  openTab,
  PHONE_VIEWPORT,
  pickPlant,
  test,
} from "./fixture.ts";
import { activateByKeyboard } from "./keyboard.ts";
import {
  createMysteryDraft,
  crossUntilWon,
  getCrossButton,
  getHeading,
  getPlantButtons,
  shareLesson,
} from "./learn.ts";

test.beforeEach(({ page }) => disableWebGl(page));

test("a challenge is won by keyboard, and the stars persist after a reload", async ({ page }) => {
  await loadPage(page);
  await openTab(page, "Learn");
  const challengeButton = page.getByRole("button", { name: "A white surprise" });
  await activateByKeyboard(challengeButton);
  await expect(page.getByText("Still needs white petals.")).toBeVisible();
  await activateByKeyboard(getPlantButtons(page, "Your plants").first());
  await activateByKeyboard(getPlantButtons(page, "Your plants").last());
  const crossCount = await crossUntilWon(page, () => activateByKeyboard(getCrossButton(page)));
  await expect(getHeading(page, "You bred it!")).toBeFocused();
  await expect(page.getByText(`It took ${crossCount} cross`)).toBeVisible();
  await activateByKeyboard(getButton(page, "Plant it in my garden"));
  await expect(getPlantsTable(page)).toContainText("A white surprise");

  await expect(page.getByRole("status", { name: "Save status" })).toHaveText("Saved");
  await page.reload();
  await openTab(page, "Learn");
  await expect(challengeButton.getByRole("img")).toHaveAccessibleName(
    `${Math.max(4 - crossCount, 1)} of 3 stars`,
  );
});

test("a challenge does not allow its target to be imported", async ({ page }) => {
  await loadPage(page, "/#lesson=true-blue");
  await expect(getHeading(page, "True blue")).toBeVisible();
  await dropFile(
    page,
    "target.txt",
    (CHALLENGES[4].lesson.tasks[0] as BreedToTargetTask).targetString,
  );
  await expect(page.getByText("Bringing in plants is off")).toBeVisible();
  await openTab(page, "Garden");
  await expect(getPlantsTable(page)).toHaveAttribute("aria-rowcount", "4");
  for (const name of ["Add plant", "Start bee", "Founders"])
    await expect(getButton(page, name)).toBeHidden();
  await openTab(page, "Breed");
  await pickPlant(page, "First parent", "Sky");
  await pickPlant(page, "Second parent", "Valentine");
  await expect(page.getByRole("table", { name: "Punnett square" })).toBeVisible();
  await expect(page.getByRole("tab", { name: "Litter" })).toBeHidden();
});

test("the wind wins a wind challenge while another panel tab is active", async ({ page }) => {
  await loadPage(page, "/#lesson=sunset");
  await getButton(page, "Take the Wind tool").click();
  await expect(getCrossButton(page)).toBeHidden();
  await openTab(page, "Garden");
  await page.getByRole("radio", { name: "16×" }).check();
  await pickPlant(page, "From", "Scarlet");
  await pickPlant(page, "To", "Lemon");
  await getButton(page, "Blow").click();
  await expect(page.getByText("It took 1 cross.")).toBeVisible();
});

test("a pupil predicts, breeds and compares two generations, and hands in the counts", async ({
  page,
}) => {
  await loadPage(page, "/#lesson=dominance");
  const getPredictionField = (name) => page.getByRole("spinbutton", { name, exact: true });
  await getPredictionField("purple").fill("9");
  await expect(getButton(page, "7 still to share out")).toBeDisabled();
  await getPredictionField("white").fill("7");
  await getButton(page, "Lock in my prediction").click();
  await getButton(page, "Grow 16 seedlings").click();
  await expect(page.getByText("do not fit your prediction")).toBeVisible();
  await getButton(page, "Next step").click();

  await expect(getHeading(page, "Step 2 of 2: Predict")).toBeFocused();
  await getPredictionField("purple").fill("12");
  await getPredictionField("white").fill("4");
  await getButton(page, "Lock in my prediction").click();
  await getButton(page, "Grow 16 seedlings").click();
  await getButton(page, "Grow 160 more").click();
  await expect(page.getByText("Your prediction is right")).toBeVisible();
  const row = page.getByRole("row", { name: /^white/ });
  const whiteCount = Number(/(\d+) of 176/.exec(await row.innerText())[1]);
  await getButton(page, "Finish").click();

  await page.getByLabel("Your name").fill("Zoë");
  const { name, bytes } = await captureDownload(page, () =>
    getButton(page, "Download CSV").click(),
  );
  expect(name).toBe("Zoë-Dominant-and-recessive.csv");
  const rows = [...bytes.toString().matchAll(/^Zoë,.*,2,cross,.*,white,(\d+),/gm)];
  expect(rows.reduce((sum, [, count]) => sum + Number(count), 0)).toBe(whiteCount);

  await getButton(page, "Back").click();
  await page.getByRole("radio", { name: "Lessons" }).check();
  await expect(page.getByRole("button", { name: /^Dominant and recessive.* Done$/ })).toBeVisible();
});

for (const viewport of [{ width: 1280, height: 720 }, PHONE_VIEWPORT]) {
  test(`every page of the Learn tab is accessible and fits at ${viewport.width} px`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const checkView = async (label: string) => {
      await expectAccessible(page, label);
      const overflowCount = await page
        .locator(".tab-page, .dialog-body")
        .evaluateAll(
          (elements) =>
            elements.filter((element) => element.scrollWidth > element.clientWidth).length,
        );
      expect.soft(overflowCount, label).toBe(0);
    };
    const openLesson = async (id: string, title: string) => {
      await page.goto(`/?seed=1#lesson=${id}`);
      await expect(getHeading(page, title)).toBeVisible();
      await checkView(title);
    };
    await loadPage(page);
    await createMysteryDraft(page);
    await page.getByText("Rules", { exact: false }).last().click();
    await checkView("lesson editor");
    await shareLesson(page, "white");
    await checkView("handing out");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Escape");
    for (const name of ["For teachers", "Lessons", "Challenges"]) {
      await page.getByRole("radio", { name }).check();
      await checkView(name);
    }

    await openLesson("hidden-hearts", "Hidden hearts");
    await getPlantButtons(page, "Your plants").first().click();
    await getCrossButton(page).click();
    await checkView("a litter");
    await getPlantButtons(page, "Your plants").last().click();
    while (!(await getHeading(page, "You bred it!").isVisible()))
      await getCrossButton(page).click();
    await checkView("a win");

    await openLesson("two-genes", "Two genes at once");
    await page.getByRole("spinbutton").first().fill("16");
    await getButton(page, "Lock in my prediction").click();
    await getButton(page, "Grow 16 seedlings").click();
    await page.getByText("See why").click();
    await checkView("a comparison");

    await openLesson("no-tester", "Nothing to test with");
    await getPlantButtons(page, "Plants to cross").first().click();
    await getCrossButton(page).click();
    await checkView("a mystery's counts");
    for (const select of await page.getByLabel("colour alleles").all())
      await select.selectOption("blue");
    await getButton(page, "Lock in my answer").click();
    await expect(getHeading(page, "1 of 3 right")).toBeVisible();
    await checkView("a mystery's answers");

    await openLesson("selection", "Selection on a number");
    await getButton(page, "Lock in my prediction").click();
    for (let generation = 0; generation < 6; generation++) {
      await getPlantButtons(page, "Plants to breed from").first().click();
      if (generation === 1) await checkView("choosing a parent");
      await page.getByRole("button", { name: /^Breed from/ }).click();
    }
    await checkView("the end of selection");
    await getButton(page, "Finish").click();
    await checkView("handing in");
  });
}
