// The features that distinguish one wild flower from another of the same head and petal shape.
import { type Rgb, shiftShade, toHsv } from "../math/colour.ts";
import type { RandomSource } from "../math/rng.ts";
import type { Substreams } from "../math/substreams.ts";
import type { Allele } from "../plant/genes.ts";
import { type Flower, getMainRing, type Head } from "../plant/plant.ts";
import type { Form } from "../plant/traits.ts";
import { type NoteRanges, sampleNotes } from "./random-values.ts";

const PLAIN: NoteRanges = {};
const SILKY: NoteRanges = { crumple: [0.4, 0.75], crinkle: [0.5, 0.8] };
const WAXY: NoteRanges = { sheen: [0.75, 1] };
const LONG_STAMENS: NoteRanges = { stamens: [0.3, 0.7] };

/** For radial flowers with one or two rings. */
// biome-ignore format: one table row per line
const SINGLE_FLOWER_TYPES: Record<Head, readonly NoteRanges[]> = {
  flat: [PLAIN, PLAIN, { notch: [0.3, 0.6] }, { tube: [0.5, 1] }, { calyx: [0.3, 0.6] }],
  saucer: [PLAIN, SILKY, LONG_STAMENS, { spur: [0.4, 0.8] }, { stamens: [0.3, 0.7], column: [1, 1] }],
  cup: [PLAIN, SILKY, WAXY, LONG_STAMENS],
  bell: [PLAIN, WAXY, { fusion: [0.7, 0.9] }, { stamens: [0.3, 0.7], tube: [0.2, 0.5] }],
  ball: [PLAIN, WAXY],
  trumpet: [PLAIN, LONG_STAMENS, { fusion: [0.75, 0.9] }, { tube: [0.3, 0.7] }],
};

/** For a radial cup of two rings: the falls of an iris. */
const REFLEXED: NoteRanges = { reflex: [0.55, 0.8] };

/** For radial flowers with three rings or more: a rose, a peony and a carnation. */
const DOUBLE_FLOWER_TYPES: readonly NoteRanges[] = [
  PLAIN,
  { roll: [0.5, 0.8] },
  { crumple: [0.4, 0.7] },
  { crumple: [0.3, 0.6], calyx: [0.4, 0.6] },
];

// biome-ignore format: one table row per line
const ZYGOMORPHIC_TYPES: Record<Exclude<Allele<"symmetry">, "radial">, readonly NoteRanges[]> = {
  bilateral: [{ lip: [0.45, 0.8], liptint: [0.7, 1] }, { lip: [0.3, 0.7] }, { lip: [0.4, 0.7], spur: [0.4, 0.8] }],
  lipped: [{ lip: [0.4, 0.7], palate: [1, 1], liptint: [0.7, 1] }, { lip: [0.25, 0.5], fusion: [0.7, 0.9] }, { lip: [0.5, 0.8], liptint: [0.5, 0.9] }],
  keeled: [{ lip: [0.3, 0.8], liptint: [0.6, 1] }, { lip: [0.4, 0.8] }],
};

const MARKING_RANGES: Record<Exclude<Allele<"marking">, "plain">, NoteRanges> = {
  spotted: { reach: [0.5, 0.8] },
  veined: { reach: [0.6, 0.8] },
  blotched: { reach: [0.28, 0.5] },
  edged: { reach: [0.25, 0.4] },
  starred: { reach: [0.25, 0.45] },
};

const PALE_ACCENTS: readonly Rgb[] = [
  [1, 1, 1],
  [1, 0.9, 0.5],
];
const DEEP_ACCENTS: readonly Rgb[] = [
  [0.7, 0.05, 0.3],
  [0.45, 0.15, 0.65],
  [0.8, 0.2, 0.05],
];

function listCorollaTypes(symmetry: Allele<"symmetry">, flower: Flower): readonly NoteRanges[] {
  if (symmetry !== "radial") return ZYGOMORPHIC_TYPES[symmetry];
  const { head, rings } = flower;
  if (rings.length > 2 && head !== "ball") return DOUBLE_FLOWER_TYPES;
  const types = SINGLE_FLOWER_TYPES[head];
  return head === "cup" && rings.length === 2 ? [...types, REFLEXED, REFLEXED] : types;
}

/** Samples a colour that stands out on `petalColour`: paler, or a deeper shade of the same hue. */
function sampleAccentColour(petalColour: Rgb, paleProbability: number, rng: RandomSource): Rgb {
  const [hue, saturation, value] = toHsv(petalColour);
  if (value < 0.4) return rng.pick(PALE_ACCENTS);
  // White, and a darkened yellow, have no clear deeper shade.
  if (saturation < 0.3 || (hue > 35 && hue < 75)) return rng.pick(DEEP_ACCENTS);
  if (rng.chance(paleProbability)) return rng.pick(PALE_ACCENTS);
  return shiftShade(petalColour, [0, 0.3, -0.5], 2);
}

/** Samples the notes of a flower's form and of its marking. */
export function sampleCorollaNotes(
  flower: Flower,
  symmetry: Allele<"symmetry">,
  marking: Allele<"marking">,
  streams: Substreams,
): Partial<Form> {
  const { colour } = getMainRing({ flower });
  const ranges = streams.create("corolla.type").pick(listCorollaTypes(symmetry, flower));
  const lipNotes = ranges.liptint && {
    lipcolour: sampleAccentColour(colour, 0.8, streams.create("lipcolour")),
  };
  const paleProbability = marking === "edged" || marking === "starred" ? 0.85 : 0.15;
  const markingNotes = marking !== "plain" && {
    ...sampleNotes(MARKING_RANGES[marking], streams),
    markcolour: sampleAccentColour(colour, paleProbability, streams.create("markcolour")),
  };
  return { ...sampleNotes(ranges, streams), ...lipNotes, ...markingNotes };
}
