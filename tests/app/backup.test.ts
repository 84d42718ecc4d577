import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { expect, test } from "vitest";
import { restoreBackup } from "../../src/app/backup-restore.ts";
import { dispatchCommand } from "../../src/app/commands.ts";
import { createFullBackup } from "../../src/app/garden-export.ts";
import { createGarden } from "../../src/core/simulation/create-garden.ts";
import { gzipText } from "../../src/platform/gzip.ts";
import { createTestSession } from "./test-session.ts";

async function openCleanProfile(seed) {
  globalThis.indexedDB = new IDBFactory();
  const session = createTestSession();
  await session.gardens.openInitialGarden(null, seed);
  return session;
}

async function listGardenNames(session) {
  await session.gardens.refreshGardenList();
  return session.saveStore
    .getState()
    .gardens.map(({ name }) => name)
    .sort();
}

async function createSampleBackup() {
  const session = await openCleanProfile(1);
  dispatchCommand(session, { type: "renameGarden", name: "Roses" });
  await session.gardens.addGarden(createGarden({ seed: 2, name: "Tulips" }));
  dispatchCommand(session, { type: "renamePlant", id: "flower1", name: "Not yet stored" });
  session.localStore.write("progress.1.first", "3");
  session.localStore.write("progress.1.second", "9");
  session.localStore.write("draft", '{"title":"Backed up"}');
  const file = await createFullBackup(session);
  session.dispose();
  return file;
}

test("a backup restores every garden and all progress in a clean profile", async () => {
  const file = await createSampleBackup();
  const session = await openCleanProfile(3);
  await restoreBackup(session, file);
  expect(await listGardenNames(session)).toEqual(["My garden", "Roses", "Tulips"]);
  expect(session.store.getState().garden.specimens.get("flower1").name).toBe("Not yet stored");
  expect(session.localStore.readAll()).toEqual({
    "progress.1.first": "3",
    "progress.1.second": "9",
    draft: '{"title":"Backed up"}',
  });
});

test("restoring again adds nothing, and replaces no later work, draft or better score", async () => {
  const file = await createSampleBackup();
  const session = await openCleanProfile(3);
  session.localStore.write("progress.1.first", "2");
  session.localStore.write("progress.1.second", "10");
  session.localStore.write("draft", '{"title":"Mine"}');
  await restoreBackup(session, file);
  await restoreBackup(session, file);
  expect(await listGardenNames(session)).toEqual(["My garden", "Roses", "Tulips"]);
  dispatchCommand(session, { type: "renameGarden", name: "Tulips, later" });
  await restoreBackup(session, file);
  await restoreBackup(session, file);
  expect(await listGardenNames(session)).toEqual(["My garden", "Roses", "Tulips", "Tulips, later"]);
  expect(session.localStore.readAll()).toEqual({
    "progress.1.first": "2",
    "progress.1.second": "9",
    draft: '{"title":"Mine"}',
  });
});

test("a restore keeps the saved times, and opens the player's own garden before a lesson", async () => {
  const source = await openCleanProfile(1);
  dispatchCommand(source, { type: "renameGarden", name: "Roses" });
  const lessonGarden = createGarden({ seed: 2, name: "Lesson" });
  lessonGarden.settings = { ...lessonGarden.settings, attachment: { id: "lesson" } };
  await source.gardens.storeGarden(lessonGarden, "lesson", Date.UTC(2100, 0));
  const file = await createFullBackup(source);
  source.dispose();
  const session = await openCleanProfile(3);
  await restoreBackup(session, file);
  expect(session.store.getState().settings.name).toBe("Roses");
  expect(session.saveStore.getState().gardens).toContainEqual(
    expect.objectContaining({ name: "Lesson", savedAt: Date.UTC(2100, 0) }),
  );
});

test("a truncated, foreign or newer backup is refused with its cause", async () => {
  const file = await createSampleBackup();
  const session = await openCleanProfile(3);
  await expect(restoreBackup(session, file.slice(0, 200))).rejects.toThrow(/cut off/);
  await expect(restoreBackup(session, await gzipText(["rose"]))).rejects.toThrow(/not valid JSON/);
  await expect(restoreBackup(session, await gzipText(['{"version":99}']))).rejects.toThrow(/newer/);
  expect(await listGardenNames(session)).toEqual(["My garden"]);
});
