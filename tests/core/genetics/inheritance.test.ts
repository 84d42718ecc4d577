import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { getColourFamily, toHsv } from "../../../src/core/math/colour.ts";
import {
  COLOUR_NOTES,
  LOCKABLE_PLANT_PARTS,
  NUMERIC_NOTES,
} from "../../../src/core/plant/traits.ts";
import {
  breed,
  buildMesh,
  conceive,
  createRng,
  describePlant,
  GENES,
  parsePlant,
  plantProblem,
  printPlant,
  randomPlant,
  resolveRules,
  setAlleles,
} from "../../../src/index.ts";
import {
  assertProperty,
  createChainString,
  createFullTreeString,
  createSimplePlant,
  plantArbitrary,
  SAMPLE_STRING,
} from "../../plants.ts";

const NOISELESS_RULES = { noise: 0, mutation: 0 };
const samplePlant = parsePlant(SAMPLE_STRING);

function breedLitter(first, second, rules = {}, count = 200) {
  const rng = createRng(1);
  return Array.from({ length: count }, () => breed(first, second, rng, rules));
}

const getMatchingFraction = (plants, predicate) => plants.filter(predicate).length / plants.length;

describe("validity of children", () => {
  const rulesArbitrary = fc.record({
    noise: fc.constantFrom(0, 0.25, 1),
    mutation: fc.constantFrom(0, 0.01, 1),
    ties: fc.constantFrom("coin", "blend", "stripe"),
    locks: fc.subarray([...LOCKABLE_PLANT_PARTS]),
  });

  test("every child of extreme parents is valid and round-trips through its string", async () => {
    await assertProperty(
      1500,
      plantArbitrary,
      plantArbitrary,
      rulesArbitrary,
      fc.nat(),
      (first, second, rules, seed) => {
        const child = breed(first, second, createRng(seed), rules);
        expect(plantProblem(child)).toBeUndefined();
        expect(parsePlant(printPlant(child))).toStrictEqual(child);
      },
    );
  });

  test("every child of extreme parents has a finite mesh", async () => {
    await assertProperty(150, plantArbitrary, plantArbitrary, fc.nat(), (first, second, seed) => {
      const { positions } = buildMesh(breed(first, second, createRng(seed)), { detail: "low" });
      expect(positions.length > 0 && positions.every(Number.isFinite)).toBe(true);
    });
  });

  test.each([[[]], [["stalk"]], [["flower"]]])(
    "children of plants at the limits stay within them, locking %j",
    (locks) => {
      const widePlant = parsePlant(`(${createFullTreeString(8)},(0,0.1,red,(0,0.3,78,red,0)))`);
      const deepPlant = parsePlant(
        `(${createChainString(16)},(0,0.1,red${",(0,0.3,200,red,0)".repeat(8)}))`,
      );
      for (const [first, second] of [
        [widePlant, deepPlant],
        [deepPlant, widePlant],
        [widePlant, widePlant],
        [deepPlant, deepPlant],
      ]) {
        for (const child of breedLitter(first, second, { noise: 1, locks }, 40)) {
          expect(plantProblem(child)).toBeUndefined();
          if (locks.includes("stalk")) expect(child.stalk).toEqual(first.stalk);
        }
      }
    },
  );
});

describe("without noise or mutation", () => {
  test("a selfed homozygous plant gives an equal plant", async () => {
    await assertProperty(500, plantArbitrary, fc.nat(), (generatedPlant, seed) => {
      const plant = { ...generatedPlant, carried: {} };
      expect(breed(plant, plant, createRng(seed), NOISELESS_RULES)).toStrictEqual(plant);
    });
  });

  test("root length lies between the parents'", () => {
    for (const { stalk } of breedLitter(samplePlant, createSimplePlant(), NOISELESS_RULES)) {
      expect(stalk.length >= 1 && stalk.length <= 2).toBe(true);
    }
  });

  test("a seed always gives the same child, and does not modify the parents", () => {
    const snapshot = structuredClone(samplePlant);
    expect(breedLitter(samplePlant, createSimplePlant())).toEqual(
      breedLitter(samplePlant, createSimplePlant()),
    );
    expect(samplePlant).toEqual(snapshot);
  });
});

test("each allele traces to a parent or to a recorded mutation", () => {
  const rng = createRng(2);
  const rules = resolveRules({ mutation: 0.2, noise: 1, ties: "stripe" });
  for (let index = 0; index < 500; index++) {
    const parents = [randomPlant(rng), randomPlant(rng)];
    const { plant, gave, mutations } = conceive(...parents, rng, rules);
    for (const gene of GENES) {
      expect(describePlant(plant).genes[gene].alleles).toEqual(gave[gene].toSorted());
      for (const parentIndex of [0, 1]) {
        const mutation = mutations.find(
          (candidate) => candidate.gene === gene && candidate.parent === parentIndex,
        );
        expect(describePlant(parents[parentIndex]).genes[gene].alleles).toContain(
          mutation?.from ?? gave[gene][parentIndex],
        );
        if (mutation)
          expect([mutation.to, mutation.from === mutation.to]).toEqual([
            gave[gene][parentIndex],
            false,
          ]);
      }
    }
  }
});

