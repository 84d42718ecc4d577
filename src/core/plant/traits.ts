import type { Rgb } from "../math/colour.ts";
import type { NumericRange } from "../math/range.ts";

export const LOCKABLE_PLANT_PARTS = ["stalk", "leaves", "flower", "colour"] as const;

/**
 * A part of a plant that breeding can copy unchanged, with its genes, from the first parent.
 *
 * @example
 * const locks: Lock[] = ["stalk", "leaves"];
 * breed(first, second, rng, { locks });
 */
export type Lock = (typeof LOCKABLE_PLANT_PARTS)[number];

export interface NumericTrait extends NumericRange {
  /** The trait's name in controls and messages. */
  readonly label: string;
  /** Outside this range noise is biased back toward it, so unselected lines do not drift away. */
  readonly typicalRange: readonly [min: number, max: number];
  /** The lock that copies this trait from the first parent. */
  readonly lock: Lock;
  /** The standard deviation at the default noise: a fraction of the value, or in its own unit. */
  readonly noise: { readonly relative: number } | { readonly absolute: number };
  /** Descriptions of a plant with a lower value and with a higher one. */
  readonly comparatives: readonly [lower: string, higher: string];
}

interface NumericNoteTrait extends NumericTrait {
  readonly defaultValue: number;
}

type TraitDefinitionTuple = [
  label: string,
  min: number,
  max: number,
  typicalRange: NumericTrait["typicalRange"],
  lock: Lock,
  noise: NumericTrait["noise"],
  ...comparatives: NumericTrait["comparatives"],
];

function defineTrait(...row: TraitDefinitionTuple): NumericTrait {
  const [label, min, max, typicalRange, lock, noise, ...comparatives] = row;
  return { label, min, max, isInteger: false, typicalRange, lock, noise, comparatives };
}

function defineNumericNoteTrait(
  defaultValue: number,
  ...row: TraitDefinitionTuple
): NumericNoteTrait {
  return { ...defineTrait(...row), defaultValue };
}

const SIZE_TRAIT_BREEDING_NOISE = { relative: 0.05 };
const ANGLE_TRAIT_BREEDING_NOISE = { absolute: 1.5 };
const UNIT_RANGE_TRAIT_BREEDING_NOISE = { absolute: 0.025 };

// The columns of these tables are those of `TraitDefinitionTuple`.
// biome-ignore format: one table row per line
export const STALK_TRAITS = {
  angle: defineTrait("Angle", -360, 360, [-70, 70], "stalk", ANGLE_TRAIT_BREEDING_NOISE, "leaning left", "leaning right"),
  width: defineTrait("Stem width", 0.001, 2, [0.02, 0.12], "stalk", SIZE_TRAIT_BREEDING_NOISE, "thinner stem", "thicker stem"),
  length: defineTrait("Stem length", 0.01, 10, [1.8, 3.2], "stalk", SIZE_TRAIT_BREEDING_NOISE, "shorter stem", "longer stem"),
  curve: defineTrait("Curve", -360, 360, [-60, 60], "stalk", ANGLE_TRAIT_BREEDING_NOISE, "curving left", "curving right"),
} as const;

// biome-ignore format: one table row per line
export const FLOWER_TRAITS = {
  centreSize: defineTrait("Centre size", 0, 2, [0, 0.3], "flower", SIZE_TRAIT_BREEDING_NOISE, "smaller centre", "larger centre"),
} as const;

// biome-ignore format: one table row per line
export const RING_TRAITS = {
  size: defineTrait("Petal size", 0.01, 5, [0.32, 0.95], "flower", SIZE_TRAIT_BREEDING_NOISE, "smaller petals", "larger petals"),
  count: { ...defineTrait("Petals", 0, 200, [4, 30], "flower", SIZE_TRAIT_BREEDING_NOISE, "fewer petals", "more petals"), isInteger: true },
  colourVariation: defineTrait("Colour variation", 0, 1, [0, 0.3], "colour", { absolute: 0.01 }, "more even colour", "more mottled colour"),
} as const;

