import { type ReactNode, useId } from "react";
import type { NumericTrait } from "../../../core/plant/traits.ts";
import { NumberInput } from "../../primitives/inputs.tsx";
import { computeSliderStops } from "./slider-stops.ts";

interface TraitFieldProps {
  readonly trait: NumericTrait;
  readonly value: number;
  readonly onChange: (value: number) => boolean;
}

/** A slider, and a number input for an exact value. */
function TraitField({ trait, value, onChange }: TraitFieldProps): ReactNode {
  const sliderId = useId();
  const sliderStops = computeSliderStops(trait);
  return (
    <div className="trait-field">
      <label htmlFor={sliderId}>{trait.label}</label>
      <input
        id={sliderId}
        type="range"
        max={sliderStops.length - 1}
        value={sliderStops.findIndex((stop) => stop >= value)}
        aria-valuetext={String(value)}
        title={`From ${trait.comparatives[0]} to ${trait.comparatives[1]}`}
        onChange={({ target }) => onChange(sliderStops[target.valueAsNumber])}
      />
      <NumberInput
        aria-label={`${trait.label}, exactly`}
        range={trait}
        value={value}
        onCommit={onChange}
      />
    </div>
  );
}

interface TraitFieldsProps<Values> {
  readonly traits: { readonly [Key in keyof Values]?: NumericTrait };
  /** The object that holds a number under each key of `traits`. */
  readonly values: Values;
  readonly onChange: (values: Values) => boolean;
}

/** A field for each row of the table `traits`. */
export function TraitFields<Values>({
  traits,
  values,
  onChange,
}: TraitFieldsProps<Values>): ReactNode {
  return (Object.entries(traits) as [keyof Values & string, NumericTrait][]).map(([key, trait]) => (
    <TraitField
      key={key}
      trait={trait}
      value={values[key] as number}
      onChange={(value) => onChange({ ...values, [key]: value })}
    />
  ));
}
