import "fake-indexeddb/auto";
import { afterEach, expect, test, vi } from "vitest";
import { DatabaseConnection } from "../../src/app/persistence/connection.ts";
import {
  deleteStoredGarden,
  listGardens,
  openDatabase,
  readStoredGarden,
} from "../../src/app/persistence/database.ts";
import { GardenWriter } from "../../src/app/persistence/garden-writer.ts";
import { deserialiseGarden } from "../../src/core/formats/garden/deserialise.ts";
import { GARDEN_FORMAT_VERSION } from "../../src/core/formats/garden/schema.ts";
import { createRng } from "../../src/core/math/rng.ts";
import { applyChange } from "../../src/core/simulation/change.ts";
import { createGarden } from "../../src/core/simulation/create-garden.ts";
import { executeCommand } from "../../src/core/simulation/execute-command.ts";
import { drainEvents } from "../../src/core/simulation/garden.ts";
import { stepGarden } from "../../src/core/simulation/step.ts";
import {
  createRandomEdit,
  createSimplePlant,
  expectConsistentIndexes,
  runToCompletion,
  toGardenFileText,
  tryExecuteEdit,
} from "../core/simulation/helpers.ts";

const database = await openDatabase();
const connection = new DatabaseConnection();
const CROSS_FOUNDERS = { type: "crossPlants", parentIds: ["flower1", "flower2"] };

afterEach(() => vi.restoreAllMocks());

const createWriter = (key, garden, revision = 0) =>
  new GardenWriter({ key, garden, revision, connection });
const getLivingIds = (garden) => new Set([...garden.islandIds, ...garden.bankIds]);

async function loadWriter(key) {
  const { records, revision } = await readStoredGarden(database, key);
  return createWriter(key, runToCompletion(deserialiseGarden(records)).garden, revision);
}

function forwardEvents(writer) {
  for (const event of drainEvents(writer.garden)) writer.recordEvent(event);
}

function executeAndRecord(writer, command) {
  executeCommand(writer.garden, command);
  forwardEvents(writer);
}

async function createSavedWriter(key, extraPlantCount = 0) {
  const writer = createWriter(key, createGarden({ seed: 1, size: 40 }));
  const plants = Array(extraPlantCount).fill({ plant: createSimplePlant() });
  executeAndRecord(writer, { type: "addPlants", plants });
  await writer.save();
  return writer;
}

/** Makes the last write of each transaction, the header's, exceed the quota. */
function mockFullStorage() {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...parameters) {
    if (this.name === "gardens") throw new DOMException("No space", "QuotaExceededError");
    return put.apply(this, parameters);
  });
}

async function setStoredVersion(key, version) {
  await database.put("gardens", { ...(await database.get("gardens", key)), version }, key);
}

test("a seeded sequence of edits, undos and reloads never loses a plant", async () => {
  for (let seed = 0; seed < 6; seed++) {
    const rng = createRng(seed);
    const options = { seed, beeCount: 3, areBeesRunning: true };
    let writer = createWriter(`run ${seed}`, createGarden(options));
    const undoStack = [];
    const expectedIds = new Set(["flower1", "flower2"]);
    for (let round = 0; round < 120; round++) {
      const { garden } = writer;
      const actionSelector = rng.next();
      if (actionSelector < 0.4) {
        const edit = createRandomEdit(garden, rng);
        const previousIds = getLivingIds(garden);
        const inverse = tryExecuteEdit(garden, edit);
        const addedIds = getLivingIds(garden).difference(previousIds);
        const removedIds =
          edit.type === "removePlants" ? edit.ids.filter((id) => expectedIds.has(id)) : [];
        for (const id of addedIds) expectedIds.add(id);
        for (const id of removedIds) expectedIds.delete(id);
        if (inverse) undoStack.push({ inverse, addedIds, removedIds });
      } else if (actionSelector < 0.55 && undoStack.length > 0) {
        const { inverse, addedIds, removedIds } = undoStack.pop();
        applyChange(garden, inverse);
        for (const id of addedIds) expectedIds.delete(id);
        for (const id of removedIds) expectedIds.add(id);
      } else if (actionSelector < 0.9) {
        for (let tickCount = rng.int(90); tickCount > 0; tickCount--) stepGarden(garden);
        for (const { type, id } of garden.pendingEvents) if (type === "birth") expectedIds.add(id);
      } else {
        await writer.save();
        writer = await loadWriter(writer.key);
        undoStack.length = 0;
        expect(toGardenFileText(writer.garden)).toBe(toGardenFileText(garden));
        expectConsistentIndexes(writer.garden);
      }
      forwardEvents(writer);
      expect(getLivingIds(writer.garden)).toEqual(expectedIds);
      // Lets a write start, so that later changes arrive during its transaction.
      if (rng.chance(0.5)) await new Promise(setImmediate);
    }
  }
});

