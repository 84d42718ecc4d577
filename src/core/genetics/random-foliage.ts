import { type Rgb, shiftShade } from "../math/colour.ts";
import type { RandomSource } from "../math/rng.ts";
import type { Substreams } from "../math/substreams.ts";
import type { Allele } from "../plant/genes.ts";
import type { Form } from "../plant/traits.ts";
import { type NoteRanges, sampleNotes } from "./random-values.ts";

const LEAF_COLOURS: readonly Rgb[] = [
  [0.27, 0.55, 0.22],
  [0.18, 0.45, 0.2],
  [0.4, 0.62, 0.2],
  [0.3, 0.56, 0.4],
];

/** A clump shares this many leaves between its stems. */
const MAX_CLUMP_LEAF_COUNT = 18;

// biome-ignore format: one table row per line
const FOLIAGE_TYPES: Record<Allele<"leaf">, readonly NoteRanges[]> = {
  simple: [
    // Basal straps, a fan of swords, and a rosette of spoons.
    { leaves: [5, 10], leafsize: [1, 1.45], leafwidth: [0.07, 0.18], droop: [0.15, 0.5], climb: [0, 0.08] },
    { leaves: [5, 8], leafsize: [1.2, 1.5], leafwidth: [0.07, 0.12], droop: [0.05, 0.25], climb: [0, 0], fan: [1, 1] },
    { leaves: [7, 11], leafsize: [0.7, 0.95], leafwidth: [0.22, 0.36], droop: [0.55, 0.8], climb: [0.05, 0.3], teeth: [0.2, 0.8], widest: [0.6, 0.9] },
    // Stem leaves: hearts, opposite ovals, lances above a rosette, and narrow ones.
    { leaves: [5, 8], leafsize: [0.6, 0.85], leafwidth: [0.55, 0.75], droop: [0.55, 0.85], climb: [0.6, 0.85], teeth: [0, 0.3], widest: [0.02, 0.2] },
    { leaves: [6, 10], leafsize: [0.6, 0.85], leafwidth: [0.35, 0.55], droop: [0.4, 0.7], climb: [0.6, 0.85], teeth: [0, 0.4], opposite: [1, 1] },
    { leaves: [4, 7], leafsize: [0.7, 0.95], leafwidth: [0.26, 0.42], droop: [0.4, 0.7], climb: [0.5, 0.8], rosette: [4, 8] },
    { leaves: [8, 13], leafsize: [0.55, 0.8], leafwidth: [0.14, 0.26], droop: [0.35, 0.7], climb: [0.55, 0.85] },
  ],
  lobed: [
    // Round as in a geranium, palmately cut as in a delphinium, and long as in a poppy.
    { leaves: [7, 10], leafsize: [0.5, 0.62], leafwidth: [0.85, 1], climb: [0.2, 0.5], cut: [0.1, 0.3], petiole: [0.6, 1], variegation: [0, 0.7] },
    { leaves: [6, 9], leafsize: [0.55, 0.72], leafwidth: [0.8, 0.95], climb: [0.4, 0.75], cut: [0.55, 0.8], petiole: [0.4, 0.8], teeth: [0.3, 0.9] },
    { leaves: [6, 10], leafsize: [0.8, 1.1], leafwidth: [0.32, 0.48], climb: [0.15, 0.6], cut: [0.6, 0.9], teeth: [0.2, 0.8] },
  ],
  pinnate: [
    // Broad leaflets as in a rose, a pair with a tendril as in a pea, and fine ones as in a cosmos.
    { leaves: [6, 9], leafsize: [0.8, 1.1], leafwidth: [0.42, 0.62], climb: [0.5, 0.8], leaflets: [5, 7], teeth: [0.1, 0.4] },
    { leaves: [7, 11], leafsize: [0.7, 0.9], leafwidth: [0.35, 0.5], climb: [0.6, 0.85], leaflets: [2, 6] },
    { leaves: [6, 10], leafsize: [0.75, 1], leafwidth: [0.08, 0.2], climb: [0.3, 0.8], leaflets: [7, 11], cut: [0.65, 0.9] },
  ],
  palmate: [
    // Many narrow leaflets as in a lupin, and few broad ones as in a clover.
    { leaves: [6, 10], leafsize: [0.65, 0.9], leafwidth: [0.17, 0.26], climb: [0.3, 0.7], leaflets: [7, 11], petiole: [0.4, 0.9] },
    { leaves: [7, 11], leafsize: [0.6, 0.85], leafwidth: [0.35, 0.55], climb: [0.3, 0.8], leaflets: [3, 5], petiole: [0.2, 0.7], teeth: [0, 0.4] },
  ],
};

function sampleLeafColour(rng: RandomSource): Rgb {
  const offset = [rng.range(-10, 10), rng.range(-0.08, 0.08), rng.range(-0.05, 0.05)] as const;
  return shiftShade(rng.pick(LEAF_COLOURS), offset, 2);
}

/** Samples leaf notes that suit the allele `leaf` on a plant with `stemCount` stems. */
export function sampleLeafNotes(
  leaf: Allele<"leaf">,
  stemCount: number,
  streams: Substreams,
): Partial<Form> {
  const notes = sampleNotes(streams.create("foliage.type").pick(FOLIAGE_TYPES[leaf]), streams);
  return {
    ...notes,
    leaves: Math.min(notes.leaves ?? 0, Math.floor(MAX_CLUMP_LEAF_COUNT / Math.min(stemCount, 3))),
    leafcolour: sampleLeafColour(streams.create("leafcolour")),
  };
}
