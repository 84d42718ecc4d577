import { roundToThousandths } from "../math/scalar.ts";
import { computeClusterAddedHeight } from "../morphology/cluster-shape.ts";
import { computeStalkHeight } from "../morphology/skeleton.ts";
import { type Gene, mapGenes } from "../plant/genes.ts";
import { countParts } from "../plant/limits.ts";
import { describeGene, type GeneDescription } from "../plant/phenotype.ts";
import type { Plant } from "../plant/plant.ts";
import { countShownParts } from "../plant/shown-parts.ts";

/**
 * A plant's size and genes, as `describePlant` returns them.
 *
 * @example
 * const { petals, genes }: PlantDescription = describePlant(plant);
 */
export interface PlantDescription {
  /** Number of stem segments in the string. */
  readonly segments: number;
  /** Number of flowers shown, over all stems and inflorescences. */
  readonly flowers: number;
  /** Number of petals, over all flowers. */
  readonly petals: number;
  /** Height of the stalk's highest point plus that of an inflorescence, in string units. */
  readonly height: number;
  /** The alleles and the phenotype of each gene. */
  readonly genes: Readonly<Record<Gene, GeneDescription>>;
}

/** Measures a plant and names its genotypes and phenotypes. */
export function describePlant(plant: Plant): PlantDescription {
  const { flowerCount, petalCount } = countShownParts(plant);
  const genes = mapGenes((gene) => describeGene(plant, gene));
  return {
    segments: countParts(plant).segments,
    flowers: flowerCount,
    petals: petalCount,
    height: roundToThousandths(computeStalkHeight(plant) + computeClusterAddedHeight(plant)),
    genes,
  };
}
