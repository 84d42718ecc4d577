import { quoteText } from "../plant/errors.ts";
import { formatLimitMessage, LIMITS } from "../plant/limits.ts";
import { formatCount } from "../plant/text.ts";
import { ParseError } from "./errors.ts";
import { INVISIBLE_CHARACTER_CLASS, LINE_WRAP_GAP_REGEX_SOURCE } from "./normalise.ts";

/** A number or a word, unparsed. `offset` is its index in the text. */
export interface AtomNode {
  readonly offset: number;
  readonly text: string;
}

/** A bracketed list. `offset` and `endOffset` are the indices of its two brackets. */
export interface ListNode {
  readonly offset: number;
  readonly endOffset: number;
  readonly items: readonly SyntaxNode[];
}

export type SyntaxNode = AtomNode | ListNode;

export function isList(node: SyntaxNode | undefined): node is ListNode {
  return node !== undefined && "items" in node;
}

/** Character class of white space, with the invisible characters that chat apps and editors add. */
export const WHITESPACE_CHARACTER_CLASS = String.raw`\s\u0085${INVISIBLE_CHARACTER_CLASS}`;
const WHITESPACE_OR_COMMENT_PATTERN = new RegExp(`[${WHITESPACE_CHARACTER_CLASS}]+|//.*`, "y");
const ATOM_PATTERN = new RegExp(`[^(),${WHITESPACE_CHARACTER_CLASS}/]+`, "y");
/** The rest of a value after a line wrap or an invisible character. */
const ATOM_CONTINUATION_PATTERN = new RegExp(
  `${LINE_WRAP_GAP_REGEX_SOURCE}(${ATOM_PATTERN.source})`,
  "y",
);
const [OPEN_BRACKET_CODE, CLOSE_BRACKET_CODE, COMMA_CODE, SLASH_CODE] = [..."(),/"].map(
  (character) => character.charCodeAt(0),
);

const MAX_ATOM_LENGTH = 40;

/** Three lists can enclose the branches: the plant, its root and a separate list of branches. */
const MAX_NESTING_DEPTH = LIMITS.depth + 3;

/** Parses the list that opens at `startOffset` into a syntax tree. Throws `ParseError`. */
export function parseBrackets(text: string, startOffset: number): ListNode {
  let offset = startOffset;

  function throwAtOffset(reason: string): never {
    throw new ParseError(offset, reason);
  }

  /** Skips white space and comments, and returns the next character's code. */
  function peekCharCode(depth: number): number {
    for (;;) {
      if (offset - startOffset >= LIMITS.plantBytes)
        throwAtOffset(formatLimitMessage("plantBytes"));
      if (offset >= text.length) {
        offset = text.trimEnd().length;
        const brackets = formatCount(depth, "bracket");
        throwAtOffset(
          `The text ends with ${brackets} still open: expected ")". Was the paste cut off?`,
        );
      }
      const charCode = text.charCodeAt(offset);
      if (charCode > 32 && charCode < 127 && charCode !== SLASH_CODE) return charCode;
      WHITESPACE_OR_COMMENT_PATTERN.lastIndex = offset;
      if (!WHITESPACE_OR_COMMENT_PATTERN.test(text)) return charCode;
      offset = WHITESPACE_OR_COMMENT_PATTERN.lastIndex;
    }
  }

  function parseAtom(): AtomNode {
    ATOM_PATTERN.lastIndex = offset;
    if (!ATOM_PATTERN.test(text)) {
      throwAtOffset(`Found ${quoteText(text[offset])}: expected a number, a word or "(".`);
    }
    const atom = { offset, text: text.slice(offset, ATOM_PATTERN.lastIndex) };
    offset = ATOM_PATTERN.lastIndex;
    // Every list has a fixed number of atoms, so joining two whose comma is missing is still an error.
    while (text[offset] !== "," && text[offset] !== ")" && atom.text.length < MAX_ATOM_LENGTH) {
      ATOM_CONTINUATION_PATTERN.lastIndex = offset;
      const continuation = ATOM_CONTINUATION_PATTERN.exec(text);
      if (!continuation) break;
      atom.text += continuation[1];
      offset = ATOM_CONTINUATION_PATTERN.lastIndex;
    }
    return atom;
  }

  function throwMissingSeparator(previousNode: SyntaxNode): never {
    ATOM_PATTERN.lastIndex = offset;
    const token = quoteText(ATOM_PATTERN.exec(text)?.[0] ?? text[offset]);
    const precedingText = text.slice(
      isList(previousNode) ? previousNode.endOffset : previousNode.offset,
      offset,
    );
    const hint = /[\r\n…]|\.\.\./.test(precedingText + token)
      ? "Was the plant cut off?"
      : precedingText.includes(";")
        ? "Values are separated by commas, and decimals use a point."
        : "Is a comma or a bracket missing?";
    throwAtOffset(`Found ${token}: expected "," or ")". ${hint}`);
  }

  function parseList(depth: number): ListNode {
    if (depth > MAX_NESTING_DEPTH) throwAtOffset(formatLimitMessage("depth"));
    const listOffset = offset++;
    const items: SyntaxNode[] = [];
    for (let charCode = peekCharCode(depth); charCode !== CLOSE_BRACKET_CODE;) {
      const node = charCode === OPEN_BRACKET_CODE ? parseList(depth + 1) : parseAtom();
      items.push(node);
      charCode = peekCharCode(depth);
      if (charCode === COMMA_CODE) {
        offset++;
        charCode = peekCharCode(depth);
      } else if (charCode !== CLOSE_BRACKET_CODE) throwMissingSeparator(node);
    }
    return { offset: listOffset, endOffset: offset++, items };
  }

  return parseList(1);
}
