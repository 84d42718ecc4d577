import { createLessonLink } from "../../src/core/formats/lesson/link.ts";
import { findBuiltInLesson } from "../../src/core/lessons/catalogue.ts";
import {
  disableWebGl,
  expect,
  expectAccessible,
  getButton,
  getInspector,
  inspectPlant,
  loadPage,
  openTab,
  pickPlant,
  test,
} from "./fixture.ts";
import { enterPupilName, getHeading, getPlantButtons, getPupilDialog } from "./learn.ts";
import { expectSaved } from "./storage.ts";

test.beforeEach(({ page }) => disableWebGl(page));

test("the next pupil who opens the page sees nothing of the last one's work", async ({ page }) => {
  await loadPage(page, "/#lesson=no-tester");
  await expect(getHeading(page, "Find out")).toBeVisible();
  for (const select of await page.getByLabel("colour alleles").all())
    await select.selectOption("blue");
  await getButton(page, "Lock in my answer").click();
  await page.getByText("Hand in your work so far").click();
  await page.getByLabel("Your name").fill("Zoë");
  await expectSaved(page);
  await page.reload();
  await expect(getHeading(page, "1 of 3 right")).toBeVisible();

  await page.goto("/");
  await expect(getPupilDialog(page)).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/Zoë|hides|1 of 3/);
  await expect(page.locator(".app")).toBeHidden();
  await expectAccessible(page, "the question");
  await enterPupilName(page, "Sam");
  await expect(getHeading(page, "Find out")).toBeVisible();

  await getButton(page, "Change pupil").click();
  await enterPupilName(page, "zoe");
  await expect(getHeading(page, "1 of 3 right")).toBeVisible();

  await getButton(page, "Change pupil").click();
  await getButton(getPupilDialog(page), "Close").click();
  await expect(page.getByRole("radio", { name: "Challenges" })).toBeVisible();
});

test("a wind-only prediction is bred by wind, and a removed plant is marked", async ({
  page,
  baseURL,
}) => {
  const lesson = { ...findBuiltInLesson("test-cross").lesson, isWindOnly: true };
  await loadPage(page, createLessonLink(baseURL, lesson));
  await page.getByRole("spinbutton").first().fill("16");
  await getButton(page, "Lock in my prediction").click();
  await getButton(page, "Take the Wind tool").click();
  await expect(getButton(page, "Grow 16 seedlings")).toBeHidden();
  await page.getByRole("radio", { name: "16×" }).check();
  await pickPlant(page, "From", "Ruby");
  await pickPlant(page, "To", "Snow");
  await getButton(page, "Blow").click();
  await expect(page.getByRole("table", { name: "Prediction and results" })).toContainText("1 of 1");
  await getButton(page, "Next step").click();

  await openTab(page, "Garden");
  await inspectPlant(page, "Ruby");
  await getButton(getInspector(page), "Remove").click();
  await openTab(page, "Learn");
  const rubyButton = getPlantButtons(page, "Plants to cross").first();
  await expect(rubyButton).toContainText("Removed");
  await rubyButton.click();
  await getButton(page, "Plant Ruby again").click();
  await expect(rubyButton).not.toContainText("Removed");
});
