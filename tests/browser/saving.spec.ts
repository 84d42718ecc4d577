import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { getChromiumLaunchOptions } from "../../scripts/browsers.ts";
import { GARDEN_FORMAT_VERSION } from "../../src/core/formats/garden/schema.ts";
import { createRng } from "../../src/core/math/rng.ts";
import { toVersion2Json } from "../version-2-json.ts";
import {
  addPlant,
  captureDownload,
  countPlants,
  dropFile,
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
import { startStaticHost } from "./static-host.ts";
import {
  downloadGardenJson,
  expectSaved,
  getPlantRow,
  getSaveStatus,
  loadPageWithoutWebGl,
  openGardenList,
  readDatabase,
  readJsonFixture,
  renamePlant,
  writeDatabase,
} from "./storage.ts";

const GARDEN_FILE_PATH = "tests/fixtures/version-1.garden.json";
const readVersion1Save = () => readJsonFixture("version-1.save.json");

test("a first visit is saved at once, and another seed does not replace it", async ({ page }) => {
  await expectSaved(await loadPageWithoutWebGl(page, "/?seed=1"));
  const { plants } = await downloadGardenJson(page);
  await loadPage(page, "/?seed=2");
  expect((await downloadGardenJson(page)).plants).toEqual(plants);
});

test("after a reload in mid-flight, the bee still has its pollen and the child is born", async ({
  page,
}) => {
  await loadPageWithoutWebGl(page);
  await getButton(page, "Start bee").click();
  const readStoredBee = async () => (await readDatabase(page)).gardens[0][1].state.bees[0];
  await expect
    .poll(readStoredBee, { intervals: [50] })
    .toMatchObject({ pollen: { id: expect.any(String) }, flight: { to: expect.any(String) } });
  await getButton(page, "Pause bee").click();
  await expectSaved(page);
  const before = await downloadGardenJson(page);
  await loadPage(page);
  expect((await downloadGardenJson(page)).state.bees).toEqual(before.state.bees);
  await getButton(page, "Start bee").click();
  await expect.poll(() => countPlants(page)).toBeGreaterThan(before.plants.length);
  const [{ pollen, flight }] = before.state.bees;
  const child = (await downloadGardenJson(page)).plants[before.plants.length];
  expect(child.birth.parents).toEqual([pollen, { id: flight.to }]);
});

test("a plant that was banked before a reload can be crossed after it", async ({ page }) => {
  await loadPageWithoutWebGl(page);
  await inspectPlant(page, "flower1");
  await getButton(getInspector(page), "Bank").click();
  await expectSaved(page);
  await loadPage(page);
  await openTab(page, "Breed");
  await pickPlant(page, "First parent", "flower1", "Seed bank");
  await pickPlant(page, "Second parent", "flower2", "Garden");
  await page.getByRole("button", { name: /^Child 1:/ }).click();
  await getButton(page.getByRole("dialog"), "Plant").click();
  await page.keyboard.press("Escape");
  const { plants } = await downloadGardenJson(page);
  expect(plants).toMatchObject([
    { place: "bank" },
    {},
    { place: "island", birth: { by: "hand", parents: [{ id: "flower1" }, { id: "flower2" }] } },
  ]);
});

test("a browser that is killed just after Saved has lost nothing", async ({
  baseURL,
}, testInfo) => {
  const launchBrowser = () =>
    chromium.launchPersistentContext(testInfo.outputPath("profile"), {
      ...getChromiumLaunchOptions(),
      baseURL,
    });
  const firstContext = await launchBrowser();
  const session = await firstContext.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const page = await loadPageWithoutWebGl(await firstContext.newPage());
  await renamePlant(page, "flower1", "Survivor");
  await expectSaved(page);
  const closed = firstContext.waitForEvent("close");
  process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;
  const secondContext = await launchBrowser();
  await expect(
    getPlantRow(await loadPageWithoutWebGl(await secondContext.newPage()), "Survivor"),
  ).toBeVisible();
  await secondContext.close();
});

test("over the storage quota play continues, the file is offered, and saving resumes with free space", async ({
  page,
  context,
  baseURL,
}) => {
  const session = await context.newCDPSession(page);
  // Chromium caches the available space, so the quota must shrink before the first write.
  await session.send("Storage.overrideQuotaForOrigin", { origin: baseURL, quotaSize: 1 });
  await renamePlant(await loadPageWithoutWebGl(page), "flower2", "Crowded");
  await expect(getSaveStatus(page)).toHaveText("Storage is full");
  const { bytes } = await captureDownload(page, () => getButton(page, "Save garden file").click());
  expect(bytes.toString()).toContain('"name":"Crowded"');
  await session.send("Storage.overrideQuotaForOrigin", { origin: baseURL });
  await expectSaved(page);
  await loadPage(page);
  await expect(getPlantRow(page, "Crowded")).toBeVisible();
});

test("with storage denied play continues, and a previous garden can be reopened", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const securityError = new DOMException("Denied", "SecurityError");
    IDBFactory.prototype.open = () => {
      throw securityError;
    };
    LockManager.prototype.request = () => Promise.reject(securityError);
  });
  await renamePlant(await loadPageWithoutWebGl(page), "flower1", "Fleeting");
  await expect(getSaveStatus(page)).toHaveText("No storage");
  await expect(page.getByText("storage is unavailable")).toBeVisible();
  const gardenList = await openGardenList(page);
  await getButton(gardenList, "New garden").click();
  await getButton(gardenList, "Open My garden").click();
  await openTab(page, "Garden");
  await expect(getPlantRow(page, "Fleeting")).toBeVisible();
});

