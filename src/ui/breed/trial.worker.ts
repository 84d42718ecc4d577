import { expose } from "comlink";
import { generateBirthCsvRows, generateCsvChunks } from "../../core/formats/csv.ts";
import type { Birth } from "../../core/genetics/breed.ts";
import {
  addBirthToTally,
  type BreedingTrialOptions,
  createOffspringTally,
  generateBirths,
  type OffspringTally,
} from "../../core/genetics/trial.ts";
import type { Gene, Pair } from "../../core/plant/genes.ts";

export type ProgressCallback = (birthCount: number) => void;

const PROGRESS_INTERVAL_MS = 100;

function* generateBirthsWithProgress(
  options: BreedingTrialOptions,
  onProgress: ProgressCallback,
): Generator<Birth> {
  let birthCount = 0;
  let nextReportMs = performance.now() + PROGRESS_INTERVAL_MS;
  for (const birth of generateBirths(options)) {
    yield birth;
    birthCount++;
    if (performance.now() < nextReportMs) continue;
    nextReportMs = performance.now() + PROGRESS_INTERVAL_MS;
    onProgress(birthCount);
  }
}

const trialWorkerApi = {
  tallyBirths(
    options: BreedingTrialOptions,
    genes: readonly Gene[],
    onProgress: ProgressCallback,
  ): OffspringTally {
    const tally = createOffspringTally();
    for (const birth of generateBirthsWithProgress(options, onProgress)) {
      addBirthToTally(tally, birth, genes);
    }
    return tally;
  },

  /** Breeds the children again from `options.seed`, so that a trial does not have to store them. */
  createCsv(
    options: BreedingTrialOptions,
    parentNames: Pair<string>,
    onProgress: ProgressCallback,
  ): Blob {
    const rows = generateBirthCsvRows(
      generateBirthsWithProgress(options, onProgress),
      ...parentNames,
    );
    return new Blob([...generateCsvChunks(rows)], { type: "text/csv" });
  },
};

export type TrialWorkerApi = typeof trialWorkerApi;
expose(trialWorkerApi);
