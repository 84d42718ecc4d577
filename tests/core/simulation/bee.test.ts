import { expect, test } from "vitest";
import { DEFAULT_RULES } from "../../../src/core/genetics/rules.ts";
import { GENES } from "../../../src/core/plant/genes.ts";
import { describeGene } from "../../../src/core/plant/phenotype.ts";
import { getBeeStatus } from "../../../src/core/simulation/bee.ts";
import { createGarden, type GardenOptions } from "../../../src/core/simulation/create-garden.ts";
import type { SimulationEvent } from "../../../src/core/simulation/events.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import { getSpecimen } from "../../../src/core/simulation/specimen-registry.ts";
import type { Tile } from "../../../src/core/simulation/tiles.ts";
import {
  createGardenWithPlants,
  expectConsistentIndexes,
  filterEventsByType,
  listTiles,
  simulateSeconds,
} from "./helpers.ts";

const THREE_TILES: Tile[] = [
  [0, 0],
  [7, 7],
  [3, 3],
];

const getVisitedIds = (events: SimulationEvent[]) =>
  filterEventsByType(events, "flowerVisited").map(({ flowerId }) => flowerId);

const createFullGarden = (options: Partial<GardenOptions> = {}) =>
  createGardenWithPlants(listTiles(4), { size: 4, areBeesRunning: true, ...options });

test.each([
  [1, 1],
  [2, 1],
  [3, 5],
  [4, 32],
])("with seed %i and %i bees, every bee rule holds until the island is full", (seed, beeCount) => {
  const garden = createGarden({ seed, beeCount, areBeesRunning: true });
  const events = simulateSeconds(garden, 600);
  const openingTimes = new Map([
    ["flower1", 0],
    ["flower2", 0],
  ]);
  const visitsByBee = Array.from({ length: beeCount }, (): string[] => []);
  for (const [index, event] of events.entries()) {
    if (event.type === "birth") openingTimes.set(event.id, event.timeSeconds + 4);
    if (event.type !== "flowerVisited") continue;
    const { flowerId } = event;
    const visitedIds = visitsByBee[event.beeIndex];
    const previousId = visitedIds.at(-1);
    visitedIds.push(flowerId);
    expect(flowerId).not.toBe(previousId);
    expect(event.timeSeconds).toBeGreaterThanOrEqual(openingTimes.get(flowerId));
    expect(events[index + 1].type === "pollinated").toBe(visitedIds.length % 2 === 0);
    if (visitedIds.length % 2 === 1) continue;
    expect(events.slice(index + 1, index + 3)).toMatchObject([
      { type: "pollinated", flowerId, donorId: previousId, pollinator: "bee" },
      { type: "birth", parentIds: [previousId, flowerId], pollinator: "bee" },
    ]);
  }
  for (const visitedIds of visitsByBee)
    expect(visitedIds.slice(0, 2)).toEqual(["flower1", "flower2"]);
  const births = filterEventsByType(events, "birth");
  expect(births.map(({ id }) => id)).toEqual(
    Array.from({ length: 62 }, (_, index) => `flower${index + 3}`),
  );
  expect(births[0].timeSeconds).toBeLessThan(6);
  expect(filterEventsByType(events, "islandFull")).toEqual([events.at(-1)]);
  expect([garden.islandIds.length, getBeeStatus(garden)]).toEqual([64, "full"]);
  expectConsistentIndexes(garden);
});

test("each allele of each child comes from a parent or from a recorded mutation", () => {
  const rules = { ...DEFAULT_RULES, mutation: 0.1 };
  const garden = createGarden({ seed: 1, beeCount: 8, areBeesRunning: true, rules });
  simulateSeconds(garden, 120);
  const children = [...garden.specimens.values()].flatMap(({ plant, birth }) =>
    birth ? [{ plant, birth }] : [],
  );
  expect(children.filter(({ birth }) => birth.mutations.length > 0).length).toBeGreaterThan(10);
  for (const { plant, birth } of children) {
    for (const gene of GENES) {
      const [firstGametes, secondGametes] = birth.parents.map((parent, parentIndex) => {
        const mutation = birth.mutations.find(
          (candidate) => candidate.gene === gene && candidate.parent === parentIndex,
        );
        return mutation ? [mutation.to] : describeGene(parent.plant, gene).alleles;
      });
      const possibleGenotypes = firstGametes.flatMap((first) =>
        secondGametes.map((second) => [first, second].sort()),
      );
      expect(possibleGenotypes).toContainEqual(describeGene(plant, gene).alleles);
    }
  }
});

