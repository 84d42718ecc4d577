import { describe, expect, test } from "vitest";
import {
  formatFraction,
  formatRatio,
  getMutantProbability,
} from "../../../src/core/genetics/odds.ts";
import { changeRules } from "../../../src/core/genetics/rules.ts";
import {
  addBirthToTally,
  compareWithOdds,
  createOffspringTally,
  generateBirths,
} from "../../../src/core/genetics/trial.ts";
import {
  breed,
  chiSquare,
  createRng,
  DEFAULT_RULES,
  describePlant,
  GENES,
  InputError,
  jointOdds,
  odds,
  parsePlant,
  punnett,
  randomPlant,
  resolveRules,
} from "../../../src/index.ts";
import mendel from "../../fixtures/mendel.json";
import { createSimplePlant } from "../../plants.ts";

const carrier = createSimplePlant("red", "(hides,colour,white)");
const dihybrid = createSimplePlant("red", "(hides,colour,white)", "(hides,shape,heart)");
const doubleRecessive = parsePlant("((0,0.06,2,10),(1,0.15,gold,(heart,0.5,8,white,0.1)))");

const CROSSES = {
  "Aa x Aa": [carrier, carrier, ["colour"]],
  "AaBb x AaBb": [dihybrid, dihybrid, ["colour", "shape"]],
  "AaBb x aabb": [dihybrid, doubleRecessive, ["colour", "shape"]],
};

function tallyChildren(first, second, genes, rules = {}, count = 4000) {
  const tally = createOffspringTally();
  const cross = { first, second, rules: resolveRules({ mutation: 0, ...rules }), count, seed: 1 };
  for (const birth of generateBirths(cross)) addBirthToTally(tally, birth, genes);
  return tally;
}

function expectRatio(counts, expected) {
  expect(Object.keys(counts).sort()).toEqual(Object.keys(expected).sort());
  const observed = Object.keys(expected).map((name) => counts[name]);
  expect(chiSquare(observed, Object.values(expected)).p).toBeGreaterThan(0.01);
}

describe("Mendel's counts", () => {
  test.each(mendel.crosses)("the odds fit $name", ({ cross, counts, ...published }) => {
    const { phenotypes } = jointOdds(...CROSSES[cross]);
    expect(formatRatio(phenotypes)).toBe(published.ratio.join(":"));
    const fit = chiSquare(counts, Object.values(phenotypes));
    expect(fit.chiSquare).toBeCloseTo(published.chiSquare, 2);
    expect(fit.p).toBeGreaterThan(0.05);
  });

  test("the odds reject the linked sweet peas", () => {
    const { cross, counts, ...published } = mendel.mustBeRejected;
    const fit = chiSquare(counts, Object.values(jointOdds(...CROSSES[cross]).phenotypes));
    expect(fit.chiSquare).toBeCloseTo(published.chiSquare, 1);
    expect(fit.p).toBeLessThan(1e-6);
  });

  test.each([
    [1, 3.841, 0.05],
    [2, 5.991, 0.05],
    [3, 11.345, 0.01],
    [8, 2.733, 0.95],
    [15, 24.996, 0.05],
  ])(
    "with %i degrees of freedom, chi-square %f has the tables' p of %f",
    (freedom, statistic, p) => {
      const counts = Array(freedom + 1).fill(100);
      counts[0] += Math.sqrt(statistic * 50);
      counts[1] -= Math.sqrt(statistic * 50);
      expect(
        chiSquare(
          counts,
          counts.map(() => 1),
        ),
      ).toMatchObject({ freedom, p: expect.closeTo(p, 4) });
    },
  );

  test("an impossible class gives p = 0, and small expected counts set rough", () => {
    expect(compareWithOdds({ red: 99, blue: 1 }, { red: 1 }).p).toBe(0);
    expect(compareWithOdds({ red: 100 }, { red: 1 })).toMatchObject({
      p: 1,
      freedom: 0,
      rough: false,
    });
    expect(compareWithOdds({ red: 9, white: 3 }, { red: 0.75, white: 0.25 }).rough).toBe(true);
  });
});

describe("bred children", () => {
  test("two carriers of white have one white child in four", () => {
    const { phenotypes, genotypes } = tallyChildren(...CROSSES["Aa x Aa"]);
    expectRatio(phenotypes, { red: 3, white: 1 });
    expectRatio(genotypes, { "red/red": 1, "red/white": 2, "white/white": 1 });
  });

  test("two genes assort as 9:3:3:1, and as 1:1:1:1 in a test cross", () => {
    const names = ["red, oval", "red, heart", "white, oval", "white, heart"];
    const toCountsByName = (...weights) =>
      Object.fromEntries(names.map((name, index) => [name, weights[index]]));
    expectRatio(tallyChildren(...CROSSES["AaBb x AaBb"]).phenotypes, toCountsByName(9, 3, 3, 1));
    expectRatio(tallyChildren(...CROSSES["AaBb x aabb"]).phenotypes, toCountsByName(1, 1, 1, 1));
  });

  test.each([
    ["red", "yellow"],
    ["white", "blue"],
  ])("a tie between %s and %s is decided at random", (a, b) => {
    expectRatio(tallyChildren(createSimplePlant(a), createSimplePlant(b), ["colour"]).phenotypes, {
      [a]: 1,
      [b]: 1,
    });
  });

  test.each([
    ["blend", "blends"],
    ["stripe", "stripes"],
  ])("under %s, F2 is 1:2:1", (ties, mode) => {
    const f1 = breed(createSimplePlant("red"), createSimplePlant("white"), createRng(1), {
      ties,
      mutation: 0,
    });
    expect(f1.carried.colour.mode).toBe(mode);
    expectRatio(tallyChildren(f1, f1, ["colour"], { ties }).phenotypes, {
      red: 1,
      "red+white": 2,
      white: 1,
    });
  });

  test("mutants are counted separately, at the rate of two inherited alleles", () => {
    expect(getMutantProbability(["colour"], resolveRules({ mutation: 0.1 }))).toBeCloseTo(0.19);
    const { mutantCount, phenotypes } = tallyChildren(carrier, carrier, ["colour"], {
      mutation: 0.1,
    });
    expect(chiSquare([mutantCount, 4000 - mutantCount], [0.19, 0.81]).p).toBeGreaterThan(0.01);
    expectRatio(phenotypes, { red: 3, white: 1 });
  });
});

