import { expect, test } from "vitest";
import { resolveRules } from "../../../src/core/genetics/rules.ts";
import {
  countUnallocatedSeedlings,
  evaluatePrediction,
  gradePrediction,
} from "../../../src/core/lessons/prediction.ts";
import type { PredictedPhenotypeCounts } from "../../../src/core/lessons/progress.ts";
import type { Specimen } from "../../../src/core/simulation/specimen.ts";
import { createSimplePlant } from "../../plants.ts";

const RED = createSimplePlant("red");
const WHITE = createSimplePlant("white");
const CARRIER = createSimplePlant("red", "(hides,colour,white)");
const LESSON = { countedGenes: ["colour"], rules: resolveRules({ mutation: 0 }) } as const;

function createSeedlings(redCount: number, whiteCount: number): Specimen[] {
  const plants = [...Array(redCount).fill(RED), ...Array(whiteCount).fill(WHITE)];
  return plants.map((plant) => ({ plant }) as Specimen);
}

test.each<[string, PredictedPhenotypeCounts, number, number]>([
  ["correct", { red: 12, white: 4 }, 16, 0],
  ["notRejected", { red: 11, white: 5 }, 12, 4],
  ["rejected", { red: 11, white: 5 }, 1200, 400],
])(
  "a selfed carrier gives the grade %s for %j after %i red and %i white",
  (expectedGrade, prediction, redCount, whiteCount) => {
    const result = evaluatePrediction(
      [CARRIER, CARRIER],
      LESSON,
      prediction,
      createSeedlings(redCount, whiteCount),
    );
    expect(gradePrediction(result)).toBe(expectedGrade);
  },
);

test("a correct prediction of a single phenotype has its own grade", () => {
  const result = evaluatePrediction([RED, WHITE], LESSON, { red: 16 }, createSeedlings(16, 0));
  expect(gradePrediction(result)).toBe("correctWithoutVariance");
});

test("only a mutation in a counted gene excludes a seedling from the sample", () => {
  const mutants = ["colour", "stem"].map(
    (gene) => ({ plant: RED, birth: { mutations: [{ gene }] } }) as unknown as Specimen,
  );
  expect(evaluatePrediction([RED, WHITE], LESSON, { red: 16 }, mutants).sampleSize).toBe(1);
});

test("the unallocated count is 16 minus the sum of the prediction", () => {
  const predictions: PredictedPhenotypeCounts[] = [{}, { red: 9, white: 7 }, { red: 16, white: 2 }];
  expect(predictions.map(countUnallocatedSeedlings)).toEqual([16, 0, -2]);
});
