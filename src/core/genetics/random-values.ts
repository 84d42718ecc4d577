import { type Rgb, shiftShade } from "../math/colour.ts";
import type { RandomSource } from "../math/rng.ts";
import { roundToHundredths } from "../math/scalar.ts";
import type { Substreams } from "../math/substreams.ts";
import {
  type Allele,
  createAllele,
  GENE_TABLE,
  type Gene,
  isColourGene,
  mapGenes,
} from "../plant/genes.ts";
import { NUMERIC_NOTES, type NumericNote, type NumericTrait } from "../plant/traits.ts";

/** Each gene's allele names, repeated by their `wildWeights`, so a uniform pick is weighted. */
const WILD_ALLELE_POOLS = mapGenes((gene) => {
  const { alleleNames, wildWeights } = GENE_TABLE[gene];
  return alleleNames.flatMap((name) => Array<string>(wildWeights[name] ?? 1).fill(name));
});

/** Samples an allele of `gene` at its wild frequency. A colour gets a random shade of its family. */
export function sampleWildAllele<G extends Gene>(gene: G, rng: RandomSource): Allele<G> {
  const pool = WILD_ALLELE_POOLS[gene];
  if (!isColourGene(gene)) return createAllele(gene, rng.pick(pool));
  const offset = [rng.range(-20, 20), rng.range(-0.3, 0.12), rng.range(-0.1, 0.1)] as const;
  return shiftShade(createAllele(gene, rng.pick(pool)) as Rgb, offset, 2) as Allele<G>;
}

/** Samples a uniform number and rounds it to two decimals, which keeps plant strings short. */
export function sampleRounded(rng: RandomSource, min: number, max: number): number {
  return roundToHundredths(rng.range(min, max));
}

type NoteValues = Partial<Record<NumericNote, number>>;
export type NoteRanges = Partial<Record<NumericNote, readonly [min: number, max: number]>>;

/** Samples each note of `ranges` from its own substream, multiplied by its entry in `scales`. */
export function sampleNotes(
  ranges: NoteRanges,
  streams: Substreams,
  scales: NoteValues = {},
): NoteValues {
  const notes: NoteValues = {};
  for (const [key, [min, max]] of Object.entries(ranges)) {
    const name = key as NumericNote;
    const trait: NumericTrait = NUMERIC_NOTES[name];
    const value = streams.create(name).range(min, max) * (scales[name] ?? 1);
    notes[name] = trait.isInteger || max > 10 ? Math.round(value) : roundToHundredths(value);
  }
  return notes;
}
