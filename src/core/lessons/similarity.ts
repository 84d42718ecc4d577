import { getColourFamily } from "../math/colour.ts";
import { computeStalkHeight } from "../morphology/skeleton.ts";
import { GENE_TABLE, GENES, type Gene, isColourGene, isImplicitAllele } from "../plant/genes.ts";
import { countPetalsPerFlower } from "../plant/limits.ts";
import { getPhenotypeName } from "../plant/phenotype.ts";
import { getMainRing, type Plant } from "../plant/plant.ts";
import { countShownParts } from "../plant/shown-parts.ts";
import { FLOWER_TRAITS, NUMERIC_NOTES, RING_TRAITS, STALK_TRAITS } from "../plant/traits.ts";
import type { TargetMatchMode } from "./lesson.ts";
import { describeColourPhenotype } from "./phenotypes.ts";

export const FULL_MATCH_SCORE = 100;

/** The comparison of a plant with a target in one visible feature. */
export interface FeatureComparison {
  readonly weight: number;
  /** From 0 to 1, where 1 is within tolerance. */
  readonly similarity: number;
  /** What the plant lacks, such as "more petals". Meaningless when `similarity` is 1. */
  readonly requirement: string;
  /** Set if the feature is the phenotype of a gene. */
  readonly gene?: Gene;
  /** True if noise changes the feature. Any other feature must be inherited from a parent. */
  readonly isNumeric?: boolean;
}

interface NumericSimilarityFeature {
  readonly weight: number;
  /** The largest ratio of the two values that still matches. */
  readonly toleranceRatio: number;
  readonly getValue: (plant: Plant) => number;
  readonly comparatives: readonly [less: string, more: string];
  /** True if the requirement states both values. */
  readonly isCount?: boolean;
}

/** Weights of the genes that are more conspicuous than `DEFAULT_GENE_SIMILARITY_WEIGHT`. */
const GENE_SIMILARITY_WEIGHTS: Readonly<Partial<Record<Gene, number>>> = {
  colour: 4,
  shape: 3,
  head: 3,
  inflorescence: 3,
  symmetry: 3,
};
const DEFAULT_GENE_SIMILARITY_WEIGHT = 2;

/** Values are raised to this, so that a ratio is finite where a plant has none of something. */
const MIN_COMPARED_FEATURE_VALUE = 0.02;

// biome-ignore format: one row to a line
const NUMERIC_SIMILARITY_FEATURES: readonly NumericSimilarityFeature[] = [
  { weight: 3, toleranceRatio: 1.1, getValue: countPetalsPerFlower, comparatives: RING_TRAITS.count.comparatives, isCount: true },
  { weight: 3, toleranceRatio: 1.1, getValue: (plant) => countShownParts(plant).flowerCount, comparatives: ["fewer flowers", "more flowers"], isCount: true },
  { weight: 2, toleranceRatio: 1.18, getValue: (plant) => getMainRing(plant).size, comparatives: RING_TRAITS.size.comparatives },
  { weight: 2, toleranceRatio: 1.2, getValue: computeStalkHeight, comparatives: STALK_TRAITS.length.comparatives },
  { weight: 1, toleranceRatio: 1.35, getValue: (plant) => plant.flower.centreSize, comparatives: FLOWER_TRAITS.centreSize.comparatives },
  { weight: 1, toleranceRatio: 1.35, getValue: (plant) => plant.form.petalwidth, comparatives: NUMERIC_NOTES.petalwidth.comparatives },
  { weight: 1, toleranceRatio: 1.45, getValue: (plant) => plant.form.leafsize, comparatives: NUMERIC_NOTES.leafsize.comparatives },
  { weight: 1, toleranceRatio: 1.6, getValue: (plant) => plant.form.leafwidth, comparatives: NUMERIC_NOTES.leafwidth.comparatives },
];

/** Prefixes "a" or "an", unless `nounPhrase` ends in "s" and so is taken to be plural. */
function addIndefiniteArticle(nounPhrase: string): string {
  if (nounPhrase.endsWith("s")) return nounPhrase;
  return `${/^[aeiou]/.test(nounPhrase) ? "an" : "a"} ${nounPhrase}`;
}

