import { afterEach, expect, test, vi } from "vitest";
import {
  dispatchCommand,
  redoCommand,
  replaceGarden,
  setTool,
  undoCommand,
} from "../../src/app/commands.ts";
import { createMeadowGarden, populateMeadow } from "../../src/app/meadow.ts";
import { readPreference, writePreference } from "../../src/app/preferences.ts";
import { publishGardenEvents } from "../../src/app/publish-events.ts";
import { selectPlant, setCheckedPlants } from "../../src/app/selection.ts";
import { defineSessionService } from "../../src/app/service.ts";
import { printPlant } from "../../src/core/notation/print.ts";
import { createGarden } from "../../src/core/simulation/create-garden.ts";
import { isSimulationEvent } from "../../src/core/simulation/events.ts";
import { crossParents } from "../../src/core/simulation/specimen.ts";
import { addSeedling } from "../../src/core/simulation/specimen-registry.ts";
import { createTestHost, createTestSession } from "./test-session.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function createFixture(initialState = {}) {
  const session = createTestSession({ garden: createGarden({ seed: 5, beeCount: 3 }) });
  session.store.setState(initialState);
  const events = [];
  session.events.subscribe((event) => events.push(event));
  const dispatch = (command, mergeKey = undefined) => dispatchCommand(session, command, mergeKey);
  return { session, events, dispatch, getState: session.store.getState };
}

/** Returns the events of 48 seconds of bees and wind, calling `advanceTime` until they elapse. */
function recordEvents({ session, events, dispatch, getState }, advanceTime) {
  dispatch({ type: "setBeesRunning", enabled: true });
  // biome-ignore format: one point is one unit
  dispatch({ type: "drawStroke", path: [[0, 0], [2, 5], [7, 7]] });
  while (getState().garden.tick < 48 * 30) advanceTime(session.clock);
  return events.filter((event) => isSimulationEvent(event) && event.timeSeconds <= 48);
}

function recordFrames(speed, frameSeconds) {
  return recordEvents(createFixture({ speed }), (clock) => clock.advance(frameSeconds));
}

test("a garden emits the same events at any speed and frame rate", () => {
  const expected = recordFrames(1, 1 / 144);
  const births = expected.filter(({ type }) => type === "birth");
  expect(births.filter(({ pollinator }) => pollinator === "wind")).toHaveLength(1);
  expect(recordFrames(16, 1 / 60)).toEqual(expected);
  expect(recordFrames(4, 1.7)).toEqual(expected);
});

test("without frames the clock follows real time, stops while hidden, and emits the same events", () => {
  const expected = recordFrames(1, 1 / 60);
  vi.useFakeTimers();
  const document = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal("document", document);
  const setHidden = (hidden) =>
    Object.assign(document, { hidden }).dispatchEvent(new Event("visibilitychange"));
  const fixture = createFixture();
  fixture.session.clock.start();
  const actual = recordEvents(fixture, (clock) => {
    const startTick = fixture.getState().garden.tick;
    clock.update();
    vi.advanceTimersByTime(2000);
    setHidden(true);
    vi.advanceTimersByTime(60_000);
    setHidden(false);
    expect(fixture.getState().garden.tick - startTick).toBe(60);
  });
  expect(actual).toEqual(expected);
});

test("a paused garden does not advance, and a read-only garden also refuses commands", () => {
  const { session, dispatch, getState } = createFixture({ isPaused: true });
  session.clock.advance(1);
  session.store.setState({ isPaused: false, isReadOnly: true });
  session.clock.advance(1);
  expect(dispatch({ type: "removePlants", ids: ["flower1"] })).toBeNull();
  expect([getState().garden.tick, getState().garden.islandIds.length]).toEqual([0, 2]);
  expect(getState().notifications.at(-1).text).toMatch(/another tab/);
});

test("an event is emitted for each plant added, moved, changed and removed, and for the layout", () => {
  const { events, dispatch } = createFixture();
  dispatch({ type: "crossPlants", parentIds: ["flower1", "flower2"] });
  dispatch({ type: "movePlant", id: "flower1", tile: [0, 1] });
  dispatch({ type: "setAlleles", id: "flower2", gene: "stem", alleles: ["wavy", "thorny"] });
  dispatch({ type: "renamePlant", id: "flower2", name: "Ivy" });
  dispatch({ type: "bankPlants", ids: ["flower3"] });
  dispatch({ type: "setLayout", size: 9 });
  const sceneEvents = events.filter(({ type }) => !["specimenUpdated", "birth"].includes(type));
  expect(sceneEvents.map(({ type, specimen }) => [type, specimen?.id])).toEqual([
    ["plantAdded", "flower3"],
    ["plantMoved", "flower1"],
    ["plantChanged", "flower2"],
    ["plantRemoved", "flower3"],
    ["layoutChanged", undefined],
  ]);
});

