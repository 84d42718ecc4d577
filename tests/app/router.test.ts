import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { parseRoute } from "../../src/app/route.ts";
import { createRng } from "../../src/core/math/rng.ts";
import { createTestHost, createTestSession } from "./test-session.ts";

const PAGE_URL = "https://example.test/flowers/";

/** Waits for the router's history update, and for a traversal that it may have started. */
async function waitForHistory() {
  for (let taskCount = 0; taskCount < 4; taskCount++) await setImmediate();
}

function createFixture(url = PAGE_URL) {
  const host = createTestHost(url);
  const { router } = createTestSession({ host });
  const getDialogNames = () => router.store.getState().dialogs.map(({ name }) => name);
  const goBack = () => {
    host.history.go(-1);
    return waitForHistory();
  };
  return { host, router, getDialogNames, goBack };
}

test("Back closes the dialogs one at a time, and then the garden page", async () => {
  const { host, router, getDialogNames, goBack } = createFixture(`${PAGE_URL}?seed=1`);
  router.openGardenPage("options");
  await waitForHistory();
  router.openDialog({ name: "editor", argument: "flower3" });
  await waitForHistory();
  router.openDialog({ name: "help" });
  await waitForHistory();
  expect(new URL(host.location.href).search).toBe(
    "?seed=1&page=options&dialog=editor%3Aflower3&dialog=help",
  );
  await goBack();
  expect(getDialogNames()).toEqual(["editor"]);
  await goBack();
  expect([getDialogNames(), router.store.getState().gardenPage]).toEqual([[], "options"]);
  await goBack();
  expect(host.location.href).toBe(`${PAGE_URL}?seed=1`);
});

test("closing a dialog removes its history entry, and keeps a tab opened meanwhile", async () => {
  const { host, router } = createFixture();
  router.openDialog({ name: "help" });
  await waitForHistory();
  router.closeDialog();
  router.openTab("breed");
  await waitForHistory();
  expect([host.location.href, host.history.backEntryCount]).toEqual([`${PAGE_URL}?tab=breed`, 0]);
});

test("closing a dialog that the first URL named stays on the page", async () => {
  const { host, router, getDialogNames } = createFixture(`${PAGE_URL}?dialog=help&tab=nonsense`);
  expect([getDialogNames(), router.store.getState().tab]).toEqual([["help"], "garden"]);
  router.closeDialog();
  await waitForHistory();
  expect(host.location.href).toBe(PAGE_URL);
});

test("a reload restores a dialog with its argument and data", async () => {
  const { host, router } = createFixture();
  const dialog = { name: "export", argument: "a:b&c", data: ["flower1"] };
  router.openDialog(dialog);
  await waitForHistory();
  expect(createTestSession({ host }).router.store.getState().dialogs).toEqual([dialog]);
});

test("closing the dialog of a share link drops the link's fragment", async () => {
  const { host, router } = createFixture(`${PAGE_URL}#plant=CODE`);
  router.openDialog({ name: "shared-plant" });
  await waitForHistory();
  expect(host.location.href).toContain("#plant=CODE");
  router.closeDialog();
  await waitForHistory();
  expect(host.location.href).toBe(PAGE_URL);
});

test("after any seeded sequence of navigation, the URL holds the route", async () => {
  const rng = createRng(1);
  const { host, router, goBack } = createFixture();
  const actions = [
    () => router.openDialog({ name: rng.pick(["help", "editor", "export"]) }),
    () => router.replaceDialog({ name: "pedigree", argument: `flower${rng.int(9)}` }),
    () => router.closeDialog(),
    () => router.closeAllDialogs(),
    () => router.openTab(rng.pick(["garden", "breed"])),
    () => router.openGardenPage(rng.pick(["options", null])),
    () => Promise.resolve(),
  ];
  for (let round = 0; round < 200; round++) {
    for (let count = rng.int(4); count >= 0; count--) await rng.pick(actions)();
    await waitForHistory();
    if (rng.chance(0.3)) await goBack();
    expect(parseRoute(host.location.href)).toEqual(router.store.getState());
  }
});
