import { expect, test } from "vitest";
import { dispatchCommand, replaceGarden } from "../../../src/app/commands.ts";
import { setBenchParents } from "../../../src/app/navigation.ts";
import { createGarden } from "../../../src/core/simulation/create-garden.ts";
import { breedLitter } from "../../../src/core/simulation/litter.ts";
import { DEFAULT_PERMISSIONS } from "../../../src/core/simulation/settings.ts";
import { getSpecimen } from "../../../src/core/simulation/specimen-registry.ts";
import { getBenchService } from "../../../src/ui/breed/bench-service.ts";
import { createTestHost, createTestSession } from "../../app/test-session.ts";

/** Creates a session with both founders on its bench, and the first child of their litter. */
function createBenchFixture() {
  const garden = createGarden({ seed: 1 });
  const session = createTestSession({ garden });
  const bench = getBenchService(session);
  setBenchParents(session, ["flower1", "flower2"]);
  const [child] = breedLitter([getSpecimen(garden, "flower1"), getSpecimen(garden, "flower2")], {
    rules: garden.settings.rules,
    seed: bench.store.getState().seed,
    childCount: 1,
  });
  return { garden, session, bench, child };
}

test("saveChild moves one specimen however often it is called", () => {
  const { garden, bench, child } = createBenchFixture();
  const steps = [
    ["archived", "archived"],
    ["bank", "bank"],
    ["island", "island"],
    ["archived", "island"],
  ] as const;
  for (const [destination, expectedLocation] of steps) {
    expect(bench.saveChild(child, destination)).toBe("flower3");
    expect(getSpecimen(garden, "flower3").location).toBe(expectedLocation);
  }
  expect(garden.specimens.size).toBe(3);
});

test("restorePreviousLitter steps back through parents and seeds", () => {
  const { session, bench, child } = createBenchFixture();
  const getLitterInputs = () => [
    session.store.getState().benchParents,
    bench.store.getState().seed,
  ];
  const firstInputs = getLitterInputs();
  bench.breedFromChild(child, "flower1");
  const secondInputs = getLitterInputs();
  expect(secondInputs[0]).toEqual(["flower3", "flower1"]);
  bench.startNewLitter();
  expect(getLitterInputs()).not.toEqual(secondInputs);
  for (const expectedInputs of [secondInputs, firstInputs, firstInputs]) {
    bench.restorePreviousLitter();
    expect(getLitterInputs()).toEqual(expectedInputs);
  }
});

test("replacing the garden resets the bench of that session only", () => {
  const fixtures = [createBenchFixture(), createBenchFixture()];
  for (const { bench, child } of fixtures) {
    bench.store.setState({ locks: ["colour"] });
    bench.breedFromChild(child);
  }
  const otherState = fixtures[1].bench.store.getState();
  replaceGarden(fixtures[0].session, createGarden({ seed: 2 }));
  const { litterHistory, idsByChildKey, locks } = fixtures[0].bench.store.getState();
  expect([litterHistory, idsByChildKey, locks]).toEqual([[], {}, []]);
  expect(fixtures[1].bench.store.getState()).toBe(otherState);
});

test("a previous litter keeps its rules and parents until the locks next change", () => {
  const { garden, session, bench, child } = createBenchFixture();
  bench.startNewLitter();
  bench.setLocks(["colour", "stalk"]);
  dispatchCommand(session, { type: "setRules", rules: { noise: 1, ties: "blend" } });
  dispatchCommand(session, { type: "editPlant", id: "flower1", plant: child.plant });
  bench.restorePreviousLitter();
  const { restoredLitter, locks } = bench.store.getState();
  const { parents, rules, seed } = restoredLitter;
  expect(breedLitter(parents, { rules, seed, childCount: 1 })).toEqual([child]);
  expect(locks).toEqual([]);
  expect(garden.settings.rules.noise).toBe(1);
  bench.setLocks(["leaves"]);
  expect(bench.store.getState().restoredLitter).toBeNull();
});

/** Opens `garden` under `gardenKey` in a new session of `host`, as a reload does. */
function loadSession(host, garden, gardenKey = "first") {
  const session = createTestSession({ host });
  session.saveStore.setState({ gardenKey });
  const bench = getBenchService(session);
  replaceGarden(session, garden);
  return { session, bench };
}

test("a reload restores the parents, litters and saved children of the same garden only", () => {
  const { garden, child } = createBenchFixture();
  const host = createTestHost();
  const { session, bench } = loadSession(host, garden);
  setBenchParents(session, ["flower1", "flower2"]);
  const firstSeed = bench.store.getState().seed;
  bench.breedFromChild(child, "flower1");

  const otherGarden = loadSession(host, createGarden({ seed: 2 }), "second");
  expect(otherGarden.session.store.getState().benchParents).toEqual([null, null]);

  const reloaded = loadSession(host, garden);
  expect(reloaded.session.store.getState().benchParents).toEqual(["flower3", "flower1"]);
  expect(reloaded.bench.store.getState().seed).toBe(bench.store.getState().seed);
  expect(reloaded.bench.saveChild(child, "bank")).toBe("flower3");
  reloaded.bench.restorePreviousLitter();
  expect(reloaded.bench.store.getState().seed).toBe(firstSeed);
});

test.each(["{", '{"parentIds":7}'])("the damaged record %s gives an empty bench", (text) => {
  const host = createTestHost();
  host.sessionStorage.setItem("windflower.bench.first", text);
  const { session } = loadSession(host, createGarden({ seed: 1 }));
  expect(session.store.getState().benchParents).toEqual([null, null]);
});

test("the record has no plant string while alleles are concealed", () => {
  const { session, bench } = loadSession(createTestHost(), createGarden({ seed: 1 }));
  const permissions = { ...DEFAULT_PERMISSIONS, concealAlleles: true };
  dispatchCommand(session, { type: "configureGarden", permissions });
  setBenchParents(session, ["flower1", "flower2"]);
  bench.startNewLitter();
  expect(session.tabStore.read("bench.first")).toContain("flower1");
  expect(session.tabStore.read("bench.first")).not.toContain("(");
});
