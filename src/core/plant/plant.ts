import type { Rgb } from "../math/colour.ts";
import type { Allele, CoexpressibleGene, ExpressionMode, Gene, NoteGene } from "./genes.ts";
import type { Form } from "./traits.ts";

/**
 * An allele of the `head` gene: the overall shape of a flower.
 *
 * @example
 * const head: Head = "trumpet";
 */
export type Head = Allele<"head">;

/**
 * An allele of the `shape` gene: the outline of a petal.
 *
 * @example
 * const shape: Shape = "heart";
 */
export type Shape = Allele<"shape">;

/**
 * An allele of the `stem` gene: the path and surface of every segment.
 *
 * @example
 * const stem: Stem = "thorny";
 */
export type Stem = Allele<"stem">;

/**
 * One stem segment and its subtree. A segment with no branches ends in a flower.
 *
 * @example
 * const stalk: Stalk = { angle: 0, width: 0.06, length: 2, curve: 10, branches: [] };
 */
export interface Stalk {
  /** Degrees from the direction in which the parent segment ends, from -360 to 360. */
  readonly angle: number;
  /** Diameter at the base, from 0.001 to 2. */
  readonly width: number;
  /** Arc length, from 0.01 to 10. */
  readonly length: number;
  /** Degrees of bend along the segment, from -360 to 360. */
  readonly curve: number;
  /** At most two. `null` is a placeholder before a second branch, so it is never last. */
  readonly branches: readonly (Stalk | null)[];
}

/**
 * One whorl of petals.
 *
 * @example
 * const ring: Ring = { shape: "oval", size: 0.5, count: 8, colour: [1, 0, 0], colourVariation: 0.1 };
 */
export interface Ring {
  /** Petal outline. On the main ring, this is the first allele of `shape`. */
  readonly shape: Shape;
  /** Petal length, from 0.01 to 5. */
  readonly size: number;
  /** Number of petals, an integer from 0 to 200. */
  readonly count: number;
  /** Petal colour. On the main ring, this is the first allele of `colour`. */
  readonly colour: Rgb;
  /** How much individual petals deviate from `colour`, from 0 to 1. */
  readonly colourVariation: number;
}

/**
 * The flower that every terminal segment of a plant ends in.
 *
 * @example
 * const flower: Flower = parsePlant(PRESETS.rose).flower;
 * const mainRing = flower.rings.at(-1);
 */
export interface Flower {
  /** The first allele of `head`. */
  readonly head: Head;
  /** Radius of the centre, from 0 to 2. */
  readonly centreSize: number;
  /** Colour of the centre. */
  readonly centreColour: Rgb;
  /** One to eight rings, innermost first. The last is the main ring. */
  readonly rings: readonly Ring[];
}

/** The second allele of a gene that can be co-expressed. */
export interface CarriedAllele<A extends Allele = Allele> {
  /** Whether the allele is hidden, blended with the first, or shown as stripes. */
  readonly mode: ExpressionMode;
  /** The second allele. */
  readonly allele: A;
}

/** The second allele of each gene. A gene whose alleles are equal has no entry. */
export type Carried = {
  readonly [G in Gene]?: G extends CoexpressibleGene ? CarriedAllele<Allele<G>> : Allele<G>;
};

/** The first allele of each gene that is written as a note, such as `stem`. */
export type NoteAlleles = { readonly [G in NoteGene]: Allele<G> };

/**
 * A plant, as immutable plain data. Besides the members below, it has the first allele of each
 * gene that is written as a note, such as `stem`.
 *
 * @example
 * const rose: Plant = parsePlant(PRESETS.rose);
 * const wavyRose: Plant = { ...rose, stem: "wavy" };
 */
export interface Plant extends NoteAlleles {
  /** The root segment. */
  readonly stalk: Stalk;
  /** The flower at the end of every terminal segment. */
  readonly flower: Flower;
  /** The second allele of each gene whose alleles differ. */
  readonly carried: Carried;
  /** The value of every numeric and colour note, such as `leaves` and `tipcolour`. */
  readonly form: Form;
}

/**
 * A plant with an optional name, as in a list or a share link.
 *
 * @example
 * const namedPlant: NamedPlant = { name: "Ruby", plant: parsePlant(PRESETS.rose) };
 */
export interface NamedPlant {
  /** The plant. */
  readonly plant: Plant;
  /** Any text. Absent if the plant has no name. */
  readonly name?: string;
}

/** Returns the outermost ring, which stores the first alleles of the ring genes. */
export function getMainRing({ flower }: Pick<Plant, "flower">): Ring {
  return flower.rings[flower.rings.length - 1];
}
