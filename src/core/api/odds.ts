import type { Odds, Punnett } from "../genetics/odds.ts";
import * as crosses from "../genetics/odds.ts";
import { type PartialRules, resolveRules } from "../genetics/rules.ts";
import type { Fit } from "../genetics/statistics.ts";
import * as statistics from "../genetics/statistics.ts";
import { getTypeTag, throwArgumentError } from "../plant/arguments.ts";
import { type Gene, mapGenes } from "../plant/genes.ts";
import type { Plant } from "../plant/plant.ts";
import { assertParents, parseGeneListArgument } from "./arguments.ts";

/**
 * Computes the exact odds of each gene separately, with locks and mutation.
 *
 * @param first - The first parent, from which locked genes are copied.
 * @param second - The second parent.
 * @param rules - Any subset of the rules.
 * @returns The genotype and phenotype probabilities, by gene.
 * @throws {@link InputError} If an argument is invalid. The message names the parameter.
 * @example
 * odds(carrier, carrier).colour.phenotypes; // { red: 0.75, white: 0.25 }
 */
export function odds(first: Plant, second: Plant, rules?: PartialRules): Record<Gene, Odds> {
  assertParents(first, second);
  const resolvedRules = resolveRules(rules);
  return mapGenes((gene) => crosses.computeOdds(first, second, [gene], resolvedRules));
}

/**
 * Computes the exact odds of several genes together, with locks and mutation.
 *
 * @param first - The first parent, from which locked genes are copied.
 * @param second - The second parent.
 * @param genes - The genes to include, in the order in which their names are joined.
 * @param rules - Any subset of the rules.
 * @returns The probability of each joint genotype and phenotype.
 * @throws {@link InputError} If an argument is invalid. The message names the parameter.
 * @example
 * jointOdds(dihybrid, dihybrid, ["colour", "shape"]).phenotypes["white, heart"]; // 0.0625
 */
export function jointOdds(
  first: Plant,
  second: Plant,
  genes: readonly Gene[],
  rules?: PartialRules,
): Odds {
  assertParents(first, second);
  return crosses.computeOdds(first, second, parseGeneListArgument(genes), resolveRules(rules));
}

/**
 * Builds the Punnett square of a cross. It respects locks, and describes the children in which no
 * allele mutates.
 *
 * @param first - The parent whose gametes are the rows.
 * @param second - The parent whose gametes are the columns.
 * @param genes - The genes to include. For n genes, the square has 2ⁿ rows and 2ⁿ columns.
 * @param rules - Any subset of the rules.
 * @returns The gametes and the cells.
 * @throws {@link InputError} If an argument is invalid. The message names the parameter.
 * @example
 * punnett(carrier, carrier, ["colour"]).cells[1][1].genotype; // "white/white"
 */
export function punnett(
  first: Plant,
  second: Plant,
  genes: readonly Gene[],
  rules?: PartialRules,
): Punnett {
  assertParents(first, second);
  return crosses.punnett(first, second, parseGeneListArgument(genes), rules);
}

/** Reads a list or a typed array of numbers that are not negative, and not all 0. */
function parseWeightListArgument(parameter: string, values: readonly number[]): number[] {
  if (!getTypeTag(values).endsWith("Array")) {
    throwArgumentError(parameter, values, "a list of numbers");
  }
  const weights = Array.from(values);
  for (const [index, weight] of weights.entries()) {
    if (Number.isFinite(weight) && weight >= 0) continue;
    throwArgumentError(`${parameter}[${index}]`, weight, "a finite number of at least 0");
  }
  if (weights.some((weight) => weight > 0)) return weights;
  return throwArgumentError(parameter, values, "at least one number above 0");
}

/**
 * Runs Pearson's chi-square test, with no continuity correction.
 *
 * @param counts - The observed count of each class.
 * @param ratio - The expected weight or probability of each class, in the order of `counts`.
 * @returns The statistic and its p-value, which is 0 if a class of weight 0 was observed.
 * @throws {@link InputError} If an argument is invalid. The message names the parameter.
 * @example
 * chiSquare([705, 224], [3, 1]).p; // about 0.53
 */
export function chiSquare(counts: readonly number[], ratio: readonly number[]): Fit {
  const observedCounts = parseWeightListArgument("counts", counts);
  const weights = parseWeightListArgument("ratio", ratio);
  if (weights.length !== observedCounts.length) {
    throwArgumentError("ratio", ratio, `the length of counts, ${observedCounts.length}`);
  }
  return statistics.chiSquare(observedCounts, weights);
}
