import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { dispatchCommand } from "../../src/app/commands.ts";
import { openDatabase } from "../../src/app/persistence/database.ts";
import { createGarden } from "../../src/core/simulation/create-garden.ts";
import { createTestHost, createTestSession } from "./test-session.ts";

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const getGardenName = (session) => session.store.getState().settings.name;
const waitForStatus = (session, expected) =>
  vi.waitFor(() => expect(session.saveStore.getState().status).toBe(expected));

async function openTab(host = createTestHost()) {
  const session = createTestSession({ host });
  await session.gardens.openInitialGarden(session.router.store.getState().gardenKey, 1);
  return session;
}

async function addGarden(session, name, attachment = null) {
  const garden = createGarden({ seed: 2, name });
  garden.settings = { ...garden.settings, attachment };
  await session.gardens.addGarden(garden);
  await waitForStatus(session, "saved");
}

test("each tab keeps its own garden across a reload, and when it leaves a lesson", async () => {
  const firstHost = createTestHost();
  const firstTab = await openTab(firstHost);
  await addGarden(firstTab, "First");
  await addGarden(firstTab, "Lesson", { id: "lesson" });
  await addGarden(await openTab(), "Second");
  firstTab.dispose();
  const reloadedTab = await openTab(firstHost);
  expect(getGardenName(reloadedTab)).toBe("Lesson");
  await reloadedTab.gardens.openLastNonLessonGarden();
  expect(getGardenName(reloadedTab)).toBe("First");
});

test("Back leaves a lesson for the previous garden, and Forward returns to it", async () => {
  const host = createTestHost();
  const session = await openTab(host);
  await addGarden(session, "Lesson", { id: "lesson" });
  host.history.go(-1);
  await vi.waitFor(() => expect(getGardenName(session)).toBe("My garden"));
  host.history.go(1);
  await vi.waitFor(() => expect(getGardenName(session)).toBe("Lesson"));
  expect(host.history.backEntryCount).toBe(1);
});

test("a URL that names a garden of another profile opens the last garden", async () => {
  const firstTab = await openTab();
  await addGarden(firstTab, "Mine");
  firstTab.dispose();
  const host = createTestHost("https://example.test/?garden=12345&dialog=editor:flower1");
  const session = await openTab(host);
  const { gardenKey } = session.saveStore.getState();
  expect(getGardenName(session)).toBe("Mine");
  expect(host.location.href).toBe(`https://example.test/?garden=${gardenKey}`);
});

test("after site data is cleared, the next change writes the whole garden again", async () => {
  const session = await openTab();
  await waitForStatus(session, "saved");
  const database = await openDatabase();
  for (const name of database.objectStoreNames) await database.clear(name);
  dispatchCommand(session, { type: "renameGarden", name: "Survivor" });
  await waitForStatus(session, "saved");
  session.dispose();
  const { settings, garden } = (await openTab()).store.getState();
  expect([settings.name, garden.islandIds]).toEqual(["Survivor", ["flower1", "flower2"]]);
});

test("a connection that has died without an event is reopened", async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
  const session = await openTab();
  await waitForStatus(session, "saved");
  transaction.mock.contexts.at(-1).close();
  dispatchCommand(session, { type: "renameGarden", name: "Reconnected" });
  await waitForStatus(session, "saved");
  expect(session.saveStore.getState().gardens[0].name).toBe("Reconnected");
});

test("a garden opens in memory when IndexedDB never answers", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  vi.spyOn(indexedDB, "open").mockImplementation(() => new IDBOpenDBRequest());
  const opening = openTab();
  await vi.advanceTimersByTimeAsync(10_000);
  const session = await opening;
  expect(session.store.getState()).toMatchObject({ isReady: true, isReadOnly: false });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(session.saveStore.getState().status).toBe("unavailable");
});

test("a garden opens and saves when BroadcastChannel throws", async () => {
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      constructor() {
        throw new DOMException("Denied", "SecurityError");
      }
    },
  );
  await waitForStatus(await openTab(), "saved");
});

test("leaving the page asks first while a change is being written, and not afterwards", async () => {
  const window = new EventTarget();
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  const canUnload = () => window.dispatchEvent(new Event("beforeunload", { cancelable: true }));
  const session = await openTab();
  session.gardens.startAutosave();
  await waitForStatus(session, "saved");
  dispatchCommand(session, { type: "renameGarden", name: "Pending" });
  expect(canUnload()).toBe(false);
  await waitForStatus(session, "saved");
  expect(canUnload()).toBe(true);
});
