// Plant fixtures and fast-check arbitraries that many tests share.
import * as fc from "fast-check";
import { type NumericRange, UNIT_RANGE } from "../src/core/math/range.ts";
import { parsePlant } from "../src/core/notation/read.ts";
import {
  EXPRESSION_MODES,
  GENE_TABLE,
  GENES,
  type Gene,
  isColourGene,
  NOTE_GENES,
} from "../src/core/plant/genes.ts";
import type { Plant } from "../src/core/plant/plant.ts";
import {
  COLOUR_NOTE_NAMES,
  FLOWER_TRAITS,
  NUMERIC_NOTES,
  RING_TRAITS,
  STALK_TRAITS,
} from "../src/core/plant/traits.ts";

/** The only plant string that Folded Flowers published. */
export const SAMPLE_STRING =
  "((0.0,0.2,1.0,20.0,(60.0,.1,.9,-60.0),(-60.0,.1,.9,60.0,(30.0,.05,.9,-30.0),(-30.0,.05,.9,30.0))),(1,0.2,(0.0,1.0,1.0),(1,.3,7,(0.0,0.5,1.0),0.2),(1,.4,15,(0.0,0.0,1.0),0.2)))";

export function createSimplePlantString(colour: string = "red", ...notes: string[]): string {
  return `((0,0.06,2,10),(saucer,0.15,gold,(oval,0.5,8,${colour},0.1))${notes.map((note) => `,${note}`).join("")})`;
}

/** Creates a plant with one segment and one ring of oval petals. */
export function createSimplePlant(colour: string = "red", ...notes: string[]): Plant {
  return parsePlant(createSimplePlantString(colour, ...notes));
}

/** Creates a stalk that is a full binary tree with `depth` levels of branches. */
export function createFullTreeString(depth: number): string {
  if (depth === 0) return "(10,0.05,0.5,0)";
  const branch = createFullTreeString(depth - 1);
  return `(10,0.05,0.5,0,${branch},${branch})`;
}

/** Creates a stalk with `depth` levels of one branch each. */
export function createChainString(depth: number): string {
  return `(5,0.05,0.2,0${depth === 0 ? "" : `,${createChainString(depth - 1)}`})`;
}

/** Generates numbers in a range, about half of them at its bounds. */
function createNumberArbitrary({ min, max, isInteger }: NumericRange): fc.Arbitrary<number> {
  const scale = isInteger ? 1 : 1000;
  const scaledValues = fc.integer({ min: Math.round(min * scale), max: Math.round(max * scale) });
  return fc.oneof(
    scaledValues.map((value) => value / scale),
    fc.constantFrom(min, max),
  );
}

/** Generates a bracketed list. An item that generates an array contributes each of its elements. */
function createListArbitrary(...items: fc.Arbitrary<unknown>[]): fc.Arbitrary<string> {
  return fc.tuple(...items).map((values) => `(${values.flat().join(",")})`);
}

function createOptionalNoteArbitrary(...items: fc.Arbitrary<unknown>[]): fc.Arbitrary<string[]> {
  return fc.array(createListArbitrary(...items), { maxLength: 1 });
}

const channelArbitrary = createNumberArbitrary(UNIT_RANGE);
const colourArbitrary = fc.oneof(
  createListArbitrary(channelArbitrary, channelArbitrary, channelArbitrary),
  fc.constantFrom("red", "white", "blue"),
);

function createAlleleArbitrary(gene: Gene): fc.Arbitrary<string> {
  return isColourGene(gene) ? colourArbitrary : fc.constantFrom(...GENE_TABLE[gene].alleleNames);
}

function createStalkArbitrary(maxDepth: number): fc.Arbitrary<string> {
  const traits = Object.values(STALK_TRAITS).map(createNumberArbitrary);
  if (maxDepth === 0) return createListArbitrary(...traits);
  const branch = fc.oneof(
    { arbitrary: createStalkArbitrary(maxDepth - 1), weight: 4 },
    fc.constant("()"),
  );
  return createListArbitrary(...traits, fc.array(branch, { maxLength: 2 }));
}

const ringArbitrary = createListArbitrary(
  createAlleleArbitrary("shape"),
  createNumberArbitrary(RING_TRAITS.size),
  createNumberArbitrary(RING_TRAITS.count),
  colourArbitrary,
  createNumberArbitrary(RING_TRAITS.colourVariation),
);

const flowerArbitrary = createListArbitrary(
  createAlleleArbitrary("head"),
  createNumberArbitrary(FLOWER_TRAITS.centreSize),
  colourArbitrary,
  fc.array(ringArbitrary, { maxLength: 8 }),
);

/** Generates valid plant strings, with any of the notes. */
export const plantStringArbitrary = createListArbitrary(
  createStalkArbitrary(3),
  flowerArbitrary,
  ...NOTE_GENES.map((gene) =>
    createOptionalNoteArbitrary(fc.constant(gene), createAlleleArbitrary(gene)),
  ),
  ...GENES.map((gene) =>
    createOptionalNoteArbitrary(
      GENE_TABLE[gene].canCoexpress ? fc.constantFrom(...EXPRESSION_MODES) : fc.constant("hides"),
      fc.constant(gene),
      createAlleleArbitrary(gene),
    ),
  ),
  ...Object.entries(NUMERIC_NOTES).map(([name, trait]) =>
    createOptionalNoteArbitrary(fc.constant(name), createNumberArbitrary(trait)),
  ),
  ...COLOUR_NOTE_NAMES.map((name) =>
    createOptionalNoteArbitrary(fc.constant(name), colourArbitrary),
  ),
);

export const plantArbitrary = plantStringArbitrary.map(parsePlant);

/** Checks `fc.property(...propertyArguments)` with a fixed seed. The caller must await the result. */
export function assertProperty<Values extends [unknown, ...unknown[]]>(
  runCount: number,
  ...propertyArguments: Parameters<typeof fc.property<Values>>
): Promise<void> {
  return fc.assert(fc.property<Values>(...propertyArguments), { seed: 1866, numRuns: runCount });
}
