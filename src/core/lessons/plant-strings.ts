/**
 * Plant strings for built-in lessons. They use no preset and no random source, so a change to either
 * leaves every lesson as it is.
 */

import { type Gene, isColourGene } from "../plant/genes.ts";

export const COLOUR_STRINGS = {
  red: "(0.9,0.07,0.12)",
  orange: "(1,0.48,0.06)",
  yellow: "(1,0.84,0.1)",
  blue: "(0.22,0.42,0.98)",
  purple: "(0.62,0.22,0.86)",
  pink: "(1,0.36,0.66)",
  white: "(1,0.99,0.96)",
  black: "(0.2,0.06,0.2)",
} as const;

/** A branched stalk whose three flowers do not overlap. */
const THREE_FLOWER_STALK =
  "(0,0.07,1.05,4,(42,0.045,0.72,-22),(-14,0.05,0.3,0,(10,0.04,0.95,0),(-42,0.04,0.58,24)))";

type ColourName = keyof typeof COLOUR_STRINGS;

/** Alleles that replace the species' defaults, and notes to append, each with a leading comma. */
interface VarietyOptions {
  readonly shape?: string;
  readonly head?: string;
  readonly notes?: string;
}

/** Returns the note, with its leading comma, that gives a plant a hidden allele of `gene`. */
export function printHiddenAllele(gene: Gene, alleleName: string): string {
  const allele = isColourGene(gene) ? COLOUR_STRINGS[alleleName as ColourName] : alleleName;
  return `,(hides,${gene},${allele})`;
}

export function createCosmosPlantString(
  colour: ColourName,
  { shape = "square", notes = "" }: VarietyOptions = {},
): string {
  return `((0,0.055,1.1,4,(20,0.04,1.3,-18),(-44,0.036,0.78,32)),(saucer,0.11,(1,0.78,0.08),(${shape},0.47,8,${COLOUR_STRINGS[colour]},0.06)),(nod,44),(leaves,7),(leafsize,0.7),(leafwidth,0.2),(teeth,0.8),(petalwidth,1.1),(open,0.3),(ruffle,0.25),(throat,0.3)${notes})`;
}

export function createPrimrosePlantString(
  colour: ColourName,
  { shape = "oval", notes = "" }: VarietyOptions = {},
): string {
  return `(${THREE_FLOWER_STALK},(flat,0.07,(1,0.84,0.15),(${shape},0.38,5,${COLOUR_STRINGS[colour]},0.05)),(twist,10),(nod,52),(leaves,6),(leafsize,0.95),(leafwidth,0.4),(teeth,0.15),(climb,0.05),(petalwidth,1.25),(throat,0.35)${notes})`;
}

export function createTulipPlantString(
  colour: ColourName,
  { shape = "round", head = "cup", notes = "" }: VarietyOptions = {},
): string {
  const printRing = (size: number): string => `(${shape},${size},3,${COLOUR_STRINGS[colour]},0.06)`;
  return `((0,0.07,1.9,8),(${head},0.07,(0.95,0.8,0.1),${printRing(0.84)},${printRing(0.88)}),(nod,8),(leaves,3),(leafsize,1.6),(leafwidth,0.24),(droop,0.16),(climb,0.12),(leafcolour,(0.3,0.56,0.36)),(petalwidth,0.9),(nest,0),(cup,0.15),(ruffle,0.05)${notes})`;
}

export function createAnemonePlantString(
  colour: ColourName,
  { shape = "round", head = "saucer", notes = "" }: VarietyOptions = {},
): string {
  const printRing = (size: number): string => `(${shape},${size},3,${COLOUR_STRINGS[colour]},0.07)`;
  return `((0,0.055,2.1,7),(${head},0.14,(0.1,0.06,0.16),${printRing(0.64)},${printRing(0.68)}),(nod,50),(open,0.35),(leaves,6),(leafsize,0.8),(leafwidth,0.42),(teeth,0.9),(climb,0.55),(petalwidth,1.05),(nest,0),(ruffle,0.12),(throat,0.1)${notes})`;
}

