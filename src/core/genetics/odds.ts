import { InputError } from "../plant/errors.ts";
import {
  type Allele,
  createAllele,
  formatGenotype,
  GENE_TABLE,
  type Gene,
  getAlleleName,
  getAlleleNames,
  isSameAllele,
  type Pair,
} from "../plant/genes.ts";
import { getAlleles, withAlleles } from "../plant/genotype.ts";
import { describeGene, formatPhenotype } from "../plant/phenotype.ts";
import type { Plant } from "../plant/plant.ts";
import { expressGenotype } from "./expression.ts";
import { isGeneLocked, type PartialRules, type Rules, resolveRules } from "./rules.ts";

/**
 * Probabilities by name, without zeros. They are in descending order, except for a 1:2:1 ratio.
 *
 * @example
 * const chances: Chances = { red: 0.75, white: 0.25 };
 */
export type Chances = Readonly<Record<string, number>>;

/**
 * The exact distribution of a cross's children. Names for several genes are joined: `red, heart`.
 *
 * @example
 * const { phenotypes }: Odds = odds(first, second).colour;
 */
export interface Odds {
  /** By genotype, such as `red/white`. */
  readonly genotypes: Chances;
  /** By phenotype, such as `red`, or `red+white` for a blend or stripes. */
  readonly phenotypes: Chances;
}

/** One phenotype that the genotype of a cell can have. */
export interface PunnettOutcome {
  /** The name of the phenotype. */
  readonly phenotype: string;
  /** The probability within the cell. It is less than 1 where a tie is decided at random. */
  readonly probability: number;
  /** The first parent with the cell's alleles, as an illustration of the phenotype. */
  readonly plant: Plant;
}

/** The result of one pair of gametes. */
export interface PunnettCell {
  /** The name of the genotype. */
  readonly genotype: string;
  /** Its phenotypes, whose probabilities sum to 1. */
  readonly outcomes: readonly PunnettOutcome[];
}

/**
 * A Punnett square. All cells are equally likely.
 *
 * @example
 * const { rows, cells }: Punnett = punnett(first, second, ["colour"]);
 */
export interface Punnett {
  /** The first parent's gametes: an allele name for each gene, or its genotype if it is locked. */
  readonly rows: readonly (readonly string[])[];
  /** The second parent's gametes, with `none` for a locked gene. */
  readonly columns: readonly (readonly string[])[];
  /** The cells, indexed by row and then by column. */
  readonly cells: readonly (readonly PunnettCell[])[];
}

/** Joins the genotype or phenotype names of several genes: `red, heart`. */
export function formatMultiGeneName(names: readonly string[]): string {
  return names.join(", ");
}

/** Names the joint genotype and phenotype of `plant` at `genes`, as the keys of `Odds` do. */
export function getJointGenotypeAndPhenotype(
  plant: Plant,
  genes: readonly Gene[],
): { genotype: string; phenotype: string } {
  const descriptions = genes.map((gene) => describeGene(plant, gene));
  return {
    genotype: formatMultiGeneName(descriptions.map(({ alleles }) => formatGenotype(alleles))),
    phenotype: formatMultiGeneName(descriptions.map(({ shows }) => shows)),
  };
}

/** Lists the equally likely gametes of `parent`, each with one allele for each of `genes`. */
function listGametes(parent: Plant, genes: readonly Gene[]): Allele[][] {
  return genes.reduce<Allele[][]>(
    (gametes, gene) =>
      gametes.flatMap((gamete) => getAlleles(parent, gene).map((allele) => [...gamete, allele])),
    [[]],
  );
}

