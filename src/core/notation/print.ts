import { getCssColourName, isSameColour, type Rgb } from "../math/colour.ts";
import { roundToThousandths } from "../math/scalar.ts";
import { type Allele, GENE_TABLE, GENES, NOTE_GENES, type NonColourGene } from "../plant/genes.ts";
import { getCarriedAllele, getExpressionMode } from "../plant/genotype.ts";
import type { Flower, NamedPlant, Plant, Stalk } from "../plant/plant.ts";
import { DEFAULT_FORM, type Form } from "../plant/traits.ts";

/** Memoised text of 0 to 10, by thousandths. Formatting is slow, and few numbers fall outside. */
const NUMBER_TEXT_CACHE: (string | undefined)[] = new Array(10_001).fill(undefined);

function printNumber(value: number): string {
  const thousandths = Math.round(value * 1000);
  const isCacheable = thousandths >= 0 && thousandths < NUMBER_TEXT_CACHE.length;
  if (!isCacheable) return String(roundToThousandths(value));
  NUMBER_TEXT_CACHE[thousandths] ??= String(roundToThousandths(value));
  return NUMBER_TEXT_CACHE[thousandths];
}

function printColour([red, green, blue]: Rgb): string {
  return `(${printNumber(red)},${printNumber(green)},${printNumber(blue)})`;
}

/** Prints an allele's name, or a colour by its CSS name if it has one. */
function printNoteValue(value: Allele): string {
  return typeof value === "string" ? value : (getCssColourName(value) ?? printColour(value));
}

function getAlleleCode(gene: NonColourGene, alleleName: string): number {
  return GENE_TABLE[gene].alleleNames.indexOf(alleleName);
}

function printStalk(stalk: Stalk | null): string {
  if (!stalk) return "()";
  const { angle, width, length, curve } = stalk;
  let text = `(${printNumber(angle)},${printNumber(width)},${printNumber(length)},${printNumber(curve)}`;
  for (const branch of stalk.branches) text += `,${printStalk(branch)}`;
  return `${text})`;
}

function printFlower({ head, centreSize, centreColour, rings }: Flower): string {
  let text = `(${getAlleleCode("head", head)},${printNumber(centreSize)},${printColour(centreColour)}`;
  for (const { shape, size, count, colour, colourVariation } of rings) {
    text += `,(${getAlleleCode("shape", shape)},${printNumber(size)},${count},`;
    text += `${printColour(colour)},${printNumber(colourVariation)})`;
  }
  return `${text})`;
}

function printGeneNotes(plant: Plant): string {
  let text = "";
  for (const gene of NOTE_GENES) {
    if (plant[gene] !== GENE_TABLE[gene].defaultAllele) text += `,(${gene},${plant[gene]})`;
  }
  for (const gene of GENES) {
    const allele = getCarriedAllele(plant, gene);
    if (allele) text += `,(${getExpressionMode(plant, gene)},${gene},${printNoteValue(allele)})`;
  }
  return text;
}

const DEFAULT_FORM_ENTRIES = Object.entries(DEFAULT_FORM) as [keyof Form, number | Rgb][];

function printFormNotes(form: Form): string {
  let text = "";
  for (const [name, defaultValue] of DEFAULT_FORM_ENTRIES) {
    const value = form[name];
    if (typeof value === "number") {
      if (roundToThousandths(value) !== defaultValue) text += `,(${name},${printNumber(value)})`;
    } else if (!isSameColour(value, defaultValue as Rgb)) {
      text += `,(${name},${printNoteValue(value)})`;
    }
  }
  return text;
}

/** Prints a valid plant on one line, with no spaces and no default notes. */
export function printPlant(plant: Plant): string {
  const notes = printGeneNotes(plant) + printFormNotes(plant.form);
  return `(${printStalk(plant.stalk)},${printFlower(plant.flower)}${notes})`;
}

/** Prints `name: string`. A name that the reader could misinterpret is printed as a JSON string. */
export function printNamedPlant({ plant, name }: NamedPlant): string {
  if (!name) return printPlant(plant);
  const isSafeUnquoted =
    /^[\p{L}\p{N}][\p{L}\p{N} '._×-]*$/u.test(name) && name === name.trimEnd().normalize("NFC");
  // JSON.stringify does not escape these two line terminators.
  const quotedName = JSON.stringify(name)
    .replaceAll("\u2028", "\\u2028")
    .replaceAll("\u2029", "\\u2029");
  return `${isSafeUnquoted ? name : quotedName}: ${printPlant(plant)}`;
}

/** Prints one line for each plant, which `readPlants` reads back with its name. */
export function printPlants(plants: readonly NamedPlant[]): string {
  return plants.map((plant) => `${printNamedPlant(plant)}\n`).join("");
}
