import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import {
  addPlant,
  captureDownload,
  disableWebGl,
  dropFile,
  expect,
  expectAccessible,
  getButton,
  getInspector,
  inspectPlant,
  loadPage,
  openTab,
  test,
} from "./fixture.ts";
import { createPlantString } from "./plant-strings.ts";
import { startStaticHost } from "./static-host.ts";
import {
  expectSaved,
  getPlantRow,
  loadPageWithoutWebGl,
  openGardenList,
  readJsonFixture,
  renamePlant,
  writeDatabase,
} from "./storage.ts";

const getReleaseId = (page: Page) => page.locator("html").getAttribute("data-release");
const waitForServiceWorker = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Copies the build to `directory` as a release with another id and other asset paths. */
function createNextRelease(directory: string, releaseId: string) {
  cpSync("dist/page", directory, { recursive: true });
  renameSync(join(directory, "assets"), join(directory, "next-assets"));
  for (const path of ["index.html", "service-worker.js"].map((name) => join(directory, name))) {
    const text = readFileSync(path, "utf8");
    writeFileSync(path, text.replaceAll(releaseId, "next").replaceAll("assets/", "next-assets/"));
  }
  return directory;
}

test("after one visit, a lesson, its CSV and a GLB export work with no network", async ({
  page,
}) => {
  using host = await startStaticHost();
  await waitForServiceWorker(await loadPageWithoutWebGl(page, host.url));
  host.stop();
  await page.reload();

  await inspectPlant(page, "flower1");
  await getButton(getInspector(page), "Share or export").click();
  const model = await captureDownload(page, () => getButton(page, "Download GLB").click());
  expect(model.bytes.toString("latin1", 0, 4)).toBe("glTF");

  await loadPage(page, `${host.url}#lesson=dominance`);
  for (const nextButtonName of ["Next step", "Finish"]) {
    await page.getByRole("spinbutton", { name: "purple", exact: true }).fill("12");
    await page.getByRole("spinbutton", { name: "white", exact: true }).fill("4");
    await getButton(page, "Lock in my prediction").click();
    await getButton(page, "Grow 16 seedlings").click();
    await getButton(page, nextButtonName).click();
  }
  await page.getByLabel("Your name").fill("Ada");
  const results = await captureDownload(page, () => getButton(page, "Download CSV").click());
  expect(results.bytes.toString()).toMatch(/^Ada,/m);
});

test("the manifest and its icons load from a sub-path, and the page can be installed", async ({
  page,
  context,
}) => {
  using host = await startStaticHost();
  await loadPageWithoutWebGl(page, host.url);
  const devtools = await context.newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect([errors, manifest.startUrl]).toEqual([[], host.url]);
  expect(manifest.icons.length).toBeGreaterThan(0);
  for (const icon of manifest.icons) expect((await page.request.get(icon.url)).ok()).toBe(true);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("a new release starts in a new tab, while an open tab keeps working and is offered it", async ({
  page,
  context,
}, testInfo) => {
  using host = await startStaticHost();
  await waitForServiceWorker(await loadPageWithoutWebGl(page, host.url));
  const oldReleaseId = await getReleaseId(page);
  host.setDirectory(createNextRelease(testInfo.outputPath("next"), oldReleaseId));

  const newTab = await context.newPage();
  await disableWebGl(newTab);
  await newTab.goto(host.url);
  expect(await getReleaseId(newTab)).toBe("next");
  await expect(page.getByText("A new release of Windflower is ready")).toBeVisible();
  await expect(newTab.getByText("A new release")).toBeHidden();
  await newTab.close();

  // The inspector is a lazy chunk that the host no longer has.
  await renamePlant(page, "flower1", "Before the update");
  await expectSaved(page);
  expect(await getReleaseId(page)).toBe(oldReleaseId);
  await getButton(page, "Reload now").click();
  await expect(page.locator("html")).toHaveAttribute("data-release", "next");
  await expect(getPlantRow(page, "Before the update")).toBeVisible();
});

test("a backup restores every garden and all progress in a clean profile", async ({
  page,
  browser,
  baseURL,
}) => {
  const profile = readJsonFixture("version-1.profile.json");
  await writeDatabase(page, profile.stores);
  await page.evaluate((values) => Object.assign(localStorage, values), profile.localStorage);
  const gardenList = await openGardenList(await loadPageWithoutWebGl(page));
  const backup = await captureDownload(page, () =>
    getButton(gardenList, "Back up everything").click(),
  );

  await using cleanProfile = await browser.newContext({ baseURL });
  const cleanPage = await loadPageWithoutWebGl(await cleanProfile.newPage());
  await renamePlant(cleanPage, "flower1", "Already here");
  await dropFile(cleanPage, backup.name, backup.bytes);
  await expect(
    cleanPage.getByText(`Restored ${profile.stores.gardens.length} gardens.`),
  ).toBeVisible();
  expect(await cleanPage.evaluate(() => ({ ...localStorage }))).toMatchObject(profile.localStorage);
  await cleanPage.goBack();
  await expect(getPlantRow(cleanPage, "Already here")).toBeVisible();
});

test("where storage is not persistent, a backup is offered once there is work to lose", async ({
  page,
}) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persisted = async () => false;
  });
  await page.clock.install();
  const offer = page.getByText("This browser may clear your gardens");
  await expectSaved(await loadPageWithoutWebGl(page));
  await page.clock.fastForward("03:00");
  await addPlant(page, Array(10).fill(createPlantString("red")).join("\n"));
  await expectSaved(page);
  await expect(offer).toBeHidden();
  await page.clock.fastForward("03:00");
  await expect(offer).toBeVisible();
  await expectAccessible(page, "the offer of a backup");
  await captureDownload(page, () => getButton(page, "Save a backup").click());
  await page.clock.fastForward("03:00");
  await openTab(page, "Collection");
  await expect(offer).toBeHidden();
});