function createPunnettCell(
  firstParent: Plant,
  genes: readonly Gene[],
  [egg, pollen]: Pair<Allele[]>,
  rules: Rules,
): PunnettCell {
  // One child for each equally likely expression. A locked gene keeps the first parent's alleles.
  let children = [firstParent];
  for (const [index, gene] of genes.entries()) {
    if (isGeneLocked(gene, rules)) continue;
    const expressions = expressGenotype(gene, [egg[index], pollen[index]], rules);
    // The expressions of a homozygote are identical, so one is enough.
    if (isSameAllele(egg[index], pollen[index])) expressions.length = 1;
    const nextChildren: Plant[] = [];
    for (const child of children) {
      for (const { alleles, mode } of expressions) {
        nextChildren.push(withAlleles(child, gene, alleles, mode));
      }
    }
    children = nextChildren;
  }
  const childNames = children.map((child) => getJointGenotypeAndPhenotype(child, genes));
  const outcomes = new Map<string, PunnettOutcome>();
  for (const [index, { phenotype }] of childNames.entries()) {
    const existing = outcomes.get(phenotype);
    const probability = (existing?.probability ?? 0) + 1 / children.length;
    outcomes.set(phenotype, { phenotype, probability, plant: existing?.plant ?? children[index] });
  }
  return { genotype: childNames[0].genotype, outcomes: [...outcomes.values()] };
}

/** Builds the Punnett square of a cross, for the children in which no allele mutates. */
export function punnett(
  first: Plant,
  second: Plant,
  genes: readonly Gene[],
  rules?: PartialRules,
): Punnett {
  const resolvedRules = resolveRules(rules);
  const eggs = listGametes(first, genes);
  const pollenGrains = listGametes(second, genes);
  const nameGamete = (gamete: Allele[], getLockedName: (gene: Gene) => string): string[] =>
    genes.map((gene, index) =>
      isGeneLocked(gene, resolvedRules) ? getLockedName(gene) : getAlleleName(gamete[index]),
    );
  return {
    rows: eggs.map((egg) =>
      nameGamete(egg, (gene) => getJointGenotypeAndPhenotype(first, [gene]).genotype),
    ),
    columns: pollenGrains.map((pollen) => nameGamete(pollen, () => "none")),
    cells: eggs.map((egg) =>
      pollenGrains.map((pollen) => createPunnettCell(first, genes, [egg, pollen], resolvedRules)),
    ),
  };
}

type Distribution = Map<string, number>;
type OffspringDistributions = Readonly<Record<keyof Odds, Distribution>>;

/** With mutation every genotype is possible, so their number grows quickly with that of genes. */
const MAX_JOINT_GENOTYPE_COUNT = 500_000;

function addProbability(distribution: Distribution, name: string, probability: number): void {
  if (probability > 0) distribution.set(name, (distribution.get(name) ?? 0) + probability);
}

/** The distribution of the allele that `parent` transmits, as `transmitAllele` samples it. */
function getGameteDistribution(parent: Plant, gene: Gene, mutationRate: number): Distribution {
  const { alleleNames } = GENE_TABLE[gene];
  const mutantProbability = mutationRate / (alleleNames.length - 1);
  const distribution: Distribution = new Map();
  for (const parentName of getAlleleNames(getAlleles(parent, gene))) {
    for (const name of alleleNames) {
      const probability = name === parentName ? 1 - mutationRate : mutantProbability;
      addProbability(distribution, name, probability / 2);
    }
  }
  return distribution;
}

function getGeneDistributions(
  first: Plant,
  second: Plant,
  gene: Gene,
  rules: Rules,
): OffspringDistributions {
  const genotypes: Distribution = new Map();
  const phenotypes: Distribution = new Map();
  if (isGeneLocked(gene, rules)) {
    const { alleles, shows } = describeGene(first, gene);
    return {
      genotypes: genotypes.set(formatGenotype(alleles), 1),
      phenotypes: phenotypes.set(shows, 1),
    };
  }
  const pollenDistribution = getGameteDistribution(second, gene, rules.mutation);
  for (const [egg, eggProbability] of getGameteDistribution(first, gene, rules.mutation)) {
    for (const [pollen, pollenProbability] of pollenDistribution) {
      const probability = eggProbability * pollenProbability;
      addProbability(genotypes, formatGenotype([egg, pollen]), probability);
      const genotype = [createAllele(gene, egg), createAllele(gene, pollen)] as const;
      const expressions = expressGenotype(gene, genotype, rules);
      for (const { alleles, mode } of expressions) {
        const phenotype = formatPhenotype(getAlleleNames(alleles), mode);
        addProbability(phenotypes, phenotype, probability / expressions.length);
      }
    }
  }
  return { genotypes, phenotypes };
}

