import { type ComponentProps, type ReactNode, useId, useRef } from "react";
import { formatRange, isInRange, type NumericRange } from "../../core/math/range.ts";
import type { SelectProps } from "./options.ts";
import { type FieldOptions, useField } from "./useField.ts";

type InputProps<Value> = Omit<ComponentProps<"input">, "value" | "onChange"> &
  Pick<FieldOptions<Value>, "value" | "onCommit" | "isLive">;

interface ValidatedInputProps<Value>
  extends InputProps<Value>,
    Pick<FieldOptions<Value>, "format" | "parse"> {
  /** Shown after the input while its text is invalid. */
  readonly errorMessage: string;
}

/** An `input` with the behaviour of `useField`. The caller supplies its label. */
export function ValidatedInput<Value>(props: ValidatedInputProps<Value>): ReactNode {
  const { value, format, parse, onCommit, isLive, errorMessage, ...inputProps } = props;
  const { controlProps, isInvalid } = useField({ value, format, parse, onCommit, isLive });
  const errorId = useId();
  return (
    <>
      <input {...inputProps} {...controlProps} aria-describedby={isInvalid ? errorId : undefined} />
      {isInvalid && (
        <span id={errorId} role="status" className="small field-error">
          {errorMessage}
        </span>
      )}
    </>
  );
}

/** An input for text that must not be blank. */
export function NameInput(props: InputProps<string>): ReactNode {
  return (
    <ValidatedInput
      spellCheck={false}
      enterKeyHint="done"
      format={String}
      parse={(text) => text.trim() || undefined}
      errorMessage="Type a name."
      {...props}
    />
  );
}

export function NumberInput(props: InputProps<number> & { range: NumericRange }): ReactNode {
  const { range, ...inputProps } = props;
  return (
    <ValidatedInput
      type="number"
      min={range.min}
      max={range.max}
      step={range.isInteger ? 1 : "any"}
      format={String}
      parse={(text) => (text !== "" && isInRange(Number(text), range) ? Number(text) : undefined)}
      errorMessage={`Type ${formatRange(range)}.`}
      {...inputProps}
    />
  );
}

/**
 * A list for a saved value. A choice from the open list is committed at once. The options that the
 * keys step through in the closed list are drafts, as in `useField`.
 */
export function SelectField<Value extends string>(
  props: SelectProps<Value> & { readonly hideLabel?: boolean },
): ReactNode {
  const { label, options, value, onChange, hideLabel, className = "" } = props;
  const selectId = useId();
  const isKeyDownRef = useRef(false);
  const { controlProps, commitDraft } = useField({
    value,
    format: String,
    parse: (text) => options.find((option) => option.value === text)?.value,
    onCommit: onChange,
  });
  const releaseKey = (): void => {
    isKeyDownRef.current = false;
  };
  return (
    <div className={`field ${className}`}>
      <label htmlFor={selectId} className={hideLabel ? "visually-hidden" : undefined}>
        {label}
      </label>
      <select
        id={selectId}
        {...controlProps}
        onKeyDown={(event) => {
          // These keys open the list or leave it, and their `keyup` may go elsewhere.
          isKeyDownRef.current = !event.altKey && ![" ", "Enter", "Tab"].includes(event.key);
          controlProps.onKeyDown(event);
        }}
        onKeyUp={releaseKey}
        onPointerDown={releaseKey}
        onChange={(event) => {
          controlProps.onChange(event);
          if (!isKeyDownRef.current) commitDraft();
        }}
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
