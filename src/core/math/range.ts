/** An inclusive range of valid numbers. */
export interface NumericRange {
  readonly min: number;
  readonly max: number;
  readonly isInteger?: boolean;
}

export const UNIT_RANGE: NumericRange = { min: 0, max: 1 };

export function isInRange(value: number, { min, max, isInteger }: NumericRange): boolean {
  return value >= min && value <= max && (!isInteger || Number.isInteger(value));
}

/** Describes a range for an error message: "a whole number from 0 to 24". */
export function formatRange({ min, max, isInteger }: NumericRange): string {
  return `a ${isInteger ? "whole " : ""}number from ${min} to ${max}`;
}
