import type { Page } from "@playwright/test";
import { readPlantLink } from "../../src/core/formats/link.ts";
import { printPlant } from "../../src/core/notation/print.ts";
import {
  captureDownload,
  collectPageErrors,
  disableWebGl,
  dropFile,
  expect,
  getButton,
  getInspector,
  getPlantsTable,
  inspectPlant,
  loadPage,
  openTab,
  pickPlant,
  test,
} from "./fixture.ts";
import {
  createMysteryDraft,
  getCrossButton,
  getHeading,
  getPlantButtons,
  openLessonEditor,
  shareLesson,
} from "./learn.ts";

const TITLE = "Class 8 <b>mystery</b>";

/** Returns the inner HTML without React's generated ids, which depend on earlier renders. */
const getMarkup = async (locator) => (await locator.innerHTML()).replace(/_r_\w+?_/g, "");

async function downloadPupilCsv(page: Page) {
  await page.getByLabel("Your name").fill("Zoë");
  return (
    await captureDownload(page, () => getButton(page, "Download CSV").click())
  ).bytes.toString();
}

/** Returns what every panel and download contains for the plant called `name`. */
async function collectPlantOutputs(page: Page, name: string) {
  const outputs: Record<string, string> = {};
  const panel = page.getByRole("complementary", { name: "Panels" });
  await openTab(page, "Garden");
  await page.getByRole("searchbox").fill(name);
  await inspectPlant(page, name);
  outputs.table = await getPlantsTable(page).ariaSnapshot();
  outputs.inspector = await getMarkup(getInspector(page));

  await getButton(getInspector(page), "Share or export").click();
  const shareDialog = page.getByRole("dialog");
  outputs.string = await shareDialog.getByLabel("String", { exact: true }).inputValue();
  const link = await shareDialog.getByLabel("Link", { exact: true }).inputValue();
  outputs.link = printPlant(readPlantLink(link).plant);
  const model = await captureDownload(page, () =>
    shareDialog.getByRole("button", { name: /GLB/ }).click(),
  );
  outputs.model = model.bytes.toString("utf8", 20, 20 + model.bytes.readUInt32LE(12));
  await getButton(shareDialog, "Close").click();

  await getButton(getInspector(page), "Pedigree").click();
  await expect(getButton(page.getByRole("dialog"), "Inspect")).toBeVisible();
  outputs.pedigree = await getMarkup(page.getByRole("dialog"));
  await getButton(page.getByRole("dialog"), "Close").click();
  await getButton(page, "Close the inspector").click();

  await openTab(page, "Breed");
  await pickPlant(page, "First parent", "Ruby");
  await pickPlant(page, "Second parent", "Snow");
  await expect(panel.getByRole("table", { name: "Punnett square" })).toBeHidden();
  outputs.bench = await panel.ariaSnapshot();

  await openTab(page, "Learn");
  await page.locator("details", { hasText: "Hand in your work" }).evaluate((details) => {
    details.open = true;
  });
  outputs.csv = await downloadPupilCsv(page);
  outputs.learn = await panel.ariaSnapshot();
  // The garden's key is random, and so differs between any two pupils.
  outputs.address = page.url().replace(/(?<=[?&]garden=)\d+/, "KEY");
  return outputs;
}

