import type { Rng } from "../math/rng.ts";
import {
  type Allele,
  type ExpressionMode,
  GENE_TABLE,
  type Gene,
  type GeneExpression,
  getAlleleName,
  type Pair,
} from "../plant/genes.ts";
import { withAlleles } from "../plant/genotype.ts";
import type { Plant } from "../plant/plant.ts";
import { DEFAULT_RULES, type Rules, type Ties } from "./rules.ts";

const EXPRESSION_MODE_BY_TIE_RULE: Record<Ties, ExpressionMode> = {
  coin: "hides",
  blend: "blends",
  stripe: "stripes",
};

/** Returns the mode of two different, equally dominant alleles of `gene` under `ties`. */
export function getCoexpressionMode(gene: Gene, ties: Ties): ExpressionMode {
  return GENE_TABLE[gene].canCoexpress ? EXPRESSION_MODE_BY_TIE_RULE[ties] : "hides";
}

/**
 * Resolves dominance: returns the equally likely expressions of a genotype. Breeding picks one of
 * them and the odds enumerate them, so the two cannot disagree.
 */
export function expressGenotype<A extends Allele>(
  gene: Gene,
  [first, second]: Pair<A>,
  rules: Rules,
): GeneExpression<A>[] {
  const firstName = getAlleleName(first);
  const secondName = getAlleleName(second);
  const isFirstRecessive = rules.recessive[gene].includes(firstName);
  if (isFirstRecessive !== rules.recessive[gene].includes(secondName)) {
    return [{ alleles: isFirstRecessive ? [second, first] : [first, second], mode: "hides" }];
  }
  const mode = firstName === secondName ? "hides" : getCoexpressionMode(gene, rules.ties);
  return [
    { alleles: [first, second], mode },
    { alleles: [second, first], mode },
  ];
}

/** Replaces both alleles of `gene`. Draws one value from `rng`, which decides a tie. */
export function setAlleles<G extends Gene>(
  plant: Plant,
  gene: G,
  alleles: Pair<Allele<G>>,
  rng: Rng,
  rules: Rules = DEFAULT_RULES,
): Plant {
  const expression = rng.pick(expressGenotype(gene, alleles, rules));
  return withAlleles(plant, gene, expression.alleles, expression.mode);
}
