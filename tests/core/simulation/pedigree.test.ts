import { describe, expect, test } from "vitest";
import {
  getChildIds,
  getVisibleMutations,
  summarisePedigree,
} from "../../../src/core/simulation/pedigree.ts";
import { DEFAULT_PERMISSIONS } from "../../../src/core/simulation/settings.ts";
import { getSpecimen } from "../../../src/core/simulation/specimen-registry.ts";
import { createSimplePlant } from "../../plants.ts";
import {
  createBreedingGarden,
  createConcealingPermissions,
  crossIntoBank,
} from "./pedigree-fixtures.ts";

const FOUNDERS = [createSimplePlant("red"), createSimplePlant("white")];

describe("summarisePedigree", () => {
  test("counts each shared ancestor once over 200 generations of sibling crosses", () => {
    const garden = createBreedingGarden(FOUNDERS);
    let siblingIds: readonly string[] = ["flower1", "flower2"];
    for (let generation = 0; generation < 200; generation++) {
      siblingIds = crossIntoBank(garden, siblingIds, 2);
    }
    expect(summarisePedigree(garden, siblingIds[0])).toEqual({
      ancestorCount: 400,
      descendantCount: 0,
      founderIds: ["flower1", "flower2"],
    });
    expect(summarisePedigree(garden, "flower1").descendantCount).toBe(400);
  });

  test("does not list a founder as its own ancestor", () => {
    expect(summarisePedigree(createBreedingGarden(FOUNDERS), "flower1")).toEqual({
      ancestorCount: 0,
      descendantCount: 0,
      founderIds: [],
    });
  });

  test("counts a selfed parent once", () => {
    const garden = createBreedingGarden(FOUNDERS);
    const [childId] = crossIntoBank(garden, ["flower1", "flower1"]);
    expect(summarisePedigree(garden, childId).ancestorCount).toBe(1);
    expect(getChildIds(garden, "flower1")).toEqual([childId]);
    expect(getChildIds(garden, "flower2")).toEqual([]);
  });

  test("sorts founders by plant number, not by text or parent order", () => {
    const garden = createBreedingGarden(Array(10).fill(FOUNDERS[0]));
    const [childId] = crossIntoBank(garden, ["flower10", "flower9"]);
    expect(summarisePedigree(garden, childId).founderIds).toEqual(["flower9", "flower10"]);
  });
});

test("getVisibleMutations is empty while the child or either parent is concealed", () => {
  const garden = createBreedingGarden(FOUNDERS, { mutation: 1 });
  const child = getSpecimen(garden, crossIntoBank(garden)[0]);
  const familyIds = ["flower1", "flower2", child.id];
  const mutations = getVisibleMutations(DEFAULT_PERMISSIONS, child);
  expect(mutations.length).toBeGreaterThan(0);
  expect(getVisibleMutations(createConcealingPermissions(...familyIds), child)).toEqual(mutations);
  for (const concealedId of familyIds) {
    const revealedIds = familyIds.filter((id) => id !== concealedId);
    expect(getVisibleMutations(createConcealingPermissions(...revealedIds), child)).toEqual([]);
  }
  expect(getVisibleMutations(DEFAULT_PERMISSIONS, getSpecimen(garden, "flower1"))).toEqual([]);
});