test("a teacher's mystery shows its answer nowhere until a pupil has solved it", async ({
  page,
  browser,
  baseURL,
  pageErrors,
}) => {
  await disableWebGl(page);
  await loadPage(page);
  await createMysteryDraft(page);
  const homozygousLesson = await shareLesson(page, "red");
  await getButton(homozygousLesson.dialog, "Close").click();
  const carrierLesson = await shareLesson(page, "white");

  const openInNewProfile = async (link: string) => {
    const pupilPage = await (await browser.newContext()).newPage();
    collectPageErrors(pupilPage, baseURL, pageErrors);
    await disableWebGl(pupilPage);
    await pupilPage.goto(link);
    await expect(getHeading(pupilPage, TITLE)).toBeVisible();
    return pupilPage;
  };

  // Two lessons that differ only in the answer must produce identical output.
  const controlPage = await openInNewProfile(homozygousLesson.link);
  const expected = await collectPlantOutputs(controlPage, "Ruby");
  await controlPage.context().close();
  const pupilPage = await openInNewProfile(carrierLesson.link);
  expect(await collectPlantOutputs(pupilPage, "Ruby")).toEqual(expected);

  await getPlantButtons(pupilPage, "Plants to cross").first().click();
  await getPlantButtons(pupilPage, "Plants to cross").nth(1).click();
  await getCrossButton(pupilPage).click();
  await getCrossButton(pupilPage).click();
  await expect(pupilPage.getByText("32 seedlings")).toBeVisible();
  await expect(pupilPage.getByRole("listitem").filter({ hasText: /^\d+ white$/ })).toBeVisible();

  // Every red seedling carries white for certain, and the page must not say so.
  await pupilPage.getByText("Breed from a seedling").click();
  const redSeedling = getPlantButtons(pupilPage, "Latest seedlings")
    .and(pupilPage.getByTitle(/ red, /))
    .first();
  const outputs = await collectPlantOutputs(pupilPage, (await redSeedling.innerText()).trim());
  for (const [outputName, text] of Object.entries(outputs)) {
    expect(text.replace(/<[^>]*>/g, ""), outputName).not.toMatch(
      /hides\W*(colour\W*)?white|red\/white/,
    );
  }

  await openTab(pupilPage, "Collection");
  await pupilPage.getByRole("radio", { name: "Gardens" }).check();
  const gardenFile = await captureDownload(pupilPage, () =>
    getButton(pupilPage, "Save garden file").click(),
  );
  expect(gardenFile.name).toMatch(/\.windflower$/);
  expect(gardenFile.bytes.toString()).not.toMatch(/hides|Ruby/);

  // A reload keeps both the concealment and the progress.
  await expect(pupilPage.getByRole("status", { name: "Save status" })).toHaveText("Saved");
  await pupilPage.reload();
  await expect(pupilPage.getByText("32 seedlings")).toBeVisible();
  await getButton(pupilPage, "Answer").click();
  await pupilPage.getByLabel("Ruby’s colour alleles").selectOption("white");
  await getButton(pupilPage, "Lock in my answer").click();
  await expect(getHeading(pupilPage, "Solved!")).toBeFocused();
  await getButton(pupilPage, "Finish").click();
  expect(await downloadPupilCsv(pupilPage)).toContain(
    `Zoë,${TITLE},1,answer,,,,,second colour allele of Ruby,,,white,yes,1`,
  );

  // Positive control: the same views show the allele once the mystery is solved.
  await openTab(pupilPage, "Garden");
  await inspectPlant(pupilPage, "Ruby");
  await expect(getInspector(pupilPage)).toContainText("hides white");
  await getButton(getInspector(pupilPage), "Share or export").click();
  await expect(pupilPage.getByLabel("String", { exact: true })).toHaveValue(/hides,colour,/);
  await pupilPage.keyboard.press("Escape");

  await openTab(pupilPage, "Learn");
  await getButton(pupilPage, "Start again").click();
  await expect(pupilPage.getByText("This is attempt 2")).toBeVisible();
  await getPlantButtons(pupilPage, "Plants to cross").first().click();
  await getCrossButton(pupilPage).click();
  await pupilPage.getByText("Hand in your work so far").click();
  expect(await downloadPupilCsv(pupilPage)).toMatch(/,cross,.*,2\r\n/);
  await pupilPage.context().close();
});

test("a teacher's draft persists after a reload", async ({ page }) => {
  await disableWebGl(page);
  await loadPage(page);
  await createMysteryDraft(page);
  const { link } = await shareLesson(page, "white");
  await page.reload();
  // Dialogs are routes, so the reload restores the handout.
  await expect(page.getByRole("dialog").getByLabel("Lesson link")).toHaveValue(link);
  await loadPage(page);
  await openLessonEditor(page);
  await getButton(page, "Hand it out").click();
  await expect(page.getByRole("dialog").getByLabel("Lesson link")).toHaveValue(link);
});

test("a lesson's link or file keeps the previous garden and resumes the pupil's work", async ({
  page,
}) => {
  await disableWebGl(page);
  await loadPage(page);
  await createMysteryDraft(page);
  const { dialog, link } = await shareLesson(page, "white");
  const file = await captureDownload(page, () => getButton(dialog, "Save lesson file").click());
  expect(file.name).toBe("Class-8-b-mystery-b.lesson.json");

  await page.goto(link);
  await getPlantButtons(page, "Plants to cross").first().click();
  await getCrossButton(page).click();
  await getButton(page, "Back").click();
  await openTab(page, "Garden");
  await expect(getPlantsTable(page).getByRole("row")).toHaveText([
    /./,
    /flower1/,
    /flower2/,
    /Ruby/,
    /Snow/,
  ]);

  await dropFile(page, file.name, file.bytes);
  await expect(page.getByText("16 seedlings")).toBeVisible();

  await page.goto(link.slice(0, -20));
  await expect(page.getByText("This link is cut off")).toBeVisible();
  await expect(getHeading(page, TITLE)).toBeVisible();
});