describe("odds", () => {
  test("zero probabilities are omitted, and names are alphabetical", () => {
    expect(
      odds(createSimplePlant("yellow", "(hides,colour,white)"), createSimplePlant("white")).colour,
    ).toEqual({
      genotypes: { "white/yellow": 0.5, "white/white": 0.5 },
      phenotypes: { yellow: 0.5, white: 0.5 },
    });
  });

  test("a custom recessive list replaces the defaults of all genes", () => {
    const { colour, shape } = odds(dihybrid, dihybrid, { recessive: { colour: ["red"] } });
    expect(colour.phenotypes).toEqual({ white: 0.75, red: 0.25 });
    expect(shape.phenotypes).toEqual({ oval: 0.5, heart: 0.5 });
  });

  test("a square has a cell for each pair of gametes, and a tie has two outcomes", () => {
    const { rows, columns, cells } = punnett(carrier, createSimplePlant("yellow"), ["colour"]);
    expect([rows, columns]).toEqual([
      [["red"], ["white"]],
      [["yellow"], ["yellow"]],
    ]);
    const outcomeSummaries = cells[0][0].outcomes.map(({ plant, probability }) => [
      describePlant(plant).genes.colour.shows,
      formatFraction(probability),
    ]);
    expect(outcomeSummaries).toEqual([
      ["red", "1/2"],
      ["yellow", "1/2"],
    ]);
    expect(cells[1][0]).toMatchObject({
      genotype: "white/yellow",
      outcomes: [{ phenotype: "yellow", probability: 1 }],
    });
  });

  test("they match large samples for random pairs under every rule and lock", () => {
    const rng = createRng(5);
    const lockSets = [[], ["stalk"], ["leaves"], ["flower"], ["colour"], ["stalk", "colour"]];
    const pValues = [];
    for (const ties of ["coin", "blend", "stripe"]) {
      for (const recessive of [
        undefined,
        {},
        { colour: ["red", "pink", "yellow"], head: ["cup"] },
      ]) {
        for (const locks of lockSets) {
          const rules = { ties, recessive, locks };
          const breedParent = () => breed(randomPlant(rng), randomPlant(rng), rng, { ties });
          const [first, second] = [breedParent(), breedParent()];
          const cross = {
            first,
            second,
            rules: resolveRules({ ...rules, mutation: 0 }),
            count: 1000,
            seed: pValues.length,
          };
          const litter = [...generateBirths(cross)];
          for (const genes of [...GENES.map((gene) => [gene]), ["colour", "stem"]]) {
            const tally = createOffspringTally();
            for (const birth of litter) addBirthToTally(tally, birth, genes);
            const expected = jointOdds(first, second, genes, rules);
            for (const category of ["genotypes", "phenotypes"])
              pValues.push(compareWithOdds(tally[category], expected[category]).p);
          }
        }
      }
    }
    // If the odds are right, the least of 540 p-values is below 1e-5 with probability 0.005.
    expect(Math.min(...pValues)).toBeGreaterThan(1e-5);
    expect(pValues.filter((p) => p < 0.05).length / pValues.length).toBeLessThan(0.08);
  });
});

describe("rules", () => {
  test.each([
    [{ noise: 2 }, '"noise"'],
    [{ mutation: "0.1" }, '"mutation"'],
    [{ ties: "mix" }, "coin, blend or stripe"],
    [{ lock: ["stalk"] }, 'Unknown rule "lock"'],
    [{ locks: "stalk" }, "a list"],
    [{ recessive: { colour: ["mauve"] } }, '"recessive.colour" has "mauve"'],
    [{ recessive: { scent: [] } }, '"scent"'],
    [null, "an object"],
  ])("%j is rejected with the rule's name", (rules, expectedMessage) => {
    expect(() => resolveRules(rules)).toThrow(InputError);
    expect(() => breed(carrier, carrier, createRng(1), rules)).toThrow(expectedMessage);
  });

  test("default recessive colours follow the tie rule, and custom ones do not", () => {
    const blendRules = changeRules(DEFAULT_RULES, { ties: "blend" });
    expect(blendRules.recessive).toEqual({ ...DEFAULT_RULES.recessive, colour: [] });
    expect(changeRules(blendRules, { ties: "coin" })).toEqual(DEFAULT_RULES);
    const customRules = resolveRules({ recessive: { colour: ["red"] } });
    expect(changeRules(customRules, { ties: "blend" }).recessive.colour).toEqual(["red"]);
  });
});