const UNREADABLE_SAVES = {
  "a damaged plant": [
    (save) => Object.assign(save.plants[2][1], { plant: "((0,0.0" }),
    /damaged.*Plant 3/,
  ],
  "a missing plant": [(save) => save.plants.splice(3, 1), /damaged.*should hold/],
  "a damaged header": [(save) => save.gardens[0].splice(1, 1, "\u0000rubbish"), /damaged/],
  "a newer format": [
    (save) => Object.assign(save.gardens[0][1], { version: GARDEN_FORMAT_VERSION + 1 }),
    /newer Windflower/,
  ],
};

for (const [description, [corruptSave, expectedMessage]] of Object.entries(UNREADABLE_SAVES)) {
  test(`a save with ${description} is left untouched and offered as a download`, async ({
    page,
  }) => {
    const save = readVersion1Save();
    corruptSave(save);
    const isNewer = description.includes("newer");
    await writeDatabase(page, save, isNewer ? 2 : 1);
    await loadPageWithoutWebGl(page);
    await expect(page.getByRole("alert").filter({ hasText: expectedMessage })).toBeVisible();
    const { bytes } = await captureDownload(page, () =>
      getButton(page, "Download the save").click(),
    );
    expect(JSON.parse(bytes.toString()).plants).toEqual(save.plants.map(([, plant]) => plant));
    expect(await readDatabase(page)).toEqual(save);
    // A damaged save opens as a copy of its valid records.
    await expect(getPlantRow(page, "=1+1 <b>Rosé</b>")).toHaveCount(isNewer ? 0 : 1);
    await renamePlant(page, "flower1", "Fresh start");
    await expectSaved(page);
    const after = await readDatabase(page);
    for (const name of ["gardens", "layouts", "plants"]) {
      expect(after[name]).toEqual(expect.arrayContaining(save[name]));
    }
  });
}

test("a version 1 save opens whole", async ({ page }) => {
  await writeDatabase(page, readVersion1Save());
  const { plants, layout } = await downloadGardenJson(await loadPageWithoutWebGl(page));
  expect({
    plants: plants.slice(0, readJsonFixture("version-1.garden.json").plants.length),
    layout,
  }).toEqual({
    plants: JSON.parse(toVersion2Json(readFileSync(GARDEN_FILE_PATH, "utf8"))).plants,
    layout: readJsonFixture("version-1.garden.json").layout,
  });
});

