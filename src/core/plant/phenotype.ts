import {
  getColourFamily,
  isOrangeYellow,
  mixColours,
  type Rgb,
  transferShade,
} from "../math/colour.ts";
import {
  type ExpressionMode,
  type Gene,
  getAlleleNames,
  isImplicitAllele,
  type Pair,
} from "./genes.ts";
import { getAlleles, getExpressionMode } from "./genotype.ts";
import { getMainRing, type Plant, type Ring } from "./plant.ts";

/** The genotype and phenotype of one gene. */
export interface GeneDescription {
  /** The names of both alleles, in alphabetical order. */
  readonly alleles: Pair<string>;
  /** The phenotype: an allele's name, or two such as `red+white` for a blend or stripes. */
  readonly shows: string;
}

export function formatPhenotype([first, second]: Pair<string>, mode: ExpressionMode): string {
  if (mode === "hides" || first === second) return first;
  return first < second ? `${first}+${second}` : `${second}+${first}`;
}

/** Descriptions, odds and counts all take the name of a phenotype from here. */
export function describeGene(plant: Plant, gene: Gene): GeneDescription {
  const [first, second] = getAlleleNames(getAlleles(plant, gene));
  return {
    alleles: first < second ? [first, second] : [second, first],
    shows: formatPhenotype([first, second], getExpressionMode(plant, gene)),
  };
}

export function getPhenotypeName(plant: Plant, gene: Gene): string {
  return describeGene(plant, gene).shows;
}

/** Whether both alleles of `gene` are implicit, so that a listing of genotypes can leave it out. */
export function isImplicitGenotype(plant: Plant, gene: Gene): boolean {
  return getAlleleNames(getAlleles(plant, gene)).every((name) => isImplicitAllele(gene, name));
}

/** Returns the name of the allele that `plant` carries without expressing it, if there is one. */
export function getHiddenAlleleName(plant: Plant, gene: Gene): string | undefined {
  const [first, second] = getAlleleNames(getAlleles(plant, gene));
  return first !== second && getExpressionMode(plant, gene) === "hides" ? second : undefined;
}

/** Returns the displayed colour of the petals of `ring`, and their stripe colour or null. */
export function getRingColours(plant: Plant, ring: Ring): readonly [Rgb, Rgb | null] {
  const carried = plant.carried.colour;
  if (!carried || carried.mode === "hides") return [ring.colour, null];
  const mainColour = getMainRing(plant).colour;
  if (getColourFamily(ring.colour) !== getColourFamily(mainColour)) return [ring.colour, null];
  if (carried.mode === "stripes") {
    return [ring.colour, transferShade(ring.colour, mainColour, carried.allele)];
  }
  return [transferShade(ring.colour, mainColour, mixColours(mainColour, carried.allele)), null];
}

/** Names the displayed colour of the main ring: "pink", or "red and white striped". */
export function describePetalColour(plant: Plant): string {
  const [colour, stripeColour] = getRingColours(plant, getMainRing(plant));
  if (!stripeColour) return isOrangeYellow(colour) ? "orange-yellow" : getColourFamily(colour);
  return `${[getColourFamily(colour), getColourFamily(stripeColour)].sort().join(" and ")} striped`;
}
