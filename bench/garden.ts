import "fake-indexeddb/auto";
import { dispatchCommand, replaceGarden } from "../src/app/commands.ts";
import { EventBus } from "../src/app/event-bus.ts";
import { DatabaseConnection } from "../src/app/persistence/connection.ts";
import { GardenWriter } from "../src/app/persistence/garden-writer.ts";
import { publishGardenEvents } from "../src/app/publish-events.ts";
import type { SessionCore } from "../src/app/session-core.ts";
import { createSessionStore } from "../src/app/state.ts";
import { UndoHistory } from "../src/app/undo-history.ts";
import { printGardenFile, readGardenFile } from "../src/core/formats/garden/file.ts";
import type { ProgressGenerator } from "../src/core/formats/progress.ts";
import { randomPlant } from "../src/core/genetics/random-plant.ts";
import { createRng, type Rng } from "../src/core/math/rng.ts";
import { stepBee } from "../src/core/simulation/bee.ts";
import { createGarden } from "../src/core/simulation/create-garden.ts";
import { drainEvents, type Garden } from "../src/core/simulation/garden.ts";
import { toPlantId } from "../src/core/simulation/specimen.ts";
import { getSpecimen, openMatureBuds } from "../src/core/simulation/specimen-registry.ts";
import { stepGarden } from "../src/core/simulation/step.ts";
import { GROWTH_TICKS } from "../src/core/simulation/time.ts";
import {
  measureInterleaved,
  measureLiveHeapBytes,
  measureMinDurationMs,
  roundToSignificantDigits,
  type Timings,
} from "./measurement.ts";

const ACTIONS_PER_ROUND = 200;

/** Creates a garden with a plant on every tile. "Make room" keeps its plant count constant. */
function createFullGarden(size: number, rng: Rng): Garden {
  const plants = Array.from({ length: size * size }, (_, index) => ({
    plant: randomPlant(rng),
    tile: [index % size, Math.floor(index / size)] as const,
  }));
  return createGarden({ seed: 1, size, plants, isMakeRoomEnabled: true });
}

function runToCompletion<Result>(generator: ProgressGenerator<Result>): Result {
  for (;;) {
    const step = generator.next();
    if (step.done) return step.value;
  }
}

/** Ends a flight of the first bee, carrying pollen, on a random flower, and publishes the events. */
function triggerBirth(session: SessionCore, rng: Rng): void {
  const { garden } = session.store.getState();
  const [bee] = garden.bees;
  const father = getSpecimen(garden, rng.pick(garden.islandIds));
  const mother = getSpecimen(garden, rng.pick(garden.islandIds));
  const tile = mother.tile ?? [0, 0];
  garden.tick += GROWTH_TICKS;
  openMatureBuds(garden);
  bee.pollen = father;
  bee.flight = { targetId: mother.id, start: tile, end: tile, durationTicks: 1, elapsedTicks: 0 };
  stepBee(garden, bee);
  publishGardenEvents(session);
}

function renameRandomPlant(session: SessionCore, rng: Rng): void {
  const id = rng.pick(session.store.getState().garden.islandIds);
  dispatchCommand(session, { type: "renamePlant", id, name: toPlantId(rng.int(1e9)) });
}

/** Returns the microseconds per call of `action`, which is awaited only if it returns a promise. */
async function measureActionMicroseconds(action: () => Promise<void> | void): Promise<number> {
  const durationMs = await measureMinDurationMs(async () => {
    for (let index = 0; index < ACTIONS_PER_ROUND; index++) {
      const completion = action();
      if (completion) await completion;
    }
  }, 6);
  return (1000 * durationMs) / ACTIONS_PER_ROUND;
}

/** Times actions on `garden` through a session's store and event bus, in microseconds. */
async function measureActions(garden: Garden, rng: Rng): Promise<Timings> {
  const session: SessionCore = {
    store: createSessionStore(),
    events: new EventBus(),
    history: new UndoHistory(),
    signal: new AbortController().signal,
  };
  replaceGarden(session, garden);
  dispatchCommand(session, { type: "setBeesRunning", enabled: true });
  const timings: Timings = {
    birth: await measureActionMicroseconds(() => triggerBirth(session, rng)),
    rename: await measureActionMicroseconds(() => renameRandomPlant(session, rng)),
  };
  const connection = new DatabaseConnection();
  const writer = new GardenWriter({ key: crypto.randomUUID(), garden, revision: 0, connection });
  await writer.save();
  session.events.subscribe((event) => {
    if (event.type !== "gardenReplaced") writer.recordEvent(event);
  });
  timings["birth and save (IndexedDB in memory)"] = await measureActionMicroseconds(() => {
    triggerBirth(session, rng);
    return writer.save();
  });
  if (writer.status !== "saved") {
    throw new Error(`writer.status is "${writer.status}": expected "saved".`);
  }
  connection.close();
  return timings;
}

async function reportActionScaling(rng: Rng): Promise<void> {
  const [smallTimings, largeTimings] = await measureInterleaved([10, 100], (islandSize) =>
    measureActions(createFullGarden(islandSize, rng), rng),
  );
  const table: Record<string, object> = {};
  for (const name of Object.keys(smallTimings)) {
    table[name] = {
      "µs at 100": roundToSignificantDigits(smallTimings[name]),
      "µs at 10,000": roundToSignificantDigits(largeTimings[name]),
      ratio: roundToSignificantDigits(largeTimings[name] / smallTimings[name]),
      goal: "at most 2",
    };
  }
  console.table(table);
}

async function reportFileReadScaling(rng: Rng): Promise<void> {
  const measureReadMs = (islandSize: number): Promise<number> => {
    const fileText = runToCompletion(printGardenFile(createFullGarden(islandSize, rng))).join("");
    return measureMinDurationMs(() => runToCompletion(readGardenFile(fileText)), 3);
  };
  const smallDurationMs = await measureReadMs(32);
  const largeDurationMs = await measureReadMs(101);
  console.table({
    "reading a garden file": {
      "ms at 1,024": roundToSignificantDigits(smallDurationMs),
      "ms at 10,201": roundToSignificantDigits(largeDurationMs),
      ratio: roundToSignificantDigits(largeDurationMs / smallDurationMs),
      goal: "at most 12",
    },
  });
}

/** Measures heap growth over 100,000 births, with and without the archived specimens. */
function reportHeapGrowth(): void {
  const garden = createGarden({
    seed: 1,
    size: 12,
    beeCount: 32,
    areBeesRunning: true,
    isMakeRoomEnabled: true,
  });
  const [initialBytes, midpointBytes, finalBytes] = [1000, 51_000, 101_000].map((specimenCount) => {
    while (garden.specimens.size < specimenCount) {
      stepGarden(garden);
      drainEvents(garden);
    }
    return measureLiveHeapBytes();
  });
  for (const [id, { location }] of garden.specimens) {
    if (location === "archived") garden.specimens.delete(id);
  }
  garden.childIdsByParent.clear();
  const residualBytes = measureLiveHeapBytes() - initialBytes;
  console.table({
    "100,000 births": {
      "bytes per birth, first half": roundToSignificantDigits(
        (midpointBytes - initialBytes) / 50_000,
      ),
      "second half": roundToSignificantDigits((finalBytes - midpointBytes) / 50_000),
      "without archived specimens": roundToSignificantDigits(residualBytes / 100_000),
      "plants on the island": garden.islandIds.length,
    },
  });
}

export async function benchmarkGarden(): Promise<void> {
  const rng = createRng(1);
  await reportActionScaling(rng);
  await reportFileReadScaling(rng);
  reportHeapGrowth();
}
