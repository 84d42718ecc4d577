import { expect, test } from "vitest";
import { pruneToLimits } from "../../../src/core/genetics/stalk-tree.ts";
import { getColourFamily, toHsv } from "../../../src/core/math/colour.ts";
import { describePetalColour } from "../../../src/core/plant/phenotype.ts";
import { createGarden } from "../../../src/core/simulation/create-garden.ts";
import { drainEvents } from "../../../src/core/simulation/garden.ts";
import { stepGarden } from "../../../src/core/simulation/step.ts";
import { toTicks } from "../../../src/core/simulation/time.ts";
import {
  breed,
  createRng,
  describePlant,
  type Plant,
  parsePlant,
  randomPlant,
} from "../../../src/index.ts";
import { createSimplePlant } from "../../plants.ts";

const LOW_FORK_PLANT = parsePlant(
  "((0,0.08,0.1,0,(25,0.05,2,-10),(-25,0.05,2,10)),(saucer,0.15,gold,(oval,0.5,8,red,0.1)))",
);

function getHeight(plant: Plant): number {
  return describePlant(plant).height;
}

test("a child that loses a fork near the ground stays tall", () => {
  const rng = createRng(1);
  const children = Array.from({ length: 2000 }, () => breed(LOW_FORK_PLANT, LOW_FORK_PLANT, rng));
  expect(children.filter(({ stalk }) => stalk.branches.length === 0).length).toBeGreaterThan(50);
  expect(Math.min(...children.map(getHeight))).toBeGreaterThan(1);
});

test("parents whose long branches are on opposite sides have tall children", () => {
  const [left, right] = ["(0,0.05,2,0),(40,0.05,0.1,0)", "(40,0.05,0.1,0),(0,0.05,2,0)"].map(
    (branches) => parsePlant(`((0,0.08,0.1,0,${branches}),(flat,0.1,gold,(oval,0.4,8,red,0)))`),
  );
  const rng = createRng(1);
  const children = Array.from({ length: 50 }, () => breed(left, right, rng, { noise: 0 }));
  expect(new Set(children.map(getHeight))).toEqual(new Set([2.1]));
});

test("a stalk that is pruned to the limits keeps its length", () => {
  expect(pruneToLimits(LOW_FORK_PLANT.stalk, 1)).toMatchObject({ length: 2.1, branches: [] });
});

test.each([1, 2, 11])(
  "with make room on, under 0.5 percent of an hour's births are under 0.75 tall (seed %i)",
  (seed) => {
    const garden = createGarden({ seed, isMakeRoomEnabled: true, areBeesRunning: true });
    const heights: number[] = [];
    while (garden.tick < toTicks(3600)) {
      stepGarden(garden);
      for (const event of drainEvents(garden)) {
        if (event.type === "birth") heights.push(getHeight(event.plant));
      }
    }
    expect(heights.length).toBeGreaterThan(300);
    expect(heights.filter((height) => height < 0.75).length / heights.length).toBeLessThan(0.005);
  },
);

test("wild and bred yellows never look orange", () => {
  const rng = createRng(1);
  const plants = Array.from({ length: 1000 }, () => randomPlant(rng));
  let descendant = createSimplePlant("gold");
  for (let generation = 0; generation < 1000; generation++) {
    descendant = breed(descendant, descendant, rng, { noise: 1 });
    plants.push(descendant);
  }
  const yellowHues = plants
    .map(({ flower }) => flower.rings[flower.rings.length - 1].colour)
    .filter((colour) => getColourFamily(colour) === "yellow")
    .map((colour) => toHsv(colour)[0]);
  expect(yellowHues.length).toBeGreaterThan(1000);
  expect(Math.min(...yellowHues)).toBeGreaterThanOrEqual(47);
});

test("#f0a800 keeps its yellow allele and is listed as orange-yellow", () => {
  const plant = createSimplePlant("#f0a800");
  expect(describePlant(plant).genes.colour.alleles).toEqual(["yellow", "yellow"]);
  expect(describePetalColour(plant)).toBe("orange-yellow");
  expect(describePetalColour(createSimplePlant("gold"))).toBe("yellow");
});
