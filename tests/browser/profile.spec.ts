// Release 0.1.0 wrote both fixtures: all of a browser's storage, and the CSV that it gave for each
// unfinished lesson there. Never regenerate them.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { readLessonLink } from "../../src/core/formats/lesson/link.ts";
import { toVersion2Json } from "../version-2-json.ts";
import {
  captureDownload,
  countPlants,
  dropFile,
  expect,
  getButton,
  loadPage,
  openTab,
  test,
} from "./fixture.ts";
import { enterPupilName, getHeading, openLessonEditor } from "./learn.ts";
import {
  downloadGardenJson,
  expectSaved,
  loadPageWithoutWebGl,
  openGardenList,
  readJsonFixture,
  writeDatabase,
} from "./storage.ts";

const PROFILE = readJsonFixture("version-1.profile.json");
const EXPECTED_CSV_LINES = readJsonFixture("version-1.profile-results.json");
const MAIN_GARDEN_NAME = "Zoë’s garden";
const DRAFT_LESSON_ID = "own-1neofk95cp57hy8581mqg1gl7";

/** Returns the records that the profile holds for the garden called `name`, migrated. */
function getStoredGarden(name: string) {
  const { gardens, layouts, plants } = JSON.parse(toVersion2Json(JSON.stringify(PROFILE.stores)));
  const [gardenKey, { state }] = gardens.find(([, header]) => header.state.settings.name === name);
  return {
    state,
    layout: layouts.find(([key]) => key === gardenKey)[1],
    plants: plants.filter(([[key]]) => key === gardenKey).map(([, plant]) => plant),
  };
}

async function switchGarden(page: Page, name: string): Promise<void> {
  const gardenList = await openGardenList(page);
  await getButton(gardenList, `Open ${name}`).click();
  await expect(getButton(page, `Open ${name}`)).toBeHidden();
}

test.beforeEach(async ({ page }) => {
  await writeDatabase(page, PROFILE.stores, PROFILE.databaseVersion);
  await page.evaluate((entries) => {
    for (const [key, value] of Object.entries(entries)) localStorage.setItem(key, value);
  }, PROFILE.localStorage);
  await loadPageWithoutWebGl(page, "/");
});

test("a version 1 profile opens with every garden, plant, floating seed and pollen load", async ({
  page,
}) => {
  const { state, layout, plants } = getStoredGarden(MAIN_GARDEN_NAME);
  const opened = await downloadGardenJson(page);
  expect(opened.plants.slice(0, plants.length)).toEqual(plants);
  expect(opened.layout).toEqual(layout);
  expect(opened.state.settings).toEqual(state.settings);
  expect(opened.state.bees).toEqual(state.bees);

  // The floating seed lands by itself, and the bee then completes its flight.
  const islandCount = plants.filter(({ place }) => place === "island").length;
  await page.getByRole("radio", { name: "4×" }).check();
  await expect.poll(() => countPlants(page)).toBe(islandCount + 1);
  await getButton(page, "Start bee").click();
  await expect.poll(() => countPlants(page)).toBeGreaterThan(islandCount + 1);
  await getButton(page, "Pause bee").click();
  const [windChild, beeChild] = (await downloadGardenJson(page)).plants.slice(plants.length);
  const [{ plant, birth }] = state.seeds;
  expect(windChild).toMatchObject({ plant, birth });
  const [{ pollen, flight }] = state.bees;
  expect(beeChild.birth.parents).toEqual([pollen, { id: flight.to }]);

  const gardenList = await openGardenList(page);
  await expect(gardenList.getByRole("listitem")).toHaveCount(PROFILE.stores.gardens.length - 1);
  await switchGarden(page, "Second garden");
  await expectSaved(page);
  await loadPage(page, "/");
  const stored = getStoredGarden("Second garden");
  const reloaded = await downloadGardenJson(page);
  expect([reloaded.plants, reloaded.layout, reloaded.state.settings]).toEqual([
    stored.plants,
    stored.layout,
    stored.state.settings,
  ]);
});

test("a version 1 profile resumes each unfinished lesson", async ({ page }) => {
  const dropLesson = (text: string | Buffer) => dropFile(page, "class.lesson.json", text);
  const lessons = [
    {
      title: "Dominant and recessive",
      open: () => page.goto("/#lesson=dominance"),
      expectedText: "Your prediction is right",
    },
    {
      title: "Nothing to test with",
      open: () => page.goto("/#lesson=no-tester"),
      expectedText: "Ada with itself · 16 seedlings",
    },
    {
      title: "Selection on a number",
      open: () => page.goto("/#lesson=selection"),
      expectedText: "Generation 2 of 6",
    },
    {
      title: "Zoë’s roses",
      open: () => dropLesson(readFileSync("tests/fixtures/version-1.lesson.json")),
      expectedText: "Your prediction is locked in",
    },
    {
      title: "Describe a daisy",
      open: () => switchGarden(page, "Describe a daisy"),
      expectedText: "What do you see?",
    },
  ];
  for (const { title, open, expectedText } of lessons) {
    await test.step(title, async () => {
      await open();
      await enterPupilName(page, "Zoë");
      await expect(getHeading(page, title)).toBeVisible();
      await expect(page.getByText(expectedText)).toBeVisible();
      await page.getByText("Hand in your work so far").click();
      const { bytes } = await captureDownload(page, () => getButton(page, "Download CSV").click());
      expect(bytes.toString().split("\r\n")).toEqual(EXPECTED_CSV_LINES[title]);
      await getButton(page, "Back").click();
      await expect(page.getByRole("radio", { name: "Challenges" })).toBeVisible();
    });
  }
});

test("a version 1 profile keeps its stars, the teacher's draft, hints and preferences", async ({
  page,
}) => {
  await expect(page.locator(".hint")).toContainText("Share or export");

  await getButton(page, "Help and shortcuts").click();
  await expect(page.getByLabel("Use single-key shortcuts")).not.toBeChecked();
  await page.keyboard.press("Escape");
  await getButton(page, "Options").click();
  await openTab(page, "Picture");
  await expect(page.getByRole("radio", { name: "Low" })).toBeChecked();

  await openTab(page, "Learn");
  await expect(
    page.getByRole("button", { name: "A white surprise" }).getByRole("img"),
  ).toHaveAccessibleName("3 of 3 stars");

  // The id is a hash of the whole lesson, so it covers every field of the draft.
  await openLessonEditor(page);
  await getButton(page, "Hand it out").click();
  const link = await page.getByLabel("Lesson link").inputValue();
  expect(readLessonLink(link, [])?.id).toBe(DRAFT_LESSON_ID);
});
