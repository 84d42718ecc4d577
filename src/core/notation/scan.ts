// Finds plants in arbitrary text, such as a pasted message or a saved list.
import { InputError, quoteText } from "../plant/errors.ts";
import { formatLimitMessage, LIMITS } from "../plant/limits.ts";
import type { NamedPlant } from "../plant/plant.ts";
import { parseBrackets } from "./brackets.ts";
import { ParseError, PlantStringError } from "./errors.ts";
import { assertNoPlantFragment, assertNoValuesAfterPlantEnd } from "./fragments.ts";
import {
  findNameAfter,
  findPlantNameLabel,
  JSON_STRING_REGEX_SOURCE,
  unquoteName,
  WHITESPACE_REGEX_SOURCE,
} from "./names.ts";
import { LINE_WRAP_GAP_REGEX_SOURCE, normaliseText } from "./normalise.ts";
import { readPlant } from "./parse.ts";

const OPTIONAL_COMMENT_REGEX_SOURCE = String.raw`(?://.{0,200}[\r\n]${WHITESPACE_REGEX_SOURCE}){0,20}`;
/** A number, a mistyped first value or six more brackets. Prose such as ":((" matches none. */
const FIRST_PLANT_VALUE_REGEX_SOURCE = String.raw`[-+\u2212\u2010-\u2013.]{0,2}${WHITESPACE_REGEX_SOURCE}\d|,|[^\s(),]+\s*,\s*[\d.]|(?:\(${WHITESPACE_REGEX_SOURCE}){6}`;
const PLANT_START_REGEX_SOURCE = String.raw`\(${WHITESPACE_REGEX_SOURCE}${OPTIONAL_COMMENT_REGEX_SOURCE}\((?=${WHITESPACE_REGEX_SOURCE}${OPTIONAL_COMMENT_REGEX_SOURCE}(?:${FIRST_PLANT_VALUE_REGEX_SOURCE}))`;

