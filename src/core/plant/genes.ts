import {
  COLOUR_FAMILIES,
  FAMILY_COLOURS,
  getColourFamily,
  isSameColour,
  type Rgb,
} from "../math/colour.ts";
import type { Lock } from "./traits.ts";

/**
 * Where a gene's first allele is stored, under the gene's name, and how a string writes it:
 * - `ring`: on the main ring, at a fixed position. Inner rings with the same allele follow it.
 * - `flower`: on the flower, at a fixed position.
 * - `note`: on the plant, as `(GENE,ALLELE)`, which is omitted for `defaultAllele`.
 */
type GeneStorage<Name extends string> =
  | { readonly location: "ring" | "flower" }
  | { readonly location: "note"; readonly defaultAllele: NoInfer<Name> };

type GeneDefinition<Name extends string = string> = GeneStorage<Name> & {
  /** The gene's name in controls and messages. */
  readonly label: string;
  /** The noun that follows an allele's name in a description: "heart petals", "wavy stem". */
  readonly phenotypeNoun: string;
  /** An allele's index is its numeric code in a string, so new names must be appended. */
  readonly alleleNames: readonly Name[];
  /** If present, an allele is any `Rgb`, named by its family. Mutation gives these shades. */
  readonly alleleColours?: Readonly<Record<NoInfer<Name>, Rgb>>;
  /** The default of `rules.recessive`. */
  readonly recessiveAlleles: readonly NoInfer<Name>[];
  /** Relative allele frequencies in wild plants. An allele that is not listed has weight 1. */
  readonly wildWeights: Readonly<Partial<Record<NoInfer<Name>, number>>>;
  /** The lock that copies this gene from the first parent. */
  readonly lock: Lock;
  /** Whether both alleles can be expressed together, as a blend or as stripes. */
  readonly canCoexpress: boolean;
  /**
   * Set on every gene that was added after release 0.1.0. A `recessive` rule that omits it keeps its
   * default list, and summaries omit it while it has `defaultAllele`.
   */
  readonly isSupplementary?: true;
};

/** Checks the allele names in `row` against its `alleleNames`, and keeps its literal type. */
function defineGene<const Name extends string, const Row extends GeneDefinition<Name>>(
  row: Row & { readonly alleleNames: readonly Name[] },
): Row {
  return row;
}

/** One row for each gene. Types, notation, rules, breeding and odds all derive from these rows. */
const GENE_ROWS = {
  colour: defineGene({
    label: "colour",
    phenotypeNoun: "petals",
    alleleNames: COLOUR_FAMILIES,
    alleleColours: FAMILY_COLOURS,
    recessiveAlleles: ["white", "blue", "black"],
    wildWeights: {
      red: 6,
      orange: 5,
      yellow: 5,
      cyan: 2,
      blue: 8,
      purple: 6,
      pink: 7,
      white: 8,
      black: 2,
    },
    lock: "colour",
    location: "ring",
    canCoexpress: true,
  }),
  shape: defineGene({
    label: "petal shape",
    phenotypeNoun: "petals",
    alleleNames: ["round", "oval", "triangle", "square", "heart", "spoon", "ribbon", "fringed"],
    recessiveAlleles: ["heart", "fringed"],
    wildWeights: { round: 2, oval: 2, heart: 2, fringed: 2 },
    lock: "flower",
    location: "ring",
    canCoexpress: false,
  }),
  head: defineGene({
    label: "head",
    phenotypeNoun: "head",
    alleleNames: ["flat", "saucer", "cup", "bell", "ball", "trumpet"],
    recessiveAlleles: ["ball"],
    wildWeights: { flat: 2, saucer: 2, ball: 2 },
    lock: "flower",
    location: "flower",
    canCoexpress: false,
  }),
  stem: defineGene({
    label: "stem",
    phenotypeNoun: "stem",
    alleleNames: ["smooth", "wavy", "zigzag", "thorny"],
    recessiveAlleles: ["thorny"],
    wildWeights: { smooth: 4, thorny: 3 },
    lock: "stalk",
    location: "note",
    defaultAllele: "smooth",
    canCoexpress: false,
  }),
  inflorescence: defineGene({
    label: "inflorescence",
    phenotypeNoun: "inflorescence",
    alleleNames: ["solitary", "spike", "raceme", "umbel", "corymb", "panicle"],
    recessiveAlleles: [],
    wildWeights: { solitary: 10 },
    lock: "stalk",
    location: "note",
    defaultAllele: "solitary",
    canCoexpress: false,
    isSupplementary: true,
  }),
  symmetry: defineGene({
    label: "symmetry",
    phenotypeNoun: "flowers",
    alleleNames: ["radial", "bilateral", "lipped", "keeled"],
    recessiveAlleles: ["radial"],
    wildWeights: { radial: 24 },
    lock: "flower",
    location: "note",
    defaultAllele: "radial",
    canCoexpress: false,
    isSupplementary: true,
  }),
  marking: defineGene({
    label: "marking",
    phenotypeNoun: "petals",
    alleleNames: ["plain", "spotted", "veined", "blotched", "edged", "starred"],
    recessiveAlleles: ["plain"],
    wildWeights: { plain: 14 },
    lock: "colour",
    location: "note",
    defaultAllele: "plain",
    canCoexpress: false,
    isSupplementary: true,
  }),
  leaf: defineGene({
    label: "leaf",
    phenotypeNoun: "leaves",
    alleleNames: ["simple", "lobed", "pinnate", "palmate"],
    recessiveAlleles: [],
    wildWeights: { simple: 4 },
    lock: "leaves",
    location: "note",
    defaultAllele: "simple",
    canCoexpress: false,
    isSupplementary: true,
  }),
};

