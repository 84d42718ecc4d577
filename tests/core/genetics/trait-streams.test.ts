import * as fc from "fast-check";
import { expect, test } from "vitest";
import { breed, createRng, type Plant, type Rng, randomPlant } from "../../../src/index.ts";
import { assertProperty, plantArbitrary } from "../../plants.ts";

function expectTwoDraws(seed: number, useRng: (rng: Rng) => Plant): void {
  const [rng, referenceRng] = [createRng(seed), createRng(seed)];
  useRng(rng);
  referenceRng.next();
  referenceRng.next();
  expect(rng.state()).toEqual(referenceRng.state());
}

test("breed and randomPlant each draw exactly two values from the caller's generator", async () => {
  await assertProperty(100, plantArbitrary, plantArbitrary, fc.nat(), (first, second, seed) => {
    expectTwoDraws(seed, randomPlant);
    expectTwoDraws(seed, (rng) => breed(first, second, rng, { noise: 1, mutation: 0.5 }));
    expectTwoDraws(seed, (rng) => breed(first, second, rng, { noise: 0, locks: ["stalk"] }));
  });
});

test("a parent's stem alleles and leaf count affect no other trait of a seeded child", () => {
  const rng = createRng(1);
  for (let seed = 0; seed < 200; seed++) {
    const [first, second] = [randomPlant(rng), randomPlant(rng)];
    const variant: Plant = { ...first, stem: "zigzag", form: { ...first.form, leaves: 24 } };
    const [child, variantChild] = [first, variant].map((parent) => {
      const { stalk, flower, form } = breed(parent, second, createRng(seed), { mutation: 0.3 });
      return { stalk, flower, form: { ...form, leaves: 0 } };
    });
    expect(variantChild).toEqual(child);
  }
});

test("locking the leaves changes no other part of a seeded child", () => {
  const rng = createRng(1);
  for (let seed = 0; seed < 200; seed++) {
    const [first, second] = [randomPlant(rng), randomPlant(rng)];
    const child = breed(first, second, createRng(seed));
    const lockedChild = breed(first, second, createRng(seed), { locks: ["leaves"] });
    expect([lockedChild.stalk, lockedChild.flower]).toEqual([child.stalk, child.flower]);
    expect(lockedChild.form.tipcolour).toEqual(child.form.tipcolour);
  }
});