export function createCamelliaPlantString(
  colour: ColourName,
  { shape = "round", notes = "" }: VarietyOptions = {},
): string {
  const printRing = (size: number, petalCount: number): string =>
    `(${shape},${size},${petalCount},${COLOUR_STRINGS[colour]},0.05)`;
  return `((0,0.07,1.9,9),(saucer,0.08,(1,0.8,0.15),${printRing(0.42, 5)},${printRing(0.58, 6)},${printRing(0.72, 7)}),(nod,46),(leaves,7),(leafsize,0.78),(leafwidth,0.48),(teeth,0.12),(leafcolour,(0.17,0.45,0.22)),(nest,0.5),(ruffle,0.25),(throat,0.05),(tip,0)${notes})`;
}

export function createLilyPlantString(
  colour: ColourName,
  { shape = "triangle", head = "saucer", notes = "" }: VarietyOptions = {},
): string {
  return `((0,0.07,1.45,4,(24,0.048,0.8,6),(-28,0.045,0.55,-6)),(${head},0.06,(1,0.72,0.1),(${shape},0.62,6,${COLOUR_STRINGS[colour]},0.06)),(nod,48),(leaves,11),(leafsize,0.7),(leafwidth,0.17),(droop,0.4),(climb,0.9),(petalwidth,0.95),(curl,0.45),(throat,0.4)${notes})`;
}

export function createDaisyPlantString(colour: ColourName, petalCount: number, notes = ""): string {
  return `((0,0.055,2.1,8),(flat,0.19,(1,0.74,0.06),(oval,0.56,${petalCount},${COLOUR_STRINGS[colour]},0.06)),(nod,48),(leaves,7),(leafsize,0.75),(leafwidth,0.26),(teeth,0.45),(climb,0.5),(petalwidth,0.55),(throat,0.2),(tip,0.3)${notes})`;
}

export function createZinniaPlantString(
  colour: ColourName,
  { shape = "oval", head = "flat", notes = "" }: VarietyOptions = {},
): string {
  const printRing = (size: number, petalCount: number): string =>
    `(${shape},${size},${petalCount},${COLOUR_STRINGS[colour]},0.08)`;
  return `((0,0.07,2,6),(${head},0.09,(1,0.75,0.1),${printRing(0.42, 21)},${printRing(0.56, 28)},${printRing(0.68, 34)}),(nod,44),(leaves,6),(leafsize,0.85),(leafwidth,0.48),(teeth,0.2),(cup,0.55),(throat,0.2),(tip,0.6),(tipcolour,(0.85,0.1,0.3))${notes})`;
}

export function createRosePlantString(colour: ColourName, habit: "single" | "spray"): string {
  const [stalk, innerSizeHundredths] =
    habit === "spray" ? [THREE_FLOWER_STALK, 34] : ["(0,0.06,2,8)", 52];
  const rings = [3, 3, 4, 5, 5].map(
    (petalCount, ringIndex) =>
      `(round,0.${innerSizeHundredths + 4 * ringIndex},${petalCount},${COLOUR_STRINGS[colour]},0.1)`,
  );
  return `(${stalk},(cup,0.02,(1,0.8,0.1),${rings}),(stem,thorny),(twist,10),(nod,30),(leaves,6),(leafsize,0.7),(leafwidth,0.56),(teeth,0.2),(leafcolour,(0.16,0.42,0.18)),(petalwidth,1.3),(open,0.35),(nest,1),(cup,0.1),(curl,0.6),(ruffle,0.15),(throat,0))`;
}

/** `stalk` is the stalk part of a plant string. */
export function createCampanulaPlantString(stalk: string, colour: ColourName = "purple"): string {
  return `(${stalk},(bell,0.04,(0.98,0.92,0.6),(triangle,0.52,5,${COLOUR_STRINGS[colour]},0.08)),(nod,8),(leaves,7),(leafsize,0.75),(leafwidth,0.3),(teeth,0.25),(climb,0.5),(petalwidth,1.2),(curl,0.5),(throat,0),(tip,0.35))`;
}
