import { type CSSProperties, type ReactNode, useId } from "react";
import type { SelectProps } from "./options.ts";

/** A row of radio buttons. `label` is exposed only to assistive technology. */
export function SegmentedControl<Value extends string | number>(
  props: SelectProps<Value>,
): ReactNode {
  const { label, options, value, onChange, className = "" } = props;
  const groupName = useId();
  return (
    <div role="radiogroup" aria-label={label} className={`segmented ${className}`}>
      {options.map((option) => (
        <label key={option.value} title={option.title}>
          <input
            type="radio"
            name={groupName}
            value={option.value}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.icon && <option.icon size={18} aria-hidden />}
          <span>{option.label}</span>
        </label>
      ))}
    </div>
  );
}

export function Select<Value extends string | number>(
  props: SelectProps<Value> & { readonly hideLabel?: boolean },
): ReactNode {
  const { label, options, value, onChange, hideLabel, className = "" } = props;
  const selectId = useId();
  return (
    <div className={`field ${className}`}>
      <label htmlFor={selectId} className={hideLabel ? "visually-hidden" : undefined}>
        {label}
      </label>
      <select
        id={selectId}
        value={value}
        onChange={({ target }) => onChange(options[target.selectedIndex].value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface FieldProps<Value> {
  readonly label: ReactNode;
  readonly onChange: (value: Value) => void;
  /** A sentence under the control, which is also its accessible description. */
  readonly hint?: ReactNode;
  readonly disabled?: boolean;
}

function FieldHint({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return children ? (
    <p id={id} className="small muted">
      {children}
    </p>
  ) : null;
}

interface SliderProps extends FieldProps<number> {
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  /** Formats `value` for display and for `aria-valuetext`. */
  readonly format?: (value: number) => string;
}

export function Slider(props: SliderProps): ReactNode {
  const { label, hint, onChange, format = String, ...inputProps } = props;
  const { value, min, max } = inputProps;
  const fillPercent = (100 * (value - min)) / (max - min);
  const inputId = useId();
  const hintId = useId();
  return (
    <div className="field slider">
      <label htmlFor={inputId}>{label}</label>
      <span className="slider-value" aria-hidden>
        {format(value)}
      </span>
      <input
        id={inputId}
        type="range"
        style={{ "--fill-width": `${fillPercent}%` } as CSSProperties}
        aria-valuetext={format(value)}
        aria-describedby={hint ? hintId : undefined}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        {...inputProps}
      />
      <FieldHint id={hintId}>{hint}</FieldHint>
    </div>
  );
}

interface CheckboxProps extends FieldProps<boolean> {
  readonly checked: boolean;
  /** Renders a toggle chip, for use in a row of several, instead of a box. */
  readonly chip?: boolean;
}

export function Checkbox({ label, hint, onChange, chip, ...inputProps }: CheckboxProps): ReactNode {
  const hintId = useId();
  return (
    <div className={chip ? "toggle-chip" : "checkbox"}>
      <label>
        <input
          type="checkbox"
          aria-describedby={hint ? hintId : undefined}
          onChange={({ target }) => onChange(target.checked)}
          {...inputProps}
        />
        {label}
      </label>
      <FieldHint id={hintId}>{hint}</FieldHint>
    </div>
  );
}