test("a bee whose target is removed picks another, never the donor of its pollen", () => {
  for (let seed = 0; seed < 20; seed++) {
    const garden = createGardenWithPlants(THREE_TILES, { seed, areBeesRunning: true });
    expect(getVisitedIds(simulateSeconds(garden, 3))).toEqual(["flower1"]);
    executeCommand(garden, { type: "removePlants", ids: ["flower2"] });
    const [birth] = filterEventsByType(simulateSeconds(garden, 3), "birth");
    expect(birth.parentIds).toEqual(["flower1", "flower3"]);
  }
});

test("a bee follows a target that is moved during the flight", () => {
  const garden = createGardenWithPlants(THREE_TILES, { areBeesRunning: true });
  simulateSeconds(garden, 3);
  executeCommand(garden, { type: "movePlant", id: "flower2", tile: [7, 0] });
  while (getVisitedIds(simulateSeconds(garden, 0.1)).length === 0);
  expect(garden.bees[0]).toMatchObject({ lastFlowerId: "flower2", position: [7, 0] });
});

test("with fewer than two open flowers the bee waits, and resumes when another opens", () => {
  const garden = createGardenWithPlants([[0, 0]], { areBeesRunning: true });
  expect([simulateSeconds(garden, 10), getBeeStatus(garden)]).toEqual([[], "waiting"]);
  executeCommand(garden, { type: "crossPlants", parentIds: ["flower1", "flower1"] });
  expect(getVisitedIds(simulateSeconds(garden, 3.9))).toEqual([]);
  expect(getVisitedIds(simulateSeconds(garden, 6)).slice(0, 2)).toEqual(["flower1", "flower2"]);
});

test("on a full island the bee resumes once a plant is banked", () => {
  const garden = createFullGarden();
  expect(simulateSeconds(garden, 10)).toEqual([]);
  executeCommand(garden, { type: "bankPlants", ids: ["flower6"] });
  expect(simulateSeconds(garden, 10).slice(-2)).toMatchObject([
    { type: "birth", tile: [1, 1] },
    { type: "islandFull" },
  ]);
});

test("with make room enabled, the oldest unstarred plant is archived", () => {
  const garden = createFullGarden({ isMakeRoomEnabled: true });
  executeCommand(garden, {
    type: "setStarred",
    ids: ["flower1", "flower3", "flower4"],
    starred: true,
  });
  executeCommand(garden, { type: "setStarred", ids: ["flower4"], starred: false });
  const witheredIds = filterEventsByType(simulateSeconds(garden, 120), "withered").map(
    ({ id }) => id,
  );
  expect(witheredIds.length).toBeGreaterThan(20);
  expect(witheredIds).toEqual(
    witheredIds.map((_, index) => `flower${index === 0 ? 2 : index + 3}`),
  );
  expect(getSpecimen(garden, "flower2").location).toBe("archived");
  expect(garden.islandIds).toHaveLength(16);
  expectConsistentIndexes(garden);
});

test("with make room enabled, an island of starred plants is full and loses none", () => {
  const garden = createFullGarden({ isMakeRoomEnabled: true });
  executeCommand(garden, { type: "setStarred", ids: [...garden.islandIds], starred: true });
  expect(simulateSeconds(garden, 30)).toMatchObject([{ type: "islandFull" }]);
});

test("the controlled bee crosses the flowers that it is sent to, while the others are paused", () => {
  const garden = createGardenWithPlants(THREE_TILES, { beeCount: 3 });
  executeCommand(garden, { type: "setBeeControl", enabled: true });
  executeCommand(garden, { type: "sendBee", id: "flower3" });
  expect(getVisitedIds(simulateSeconds(garden, 10))).toEqual(["flower3"]);
  expect(() => executeCommand(garden, { type: "sendBee", id: "flower3" })).toThrow(
    /another flower/,
  );
  executeCommand(garden, { type: "steerBee", direction: [1, 1] });
  simulateSeconds(garden, 0.8);
  expect(() => executeCommand(garden, { type: "sendBee" })).toThrow(/no open flower/);
  simulateSeconds(garden, 0.8);
  executeCommand(garden, { type: "sendBee" });
  expect(filterEventsByType(simulateSeconds(garden, 10), "birth")).toMatchObject([
    { parentIds: ["flower3", "flower2"], pollinator: "bee" },
  ]);
});
