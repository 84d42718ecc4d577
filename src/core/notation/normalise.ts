// Undoes what mail and chat programs do to a plant string, without moving any character, so that
// an offset in the result is also an offset in the original text.

/** Replaces each character that is removed. It is one of `INVISIBLE_CHARACTER_CLASS`. */
const PLACEHOLDER_CHARACTER = "\u2060";

/** Character class of the invisible characters that chat apps and editors insert. */
export const INVISIBLE_CHARACTER_CLASS = String.raw`\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff`;

/** Matches what can interrupt a value or a link: invisible characters, and at most one line wrap. */
export const LINE_WRAP_GAP_REGEX_SOURCE = String.raw`[${INVISIBLE_CHARACTER_CLASS}]*(?:[ \t]*(?:\r\n?|\n)[ \t${INVISIBLE_CHARACTER_CLASS}]*)?`;

const FULLWIDTH_OFFSET = 0xfee0;
const CHARACTER_BY_ESCAPE_SEQUENCE = new Map([
  ["&lpar;", "("],
  ["&rpar;", ")"],
  ["&comma;", ","],
  ["&nbsp;", " "],
  ["、", ","],
  ["。", "."],
]);

const ESCAPE_OR_MARKUP_PATTERN = new RegExp(
  [
    // Quote markers, a Markdown escape, a quoted-printable soft line break, and HTML line breaks.
    String.raw`^(?: ?(?:>|&gt;))+ ?|\\(?=[()_.,#=+-])|(?<!plant)=(?=\r?\n)|(?<=plant=)3D|<w?br ?/?>`,
    "%(?:25)?(?<percentCode>2[0389C]|3D)",
    String.raw`&#(?<entityCode>x[23][\da-f]|[346]\d);`,
    // All fullwidth forms of ASCII except the double quote and the backslash, which delimit names.
    String.raw`(?<fullwidth>[\uff03-\uff3b\uff3d-\uff5e])`,
    ...CHARACTER_BY_ESCAPE_SEQUENCE.keys(),
  ].join("|"),
  "gim",
);

/** Returns the character that a match of `ESCAPE_OR_MARKUP_PATTERN` stands for, or "" for none. */
function decodeEscapeSequence(sequence: string, groups: Partial<Record<string, string>>): string {
  const { percentCode, entityCode, fullwidth } = groups;
  if (percentCode) return String.fromCharCode(Number(`0x${percentCode}`));
  if (entityCode) return String.fromCharCode(Number(`0${entityCode}`));
  if (fullwidth) return String.fromCharCode(fullwidth.charCodeAt(0) - FULLWIDTH_OFFSET);
  return CHARACTER_BY_ESCAPE_SEQUENCE.get(sequence.toLowerCase()) ?? "";
}

/** Returns a text of the same length, with escapes decoded and markup replaced by `PLACEHOLDER_CHARACTER`. */
export function normaliseText(text: string): string {
  // Most text has none of these characters, and testing for them is much faster than the pattern.
  if (!/[<>&\\%、。\uff03-\uff5e]|=[\r\n3]/.test(text)) return text;
  return text.replace(ESCAPE_OR_MARKUP_PATTERN, (sequence, ...details) =>
    decodeEscapeSequence(sequence, details.at(-1)).padEnd(sequence.length, PLACEHOLDER_CHARACTER),
  );
}
