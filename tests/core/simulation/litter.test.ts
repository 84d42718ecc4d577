import { expect, test } from "vitest";
import { resolveRules } from "../../../src/core/genetics/rules.ts";
import { describeGene } from "../../../src/core/plant/phenotype.ts";
import { breedLitter, type LitterOptions } from "../../../src/core/simulation/litter.ts";
import { createSimplePlant } from "../../plants.ts";

const CARRIER = createSimplePlant("red", "(hides,colour,white)");
const PARENTS = [
  { id: "flower1", plant: CARRIER },
  { id: "flower2", plant: CARRIER },
] as const;
const OPTIONS: LitterOptions = { rules: resolveRules({ mutation: 0 }), seed: "a", childCount: 12 };

test("children are numbered from 1, have distinct keys and record their parents", () => {
  const children = breedLitter(PARENTS, OPTIONS);
  expect(children.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(new Set(children.map(({ key }) => key)).size).toBe(12);
  expect(children[0].birth).toMatchObject({ parents: PARENTS, pollinator: "hand" });
});

test("a larger litter starts with the same children, and another seed gives others", () => {
  const children = breedLitter(PARENTS, OPTIONS);
  expect(breedLitter(PARENTS, { ...OPTIONS, childCount: 48 }).slice(0, 12)).toEqual(children);
  expect(breedLitter(PARENTS, { ...OPTIONS, seed: "b" })[0].plant).not.toEqual(children[0].plant);
});

test("changing the noise keeps the genotype at each position", () => {
  const listGenotypes = (noise: number): unknown[] =>
    breedLitter(PARENTS, { ...OPTIONS, rules: { ...OPTIONS.rules, noise } }).map(
      ({ plant }) => describeGene(plant, "colour").alleles,
    );
  expect(listGenotypes(0)).toEqual(listGenotypes(OPTIONS.rules.noise));
});