test("a file opens as a further garden by button or by dropping, and a bad one opens nothing", async ({
  page,
}) => {
  await renamePlant(await loadPageWithoutWebGl(page), "flower1", "Mine");
  const gardenList = await openGardenList(page);
  const text = readFileSync(GARDEN_FILE_PATH, "utf8");
  const chooseFile = async (buffer) => {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      getButton(gardenList, "Open garden file").click(),
    ]);
    await chooser.setFiles({ name: "old.garden.json", mimeType: "application/json", buffer });
  };
  await chooseFile(Buffer.from(text.slice(0, 5000)));
  await expect(page.getByText(/could not be opened.*cut off/)).toBeVisible();
  await chooseFile(Buffer.from(`\ufeff${text}`, "utf16le"));
  await expect(gardenList.getByRole("textbox", { name: "Garden name" })).toHaveValue(
    "Jardin d’été",
  );
  await dropFile(page, "renamed.txt", text);
  await expect(gardenList.getByRole("listitem")).toHaveCount(2);
  await expectAccessible(page, "the list of gardens");
  await getButton(gardenList, "Delete Jardin d’été").click();
  await getButton(page, "Delete for good").click();
  await expect(gardenList.getByRole("listitem")).toHaveCount(1);
  await getButton(gardenList, "Open My garden").click();
  await expect(getButton(gardenList, "Open Jardin d’été")).toBeVisible();
  await loadPage(page);
  await expect(getPlantRow(page, "Mine")).toBeVisible();
});

test("a meadow is never saved, and does not modify the saved garden", async ({ page }) => {
  await expectSaved(await loadPageWithoutWebGl(page));
  await loadPage(page, "/?meadow=300");
  const before = await readDatabase(page);
  await expect.poll(() => countPlants(page)).toBe(300);
  await renamePlant(page, "flower1", "Wild");
  await expect(getSaveStatus(page)).toHaveText("Not kept");
  expect((await readDatabase(page)).plants).toEqual(before.plants);
  await loadPage(page);
  expect(await countPlants(page)).toBe(2);
});

test("the page runs and saves from a sub-path of a plain static host", async ({ page }) => {
  using host = await startStaticHost();
  await renamePlant(await loadPageWithoutWebGl(page, host.url), "flower1", "Tucked away");
  await expectSaved(page);
  await loadPage(page, host.url);
  expect((await downloadGardenJson(page)).plants[0].name).toBe("Tucked away");
});

test("a seeded run of actions, undos and reloads never loses a plant", async ({ page }) => {
  const rng = createRng(6);
  await loadPageWithoutWebGl(page);
  // The expected contents of the island and the bank, now and before each undoable action.
  let expectedState = { island: ["flower1", "flower2"], bank: [] };
  let undoStack = [];
  let createdCount = 2;
  const recordChange = (island, bank) => {
    undoStack.push(expectedState);
    expectedState = { island, bank };
  };
  const takeRandomPlant = async (label) => {
    const id = rng.pick(expectedState.island);
    await inspectPlant(page, id);
    await getButton(getInspector(page), label).click();
    recordChange(
      expectedState.island.filter((other) => other !== id),
      label === "Bank" ? [...expectedState.bank, id] : expectedState.bank,
    );
  };
  for (let round = 1; round <= 24; round++) {
    const action = round % 6 === 0 ? "Reload" : rng.pick(["Add", "Bank", "Remove", "Undo"]);
    if (action === "Reload") {
      await expectSaved(page);
      await loadPage(page);
      undoStack = [];
      const { plants } = await downloadGardenJson(page);
      const getIdsIn = (location) =>
        new Set(plants.filter(({ place }) => place === location).map(({ id }) => id));
      expect([getIdsIn("island"), getIdsIn("bank"), plants.length]).toEqual([
        new Set(expectedState.island),
        new Set(expectedState.bank),
        createdCount,
      ]);
    } else if (action === "Undo" && undoStack.length > 0) {
      await getButton(page, "Undo").click();
      expectedState = undoStack.pop();
    } else if (action === "Add" || action === "Undo" || expectedState.island.length === 0) {
      await addPlant(page, "((0,0.06,2,10),(1,0.15,gold,(1,0.5,8,red,0.1)))");
      recordChange([...expectedState.island, `flower${++createdCount}`], expectedState.bank);
    } else await takeRandomPlant(action);
  }
});
