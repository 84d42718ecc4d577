import * as z from "zod/mini";
import { formatAlternatives, InputError, quoteText } from "../plant/errors.ts";
import { capitalise } from "../plant/text.ts";

// In this file, `subject` is a lower-case noun for the input, such as "lesson" or "scenario".

/** Keys and values from the input are cut to this length in error messages. */
const MAX_EXCERPT_LENGTH = 40;

const TYPE_DESCRIPTIONS: Readonly<Record<string, string>> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "an object",
  record: "an object",
  string: "text",
  tuple: "a list",
};

/** Formats `["bees", 0, "flight"]` as `bees[0].flight`. */
export function formatKeyPath(path: readonly PropertyKey[]): string {
  const segments = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return segments.join("").replace(/^\./, "");
}

/** Returns `Lesson key "KEY" PROBLEM`, or `The lesson PROBLEM` if `keyPath` is empty. */
export function formatKeyError(subject: string, keyPath: string, problem: string): string {
  return `${keyPath ? `${capitalise(subject)} key "${keyPath}"` : `The ${subject}`} ${problem}`;
}

/** Throws an `InputError` with the message of `formatKeyError`. */
export function throwKeyError(subject: string, keyPath: string, problem: string): never {
  throw new InputError(formatKeyError(subject, keyPath, problem));
}

/** Returns `has VALUE: expected EXPECTED.`, or `is missing: …` if `value` is undefined. */
export function formatValueProblem(value: unknown, expected: string): string {
  if (value === undefined) return `is missing: expected ${expected}.`;
  if (typeof value === "string") return `has the text ${quoteText(value)}: expected ${expected}.`;
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  return `has ${text.slice(0, MAX_EXCERPT_LENGTH)}: expected ${expected}.`;
}

/** Removes the Markdown code fence that a chat application may leave around pasted JSON. */
export function removeCodeFence(text: string): string {
  return text
    .trim()
    .replace(/^```\w*|```$/g, "")
    .trim();
}

/** Parses JSON. Throws an `InputError` that gives the line of a syntax error where it is known. */
export function parseJson(input: string, subject: string): unknown {
  const text = input.includes("```") ? removeCodeFence(input) : input;
  try {
    return JSON.parse(text);
  } catch (error) {
    const detail = (error as Error).message.replace(
      /in JSON at position (\d+).*/,
      (_, offset: string) => `on line ${text.slice(0, Number(offset)).split("\n").length}`,
    );
    const isTruncated = /^\s*(?:\{|$)/.test(text) && !text.trimEnd().endsWith("}");
    const hint = isTruncated ? " It may have been cut off." : "";
    return throwKeyError(subject, "", `is not valid JSON: ${detail}.${hint}`);
  }
}

function describeBound(comparison: string, bound: number | bigint, origin: string): string {
  const unit = origin === "string" ? " characters" : origin === "array" ? " entries" : "";
  return `${comparison} ${bound}${unit}`;
}

/** The default text after "expected", for a schema that has no message of its own. */
function describeExpectedValue(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return TYPE_DESCRIPTIONS[issue.expected] ?? "a value";
    case "invalid_value": {
      const values = issue.values.map(String);
      return values.length > 1 ? formatAlternatives(values) : values[0];
    }
    case "too_small":
      return describeBound(issue.exact ? "exactly" : "at least", issue.minimum, issue.origin);
    case "too_big":
      return describeBound(issue.exact ? "exactly" : "at most", issue.maximum, issue.origin);
    case "unrecognized_keys":
      return "no such key";
    default:
      return "a valid value";
  }
}

/**
 * Validates `value` against `schema`, and throws an `InputError` for the first issue that names
 * the key, its value and what was expected. A schema's own message is the text after "expected".
 * `basePath` is the path of `value` in the whole input.
 */
export function parseRecord<Output>(
  schema: z.ZodMiniType<Output>,
  value: unknown,
  subject: string,
  basePath: readonly PropertyKey[] = [],
): Output {
  const result = schema.safeParse(value, { error: describeExpectedValue });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = [...basePath, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    const keyPath = formatKeyPath([...path, issue.keys[0].slice(0, MAX_EXCERPT_LENGTH)]);
    return throwKeyError(subject, keyPath, `is unknown: expected ${issue.message}.`);
  }
  const invalidValue = issue.path.reduce<unknown>((parent, key) => Object(parent)[key], value);
  return throwKeyError(
    subject,
    formatKeyPath(path),
    formatValueProblem(invalidValue, issue.message),
  );
}

/** Creates an object schema that rejects unknown keys, with messages that list the known ones. */
export function createStrictObjectSchema<Shape extends z.core.$ZodShape>(
  shape: Shape,
): z.ZodMiniObject<Shape, z.core.$strict> {
  const keys = Object.keys(shape);
  const keyList = keys.length > 1 ? formatAlternatives(keys) : keys[0];
  return z.strictObject(shape, {
    error: ({ code }) =>
      code === "unrecognized_keys" ? keyList : `an object with the keys ${keyList}`,
  });
}