function compareGene(plant: Plant, target: Plant, gene: Gene): FeatureComparison {
  const targetPhenotype = getPhenotypeName(target, gene);
  const adjective = isColourGene(gene) ? describeColourPhenotype(target, gene) : targetPhenotype;
  const isMatch = getPhenotypeName(plant, gene) === targetPhenotype;
  // A default that both plants show earns nothing, so adding a gene changes no lesson's scores.
  const isScored = !(isMatch && isImplicitAllele(gene, targetPhenotype));
  return {
    gene,
    weight: isScored ? (GENE_SIMILARITY_WEIGHTS[gene] ?? DEFAULT_GENE_SIMILARITY_WEIGHT) : 0,
    similarity: Number(isMatch),
    requirement: addIndefiniteArticle(`${adjective} ${GENE_TABLE[gene].phenotypeNoun}`),
  };
}

function compareNumericFeature(
  plant: Plant,
  target: Plant,
  { weight, toleranceRatio, getValue, comparatives, isCount }: NumericSimilarityFeature,
): FeatureComparison {
  const value = getValue(plant);
  const targetValue = getValue(target);
  const smaller = Math.max(Math.min(value, targetValue), MIN_COMPARED_FEATURE_VALUE);
  const larger = Math.max(value, targetValue, MIN_COMPARED_FEATURE_VALUE);
  const comparative = comparatives[value < targetValue ? 1 : 0];
  return {
    weight,
    isNumeric: true,
    similarity: Math.min((smaller * toleranceRatio) / larger, 1) ** 2,
    requirement: isCount ? `${comparative} (${value} now, ${targetValue} wanted)` : comparative,
  };
}

function compareCentreColour(plant: Plant, target: Plant): FeatureComparison {
  const targetFamily = getColourFamily(target.flower.centreColour);
  return {
    weight: 1,
    similarity: Number(getColourFamily(plant.flower.centreColour) === targetFamily),
    requirement: addIndefiniteArticle(`${targetFamily} centre`),
  };
}

/** Reads only the phenotype, so the result reveals no hidden allele. The order is fixed. */
export function compareFeatures(
  plant: Plant,
  target: Plant,
  matchMode: TargetMatchMode,
): FeatureComparison[] {
  const geneComparisons = GENES.map((gene) => compareGene(plant, target, gene));
  if (matchMode === "genes") return geneComparisons;
  return [
    ...geneComparisons,
    ...NUMERIC_SIMILARITY_FEATURES.map((feature) => compareNumericFeature(plant, target, feature)),
    compareCentreColour(plant, target),
  ];
}

export interface Similarity {
  /** An integer percentage. It is `FULL_MATCH_SCORE` only if every feature matches. */
  readonly score: number;
  /** The requirement of each feature that does not match, in descending order of penalty. */
  readonly differences: readonly string[];
}

function getSimilarityPenalty({ weight, similarity }: FeatureComparison): number {
  return weight * (1 - similarity);
}

export function computeSimilarity(
  plant: Plant,
  target: Plant,
  matchMode: TargetMatchMode,
): Similarity {
  const comparisons = compareFeatures(plant, target, matchMode);
  const mismatches = comparisons
    .filter((comparison) => getSimilarityPenalty(comparison) > 0)
    .sort((a, b) => getSimilarityPenalty(b) - getSimilarityPenalty(a));
  const totalPenalty = mismatches.reduce(
    (sum, comparison) => sum + getSimilarityPenalty(comparison),
    0,
  );
  const totalWeight = comparisons.reduce((sum, { weight }) => sum + weight, 0);
  const lostScore = Math.ceil((FULL_MATCH_SCORE * totalPenalty) / totalWeight);
  return {
    score: Math.max(FULL_MATCH_SCORE - lostScore, 0),
    differences: mismatches.map(({ requirement }) => requirement),
  };
}