/** Genes assort independently, so their joint distribution is the product of theirs. */
function multiplyDistributions(left: Distribution, right: Distribution): Distribution {
  const product: Distribution = new Map();
  for (const [leftName, leftProbability] of left) {
    for (const [rightName, rightProbability] of right) {
      const name = formatMultiGeneName([leftName, rightName]);
      addProbability(product, name, leftProbability * rightProbability);
    }
  }
  return product;
}

function toChances(distribution: Distribution): Chances {
  const sorted = [...distribution].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  // By convention, the heterozygote is listed between the two homozygotes: 1:2:1.
  const isHeterozygoteFirst =
    sorted.length === 3 && sorted[0][1] === 0.5 && /[/+]/.test(sorted[0][0]);
  return Object.fromEntries(isHeterozygoteFirst ? [sorted[1], sorted[0], sorted[2]] : sorted);
}

/** Computes the exact odds of `genes` together under `rules`, with locks and mutation. */
export function computeOdds(
  first: Plant,
  second: Plant,
  genes: readonly Gene[],
  rules: Rules,
): Odds {
  const distributions = genes.map((gene) => getGeneDistributions(first, second, gene, rules));
  const genotypeCount = distributions.reduce((count, { genotypes }) => count * genotypes.size, 1);
  if (genotypeCount > MAX_JOINT_GENOTYPE_COUNT) {
    throw new InputError(
      `genes have ${genotypeCount} joint genotypes: expected at most ${MAX_JOINT_GENOTYPE_COUNT}. Pass fewer genes, or a mutation rate of 0.`,
    );
  }
  const getChances = (key: keyof Odds): Chances =>
    toChances(distributions.map((entry) => entry[key]).reduce(multiplyDistributions));
  return { genotypes: getChances("genotypes"), phenotypes: getChances("phenotypes") };
}

/**
 * Computes the odds among children in which none of `genes` mutated, as in a Punnett square. Each
 * probability is a dyadic rational, so it is exact as a floating-point number.
 */
export function computeMendelianOdds(
  first: Plant,
  second: Plant,
  genes: readonly Gene[],
  rules: Rules,
): Odds {
  return computeOdds(first, second, genes, { ...rules, mutation: 0 });
}

/** Returns the probability that a child has a mutation in at least one of `genes`. */
export function getMutantProbability(genes: readonly Gene[], rules: Rules): number {
  const alleleCount = 2 * genes.filter((gene) => !isGeneLocked(gene, rules)).length;
  return 1 - (1 - rules.mutation) ** alleleCount;
}

/** Formats `probability` to three significant digits, or two below 1%: `74.3%`, `0.25%`. */
export function formatPercentage(probability: number): string {
  return `${Number((100 * probability).toPrecision(probability < 0.01 ? 2 : 3))}%`;
}

/** Returns the smallest power of two that makes all of `probabilities` integers. */
function findCommonDenominator(probabilities: readonly number[]): number {
  let denominator = 1;
  while (!probabilities.every((probability) => Number.isInteger(probability * denominator))) {
    denominator *= 2;
  }
  return denominator;
}

/** Formats a probability from `computeMendelianOdds` in lowest terms: `9/16`. */
export function formatFraction(probability: number): string {
  const denominator = findCommonDenominator([probability]);
  return denominator === 1 ? String(probability) : `${probability * denominator}/${denominator}`;
}

/** Formats `chances` as a ratio of the smallest integers, in their own order: `9:3:3:1`. */
export function formatRatio(chances: Chances): string {
  const probabilities = Object.values(chances);
  const denominator = findCommonDenominator(probabilities);
  return probabilities.map((probability) => probability * denominator).join(":");
}
