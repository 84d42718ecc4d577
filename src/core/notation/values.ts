import { CSS_COLOURS, parseColour, type Rgb } from "../math/colour.ts";
import { formatRange, isInRange, UNIT_RANGE } from "../math/range.ts";
import { roundToThousandths } from "../math/scalar.ts";
import { formatAlternatives, quoteText } from "../plant/errors.ts";
import { type Allele, GENE_TABLE, type Gene, isColourGene } from "../plant/genes.ts";
import { formatLimitMessage } from "../plant/limits.ts";
import { normaliseKeyword } from "../plant/text.ts";
import { type NumericTrait, RING_TRAITS } from "../plant/traits.ts";
import { isList, type ListNode, type SyntaxNode } from "./brackets.ts";
import { ParseError } from "./errors.ts";

const NUMBER_PATTERN = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const UNICODE_MINUS_PATTERN = /[\u2212\u2010-\u2013]/g;
const DECIMAL_COMMA_HINT = " Were decimals written with commas? They use a point, as in 0.5.";

/** Parses decimal notation, or returns NaN. Unlike `Number`, it rejects "", "0x10" and "Infinity". */
export function parseNumber(text: string): number {
  if (NUMBER_PATTERN.test(text)) return Number(text);
  const asciiText = text.replace(UNICODE_MINUS_PATTERN, "-");
  return NUMBER_PATTERN.test(asciiText) ? Number(asciiText) : Number.NaN;
}

function toNumber(node: SyntaxNode | undefined): number {
  return !node || isList(node) ? Number.NaN : parseNumber(node.text);
}

/** Returns the normalised text of an atom, or "" for a list or a missing node. */
export function toKeyword(node: SyntaxNode | undefined): string {
  return !node || isList(node) ? "" : normaliseKeyword(node.text);
}

/** Throws a `ParseError` for `list.items[index]`, which may be missing. `hint` is appended. */
export function throwParseError(
  list: ListNode,
  index: number,
  fieldLabel: string,
  expected: string,
  hint: string = "",
): never {
  const node = list.items.at(index);
  const actual = !node ? "missing" : isList(node) ? "a bracket" : quoteText(node.text);
  const hasSemicolon = !isList(node) && node?.text.includes(";");
  const suffix = hasSemicolon ? " Values are separated by commas." : hint;
  throw new ParseError(
    node?.offset ?? list.endOffset,
    `${fieldLabel} is ${actual}: expected ${expected}.${suffix}`,
  );
}

/** Throws if `list` has more than `maxCount` atoms, as it does when decimal commas split values. */
export function assertMaxAtomCount(list: ListNode, maxCount: number, expected: string): void {
  let atomCount = 0;
  for (const node of list.items) if (!isList(node)) atomCount++;
  if (atomCount <= maxCount) return;
  const atoms = list.items.filter((node) => !isList(node));
  const integerCount = atoms.filter((atom) => /^[+-]?\d+$/.test(toKeyword(atom))).length;
  const hint = integerCount >= 2 ? DECIMAL_COMMA_HINT : "";
  throw new ParseError(
    atoms[maxCount].offset,
    `Found ${atomCount} values: expected ${expected}.${hint}`,
  );
}

export function readTrait(list: ListNode, index: number, trait: NumericTrait): number {
  const value = toNumber(list.items[index]);
  if (isInRange(value, trait)) return roundToThousandths(value);
  const hasTooManyPetals = trait === RING_TRAITS.count && value > trait.max;
  const hint = hasTooManyPetals
    ? ` The limit is ${trait.max} petals in a ring. ${formatLimitMessage("petals")}`
    : "";
  return throwParseError(list, index, trait.label, formatRange(trait), hint);
}

/** Whether `a` and `b` are equal except for a run of at most two characters. */
function isSimilarSpelling(a: string, b: string): boolean {
  const shorterLength = Math.min(a.length, b.length);
  let prefixLength = 0;
  while (prefixLength < shorterLength && a[prefixLength] === b[prefixLength]) prefixLength++;
  let suffixLength = 0;
  while (
    prefixLength + suffixLength < shorterLength &&
    a.at(-1 - suffixLength) === b.at(-1 - suffixLength)
  ) {
    suffixLength++;
  }
  return prefixLength + suffixLength >= Math.max(a.length - 2, b.length - 2, 3);
}

/** Returns " Did you mean …?" for the first of `candidates` that resembles `keyword`, or "". */
export function suggestSpelling(keyword: string, candidates: Iterable<string>): string {
  const match = [...candidates].find((candidate) => isSimilarSpelling(keyword, candidate));
  return match ? ` Did you mean ${match}?` : "";
}

export function readColour(list: ListNode, index: number, fieldLabel: string): Rgb {
  const node = list.items[index];
  if (!isList(node)) {
    const colour = parseColour(toKeyword(node));
    if (colour) return colour;
    const hint = suggestSpelling(toKeyword(node), CSS_COLOURS.keys());
    const expected = "(red,green,blue), a CSS colour name or #rrggbb";
    return throwParseError(list, index, fieldLabel, expected, hint);
  }
  assertMaxAtomCount(node, 3, "a colour's red, green and blue");
  if (node.items.length > 3) {
    throwParseError(node, 3, `The value after ${fieldLabel.toLowerCase()}`, '")"');
  }
  const readChannel = (channelIndex: number, channelName: string): number => {
    const value = toNumber(node.items[channelIndex]);
    if (isInRange(value, UNIT_RANGE)) return roundToThousandths(value);
    const hint = value > 1 && value <= 255 ? " Is it on a scale of 0 to 255? Divide by 255." : "";
    const channelLabel = `${fieldLabel}'s ${channelName}`;
    return throwParseError(node, channelIndex, channelLabel, formatRange(UNIT_RANGE), hint);
  };
  return [readChannel(0, "red"), readChannel(1, "green"), readChannel(2, "blue")];
}

/** Reads an allele of `gene`: a colour for a colour gene, otherwise a name or a numeric code. */
export function readAllele<G extends Gene>(
  list: ListNode,
  index: number,
  fieldLabel: string,
  gene: G,
): Allele<G> {
  if (isColourGene(gene)) return readColour(list, index, fieldLabel) as Allele<G>;
  const { alleleNames } = GENE_TABLE[gene];
  const node = list.items[index];
  const name = alleleNames[toNumber(node)] ?? alleleNames[alleleNames.indexOf(toKeyword(node))];
  if (name) return name as Allele<G>;
  const expected = `${formatAlternatives(alleleNames)}, or a code from 0 to ${alleleNames.length - 1}`;
  return throwParseError(list, index, fieldLabel, expected);
}
