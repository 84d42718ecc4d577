import { computeMendelianOdds } from "../genetics/odds.ts";
import { compareWithOdds } from "../genetics/trial.ts";
import type { Pair } from "../plant/genes.ts";
import type { Plant } from "../plant/plant.ts";
import type { Specimen } from "../simulation/specimen.ts";
import type { Lesson } from "./lesson.ts";
import { COUNTING_LITTER_SIZE } from "./litter.ts";
import { countPhenotypes, listPhenotypeChoices, type PhenotypeCount } from "./phenotypes.ts";
import type { PredictedPhenotypeCounts } from "./progress.ts";

/** A prediction is rejected when its p-value is below this. */
const SIGNIFICANCE_LEVEL = 0.05;

/** `predictedCount` and `expectedCount` are for a litter of `COUNTING_LITTER_SIZE`. */
export interface PredictionRow extends PhenotypeCount {
  readonly predictedCount: number;
  readonly expectedCount: number;
}

export interface PredictionResult {
  readonly rows: readonly PredictionRow[];
  /** The number of seedlings in `rows`. It excludes those with a mutation in a counted gene. */
  readonly sampleSize: number;
  /** True if every predicted count is less than 1 from its expected count. */
  readonly isCorrect: boolean;
  /** The probability of counts at least this far from the prediction, if it were true. */
  readonly pValue: number;
}

/**
 * - `correctWithoutVariance`: correct, and the cross has only one phenotype.
 * - `notRejected`: incorrect, but the sample is too small to show it.
 */
export type PredictionGrade = "correct" | "correctWithoutVariance" | "notRejected" | "rejected";

/** Returns how many seedlings of a litter `prediction` leaves out. Negative if it has too many. */
export function countUnallocatedSeedlings(prediction: PredictedPhenotypeCounts): number {
  return Object.values(prediction).reduce((rest, count) => rest - count, COUNTING_LITTER_SIZE);
}

/** Compares `prediction` with the odds of crossing `parents`, and with the observed `seedlings`. */
export function evaluatePrediction(
  parents: Pair<Plant>,
  { countedGenes, rules }: Pick<Lesson, "countedGenes" | "rules">,
  prediction: PredictedPhenotypeCounts,
  seedlings: readonly Specimen[],
): PredictionResult {
  const probabilities = computeMendelianOdds(...parents, countedGenes, rules).phenotypes;
  // Mendelian odds exclude mutants, so the sample does too.
  const sample = seedlings.filter(
    ({ birth }) => !birth?.mutations.some(({ gene }) => countedGenes.includes(gene)),
  );
  const observedCounts = Object.fromEntries(
    countPhenotypes(sample, countedGenes).map(({ name, count }) => [name, count]),
  );
  const rows = listPhenotypeChoices(parents, countedGenes, rules).map((phenotype) => ({
    ...phenotype,
    count: observedCounts[phenotype.name] ?? 0,
    predictedCount: prediction[phenotype.name] ?? 0,
    expectedCount: (probabilities[phenotype.name] ?? 0) * COUNTING_LITTER_SIZE,
  }));
  const predictedProbabilities = Object.fromEntries(
    rows.map(({ name, predictedCount }) => [name, predictedCount / COUNTING_LITTER_SIZE]),
  );
  return {
    rows,
    sampleSize: sample.length,
    isCorrect: rows.every((row) => Math.abs(row.predictedCount - row.expectedCount) < 1),
    pValue: compareWithOdds(observedCounts, predictedProbabilities).p,
  };
}

export function gradePrediction({ isCorrect, pValue, rows }: PredictionResult): PredictionGrade {
  if (!isCorrect) return pValue < SIGNIFICANCE_LEVEL ? "rejected" : "notRejected";
  const hasOnePhenotype = rows.some(({ expectedCount }) => expectedCount === COUNTING_LITTER_SIZE);
  return hasOnePhenotype ? "correctWithoutVariance" : "correct";
}