test("commands with the same merge key are one step of Undo and of Redo", () => {
  const { session, dispatch, getState } = createFixture();
  dispatch({ type: "removePlants", ids: ["flower1"] });
  for (const noise of [0.3, 0.4, 0.5]) dispatch({ type: "setRules", rules: { noise } }, "noise");
  undoCommand(session);
  expect(getState()).toMatchObject({
    settings: { rules: { noise: 0.25 } },
    undoLabel: "Remove flower1",
  });
  redoCommand(session);
  expect(getState()).toMatchObject({ settings: { rules: { noise: 0.5 } }, redoLabel: null });
});

test.each([
  [[3, 3], "flower3 sprouted, a child of flower1 and flower2."],
  [null, "flower3 went to the seed bank, a child of flower1 and flower2."],
])("a seed that lands on the tile %j is announced as %j", (tile, expected) => {
  const { session, getState } = createFixture();
  const { garden } = getState();
  const [first, second] = garden.specimens.values();
  addSeedling(garden, crossParents(first, second, garden.rng, garden.settings.rules, "wind"), tile);
  publishGardenEvents(session);
  expect(getState().notifications.at(-1).text).toBe(expected);
});

test("a removed plant is deselected and unchecked", () => {
  const { session, dispatch, getState } = createFixture();
  selectPlant(session, "flower1");
  setCheckedPlants(session, ["flower1", "flower2"]);
  dispatch({ type: "removePlants", ids: ["flower1"] });
  expect([getState().selectedId, [...getState().checkedIds]]).toEqual([null, ["flower2"]]);
});

test("replacing the garden resets the undo history, the tool and the selection", () => {
  const { session, events, dispatch, getState } = createFixture();
  dispatch({ type: "renamePlant", id: "flower1", name: "Ivy" });
  selectPlant(session, "flower1");
  setTool(session, "fly");
  const garden = createGarden({ seed: 2 });
  replaceGarden(session, garden);
  expect(getState()).toMatchObject({ undoLabel: null, selectedId: null, tool: "look" });
  expect(events.at(-1)).toEqual({ type: "gardenReplaced", garden });
});

test("a meadow is populated with distinct plants whose flowers are open", async () => {
  const { session, events, getState } = createFixture();
  const garden = createMeadowGarden(500, 1);
  replaceGarden(session, garden);
  await populateMeadow(session, garden, 500);
  const additions = events.filter(({ type }) => type === "plantAdded");
  expect(new Set(additions.map(({ specimen }) => printPlant(specimen.plant))).size).toBe(500);
  expect([garden.occupancy.openFlowerTiles.count, getState().progress]).toEqual([500, null]);
});

test("two sessions share no garden, history, clock, events, route, preference or service", () => {
  const [first, second] = [createFixture(), createFixture()];
  const getCounter = defineSessionService(() => ({ count: 0 }));
  first.dispatch({ type: "removePlants", ids: ["flower1"] });
  first.session.clock.advance(1);
  first.session.router.openTab("breed");
  writePreference(first.session, "quality", "low");
  getCounter(first.session).count++;
  undoCommand(second.session);
  const summariseSession = ({ session, events, getState }) => [
    getState().garden.islandIds.length,
    getState().undoLabel,
    getState().garden.tick,
    events.length > 0,
    session.router.store.getState().tab,
    readPreference(session, "quality"),
    getCounter(session).count,
  ];
  expect(summariseSession(first)).toEqual([1, "Remove flower1", 30, true, "breed", "low", 1]);
  expect(summariseSession(second)).toEqual([2, null, 0, false, "garden", "auto", 0]);
});

test("where storage is denied, a preference lasts for the session", () => {
  const host = Object.defineProperty(createTestHost(), "localStorage", {
    get() {
      throw new DOMException("Denied", "SecurityError");
    },
  });
  const session = createTestSession({ host });
  expect(readPreference(session, "letterShortcuts")).toBe(true);
  writePreference(session, "letterShortcuts", false);
  expect(readPreference(session, "letterShortcuts")).toBe(false);
});
