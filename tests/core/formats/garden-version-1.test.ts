import { expect, test } from "vitest";
import { deserialiseGarden } from "../../../src/core/formats/garden/deserialise.ts";
import { readGardenFile } from "../../../src/core/formats/garden/file.ts";
import { GARDEN_FORMAT, GARDEN_FORMAT_VERSION } from "../../../src/core/formats/garden/schema.ts";
import {
  serialiseGardenState,
  serialiseLayout,
  serialiseSpecimen,
} from "../../../src/core/formats/garden/serialise.ts";
import { readGardenSummary } from "../../../src/core/formats/garden/summary.ts";
import { migrateRecordOrThrow } from "../../../src/core/formats/migrations.ts";
import { DEFAULT_PERMISSIONS } from "../../../src/core/simulation/settings.ts";
import { getSpecimen } from "../../../src/core/simulation/specimen-registry.ts";
import { readFixture } from "../../regression/fixtures.ts";
import { toVersion2Json } from "../../version-2-json.ts";
import {
  expectConsistentIndexes,
  getLoadedGarden,
  runToCompletion,
  toGardenFileText,
} from "../simulation/helpers.ts";

// The fixtures were written by release 0.1.0, and must never be regenerated.
const GARDEN_FILE = readFixture("version-1.garden.json");

/** Returns the raw gardens in a dump of the IndexedDB stores, each a list of [key, value]. */
function listRawGardens({ gardens, layouts, plants }) {
  return gardens.map(([gardenKey, { version, state }]) => ({
    version,
    state,
    layout: new Map(layouts).get(gardenKey),
    plants: plants.filter(([key]) => key[0] === gardenKey).map(([, record]) => record),
  }));
}

const RAW_GARDENS = [
  ...listRawGardens(JSON.parse(readFixture("version-1.save.json"))),
  ...listRawGardens(JSON.parse(readFixture("version-1.profile.json")).stores),
];

test("a version 1 garden file reports its version and is rewritten with only the new genes added", () => {
  const result = runToCompletion(readGardenFile(GARDEN_FILE));
  expect(result).toMatchObject({ kind: "loaded", storedVersion: 1 });
  expect(toGardenFileText(getLoadedGarden(result))).toBe(toVersion2Json(GARDEN_FILE));
});

test.each(RAW_GARDENS)("version 1 save %# is rewritten with only the new genes added", (raw) => {
  const originalJson = JSON.stringify(raw);
  const garden = getLoadedGarden(runToCompletion(deserialiseGarden(raw)));
  expectConsistentIndexes(garden);
  const rewritten = {
    version: GARDEN_FORMAT_VERSION,
    state: serialiseGardenState(garden),
    layout: serialiseLayout(garden.layout),
    plants: [...garden.specimens.values()].map((specimen) => serialiseSpecimen(garden, specimen)),
  };
  expect(JSON.stringify(rewritten)).toBe(toVersion2Json(originalJson));
  const { version, ...records } = raw;
  expect(migrateRecordOrThrow(GARDEN_FORMAT, { version: 2, ...records }, version)).toEqual(
    rewritten,
  );
  expect(JSON.stringify(raw)).toBe(originalJson);
});

test("each stored key of the state is read into the matching runtime member", () => {
  const garden = getLoadedGarden(runToCompletion(readGardenFile(GARDEN_FILE)));
  expect(garden).toMatchObject({ tick: 405, strokeCount: 2 });
  expect(garden.settings).toMatchObject({
    beeCount: 2,
    areBeesRunning: false,
    isMakeRoomEnabled: true,
    attachment: null,
  });
  expect(garden.bees[0]).toMatchObject({
    lastFlowerId: "flower6",
    waitTicks: 0,
    founderIndex: 2,
    flight: { targetId: "flower2", durationTicks: 43, elapsedTicks: 26 },
  });
  expect(garden.seeds).toMatchObject([
    { id: 1, motherId: "flower2", targetPosition: [4.66, 5.34], gustId: 0, remainingTicks: 240 },
  ]);
  expect(getSpecimen(garden, "flower3").location).toBe("archived");
  expect(getSpecimen(garden, "flower6")).toMatchObject({ sproutTick: 180, departureTick: null });
});

test.each([
  ["conceal", "concealAlleles"],
  ["importing", "canImport"],
  ["editing", "canEdit"],
  ["rules", "canChangeRules"],
  ["bee", "canUseBees"],
  ["wind", "canUseWind"],
  ["hand", "canCrossByHand"],
])("the stored switch %s is the permission %s", (storedKey, permission) => {
  const raw = JSON.parse(GARDEN_FILE);
  const { switches } = raw.state.settings;
  switches[storedKey] = !switches[storedKey];
  const garden = getLoadedGarden(runToCompletion(deserialiseGarden(raw)));
  expect(garden.settings.permissions).toEqual({
    ...DEFAULT_PERMISSIONS,
    [permission]: switches[storedKey],
  });
  expect(serialiseGardenState(garden).settings.switches).toEqual(switches);
});

test("readGardenSummary reads a version 1 state, and tolerates a damaged one", () => {
  const emptySummary = { name: null, attachment: null, plantCount: 0, concealAlleles: false };
  expect(readGardenSummary(JSON.parse(GARDEN_FILE).state)).toEqual({
    ...emptySummary,
    name: "Jardin d’été",
    plantCount: 8,
  });
  for (const state of [
    undefined,
    null,
    "text",
    { settings: null },
    { settings: { name: 7, switches: 7 } },
  ]) {
    expect(readGardenSummary(state)).toEqual(emptySummary);
  }
  expect(
    readGardenSummary({ settings: { lesson: { id: "a" }, switches: { conceal: true } } }),
  ).toMatchObject({ attachment: { id: "a" }, concealAlleles: true });
});
