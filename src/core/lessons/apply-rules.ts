import { expressGenotype } from "../genetics/expression.ts";
import type { Rules } from "../genetics/rules.ts";
import { GENES, type Gene, getAlleleName } from "../plant/genes.ts";
import { getAlleles, getExpressionMode, withAlleles } from "../plant/genotype.ts";
import type { Plant } from "../plant/plant.ts";

/** Returns whether `rules` can express the plant's alleles of `gene` as `plant` shows them. */
export function isExpressionAllowed(plant: Plant, gene: Gene, rules: Rules): boolean {
  const [first, second] = getAlleles(plant, gene);
  if (getAlleleName(first) === getAlleleName(second)) return true;
  return expressGenotype(gene, [first, second], rules).some(
    ({ alleles, mode }) => alleles[0] === first && mode === getExpressionMode(plant, gene),
  );
}

/** Expresses anew, without randomness, each gene of `plant` that `rules` would show differently. */
export function applyExpressionRules(plant: Plant, rules: Rules): Plant {
  return GENES.reduce((result, gene) => {
    if (isExpressionAllowed(result, gene, rules)) return result;
    const [{ alleles, mode }] = expressGenotype(gene, getAlleles(result, gene), rules);
    return withAlleles(result, gene, alleles, mode);
  }, plant);
}
