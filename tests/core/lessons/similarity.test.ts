import { expect, test } from "vitest";
import { compareFeatures, computeSimilarity } from "../../../src/core/lessons/similarity.ts";
import { parsePlant } from "../../../src/core/notation/read.ts";
import { GENES } from "../../../src/core/plant/genes.ts";

const createPlant = (stalkLength: number, petalCount: number, colour: string, notes = "") =>
  parsePlant(
    `((0,0.06,${stalkLength},0),(saucer,0.15,gold,(oval,0.5,${petalCount},${colour},0.1))${notes})`,
  );

test("differences are listed in descending order of penalty", () => {
  const { differences } = computeSimilarity(
    createPlant(3, 8, "red"),
    createPlant(2, 16, "white"),
    "everything",
  );
  expect(differences).toEqual(["white petals", "more petals (8 now, 16 wanted)", "shorter stem"]);
});

test("the score rises with each step toward the target, and is 100 only for a match", () => {
  const target = createPlant(2, 16, "red");
  const scores = [5, 8, 11, 14, 16].map(
    (petalCount) =>
      computeSimilarity(createPlant(2, petalCount, "red"), target, "everything").score,
  );
  expect(scores.at(-1)).toBe(100);
  for (const index of [1, 2, 3, 4]) expect(scores[index]).toBeGreaterThan(scores[index - 1]);
});

test("a hidden allele does not affect the result", () => {
  const target = createPlant(2, 8, "white");
  expect(
    computeSimilarity(createPlant(2, 8, "red", ",(hides,colour,white)"), target, "everything"),
  ).toEqual(computeSimilarity(createPlant(2, 8, "red"), target, "everything"));
});

test("the match mode `genes` compares every gene of the table and no numeric trait", () => {
  const [plant, target] = [createPlant(3, 0, "red"), createPlant(1, 16, "red")];
  expect(computeSimilarity(plant, target, "genes").score).toBe(100);
  expect(compareFeatures(plant, target, "genes").map(({ gene }) => gene)).toEqual(GENES);
});

test("a blend is described with its alleles, and a singular noun with an article", () => {
  const target = createPlant(2, 8, "red", ",(blends,colour,white),(stem,wavy)");
  expect(computeSimilarity(createPlant(2, 8, "hotpink"), target, "genes").differences).toEqual([
    "pink (red and white blended) petals",
    "a wavy stem",
  ]);
});