/** The scanner's tokens. A quoted name is one token, because it may contain a plant string. */
const SCANNER_TOKEN_REGEX_SOURCE = [
  String.raw`(?<comment>^[ \t\u00a0\ufeff\u2060]*//.*)`,
  String.raw`^[\ufeff\u2060]*(?<quotedName>${JSON_STRING_REGEX_SOURCE}): ?(?=\(\()`,
  PLANT_START_REGEX_SOURCE,
].join("|");
/** Matches the start of a link's fragment, even where a line is wrapped inside it. */
export const LINK_FRAGMENT_REGEX_SOURCE = [..."#plant="].join(LINE_WRAP_GAP_REGEX_SOURCE);
const TOKEN_PATTERN = new RegExp(SCANNER_TOKEN_REGEX_SOURCE, "gmi");
const PLANT_LIST_TOKEN_PATTERN = new RegExp(
  `${SCANNER_TOKEN_REGEX_SOURCE}|(?<link>${LINK_FRAGMENT_REGEX_SOURCE})`,
  "gmi",
);
const TRAILING_COMMENT_PATTERN = /[ \t,]*\/\/.*/y;
/** The text between a link and its repetition in `[URL](URL)`, `URL <URL>` or an HTML anchor. */
const REPEATED_LINK_SEPARATOR_PATTERN = /^(?:\]\(|\s{0,3}[<(]|["']>)\S*$/;
/** The URL before a link's fragment, and the text of a Markdown link before that. */
const LINK_PREFIX_PATTERN = /(?:\[[^\]\r\n]{0,200}\]\()?(?:https?:|file:)\S{0,2000}$/i;

/** Decodes the link payload at `offset`, and returns the offset after it. Throws `InputError`. */
export type LinkReader = (
  text: string,
  offset: number,
) => NamedPlant & { readonly endOffset: number };

/** The readers of the other forms of a plant. They are passed in, so `parsePlant` loads neither. */
export interface ListReaders {
  readonly readLink: LinkReader;
  /** Returns the presets in a line of prose. Throws `ParseError`. */
  readonly readPresetLine: (line: string, lineOffset: number, isInList: boolean) => NamedPlant[];
}

export interface ScanOptions {
  /** With these, links and the names of presets are plants too. */
  readonly listReaders?: ListReaders;
  /** The number of plants before this text, for error messages. */
  readonly firstPlantIndex?: number;
}

export interface ScannedPlant extends NamedPlant {
  /** The index in the text at which the plant starts. */
  readonly offset: number;
}

/** Identifies a plant in an error message. The first plant needs no label unless it has a name. */
export function formatPlantLabel(plantIndex: number, name: string | undefined): string | undefined {
  if (name) return `Plant ${plantIndex + 1} ${quoteText(name)}`;
  return plantIndex > 0 ? `Plant ${plantIndex + 1}` : undefined;
}

class PlantStringScanner {
  readonly plants: ScannedPlant[] = [];
  /** The name and offset of the plant being read, for error messages. */
  pendingName: string | undefined;
  pendingOffset = 0;
  readonly #original: string;
  readonly #text: string;
  readonly #listReaders: ListReaders | undefined;
  /** The length of the text before the first character that has not been read. */
  #consumedLength = 0;
  #isLastNameAbove = false;
  #isLastPlantLink = false;

  constructor(text: string, listReaders: ListReaders | undefined) {
    this.#original = text;
    this.#text = normaliseText(text);
    this.#listReaders = listReaders;
  }

  scanText(): void {
    const text = this.#text;
    const tokenPattern = new RegExp(this.#listReaders ? PLANT_LIST_TOKEN_PATTERN : TOKEN_PATTERN);
    for (let token = tokenPattern.exec(text); token; token = tokenPattern.exec(text)) {
      const { comment, quotedName, link } = token.groups ?? {};
      const tokenEnd = tokenPattern.lastIndex;
      if (link) {
        this.#readLink(token.index, tokenEnd);
      } else if (quotedName) {
        this.#readProse(token.index);
        const nameStart = text.indexOf('"', token.index);
        this.pendingName = unquoteName(
          this.#original.slice(nameStart, nameStart + quotedName.length),
        );
        this.#isLastNameAbove = false;
        this.#readPlantString(tokenEnd);
      } else if (comment) {
        this.#readProse(token.index);
        this.#consumedLength = tokenEnd;
      } else {
        this.#readProseAndLabel(token.index);
        this.#readPlantString(token.index);
      }
      tokenPattern.lastIndex = this.#consumedLength;
    }
    this.#readProse(text.length);
  }

  /** Checks the unread text up to `end` for fragments, and reads its lines that are presets. */
  #readProse(end: number): void {
    const start = this.#consumedLength;
    const text = this.#text;
    const prose = text.slice(start, end);
    if (prose === "") return;
    assertNoPlantFragment(prose, start);
    if (!this.#listReaders) return;
    let lastPresetLineEnd = Number.NEGATIVE_INFINITY;
    for (const { 0: line, index } of prose.matchAll(/.+/g)) {
      const offset = start + index;
      // Text on the line of another plant belongs to the list only if a comma separates them.
      const followsPlant = index === 0 && start > 0;
      const precedesPlant = offset + line.length === end && /./.test(text.charAt(end));
      if ((followsPlant && !/^\s*,/.test(line)) || (precedesPlant && !/, ?$/.test(line))) continue;
      const originalLine = this.#original.slice(offset, offset + line.length).replaceAll("：", ":");
      const isInList = offset - lastPresetLineEnd <= (text[offset - 2] === "\r" ? 2 : 1);
      const presets = this.#listReaders.readPresetLine(originalLine, offset, isInList);
      for (const preset of presets) this.plants.push({ ...preset, offset });
      if (presets.length > 0) lastPresetLineEnd = offset + line.length;
    }
  }

  #readProseAndLabel(end: number): void {
    const start = this.#consumedLength;
    const precedingText = this.#text.slice(start, end);
    const label = findPlantNameLabel(precedingText, this.#original.slice(start, end));
    // A label above several adjacent plants is their heading.
    if (this.#isLastNameAbove && /^[^\S\n]*\n?[^\S\n]*$/.test(precedingText)) {
      const { plant, offset } = this.plants[this.plants.length - 1];
      this.plants[this.plants.length - 1] = { plant, offset };
    }
    this.#readProse(start + label.start);
    this.pendingName = label.name;
    this.#isLastNameAbove = label.isAbove === true;
  }

  #readPlantString(offset: number): void {
    this.pendingOffset = offset;
    const syntaxTree = parseBrackets(this.#text, offset);
    assertNoValuesAfterPlantEnd(this.#text, syntaxTree.endOffset);
    this.#addPlant({ plant: readPlant(syntaxTree) }, syntaxTree.endOffset + 1);
    this.#isLastPlantLink = false;
  }

  #readLink(fragmentOffset: number, payloadOffset: number): void {
    const precedingText = this.#text.slice(this.#consumedLength, fragmentOffset);
    const mayRepeat = this.#isLastPlantLink && REPEATED_LINK_SEPARATOR_PATTERN.test(precedingText);
    const prefixLength = LINK_PREFIX_PATTERN.exec(precedingText.slice(-2300))?.[0].length ?? 0;
    if (!mayRepeat) this.#readProseAndLabel(fragmentOffset - prefixLength);
    this.pendingOffset = fragmentOffset;
    const { readLink } = this.#listReaders as ListReaders;
    const { plant, name, endOffset } = readLink(this.#text, payloadOffset);
    if (mayRepeat && JSON.stringify(plant) === JSON.stringify(this.plants.at(-1)?.plant)) {
      this.#consumedLength = endOffset;
      return;
    }
    // The link's own name is kept, because text such as "Look at this:" often precedes a link.
    this.#isLastNameAbove &&= !name;
    this.#addPlant({ plant, name }, endOffset);
    this.#isLastPlantLink = true;
  }

  #addPlant({ plant, name = this.pendingName }: NamedPlant, endOffset: number): void {
    const nameAfter = name ? undefined : findNameAfter(this.#original, endOffset);
    this.plants.push({ plant, name: name ?? nameAfter, offset: this.pendingOffset });
    this.pendingName = undefined;
    TRAILING_COMMENT_PATTERN.lastIndex = endOffset;
    const hasComment = TRAILING_COMMENT_PATTERN.test(this.#text);
    this.#consumedLength = hasComment ? TRAILING_COMMENT_PATTERN.lastIndex : endOffset;
  }
}

/** Throws `PlantStringError` if `text` is longer than `LIMITS.fileBytes`. */
export function assertTextWithinLimit(text: string): void {
  if (text.length <= LIMITS.fileBytes) return;
  throw new PlantStringError(text, 0, formatLimitMessage("fileBytes"));
}

/** Returns the plants in `text`, which may be none. Throws `PlantStringError` at the first error. */
export function scanPlants(text: string, options: ScanOptions = {}): ScannedPlant[] {
  assertTextWithinLimit(text);
  const scanner = new PlantStringScanner(text, options.listReaders);
  try {
    scanner.scanText();
    return scanner.plants;
  } catch (error) {
    if (!(error instanceof ParseError || error instanceof InputError)) throw error;
    const offset = error instanceof ParseError ? error.offset : scanner.pendingOffset;
    const plantIndex = (options.firstPlantIndex ?? 0) + scanner.plants.length;
    const label = formatPlantLabel(plantIndex, scanner.pendingName);
    throw new PlantStringError(text, offset, error.message, label);
  }
}
