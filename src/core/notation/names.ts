// Extracts a plant's name from the text before it: a label, a table cell or the line above.
import { WHITESPACE_CHARACTER_CLASS } from "./brackets.ts";

// Constants that end in _SOURCE are fragments of regular expressions.
export const WHITESPACE_REGEX_SOURCE = `[${WHITESPACE_CHARACTER_CLASS}]*`;
export const NUMBER_REGEX_SOURCE = String.raw`${WHITESPACE_REGEX_SOURCE}[-+\u2212]?[\d.]+(?:e[-+\u2212]?\d+)?${WHITESPACE_REGEX_SOURCE}`;
export const JSON_STRING_REGEX_SOURCE = String.raw`"[^"\\\r\n]*(?:\\.[^"\\\r\n]*){0,10000}"`;

/** Two numbers and two commas, so that a name such as "cross (1,2)" does not match. */
const PLANT_FRAGMENT_IN_NAME_PATTERN = new RegExp(
  String.raw`\(${NUMBER_REGEX_SOURCE},${NUMBER_REGEX_SOURCE},`,
  "i",
);
const JSON_NAME_PATTERN = new RegExp(String.raw`\{\s*"name":\s*(${JSON_STRING_REGEX_SOURCE})`);
const LINE_BREAK_PATTERN = /[\r\n\u2028\u2029]/;
const WHITESPACE_PATTERN = new RegExp(`[${WHITESPACE_CHARACTER_CLASS}]`);
/** What may stand between a label and its plant, besides white space. */
const OPENING_PUNCTUATION = "\"'`‘“<[*";
/** Quote markers, a bullet or an item number, and a separator left by the previous plant. */
const LEADING_LIST_MARKUP_PATTERN = /^(?:(?:>|&gt;) ?)*(?:(?:[-*•,;]|\d{1,4}[.)]) +)?/;
/** A line above a plant that has one of these words introduces it, and is not its name. */
const INTRODUCTORY_PROSE_WORD_PATTERN =
  /\b(?:wrote|writes|said|here|these|this|that|is|are|it|you|i|plants?|strings?|list)\b/i;
const MAX_WORDS_IN_PLANT_NAME_LINE = 5;

/** Decodes a JSON string. If it is not valid JSON, only removes its quotes. */
export function unquoteName(quotedName: string): string {
  try {
    return JSON.parse(quotedName);
  } catch {
    return quotedName.slice(1, -1);
  }
}

export function isMailHeader(label: string): boolean {
  return /^\W*(?:subject|from|to|cc|re|fwd?)\b/i.test(label);
}

/** Returns the index after the last character before `end` that `isSkipped` does not accept. */
function skipBackward(
  text: string,
  end: number,
  isSkipped: (character: string) => boolean,
): number {
  let index = end;
  while (index > 0 && isSkipped(text[index - 1])) index--;
  return index;
}

function findLineStart(text: string, offset: number): number {
  return skipBackward(text, offset, (character) => !LINE_BREAK_PATTERN.test(character));
}

function trimInvisible(text: string): string {
  const isWhitespace = (character: string): boolean => WHITESPACE_PATTERN.test(character);
  let start = 0;
  while (start < text.length && isWhitespace(text[start])) start++;
  return text.slice(start, Math.max(start, skipBackward(text, text.length, isWhitespace)));
}

/** Removes list markup, Markdown emphasis and a spreadsheet's quoting from a label or a cell. */
export function sanitiseName(label: string): string | undefined {
  const text = trimInvisible(
    trimInvisible(label).replace(LEADING_LIST_MARKUP_PATTERN, ""),
  ).normalize("NFC");
  // A spreadsheet quotes a cell and doubles the quotes inside it.
  if (/^".*"$/.test(text)) return text.slice(1, -1).replaceAll('""', '"') || undefined;
  return (text.startsWith("**") ? text.slice(2).replace(/\*\*$/, "") : text) || undefined;
}

/** Returns the first cell of a table row, given the `row` up to and without its last `delimiter`. */
function getFirstCell(row: string, delimiter: string): string {
  const cells = delimiter === "|" ? row.replace(/^\s*\|/, "") : row;
  const [firstCell, secondCell] = cells.split(delimiter, 2);
  // A row number may precede the name.
  if (secondCell !== undefined && /^\s*\d+\s*$/.test(firstCell) && /[\t|]/.test(delimiter))
    return secondCell;
  return /^"(?:[^"]|""){0,10000}"/.exec(cells)?.[0] ?? firstCell;
}

/** Returns the name in the cell, or after the dash, that follows the plant which ends at `offset`. */
export function findNameAfter(text: string, offset: number): string | undefined {
  const pattern = /(?:"?\t| [-–] )([^\t\r\n():#]{1,200})(?=[\t\r\n]|$)(?!.{0,300}(?:\(\(|#plant))/y;
  pattern.lastIndex = offset;
  const cell = pattern.exec(text)?.[1];
  return cell && !INTRODUCTORY_PROSE_WORD_PATTERN.test(cell) ? sanitiseName(cell) : undefined;
}

export interface PlantNameLabel {
  /** The index at which the label starts. Text before it is prose. */
  readonly start: number;
  readonly name?: string;
  /** Whether the label has a line of its own, where it may also be the heading of a list. */
  readonly isAbove?: boolean;
}

/**
 * Finds the label at the end of the text that precedes a plant.
 *
 * @param normalised That text after `normaliseText`, which is searched for the label.
 * @param original That text as written, from which the name is taken.
 */
export function findPlantNameLabel(normalised: string, original: string): PlantNameLabel {
  const noLabel = { start: normalised.length };
  const labelEnd = skipBackward(
    normalised,
    normalised.length,
    (character) =>
      character !== "\t" &&
      (WHITESPACE_PATTERN.test(character) || OPENING_PUNCTUATION.includes(character)),
  );
  const separator = normalised[labelEnd - 1] ?? "";
  const gap = normalised.slice(labelEnd);
  const isAbove = LINE_BREAK_PATTERN.test(gap);
  const start = findLineStart(normalised, labelEnd);
  const label = original.slice(start, labelEnd - 1);
  if (PLANT_FRAGMENT_IN_NAME_PATTERN.test(label)) return noLabel;
  if (separator === ":" && label.endsWith('"plant"')) {
    const quotedName = JSON_NAME_PATTERN.exec(original)?.[1];
    return { ...noLabel, name: quotedName && unquoteName(quotedName) };
  }
  if (separator === ":") {
    const name = sanitiseName(getFirstCell(label, "\t"));
    if (!isAbove) return { start, name };
    const isSentence =
      INTRODUCTORY_PROSE_WORD_PATTERN.test(label) ||
      label.split(" ").length > MAX_WORDS_IN_PLANT_NAME_LINE;
    return isSentence ? noLabel : { start, name, isAbove };
  }
  // In prose, a comma or a semicolon is followed by a space. In a table it is not.
  const isDelimiter = /[\t|]/.test(separator) || (/[,;]/.test(separator) && !gap.startsWith(" "));
  const isDash = /[-–—=]/.test(separator) && label.endsWith(" ");
  if (isAbove || !(isDelimiter || isDash)) return noLabel;
  const cell = isDash ? label : getFirstCell(label, separator).replace(/:\s*$/, "");
  return { start, name: /[\p{L}\p{N}\p{So}]/u.test(cell) ? sanitiseName(cell) : undefined };
}
