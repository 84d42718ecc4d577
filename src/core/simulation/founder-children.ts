import { formatGenotype, type Gene } from "../plant/genes.ts";
import { describeGene, getPhenotypeName } from "../plant/phenotype.ts";
import type { Garden } from "./garden.ts";
import { FOUNDER_IDS, type ParentSnapshot } from "./specimen.ts";
import { getSpecimen } from "./specimen-registry.ts";

/**
 * Counts the children of the two founders by their phenotype of `gene` at birth. A child is left
 * out if either founder's genotype has been edited since, because other odds applied to it.
 */
export function countFounderChildren(garden: Garden, gene: Gene): Map<string, number> {
  const getGenotype = ({ plant }: ParentSnapshot): string =>
    formatGenotype(describeGene(plant, gene).alleles);
  const isUnchanged = (parent: ParentSnapshot): boolean =>
    getGenotype(parent) === getGenotype(getSpecimen(garden, parent.id));
  const counts = new Map<string, number>();
  for (const id of garden.childIdsByParent.get(FOUNDER_IDS[0]) ?? []) {
    const { birth, originalPlant } = getSpecimen(garden, id);
    const isChildOfBoth = birth?.parents.some((parent) => parent.id === FOUNDER_IDS[1]);
    if (!isChildOfBoth || !birth?.parents.every(isUnchanged)) continue;
    const phenotype = getPhenotypeName(originalPlant, gene);
    counts.set(phenotype, (counts.get(phenotype) ?? 0) + 1);
  }
  return counts;
}