type GeneRows = typeof GENE_ROWS;

/**
 * The name of a gene.
 *
 * @example
 * const genes: Gene[] = ["colour", "shape"];
 * jointOdds(first, second, genes);
 */
export type Gene = keyof GeneRows;

/** The genes whose rows have the properties of `Filter`. */
type GenesMatching<Filter> = { [G in Gene]: GeneRows[G] extends Filter ? G : never }[Gene];

export type NoteGene = GenesMatching<{ location: "note" }>;
export type CoexpressibleGene = GenesMatching<{ canCoexpress: true }>;
/** A gene whose alleles are `Rgb` values. */
export type ColourGene = GenesMatching<{ alleleColours: object }>;
/** A gene whose alleles are names. */
export type NonColourGene = Exclude<Gene, ColourGene>;

type AlleleName<G extends Gene> = GeneRows[G]["alleleNames"][number];
type AllelesByGene = { [G in Gene]: G extends ColourGene ? Rgb : AlleleName<G> };
export type Allele<G extends Gene = Gene> = AllelesByGene[G];

export type Pair<T> = readonly [T, T];

/** The modes of a second allele. Each is also the keyword of its note: `(hides,shape,heart)`. */
export const EXPRESSION_MODES = ["hides", "blends", "stripes"] as const;
export type ExpressionMode = (typeof EXPRESSION_MODES)[number];

/** A genotype with dominance resolved: the first allele is expressed, the second as `mode` says. */
export interface GeneExpression<A extends Allele = Allele> {
  readonly alleles: Pair<A>;
  readonly mode: ExpressionMode;
}

/** The rows, typed so that any `Gene` can index them and read optional properties. */
export const GENE_TABLE: {
  readonly [G in Gene]: GeneDefinition & Pick<GeneRows[G], "location">;
} = GENE_ROWS;

/**
 * The names of all genes, in the order in which descriptions, odds and CSV columns list them.
 *
 * @example
 * const { genes } = describePlant(plant);
 * for (const gene of GENES) console.log(gene, genes[gene].shows);
 */
export const GENES = Object.keys(GENE_ROWS) as readonly Gene[];

export const NOTE_GENES: readonly NoteGene[] = GENES.filter(
  (gene): gene is NoteGene => GENE_TABLE[gene].location === "note",
);

export function isColourGene(gene: Gene): gene is ColourGene {
  return GENE_TABLE[gene].alleleColours !== undefined;
}

/** Whether a close-up of one flower shows the phenotype of `gene`. */
export function isFlowerGene(gene: Gene): boolean {
  const { lock } = GENE_TABLE[gene];
  return lock === "flower" || lock === "colour";
}

/** Whether `name` is the default allele of a supplementary gene, which summaries leave out. */
export function isImplicitAllele(gene: Gene, name: string): boolean {
  const row = GENE_TABLE[gene];
  return row.isSupplementary === true && row.location === "note" && row.defaultAllele === name;
}

/** Builds a record with the value `getValue(gene)` for each gene. */
export function mapGenes<T>(getValue: (gene: Gene) => T): Record<Gene, T> {
  const values = {} as Record<Gene, T>;
  for (const gene of GENES) values[gene] = getValue(gene);
  return values;
}

/** Returns the allele of `gene` called `name`, which must be one of its `alleleNames`. */
export function createAllele<G extends Gene>(gene: G, name: string): Allele<G> {
  return (GENE_TABLE[gene].alleleColours?.[name] ?? name) as Allele<G>;
}

export function getAlleleName(allele: Allele): string {
  return typeof allele === "string" ? allele : getColourFamily(allele);
}

export function getAlleleNames([first, second]: Pair<Allele>): Pair<string> {
  return [getAlleleName(first), getAlleleName(second)];
}

/** Two shades of one family have the same name, but are not the same allele. */
export function isSameAllele(a: Allele, b: Allele): boolean {
  return typeof a === "string" || typeof b === "string" ? a === b : isSameColour(a, b);
}

/** Formats two allele names in alphabetical order: `red/white`. */
export function formatGenotype([a, b]: Pair<string>): string {
  return a < b ? `${a}/${b}` : `${b}/${a}`;
}
