import { getCoexpressionMode } from "../genetics/expression.ts";
import { computeMendelianOdds, formatMultiGeneName } from "../genetics/odds.ts";
import type { Rules, Ties } from "../genetics/rules.ts";
import { GENE_TABLE, type Gene, getAlleleName, isColourGene, type Pair } from "../plant/genes.ts";
import { getAlleles, getExpressionMode, withAlleles } from "../plant/genotype.ts";
import { describeGene, describePetalColour, getPhenotypeName } from "../plant/phenotype.ts";
import type { Plant } from "../plant/plant.ts";
import type { Specimen } from "../simulation/specimen.ts";

/** A longer list of choices is reduced to the phenotypes that the cross can produce. */
const MAX_UNFILTERED_PHENOTYPE_CHOICES = 6;

/** A joint phenotype of the counted genes. */
export interface Phenotype {
  /** The key in the odds and in a stored prediction, such as `red+white, heart`. */
  readonly name: string;
  /** Text for the pupil, such as "pink (red and white blended), heart petals". */
  readonly label: string;
  readonly examplePlant: Plant;
}

export interface PhenotypeCount extends Phenotype {
  readonly count: number;
}

/** Names the visible colour. A blend also names its alleles, since other pairs can look the same. */
export function describeColourPhenotype(plant: Plant, gene: Gene): string {
  const { shows, alleles } = describeGene(plant, gene);
  const colourName = describePetalColour(plant);
  const isBlend = shows.includes("+") && getExpressionMode(plant, gene) === "blends";
  if (!isBlend) return colourName;
  if (!alleles.includes(colourName)) return `${colourName} (${alleles.join(" and ")} blended)`;
  const otherName = alleles.find((alleleName) => alleleName !== colourName);
  return otherName === "white"
    ? `pale ${colourName}`
    : `${colourName} with ${otherName} blended in`;
}

export function getJointPhenotype(plant: Plant, genes: readonly Gene[]): Phenotype {
  const names = genes.map((gene) => getPhenotypeName(plant, gene));
  const labels = genes.map((gene, index) =>
    isColourGene(gene)
      ? describeColourPhenotype(plant, gene)
      : `${names[index]} ${GENE_TABLE[gene].phenotypeNoun}`,
  );
  return { name: formatMultiGeneName(names), label: labels.join(", "), examplePlant: plant };
}

/** Counts `seedlings` by their joint phenotype at `genes`, in descending order of count. */
export function countPhenotypes(
  seedlings: readonly Specimen[],
  genes: readonly Gene[],
): PhenotypeCount[] {
  const phenotypes = seedlings.map(({ plant }) => getJointPhenotype(plant, genes));
  return [...Map.groupBy(phenotypes, ({ name }) => name).values()]
    .map((group) => ({ ...group[0], count: group.length }))
    .sort((a, b) => b.count - a.count);
}

/** Returns `plant` homozygous for each parental allele, then with each pair that `ties` co-expresses. */
function listPhenotypeVariants(
  plant: Plant,
  gene: Gene,
  parents: Pair<Plant>,
  ties: Ties,
): Plant[] {
  const parentAlleles = parents.flatMap((parent) => getAlleles(parent, gene));
  const alleles = [...Map.groupBy(parentAlleles, getAlleleName).values()].map(([first]) => first);
  const homozygotes = alleles.map((allele) => withAlleles(plant, gene, [allele, allele]));
  const mode = getCoexpressionMode(gene, ties);
  if (mode === "hides") return homozygotes;
  const heterozygotes = alleles.flatMap((first, index) =>
    alleles.slice(index + 1).map((second) => withAlleles(plant, gene, [first, second], mode)),
  );
  return [...homozygotes, ...heterozygotes];
}

/** Returns the choices of a prediction. Impossible ones are included, so that the list is no hint. */
export function listPhenotypeChoices(
  parents: Pair<Plant>,
  genes: readonly Gene[],
  rules: Rules,
): Phenotype[] {
  // Most beginners expect two colours to blend, so a question on one gene offers the blend.
  const ties = rules.ties === "coin" && genes.length === 1 ? "blend" : rules.ties;
  const variants = genes.reduce<Plant[]>(
    (plants, gene) => plants.flatMap((plant) => listPhenotypeVariants(plant, gene, parents, ties)),
    [parents[0]],
  );
  const choices = variants.map((plant) => getJointPhenotype(plant, genes));
  if (choices.length <= MAX_UNFILTERED_PHENOTYPE_CHOICES) return choices;
  const probabilities = computeMendelianOdds(...parents, genes, rules).phenotypes;
  return choices.filter(({ name }) => name in probabilities);
}
