import { createLessonGarden } from "../../../src/core/formats/lesson/garden-attachment.ts";
import type { BreedToTargetTask, LessonEntry } from "../../../src/core/lessons/lesson.ts";
import { SELECTION_LITTER_SIZE } from "../../../src/core/lessons/litter.ts";
import {
  compareFeatures,
  computeSimilarity,
  FULL_MATCH_SCORE,
} from "../../../src/core/lessons/similarity.ts";
import { parsePlant } from "../../../src/core/notation/read.ts";
import { describeGene } from "../../../src/core/plant/phenotype.ts";
import type { Plant } from "../../../src/core/plant/plant.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import type { Garden } from "../../../src/core/simulation/garden.ts";
import { crossParents, type Specimen } from "../../../src/core/simulation/specimen.ts";
import { addSeedling } from "../../../src/core/simulation/specimen-registry.ts";
import { stepGarden } from "../../../src/core/simulation/step.ts";
import { createWindStrokeArc } from "../../../src/core/simulation/wind/stroke-target.ts";

/** Noise can restore a numeric trait, but not an allele that neither parent has. */
const DISCRETE_FEATURE_MULTIPLIER = 4;
const EXPRESSED_SCORE_WEIGHT = 0.2;

/** What a plant contributes to one requirement of the target. */
interface FeatureScore {
  weight: number;
  /** Counts what the plant can pass on, whether or not it is expressed. */
  heritableScore: number;
  expressedScore: number;
}

interface Candidate {
  specimen: Specimen;
  scores: FeatureScore[];
}

/** Uses only what the Learn tab shows: the differences from `target`, and the plant's alleles. */
function scoreFeatures(plant: Plant, target: Plant): FeatureScore[] {
  return compareFeatures(plant, target, "everything").flatMap((comparison) => {
    const { gene, weight, similarity, isNumeric } = comparison;
    if (!gene) {
      const heritableScore = similarity * (isNumeric ? 1 : DISCRETE_FEATURE_MULTIPLIER);
      return [{ weight, heritableScore, expressedScore: similarity }];
    }
    const alleleNames = describeGene(plant, gene).alleles;
    const requiredNames = describeGene(target, gene).shows.split("+");
    return requiredNames.map((name) => {
      const presence = Number(alleleNames.includes(name));
      return {
        weight: weight / requiredNames.length,
        heritableScore: presence * DISCRETE_FEATURE_MULTIPLIER,
        expressedScore: (presence + similarity) / 2,
      };
    });
  });
}

/** Sums the better heritable score of each feature, plus a bonus for what each parent expresses. */
function scorePair(first: Candidate, second: Candidate): number {
  return first.scores.reduce((sum, { weight, heritableScore, expressedScore }, index) => {
    const other = second.scores[index];
    const bonus = EXPRESSED_SCORE_WEIGHT * (expressedScore + other.expressedScore);
    return sum + weight * (Math.max(heritableScore, other.heritableScore) + bonus);
  }, 0);
}

/** Returns the last candidate with the highest score. */
function findBestCandidate(candidates: Candidate[], getScore: (candidate: Candidate) => number) {
  return candidates.reduce((best, candidate) =>
    getScore(candidate) >= getScore(best) ? candidate : best,
  );
}

/** Draws a stroke between two plants, and simulates until its seedling has grown. */
export function crossByWindStroke(garden: Garden, source: Specimen, target: Specimen): void {
  if (!source.tile || !target.tile) {
    throw new Error(`${source.id} or ${target.id} has no tile: expected both on the island.`);
  }
  executeCommand(garden, {
    type: "drawStroke",
    path: createWindStrokeArc(source.tile, target.tile),
  });
  do stepGarden(garden);
  while (garden.gusts.length + garden.seeds.length + garden.growingIds.size > 0);
}

/** Adds the seedling of a wind cross to the seed bank, without simulating the wind. */
export function addWindSeedling(garden: Garden, source: Specimen, target: Specimen): void {
  addSeedling(
    garden,
    crossParents(source, target, garden.rng, garden.settings.rules, "wind"),
    null,
  );
}

/**
 * The strategy that defines par: repeatedly cross the best seedling with the plant that best
 * complements it. Returns the number of crosses to a match, or infinity after `maxCrossCount`.
 */
export function playChallenge(
  challenge: LessonEntry,
  seed: number,
  crossByWind = addWindSeedling,
  maxCrossCount = 100,
): number {
  const garden = createLessonGarden(challenge, seed);
  const { isWindOnly, tasks } = challenge.lesson;
  const target = parsePlant((tasks[0] as BreedToTargetTask).targetString);
  const candidates: Candidate[] = [];
  for (let crossCount = 0; crossCount <= maxCrossCount; crossCount++) {
    for (const specimen of [...garden.specimens.values()].slice(candidates.length)) {
      const { score } = computeSimilarity(specimen.plant, target, "everything");
      if (score === FULL_MATCH_SCORE) return crossCount;
      candidates.push({ specimen, scores: scoreFeatures(specimen.plant, target) });
    }
    const seedlings = candidates.filter(({ specimen }) => specimen.birth);
    const first = findBestCandidate(seedlings.length > 0 ? seedlings : candidates, (candidate) =>
      scorePair(candidate, candidate),
    );
    const mates = isWindOnly ? candidates.filter((candidate) => candidate !== first) : candidates;
    const second = findBestCandidate(mates, (candidate) => scorePair(first, candidate));
    if (isWindOnly) {
      crossByWind(garden, first.specimen, second.specimen);
    } else {
      const parentIds = [first.specimen.id, second.specimen.id] as const;
      executeCommand(garden, {
        type: "crossPlants",
        parentIds,
        count: SELECTION_LITTER_SIZE,
        destination: "bank",
      });
    }
  }
  return Number.POSITIVE_INFINITY;
}
