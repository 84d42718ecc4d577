import { InputError } from "../plant/errors.ts";

/** An internal error at `offset`. The reader, which has the text, converts it to a `PlantStringError`. */
export class ParseError extends Error {
  readonly offset: number;

  constructor(offset: number, reason: string) {
    super(reason);
    this.offset = offset;
  }
}

/**
 * A syntax or range error at a position in a text of plants.
 *
 * @example
 * try {
 *   parsePlant("((0,0.06,2,10)");
 * } catch (error) {
 *   if (error instanceof PlantStringError) console.error(error.line, error.column, error.reason);
 * }
 */
export class PlantStringError extends InputError {
  override readonly name: string = "PlantStringError";
  /** The line of the error, from 1. */
  readonly line: number;
  /** The column of the error, from 1, in UTF-16 code units. */
  readonly column: number;
  /** The index of the error in the text, from 0. */
  readonly offset: number;
  /** The message without its position. */
  readonly reason: string;
  /** Identifies the invalid plant, such as `Plant 2 "Ruby"`, in a text that has several. */
  readonly plantLabel: string | undefined;

  /**
   * @param text - The whole text, from which `line` and `column` are computed.
   * @param offset - The index of the error in `text`.
   * @param reason - What was found and what was expected.
   * @param plantLabel - Identifies the invalid plant in a text that has several.
   */
  constructor(text: string, offset: number, reason: string, plantLabel?: string) {
    let line = 1;
    let lineStart = text.startsWith("\ufeff") ? 1 : 0;
    for (const lineBreak of text.slice(0, offset).matchAll(/\r\n?|[\n\u2028\u2029]/g)) {
      line++;
      lineStart = lineBreak.index + lineBreak[0].length;
    }
    const column = Math.max(offset - lineStart, 0) + 1;
    super(`${plantLabel ? `${plantLabel}, line` : "Line"} ${line}, column ${column}: ${reason}`);
    this.line = line;
    this.column = column;
    this.offset = offset;
    this.reason = reason;
    this.plantLabel = plantLabel;
  }
}
