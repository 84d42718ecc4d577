import {
  type Allele,
  type ExpressionMode,
  GENES,
  type Gene,
  isImplicitAllele,
  mapGenes,
  type Pair,
} from "../plant/genes.ts";
import { getAlleles, getExpressionMode } from "../plant/genotype.ts";
import { describeGene, getHiddenAlleleName } from "../plant/phenotype.ts";
import type { Plant } from "../plant/plant.ts";
import type { Permissions } from "./settings.ts";
import type { PlantId } from "./specimen.ts";

/** A plant to display. It has no `id` if it is not in the garden, like a child in a litter. */
export interface PlantWithOptionalId {
  readonly plant: Plant;
  readonly id?: PlantId;
}

/** One gene of a plant, without what a lesson conceals. */
export interface VisibleGeneDescription {
  /** One allele name, or two such as `red+white` where both are expressed. */
  readonly phenotype: string;
  readonly mode: ExpressionMode;
  /** The expressed allele, then the other. Null while the other is concealed. */
  readonly alleles: Pair<Allele> | null;
  /** Both allele names in alphabetical order. Null while one is concealed. */
  readonly alleleNames: Pair<string> | null;
  /** The name of the unexpressed allele. Null if there is none, or while it is concealed. */
  readonly hiddenAlleleName: string | null;
}

/** Returns whether a lesson conceals the hidden alleles of the plant with `id`. */
export function areAllelesConcealed(
  permissions: Permissions,
  { id }: Pick<PlantWithOptionalId, "id">,
): boolean {
  return permissions.concealAlleles && !(id && permissions.revealedIds.includes(id));
}

export function getVisibleGeneDescriptions(
  permissions: Permissions,
  subject: PlantWithOptionalId,
): Record<Gene, VisibleGeneDescription> {
  const { plant } = subject;
  return mapGenes((gene) => {
    const { shows: phenotype, alleles: alleleNames } = describeGene(plant, gene);
    const mode = getExpressionMode(plant, gene);
    if (mode === "hides" && areAllelesConcealed(permissions, subject)) {
      return { phenotype, mode, alleles: null, alleleNames: null, hiddenAlleleName: null };
    }
    const hiddenAlleleName = getHiddenAlleleName(plant, gene) ?? null;
    return { phenotype, mode, alleles: getAlleles(plant, gene), alleleNames, hiddenAlleleName };
  });
}

/** Lists all genes but the supplementary ones that show their default and visibly hide nothing. */
export function listNotableGenes(
  geneViews: Readonly<Record<Gene, VisibleGeneDescription>>,
): Gene[] {
  return GENES.filter((gene) => {
    const { phenotype, hiddenAlleleName } = geneViews[gene];
    return hiddenAlleleName !== null || !isImplicitAllele(gene, phenotype);
  });
}

/** Returns the plant for a string, link or export: without its hidden alleles while concealed. */
export function stripConcealedAlleles(
  permissions: Permissions,
  subject: PlantWithOptionalId,
): Plant {
  const { plant } = subject;
  if (!areAllelesConcealed(permissions, subject)) return plant;
  const expressedEntries = Object.entries(plant.carried).filter(
    ([gene]) => getExpressionMode(plant, gene as Gene) !== "hides",
  );
  return { ...plant, carried: Object.fromEntries(expressedEntries) };
}
