import type { Rgb } from "../math/colour.ts";
import type { RandomSource } from "../math/rng.ts";
import {
  type Allele,
  createAllele,
  GENE_TABLE,
  type Gene,
  type GeneExpression,
  getAlleleName,
  getAlleleNames,
  isColourGene,
  isSameAllele,
  mapGenes,
  type Pair,
} from "../plant/genes.ts";
import { getAlleles, getGeneExpression } from "../plant/genotype.ts";
import { type BreedingContext, createTraitContext, defineTraitRandomStream } from "./context.ts";
import { expressGenotype } from "./expression.ts";
import { type NoiseContext, perturbShade } from "./noise.ts";
import { isGeneLocked } from "./rules.ts";

/**
 * An allele that changed while it passed from a parent to the child.
 *
 * @example
 * const mutation: Mutation = { gene: "colour", parent: 0, from: "red", to: "blue" };
 */
export interface Mutation {
  /** The gene that mutated. */
  readonly gene: Gene;
  /** The parent whose allele mutated: 0 for the first, 1 for the second. */
  readonly parent: 0 | 1;
  /** The name of the parent's allele. */
  readonly from: string;
  /** The name of the allele that the child received. */
  readonly to: string;
}

const RANDOM_STREAM_BY_GENE = mapGenes((gene) =>
  defineTraitRandomStream(gene, GENE_TABLE[gene].lock),
);

interface InheritedGene extends GeneExpression {
  /** The names of the alleles from the first parent and the second, after any mutation. */
  readonly transmittedNames: Pair<string>;
}

/** Picks one of a parent's two alleles. If it mutates, appends a record to `mutations`. */
function transmitAllele(
  { parents, rules }: BreedingContext,
  gene: Gene,
  parentIndex: 0 | 1,
  rng: RandomSource,
  mutations: Mutation[],
): Allele {
  const allele = rng.pick(getAlleles(parents[parentIndex], gene));
  if (!rng.chance(rules.mutation)) return allele;
  const oldName = getAlleleName(allele);
  const newName = rng.pick(GENE_TABLE[gene].alleleNames.filter((name) => name !== oldName));
  mutations.push({ gene, parent: parentIndex, from: oldName, to: newName });
  return createAllele(gene, newName);
}

/** Only the expressed shade changes, so a hidden one reappears as it was last expressed. */
function perturbExpressedShade([first, second]: Pair<Allele>, noise: NoiseContext): Pair<Allele> {
  const shade = perturbShade(first as Rgb, noise);
  return [shade, isSameAllele(first, second) ? shade : second];
}

/** Inherits one gene, appending to `mutations`. A locked gene is copied from the first parent. */
export function inheritGene(
  context: BreedingContext,
  gene: Gene,
  mutations: Mutation[],
): InheritedGene {
  if (isGeneLocked(gene, context.rules)) {
    const expression = getGeneExpression(context.parents[0], gene);
    return { ...expression, transmittedNames: getAlleleNames(expression.alleles) };
  }
  const geneContext = createTraitContext(context, RANDOM_STREAM_BY_GENE[gene]);
  const { rng } = geneContext;
  const transmittedAlleles: Pair<Allele> = [
    transmitAllele(context, gene, 0, rng, mutations),
    transmitAllele(context, gene, 1, rng, mutations),
  ];
  const expression = rng.pick(expressGenotype(gene, transmittedAlleles, context.rules));
  return {
    alleles: isColourGene(gene)
      ? perturbExpressedShade(expression.alleles, geneContext)
      : expression.alleles,
    mode: expression.mode,
    transmittedNames: getAlleleNames(transmittedAlleles),
  };
}