/** Notes that hold one number, such as `(leaves,6)`. The first value of each row is its default. */
// biome-ignore format: one table row per line
export const NUMERIC_NOTES = {
  twist: defineNumericNoteTrait(-60, "Fork twist", -180, 180, [-180, 180], "stalk", ANGLE_TRAIT_BREEDING_NOISE, "less twisted forks", "more twisted forks"),
  nod: defineNumericNoteTrait(20, "Nod", 0, 180, [0, 60], "stalk", { absolute: 2.5 }, "more upright heads", "more nodding heads"),
  florets: { ...defineNumericNoteTrait(30, "Florets", 1, 400, [6, 120], "stalk", SIZE_TRAIT_BREEDING_NOISE, "fewer florets", "more florets"), isInteger: true },
  clusterlength: defineNumericNoteTrait(1.2, "Cluster length", 0.1, 5, [0.6, 1.8], "stalk", SIZE_TRAIT_BREEDING_NOISE, "shorter clusters", "longer clusters"),
  clusterwidth: defineNumericNoteTrait(0.7, "Cluster width", 0.05, 3, [0.4, 1], "stalk", SIZE_TRAIT_BREEDING_NOISE, "narrower clusters", "wider clusters"),
  taper: defineNumericNoteTrait(0.45, "Cluster taper", 0, 1, [0.1, 0.85], "stalk", UNIT_RANGE_TRAIT_BREEDING_NOISE, "blunter clusters", "more pointed clusters"),
  buds: defineNumericNoteTrait(0.2, "Buds", 0, 1, [0, 0.45], "stalk", UNIT_RANGE_TRAIT_BREEDING_NOISE, "fewer buds", "more buds"),
  faded: defineNumericNoteTrait(0.05, "Faded florets", 0, 1, [0, 0.15], "stalk", { absolute: 0.01 }, "fewer faded florets", "more faded florets"),
  onesided: defineNumericNoteTrait(0, "One-sidedness", 0, 1, [0, 1], "stalk", UNIT_RANGE_TRAIT_BREEDING_NOISE, "florets all round", "florets on one side"),
  whorls: { ...defineNumericNoteTrait(0, "Whorls", 0, 16, [0, 10], "stalk", { absolute: 0.15 }, "fewer whorls", "more whorls"), isInteger: true },
  arch: defineNumericNoteTrait(8, "Arch", 0, 180, [0, 90], "stalk", ANGLE_TRAIT_BREEDING_NOISE, "straighter clusters", "more arching clusters"),
  stems: { ...defineNumericNoteTrait(1, "Stems", 1, 16, [1, 5], "stalk", { absolute: 0.15 }, "fewer stems", "more stems"), isInteger: true },
  splay: defineNumericNoteTrait(22, "Stem splay", 0, 80, [12, 40], "stalk", ANGLE_TRAIT_BREEDING_NOISE, "more upright stems", "more splayed stems"),
  leaves: { ...defineNumericNoteTrait(5, "Leaves", 0, 24, [3, 11], "leaves", { absolute: 0.25 }, "fewer leaves", "more leaves"), isInteger: true },
  leafsize: defineNumericNoteTrait(0.75, "Leaf size", 0.05, 5, [0.5, 1.4], "leaves", SIZE_TRAIT_BREEDING_NOISE, "smaller leaves", "larger leaves"),
  leafwidth: defineNumericNoteTrait(0.36, "Leaf width", 0.03, 1.2, [0.08, 0.45], "leaves", SIZE_TRAIT_BREEDING_NOISE, "narrower leaves", "broader leaves"),
  droop: defineNumericNoteTrait(0.5, "Leaf droop", 0, 1, [0.15, 0.85], "leaves", UNIT_RANGE_TRAIT_BREEDING_NOISE, "stiffer leaves", "more drooping leaves"),
  teeth: defineNumericNoteTrait(0, "Leaf teeth", 0, 1, [0, 1], "leaves", UNIT_RANGE_TRAIT_BREEDING_NOISE, "smoother leaves", "more toothed leaves"),
  climb: defineNumericNoteTrait(0.75, "Leaf height", 0, 1, [0, 0.85], "leaves", UNIT_RANGE_TRAIT_BREEDING_NOISE, "leaves lower down", "leaves higher up"),
  rosette: { ...defineNumericNoteTrait(0, "Basal leaves", 0, 32, [0, 12], "leaves", { absolute: 0.2 }, "fewer basal leaves", "more basal leaves"), isInteger: true },
  widest: defineNumericNoteTrait(0.35, "Leaf's widest point", 0, 1, [0.05, 0.85], "leaves", UNIT_RANGE_TRAIT_BREEDING_NOISE, "more heart-shaped leaves", "more spoon-shaped leaves"),
  petiole: defineNumericNoteTrait(0, "Petiole length", 0, 3, [0, 1], "leaves", UNIT_RANGE_TRAIT_BREEDING_NOISE, "shorter petioles", "longer petioles"),
  leaflets: { ...defineNumericNoteTrait(7, "Leaflets or lobes", 2, 15, [3, 11], "leaves", { absolute: 0.15 }, "fewer leaflets", "more leaflets"), isInteger: true },
  cut: defineNumericNoteTrait(0.5, "Leaf division", 0, 1, [0.15, 0.9], "leaves", UNIT_RANGE_TRAIT_BREEDING_NOISE, "less divided leaves", "more divided leaves"),
  opposite: defineNumericNoteTrait(0, "Leaf pairing", 0, 1, [0, 1], "leaves", UNIT_RANGE_TRAIT_BREEDING_NOISE, "more alternate leaves", "more opposite leaves"),
  fan: defineNumericNoteTrait(0, "Leaf fan", 0, 1, [0, 1], "leaves", UNIT_RANGE_TRAIT_BREEDING_NOISE, "leaves all round", "leaves in a flatter fan"),
  variegation: defineNumericNoteTrait(0, "Leaf variegation", 0, 1, [0, 0.7], "leaves", UNIT_RANGE_TRAIT_BREEDING_NOISE, "plainer leaves", "more variegated leaves"),
  sepals: defineNumericNoteTrait(0.3, "Sepal size", 0, 1, [0, 0.55], "leaves", UNIT_RANGE_TRAIT_BREEDING_NOISE, "shorter sepals", "longer sepals"),
  petalwidth: defineNumericNoteTrait(1, "Petal width", 0.15, 3, [0.75, 1.45], "flower", SIZE_TRAIT_BREEDING_NOISE, "narrower petals", "broader petals"),
  open: defineNumericNoteTrait(0, "Openness", -1, 1, [-0.12, 0.4], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "more closed flowers", "more open flowers"),
  nest: defineNumericNoteTrait(0.3, "Nesting", 0, 1, [0, 1], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "flatter inner rings", "tighter inner rings"),
  cup: defineNumericNoteTrait(0.3, "Petal cupping", -1, 1, [-0.2, 0.7], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "flatter petals", "more cupped petals"),
  curl: defineNumericNoteTrait(0, "Petal curl", -1, 1, [-0.15, 0.6], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "tips curled in", "tips curled back"),
  ruffle: defineNumericNoteTrait(0.1, "Ruffle", 0, 1, [0, 0.7], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "smoother petals", "more ruffled petals"),
  crumple: defineNumericNoteTrait(0.1, "Crumple", 0, 1, [0, 0.7], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "neater petals", "more crumpled petals"),
  roll: defineNumericNoteTrait(0, "Rolled edges", 0, 1, [0, 0.8], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "flatter petal edges", "more rolled petal edges"),
  notch: defineNumericNoteTrait(0, "Petal notches", 0, 1, [0, 0.6], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "smoother petal tips", "more notched petal tips"),
  reflex: defineNumericNoteTrait(0, "Outer ring reflex", 0, 1, [0, 0.8], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "outer petals held higher", "outer petals bent further back"),
  fusion: defineNumericNoteTrait(0, "Petal fusion", 0, 1, [0, 0.9], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "freer petals", "more fused petals"),
  tube: defineNumericNoteTrait(0, "Tube length", 0, 2, [0, 1], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "shorter flower tube", "longer flower tube"),
  lip: defineNumericNoteTrait(0.5, "Lip size", 0, 1, [0.15, 0.85], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "smaller lip", "larger lip"),
  palate: defineNumericNoteTrait(0, "Lip closure", 0, 1, [0, 1], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "more open lips", "more closed lips"),
  spur: defineNumericNoteTrait(0, "Spur length", 0, 1.5, [0, 0.8], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "shorter spur", "longer spur"),
  stamens: defineNumericNoteTrait(0, "Stamen length", 0, 2, [0, 0.8], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "shorter stamens", "longer stamens"),
  column: defineNumericNoteTrait(0, "Stamen fusion", 0, 1, [0, 1], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "freer stamens", "more fused stamens"),
  calyx: defineNumericNoteTrait(0, "Calyx length", 0, 1.5, [0, 0.6], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "shorter calyx", "longer calyx"),
  liptint: defineNumericNoteTrait(0, "Lip tint", 0, 1, [0, 1], "colour", UNIT_RANGE_TRAIT_BREEDING_NOISE, "plainer lip", "more contrasting lip"),
  throat: defineNumericNoteTrait(0.2, "Throat", 0, 1, [0, 0.6], "colour", UNIT_RANGE_TRAIT_BREEDING_NOISE, "plainer throat", "more marked throat"),
  tip: defineNumericNoteTrait(0.15, "Tip tint", 0, 1, [0, 0.8], "colour", UNIT_RANGE_TRAIT_BREEDING_NOISE, "plainer tips", "more tinted tips"),
  mark: defineNumericNoteTrait(0.9, "Marking strength", 0, 1, [0.6, 1], "colour", UNIT_RANGE_TRAIT_BREEDING_NOISE, "fainter markings", "stronger markings"),
  reach: defineNumericNoteTrait(0.5, "Marking extent", 0, 1, [0.25, 0.8], "colour", UNIT_RANGE_TRAIT_BREEDING_NOISE, "smaller markings", "larger markings"),
  sheen: defineNumericNoteTrait(0.4, "Sheen", 0, 1, [0, 1], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "more velvety petals", "waxier petals"),
  crinkle: defineNumericNoteTrait(0.2, "Crinkle", 0, 1, [0, 0.8], "flower", UNIT_RANGE_TRAIT_BREEDING_NOISE, "less creased petals", "more creased petals"),
} as const;

