import type { Substreams } from "../math/substreams.ts";
import type { Allele } from "../plant/genes.ts";
import type { Form } from "../plant/traits.ts";
import { type NoteRanges, sampleNotes } from "./random-values.ts";

export type ClusterAllele = Exclude<Allele<"inflorescence">, "solitary">;

/** Ranges for a plant with one cluster. */
// biome-ignore format: one table row per line
const CLUSTER_TYPES: Record<ClusterAllele, readonly NoteRanges[]> = {
  spike: [
    // Tiers as in a sage, large flowers in two ranks as in a gladiolus, and a dense column.
    { florets: [40, 60], clusterlength: [1, 1.4], clusterwidth: [0.7, 0.9], whorls: [5, 8] },
    { florets: [10, 16], clusterlength: [1.3, 1.7], clusterwidth: [0.85, 1], onesided: [0.6, 1], buds: [0.3, 0.4] },
    { florets: [30, 60], clusterlength: [1.2, 1.7], clusterwidth: [0.75, 1], taper: [0.3, 0.8] },
  ],
  raceme: [
    // A spire as in a lupin, a column as in a hyacinth, and an arch as in a bluebell.
    { florets: [35, 65], clusterlength: [1.3, 1.8], clusterwidth: [0.55, 0.75], taper: [0.5, 0.8], buds: [0.25, 0.4] },
    { florets: [20, 45], clusterlength: [0.9, 1.3], clusterwidth: [0.65, 0.85], taper: [0.1, 0.35] },
    { florets: [8, 14], clusterlength: [1.2, 1.7], clusterwidth: [0.55, 0.75], onesided: [0.8, 1], arch: [45, 90] },
  ],
  umbel: [
    // A globe as in an allium, and a dome as in a geranium.
    { florets: [45, 75], clusterlength: [1.5, 1.8], clusterwidth: [0.6, 0.75] },
    { florets: [10, 28], clusterlength: [0.7, 1.1], clusterwidth: [0.65, 0.85] },
  ],
  corymb: [{ florets: [20, 60], clusterlength: [1, 1.8], clusterwidth: [0.55, 0.72] }],
  panicle: [{ florets: [40, 75], clusterlength: [1.1, 1.5], clusterwidth: [0.6, 0.8], taper: [0.6, 0.85] }],
};

/** A floret with more petals than this has proportionally fewer siblings. */
const NOMINAL_PETALS_PER_FLORET = 7;
const MIN_FLORET_COUNT = 7;

/** Samples the cluster notes of a plant with `headCount` clusters. More clusters are smaller. */
export function sampleInflorescenceTraits(
  inflorescence: ClusterAllele,
  headCount: number,
  petalsPerFlower: number,
  streams: Substreams,
): Partial<Form> {
  const ranges = streams.create("cluster.type").pick(CLUSTER_TYPES[inflorescence]);
  const sizeScale = headCount ** -0.25;
  const countScale = Math.min(headCount ** -0.6, NOMINAL_PETALS_PER_FLORET / petalsPerFlower);
  const scales = { clusterlength: sizeScale, clusterwidth: sizeScale, florets: countScale };
  const notes = sampleNotes(ranges, streams, scales);
  return { ...notes, florets: Math.max(notes.florets ?? 0, MIN_FLORET_COUNT) };
}
