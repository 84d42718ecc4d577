import type { LucideIcon } from "lucide-react";
import { capitalise } from "../../core/plant/text.ts";

export interface SelectOption<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: LucideIcon;
  /** The option's tooltip. */
  readonly title?: string;
}

/** The props of every control that selects one of several options. */
export interface SelectProps<Value> {
  readonly label: string;
  readonly options: readonly SelectOption<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly className?: string;
}

/** Returns options whose labels are the `values` themselves. */
export function createSelectOptions<Value extends string>(
  values: readonly Value[],
): SelectOption<Value>[] {
  return values.map((value) => ({ value, label: value }));
}

export function toCapitalisedOptions<Value extends string>(
  values: readonly Value[],
): SelectOption<Value>[] {
  return values.map((value) => ({ value, label: capitalise(value) }));
}
