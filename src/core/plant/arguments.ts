// Checks for the arguments of the library's public calls, which JavaScript callers pass untyped.
import { formatAlternatives, InputError, quoteText } from "./errors.ts";

/** Returns the built-in type of `value`, such as "Object", "Map" or "Uint8Array", in any realm. */
export function getTypeTag(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return getTypeTag(value) === "Object";
}

/** Describes any value briefly, for an error message. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") return quoteText(value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `a list of length ${value.length}`;
  return isPlainObject(value) ? "an object" : `an instance of ${getTypeTag(value)}`;
}

export function throwArgumentError(parameter: string, value: unknown, expected: string): never {
  throw new InputError(`${parameter} is ${describeValue(value)}: expected ${expected}.`);
}

export function assertString(parameter: string, value: unknown): asserts value is string {
  if (typeof value === "string") return;
  const hint = ArrayBuffer.isView(value) ? ", such as decodeText(bytes)" : "";
  throwArgumentError(parameter, value, `a string${hint}`);
}

/** The type of an option as `typeof` gives it, or the list of its valid values. */
type OptionType = "string" | "boolean" | readonly string[];

/** Rejects unknown keys and values of the wrong type. An undefined value takes its default. */
export function assertOptions(options: unknown, types: Readonly<Record<string, OptionType>>): void {
  const formatKeys = (): string => formatAlternatives(Object.keys(types));
  if (!isPlainObject(options)) {
    throwArgumentError("options", options, `an object with ${formatKeys()}`);
  }
  for (const key of Object.keys(options)) {
    if (!Object.hasOwn(types, key)) {
      throw new InputError(
        `options has the unknown key ${quoteText(key)}: expected ${formatKeys()}.`,
      );
    }
    const value = options[key];
    const type = types[key];
    if (value === undefined) continue;
    if (typeof type === "string") {
      if (typeof value !== type) throwArgumentError(`options.${key}`, value, `a ${type}`);
    } else if (!type.includes(value as string)) {
      throwArgumentError(`options.${key}`, value, formatAlternatives(type));
    }
  }
}
