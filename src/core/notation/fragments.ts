// Detects parts of a plant string in text that would otherwise be ignored as prose.
import { quoteText } from "../plant/errors.ts";
import { ParseError } from "./errors.ts";
import { NUMBER_REGEX_SOURCE, WHITESPACE_REGEX_SOURCE } from "./names.ts";
import { NOTE_KEYWORDS } from "./parse-notes.ts";

const NOTE_KEYWORD_REGEX_SOURCE = NOTE_KEYWORDS.join("|").replaceAll("colour", "colou?r");

/** A title such as "Rose x daisy (20, seed 1)" matches none of these. */
const PARTIAL_PLANT_STRING_PATTERN = new RegExp(
  [
    // The start of a segment, a colour, or a flower or ring with a numeric code.
    String.raw`\(${NUMBER_REGEX_SOURCE},(?:${NUMBER_REGEX_SOURCE}(?:,|$)|[\d.(]{1,12}(?![\d.(])(?![ )]))`,
    // The start of a flower or a ring with a named allele.
    String.raw`\([a-z]{1,20},${NUMBER_REGEX_SOURCE},`,
    String.raw`\(${WHITESPACE_REGEX_SOURCE}(?:${NOTE_KEYWORD_REGEX_SOURCE})${WHITESPACE_REGEX_SOURCE},(?! \w+ )`,
    // The end of a plant.
    String.raw`,[\w.#-]{1,20}\)\)`,
  ].join("|"),
  "im",
);
/** Matches a further value of a plant, directly after the bracket that closed the plant. */
const VALUE_AFTER_PLANT_END_PATTERN = new RegExp(
  String.raw`${WHITESPACE_REGEX_SOURCE},${WHITESPACE_REGEX_SOURCE}\(${WHITESPACE_REGEX_SOURCE}[\w.#+-]+${WHITESPACE_REGEX_SOURCE},(?! \w+ )`,
  "y",
);

function quoteRestOfLine(text: string, offset: number): string {
  return quoteText(text.slice(offset, offset + 200).split(/[\r\n]/, 1)[0]);
}

/** Throws if `prose`, which starts at `proseOffset` and is otherwise ignored, has part of a plant. */
export function assertNoPlantFragment(prose: string, proseOffset: number): void {
  const fragment = PARTIAL_PLANT_STRING_PATTERN.exec(prose);
  if (!fragment) return;
  throw new ParseError(
    proseOffset + fragment.index,
    `Found ${quoteRestOfLine(prose, fragment.index)} outside any plant: expected a plant to ` +
      'start with "((". Was its beginning cut off, or is a bracket misplaced?',
  );
}

/** Throws if the values of a plant go on after its closing bracket at `endOffset`. */
export function assertNoValuesAfterPlantEnd(text: string, endOffset: number): void {
  VALUE_AFTER_PLANT_END_PATTERN.lastIndex = endOffset + 1;
  if (!VALUE_AFTER_PLANT_END_PATTERN.test(text)) return;
  throw new ParseError(
    endOffset,
    `This ")" ends the plant, and leaves ${quoteRestOfLine(text, endOffset + 1)} outside any ` +
      "plant. Is there a bracket too many?",
  );
}