test("a birth among 1,000 plants writes two records: the plant and the header", async () => {
  const writer = await createSavedWriter("large", 998);
  const put = vi.spyOn(IDBObjectStore.prototype, "put");
  executeAndRecord(writer, CROSS_FOUNDERS);
  expect(writer.status).toBe("saving");
  await vi.waitFor(() => expect(writer.status).toBe("saved"));
  expect(put.mock.calls.map(([, key]) => key)).toEqual([["large", 1001], "large"]);
  expect((await loadWriter("large")).garden.islandIds).toHaveLength(1001);
});

test("full storage keeps the last complete save, and a later write stores the rest", async () => {
  const writer = await createSavedWriter("full");
  const previousText = toGardenFileText(writer.garden);
  const readStoredText = async () => toGardenFileText((await loadWriter("full")).garden);
  const put = mockFullStorage();
  executeAndRecord(writer, CROSS_FOUNDERS);
  executeAndRecord(writer, { type: "setLayout", size: 4 });
  await writer.save();
  expect([writer.status, writer.hasUnsavedChanges]).toEqual(["full", true]);
  expect(await readStoredText()).toBe(previousText);
  put.mockRestore();
  await writer.save();
  expect([writer.status, writer.hasUnsavedChanges]).toEqual(["saved", false]);
  expect(await readStoredText()).toBe(toGardenFileText(writer.garden));
});

test("a writer with a stale revision writes nothing", async () => {
  const first = await createSavedWriter("shared");
  const second = await loadWriter("shared");
  executeAndRecord(second, { type: "renamePlant", id: "flower1", name: "Second" });
  await second.save();
  executeAndRecord(first, { type: "renamePlant", id: "flower1", name: "First" });
  await first.save();
  expect([first.status, first.hasUnsavedChanges]).toEqual(["conflict", true]);
  expect((await loadWriter("shared")).garden.specimens.get("flower1").name).toBe("Second");
});

test("records in an older format version are all replaced in one transaction, or not at all", async () => {
  const writer = await createSavedWriter("older", 3);
  await setStoredVersion("older", GARDEN_FORMAT_VERSION - 1);
  const oldRecords = await readStoredGarden(database, "older");
  const failingPut = mockFullStorage();
  executeAndRecord(writer, { type: "renamePlant", id: "flower1", name: "Ivy" });
  await writer.save();
  expect(await readStoredGarden(database, "older")).toEqual(oldRecords);
  failingPut.mockRestore();
  const put = vi.spyOn(IDBObjectStore.prototype, "put");
  await writer.save();
  expect(put.mock.contexts.map(({ name }) => name)).toEqual([
    "layouts",
    ...Array(5).fill("plants"),
    "gardens",
  ]);
  expect(new Set(put.mock.contexts.map(({ transaction }) => transaction)).size).toBe(1);
});

test("records in a newer format version are never overwritten", async () => {
  const writer = await createSavedWriter("newer");
  await setStoredVersion("newer", GARDEN_FORMAT_VERSION + 1);
  const newerRecords = await readStoredGarden(database, "newer");
  executeAndRecord(writer, CROSS_FOUNDERS);
  await writer.save();
  expect(writer.status).toBe("conflict");
  expect(await readStoredGarden(database, "newer")).toEqual(newerRecords);
});

test("deleting one garden leaves a garden with a similar key unchanged", async () => {
  await createSavedWriter("a", 3);
  const other = await createSavedWriter("ab", 3);
  await deleteStoredGarden(database, "a");
  expect(await readStoredGarden(database, "a")).toBeNull();
  expect((await listGardens(database)).map(({ key }) => key)).not.toContain("a");
  expect(toGardenFileText((await loadWriter("ab")).garden)).toBe(toGardenFileText(other.garden));
});
