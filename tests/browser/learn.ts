import type { Page } from "@playwright/test";
import { addPlant, expect, getButton, openTab } from "./fixture.ts";
import { createPlantString } from "./plant-strings.ts";

export const getHeading = (page: Page, name: string) => page.getByRole("heading", { name });

export const getPlantButtons = (page: Page, name: string) =>
  page.getByRole("list", { name, exact: true }).getByRole("button");

export const getCrossButton = (page: Page) => page.getByRole("button", { name: /^Cross .* with / });

export const getPupilDialog = (page: Page) => page.getByRole("dialog", { name: "Who is working?" });

export async function enterPupilName(page: Page, name: string) {
  const input = getPupilDialog(page).getByLabel("Your name");
  await input.fill(name);
  await input.press("Enter");
  await expect(getPupilDialog(page)).toBeHidden();
}

export async function openLessonEditor(page: Page) {
  await openTab(page, "Learn");
  await page.getByRole("radio", { name: "For teachers" }).check();
  await getButton(page, "Make a lesson").click();
}

/** Fills in the lesson editor with a red mystery plant, Ruby, and a white plant, Snow. */
export async function createMysteryDraft(page: Page) {
  await addPlant(page, `Ruby: ${createPlantString("red")}\nSnow: ${createPlantString("white")}`);
  await openLessonEditor(page);
  await page.getByLabel("Title").fill("Class 8 <b>mystery</b>");
  await page.getByLabel("Question").fill("Does Ruby breed true?");
  for (const name of ["Ruby", "Snow"]) {
    await getButton(page, "Add a plant").click();
    await getButton(page.getByRole("dialog", { name: "Add a plant" }), name).click();
  }
  await page.getByRole("group", { name: "Ruby" }).getByLabel("Mystery").check();
}

/** Sets Ruby's second colour allele to `allele` and opens the dialog with the lesson's link. */
export async function shareLesson(page: Page, allele: string) {
  await page.getByRole("group", { name: "Ruby" }).getByLabel("Second colour").selectOption(allele);
  await getButton(page, "Hand it out").click();
  const dialog = page.getByRole("dialog", { name: /^Hand out/ });
  await expect(dialog.getByRole("img", { name: "QR code" })).toBeVisible();
  return { dialog, link: await dialog.getByLabel("Lesson link").inputValue() };
}

/** Calls `performCross` until a seedling wins the challenge, and returns the number of calls. */
export async function crossUntilWon(page: Page, performCross: () => Promise<unknown>) {
  const winHeading = getHeading(page, "You bred it!");
  for (let crossCount = 1; ; crossCount++) {
    await performCross();
    await expect(
      winHeading.or(page.getByText(new RegExp(`^${crossCount} cross(es)? · par`))),
    ).toBeVisible();
    if (await winHeading.isVisible()) return crossCount;
  }
}
