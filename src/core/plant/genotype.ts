import { type Rgb, transferShade } from "../math/colour.ts";
import {
  type Allele,
  type ExpressionMode,
  GENE_TABLE,
  GENES,
  type Gene,
  type GeneExpression,
  getAlleleName,
  isSameAllele,
  type Pair,
} from "./genes.ts";
import { type Carried, type CarriedAllele, getMainRing, type Plant, type Ring } from "./plant.ts";

type MutableCarriedAlleles = Partial<Record<Gene, Allele | CarriedAllele>>;

/** Reads the allele that `container` (a plant, flower or ring) stores under the name `gene`. */
export function getStoredAllele<G extends Gene>(container: object, gene: G): Allele<G> {
  return (container as Record<G, Allele<G>>)[gene];
}

export function getFirstAllele<G extends Gene>(plant: Plant, gene: G): Allele<G> {
  const { location } = GENE_TABLE[gene];
  if (location === "ring") return getStoredAllele(getMainRing(plant), gene);
  return getStoredAllele(location === "flower" ? plant.flower : plant, gene);
}

/** Returns the second allele of `gene`, or undefined if `plant.carried` has none. */
export function getCarriedAllele<G extends Gene>(plant: Plant, gene: G): Allele<G> | undefined {
  const entry: unknown = plant.carried[gene];
  const allele = GENE_TABLE[gene].canCoexpress
    ? (entry as CarriedAllele | undefined)?.allele
    : entry;
  return allele as Allele<G> | undefined;
}

/** Returns the expressed allele of `gene`, then the carried one. */
export function getAlleles<G extends Gene>(plant: Plant, gene: G): Pair<Allele<G>> {
  const first = getFirstAllele(plant, gene);
  return [first, getCarriedAllele(plant, gene) ?? first];
}

export function getExpressionMode(plant: Plant, gene: Gene): ExpressionMode {
  if (!GENE_TABLE[gene].canCoexpress) return "hides";
  return (plant.carried[gene] as CarriedAllele | undefined)?.mode ?? "hides";
}

export function getGeneExpression(plant: Plant, gene: Gene): GeneExpression {
  return { alleles: getAlleles(plant, gene), mode: getExpressionMode(plant, gene) };
}

/** Sets the entry of `gene` in `carried`. A homozygous gene gets no entry. */
function addCarriedAllele(
  carried: MutableCarriedAlleles,
  gene: Gene,
  { alleles, mode }: GeneExpression,
): void {
  if (isSameAllele(alleles[0], alleles[1])) return;
  carried[gene] = GENE_TABLE[gene].canCoexpress ? { mode, allele: alleles[1] } : alleles[1];
}

/** Builds `Plant.carried` from the expression of each gene. */
export function createCarriedAlleles(getExpression: (gene: Gene) => GeneExpression): Carried {
  const carried: MutableCarriedAlleles = {};
  for (const gene of GENES) addCarriedAllele(carried, gene, getExpression(gene));
  return carried as Carried;
}

/**
 * Returns a ring's allele after the main ring's changes from `oldMain` to `newMain`. A ring whose
 * allele has the name of `oldMain` follows it, keeping its relative shade. Any other is unchanged.
 */
export function syncRingAlleleWithMainRing<A extends Allele>(
  ringAllele: A,
  oldMain: A,
  newMain: A,
): A {
  if (getAlleleName(ringAllele) !== getAlleleName(oldMain)) return ringAllele;
  if (typeof ringAllele === "string") return newMain;
  return transferShade(ringAllele, oldMain as Rgb, newMain as Rgb) as A;
}

/** Replaces the first allele of `gene`. For a ring gene, inner rings follow the main ring. */
function withExpressedAllele(plant: Plant, gene: Gene, allele: Allele): Plant {
  const { location } = GENE_TABLE[gene];
  if (location === "note") return { ...plant, [gene]: allele };
  if (location === "flower") return { ...plant, flower: { ...plant.flower, [gene]: allele } };
  const oldMain = getFirstAllele(plant, gene);
  const updateRing = (ring: Ring): Ring => ({
    ...ring,
    [gene]: syncRingAlleleWithMainRing(getStoredAllele(ring, gene), oldMain, allele),
  });
  return { ...plant, flower: { ...plant.flower, rings: plant.flower.rings.map(updateRing) } };
}

/** Returns `plant` expressing `alleles[0]` and carrying `alleles[1]`, regardless of dominance. */
export function withAlleles<G extends Gene>(
  plant: Plant,
  gene: G,
  alleles: Pair<Allele<G>>,
  mode: ExpressionMode = "hides",
): Plant {
  const carried: MutableCarriedAlleles = { ...plant.carried };
  delete carried[gene];
  addCarriedAllele(carried, gene, { alleles, mode });
  return { ...withExpressedAllele(plant, gene, alleles[0]), carried: carried as Carried };
}

/** Returns a plant with the same phenotype that carries only its co-expressed second alleles. */
export function withoutHiddenAlleles(plant: Plant): Plant {
  const coexpressedEntries = Object.entries(plant.carried).filter(
    ([gene]) => getExpressionMode(plant, gene as Gene) !== "hides",
  );
  return { ...plant, carried: Object.fromEntries(coexpressedEntries) };
}