interface ColourTrait {
  readonly label: string;
  readonly defaultValue: Rgb;
  readonly lock: Lock;
}

/** Notes that hold one colour, such as `(tipcolour,gold)`. */
export const COLOUR_NOTES = {
  leafcolour: { label: "Leaf colour", defaultValue: [0.27, 0.55, 0.22], lock: "leaves" },
  markcolour: { label: "Marking colour", defaultValue: [0.3, 0.03, 0.2], lock: "colour" },
  lipcolour: { label: "Lip colour", defaultValue: [1, 0.85, 0.2], lock: "colour" },
  tipcolour: { label: "Tip colour", defaultValue: [1, 1, 1], lock: "colour" },
} as const satisfies Record<string, ColourTrait>;

export type NumericNote = keyof typeof NUMERIC_NOTES;
export type ColourNote = keyof typeof COLOUR_NOTES;
export type NoteName = NumericNote | ColourNote;

export const NUMERIC_NOTE_NAMES = Object.keys(NUMERIC_NOTES) as readonly NumericNote[];
export const COLOUR_NOTE_NAMES = Object.keys(COLOUR_NOTES) as readonly ColourNote[];

export type MutableForm = Record<NumericNote, number> & Record<ColourNote, Rgb>;

/** The value of every numeric and colour note, including those that the string omits. */
export type Form = Readonly<MutableForm>;

export const DEFAULT_FORM = Object.fromEntries(
  Object.entries({ ...NUMERIC_NOTES, ...COLOUR_NOTES }).map(([name, trait]) => [
    name,
    trait.defaultValue,
  ]),
) as Form;
