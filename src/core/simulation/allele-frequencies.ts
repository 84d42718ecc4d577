import { GENE_TABLE, type Gene, getAlleleName } from "../plant/genes.ts";
import { getAlleles } from "../plant/genotype.ts";
import { getLatestIslandInterval } from "./residence.ts";
import type { Specimen } from "./specimen.ts";

export interface AlleleFrequencySeries {
  readonly alleleName: string;
  /** The allele's fraction of all alleles on the island at each sample, or 0 if it was empty. */
  readonly frequencies: readonly number[];
}

export interface AlleleFrequencyHistory {
  /** The tick of the last sample: the last time that a plant sprouted or left the island. */
  readonly lastTick: number;
  /** One series for each allele that is present in any sample, in the gene's order of alleles. */
  readonly series: readonly AlleleFrequencySeries[];
}

/**
 * Computes the allele frequencies of `gene` on the island at `intervalCount + 1` evenly spaced
 * ticks, from 0 to `lastTick`. Both alleles of a plant count while it stood on the island.
 */
export function computeAlleleFrequencies(
  specimens: Iterable<Specimen>,
  gene: Gene,
  intervalCount: number,
): AlleleFrequencyHistory {
  const residences = [...specimens].flatMap((specimen) => {
    const latest = getLatestIslandInterval(specimen);
    return latest ? [...specimen.pastResidences, latest] : [];
  });
  const lastTick = residences.reduce(
    (latest, { startTick, endTick }) => Math.max(latest, endTick ?? startTick),
    0,
  );
  const toSampleIndex = (tick: number): number =>
    tick > 0 ? Math.ceil((tick * intervalCount) / lastTick) : 0;
  const createSamples = (): number[] => new Array<number>(intervalCount + 1).fill(0);

  // Each array first holds the change in count at each sample, then the prefix sums of those.
  const countsByAllele = new Map(
    GENE_TABLE[gene].alleleNames.map((alleleName) => [alleleName, createSamples()]),
  );
  for (const { plant, startTick, endTick } of residences) {
    for (const allele of getAlleles(plant, gene)) {
      const deltas = countsByAllele.get(getAlleleName(allele)) ?? [];
      deltas[toSampleIndex(startTick)]++;
      if (endTick !== null) deltas[toSampleIndex(endTick)]--;
    }
  }
  const totals = createSamples();
  for (const counts of countsByAllele.values()) {
    for (let sampleIndex = 0; sampleIndex <= intervalCount; sampleIndex++) {
      counts[sampleIndex] += counts[sampleIndex - 1] ?? 0;
      totals[sampleIndex] += counts[sampleIndex];
    }
  }
  const series = [...countsByAllele]
    .filter(([, counts]) => counts.some((count) => count > 0))
    .map(([alleleName, counts]) => ({
      alleleName,
      frequencies: counts.map((count, sampleIndex) => count / (totals[sampleIndex] || 1)),
    }));
  return { lastTick, series };
}
