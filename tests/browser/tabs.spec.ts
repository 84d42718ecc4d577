import {
  expect,
  expectAccessible,
  getButton,
  getInspector,
  inspectPlant,
  test,
} from "./fixture.ts";
import {
  expectSaved,
  getPlantRow,
  getSaveStatus,
  loadPageWithoutWebGl,
  readDatabase,
  renamePlant,
} from "./storage.ts";

test("a second tab is read-only until it takes over, and neither loses anything", async ({
  page,
  context,
}) => {
  await expectSaved(await loadPageWithoutWebGl(page));
  const secondPage = await loadPageWithoutWebGl(await context.newPage());
  await expect(secondPage.getByText("open in another tab")).toBeVisible();
  await expectAccessible(secondPage, "the second tab");
  await inspectPlant(secondPage, "flower2");
  await getButton(getInspector(secondPage), "Remove").click();
  await expect(secondPage.getByText("Take over to play here")).toBeVisible();
  await renamePlant(page, "flower1", "First");
  await getButton(secondPage, "Take over").click();
  await expect(getPlantRow(secondPage, "First")).toBeVisible();
  await expect(getSaveStatus(page)).toHaveText("Only watching");
  await renamePlant(secondPage, "flower2", "Second");
  await getButton(page, "Take over").click();
  await expect(getPlantRow(page, "Second")).toBeVisible();
  await expect(getPlantRow(page, "First")).toBeVisible();
  expect((await readDatabase(page)).gardens).toHaveLength(1);
});

test("without locks, as on plain http, the newest tab takes over", async ({ page, context }) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  await renamePlant(await loadPageWithoutWebGl(page), "flower1", "First");
  const secondPage = await loadPageWithoutWebGl(await context.newPage());
  await expect(getPlantRow(secondPage, "First")).toBeVisible();
  await expect(getSaveStatus(page)).toHaveText("Only watching");
  await renamePlant(secondPage, "flower2", "Second");
  await expectSaved(secondPage);
});

test("changes that conflict with another tab's write are saved as a copy", async ({
  page,
  context,
}) => {
  // Without locks or broadcasts, only the revision check detects the conflict.
  await context.addInitScript(() => {
    delete Navigator.prototype.locks;
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await expectSaved(await loadPageWithoutWebGl(page));
  const secondPage = await loadPageWithoutWebGl(await context.newPage());
  await renamePlant(secondPage, "flower2", "Second");
  await expectSaved(secondPage);
  await renamePlant(page, "flower1", "First");
  await expect(page.getByText("yours goes on as “My garden (copy)”")).toBeVisible();
  await expectSaved(page);
  const names = (await readDatabase(page)).plants.map(([, { name }]) => name);
  expect(names.sort()).toEqual(["First", "Second", "flower1", "flower2"]);
});