test("a fork or ring of one parent is inherited intact by half of the children, in either parent order", () => {
  for (const children of [
    breedLitter(samplePlant, createSimplePlant(), NOISELESS_RULES, 2000),
    breedLitter(createSimplePlant(), samplePlant, NOISELESS_RULES, 2000),
  ]) {
    expect(new Set(children.map((child) => describePlant(child).segments))).toEqual(
      new Set([1, 5]),
    );
    expect(getMatchingFraction(children, (child) => child.stalk.branches.length > 0)).toBeCloseTo(
      0.5,
      1,
    );
    expect(getMatchingFraction(children, (child) => child.flower.rings.length === 2)).toBeCloseTo(
      0.5,
      1,
    );
  }
});

test("a branch that only one parent has is inherited by half of the children", () => {
  const [left, right] = [createChainString(0), `(),${createChainString(0)}`].map((branches) =>
    parsePlant(`((0,0.1,1,0,${branches}),(0,0,red))`),
  );
  const children = breedLitter(left, right, NOISELESS_RULES, 2000);
  for (const branchIndex of [0, 1])
    expect(getMatchingFraction(children, ({ stalk }) => stalk.branches[branchIndex])).toBeCloseTo(
      0.5,
      1,
    );
});

describe("shades", () => {
  const rings = "(square,0.2,6,yellow,0),(oval,0.3,6,(0.7,0,0),0),(oval,0.5,6,red,0)";
  const threeRingPlant = parsePlant(
    `((0,0.1,1,0),(1,0.1,gold,${rings}),(hides,colour,white),(hides,shape,heart))`,
  );

  test("a white child of red parents is white in every ring except the accent ring", () => {
    const children = breedLitter(threeRingPlant, threeRingPlant, NOISELESS_RULES);
    const whiteChild = children.find(
      (child) => describePlant(child).genes.colour.shows === "white",
    );
    expect(whiteChild.flower.rings.map((ring) => ring.colour)).toEqual([
      [1, 1, 0],
      [1, 1, 1],
      [1, 1, 1],
    ]);
    const heartChild = children.find((child) => describePlant(child).genes.shape.shows === "heart");
    expect(heartChild.flower.rings.map((ring) => ring.shape)).toEqual(["square", "heart", "heart"]);
  });

  test("a darker inner ring stays darker in a new colour", () => {
    const blue = [0, 0, 1];
    const [, innerRing] = setAlleles(threeRingPlant, "colour", [blue, blue], createRng(1)).flower
      .rings;
    expect(toHsv(innerRing.colour)).toEqual([240, 1, 0.7]);
  });

  test("a recessive colour reappears in the grandparent's shade", () => {
    const navy = [0.1, 0.2, 0.6];
    const [parent] = breedLitter(
      createSimplePlant(`(${navy})`),
      createSimplePlant("red"),
      { noise: 1, mutation: 0 },
      1,
    );
    const blueShades = breedLitter(parent, parent, NOISELESS_RULES)
      .map((child) => child.flower.rings.at(-1).colour)
      .filter((colour) => getColourFamily(colour) === "blue");
    expect(new Set(blueShades.map(String))).toEqual(new Set([String(navy)]));
  });

  test("noise changes a shade within its family", () => {
    const rng = createRng(3);
    let plant = createSimplePlant("pink");
    const shades = new Set();
    for (let generation = 0; generation < 500; generation++) {
      plant = breed(plant, plant, rng, { noise: 1, mutation: 0 });
      expect(describePlant(plant).genes.colour.alleles).toEqual(["pink", "pink"]);
      shades.add(String(plant.flower.rings.at(-1).colour));
    }
    expect(shades.size).toBeGreaterThan(50);
  });
});

describe("locks", () => {
  const getNoteValues = (plant, lock) =>
    Object.entries({ ...NUMERIC_NOTES, ...COLOUR_NOTES })
      .filter(([, trait]) => trait.lock === lock)
      .map(([name]) => plant.form[name]);
  const LOCKED_VALUE_GETTERS = {
    stalk: (plant) => [plant.stalk, plant.stem, plant.carried.stem],
    leaves: () => [],
    flower: ({ flower, carried }) => [
      flower.head,
      flower.centreSize,
      carried.head,
      carried.shape,
      flower.rings.map(({ shape, size, count }) => [shape, size, count]),
    ],
    colour: ({ flower, carried }) => [
      flower.centreColour,
      flower.rings.at(-1).colour,
      carried.colour,
    ],
  };

  test.each(LOCKABLE_PLANT_PARTS)(
    "a locked %s is the first parent's, with its genes, and the rest is not",
    async (lock) => {
      await assertProperty(200, plantArbitrary, plantArbitrary, fc.nat(), (first, second, seed) => {
        const child = breed(first, second, createRng(seed), {
          noise: 1,
          mutation: 1,
          locks: [lock],
        });
        expect([LOCKED_VALUE_GETTERS[lock](child), getNoteValues(child, lock)]).toEqual([
          LOCKED_VALUE_GETTERS[lock](first),
          getNoteValues(first, lock),
        ]);
        expect(child).not.toEqual(first);
      });
    },
  );

  test("with every part locked, the child is the first parent", async () => {
    await assertProperty(200, plantArbitrary, plantArbitrary, (first, second) => {
      expect(
        breed(first, second, createRng(1), { mutation: 1, locks: LOCKABLE_PLANT_PARTS }),
      ).toStrictEqual(first);
    });
  });
});
