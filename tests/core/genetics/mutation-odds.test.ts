import { expect, test } from "vitest";
import { readScenario } from "../../../src/core/formats/scenario.ts";
import { getJointGenotypeAndPhenotype } from "../../../src/core/genetics/odds.ts";
import { compareWithOdds } from "../../../src/core/genetics/trial.ts";
import { createGarden } from "../../../src/core/simulation/create-garden.ts";
import {
  breed,
  createRng,
  describePlant,
  GENES,
  type Gene,
  jointOdds,
  odds,
  type PartialRules,
  PRESETS,
  parsePlant,
  randomPlant,
} from "../../../src/index.ts";

const rose = parsePlant(PRESETS.rose);

test("by default a pure line breeds true, as its odds say", () => {
  const rng = createRng(1);
  const { genes } = describePlant(rose);
  expect(odds(rose, rose).colour.phenotypes).toEqual({ red: 1 });
  for (let index = 0; index < 500; index++) {
    expect(describePlant(breed(rose, rose, rng)).genes).toEqual(genes);
  }
});

test("the odds include mutation", () => {
  const { genotypes, phenotypes } = odds(rose, rose, { mutation: 0.3 }).stem;
  expect(genotypes["thorny/thorny"]).toBeCloseTo(0.49, 12);
  expect(genotypes["thorny/wavy"]).toBeCloseTo(0.14, 12);
  expect(phenotypes.wavy).toBeCloseTo(0.17, 12);
  expect(odds(rose, rose, { mutation: 1 }).stem.phenotypes).not.toHaveProperty("thorny");
});

test.each<PartialRules>([
  {},
  { mutation: 0.3 },
  { mutation: 1 },
  { mutation: 0.3, noise: 1, ties: "blend" },
  { mutation: 0.3, ties: "stripe", recessive: { colour: ["red", "pink"], head: ["cup"] } },
  { mutation: 0.3, recessive: {}, locks: ["colour", "stalk"] },
  { mutation: 0.3, locks: ["flower", "leaves"] },
])("5,000 children fit the odds under %j", (rules) => {
  const rng = createRng(JSON.stringify(rules));
  const [first, second] = [randomPlant(rng), randomPlant(rng)];
  const children = Array.from({ length: 5000 }, () => breed(first, second, rng, rules));
  const geneSets: Gene[][] = [...GENES.map((gene) => [gene]), ["head", "stem"]];
  for (const genes of geneSets) {
    const childNames = children.map((child) => getJointGenotypeAndPhenotype(child, genes));
    const expected =
      genes.length === 1
        ? odds(first, second, rules)[genes[0]]
        : jointOdds(first, second, genes, rules);
    for (const key of ["genotype", "phenotype"] as const) {
      const probabilities = expected[`${key}s`];
      const counts: Record<string, number> = {};
      for (const names of childNames) counts[names[key]] = (counts[names[key]] ?? 0) + 1;
      expect(Object.values(probabilities).reduce((sum, value) => sum + value)).toBeCloseTo(1, 12);
      expect(compareWithOdds(counts, probabilities).p).toBeGreaterThan(1e-5);
    }
  }
});

test("only a new garden starts with mutation", () => {
  const getScenarioMutationRate = (text: string) => readScenario(text, 1).rules?.mutation;
  expect(createGarden({ seed: 1 }).settings.rules.mutation).toBe(0.005);
  expect(getScenarioMutationRate("{}")).toBe(0.005);
  expect(getScenarioMutationRate('{"rules":{"ties":"blend"}}')).toBe(0.005);
  expect(getScenarioMutationRate('{"rules":{"mutation":0}}')).toBe(0);
});
