import { type Allele, type Gene, type GeneExpression, NOTE_GENES } from "../plant/genes.ts";
import { createCarriedAlleles } from "../plant/genotype.ts";
import type { Plant } from "../plant/plant.ts";

/** The resolved genotype of every gene of a plant that is being built. */
export type GeneExpressions = Readonly<Record<Gene, GeneExpression>>;

export function getExpressedAllele<G extends Gene>(
  expressions: GeneExpressions,
  gene: G,
): Allele<G> {
  return expressions[gene].alleles[0] as Allele<G>;
}

/** Adds the note genes and the carried alleles to parts whose flower already matches `expressions`. */
export function assemblePlant(
  { stalk, flower, form }: Pick<Plant, "stalk" | "flower" | "form">,
  expressions: GeneExpressions,
): Plant {
  const plant = { stalk, flower, carried: createCarriedAlleles((gene) => expressions[gene]), form };
  for (const gene of NOTE_GENES) {
    (plant as Record<string, unknown>)[gene] = getExpressedAllele(expressions, gene);
  }
  return plant as Plant;
}
