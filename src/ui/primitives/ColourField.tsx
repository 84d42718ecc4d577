import { type ReactNode, useCallback, useId } from "react";
import {
  CSS_COLOURS,
  getColourFamily,
  getCssColourName,
  parseColour,
  type Rgb,
  toHex,
} from "../../core/math/colour.ts";
import { useField } from "./useField.ts";

interface ColourFieldProps {
  readonly label: string;
  readonly value: Rgb;
  readonly onChange: (colour: Rgb) => unknown;
  readonly hideLabel?: boolean;
}

/** Ignores spaces, so that "light blue" is `lightblue`. */
function parseColourInput(text: string): Rgb | undefined {
  return parseColour(text.replaceAll(" ", "")) ?? undefined;
}

/** A colour picker and a text input for a CSS colour name or `#rrggbb`, with the colour's family. */
export function ColourField({ label, value, onChange, hideLabel }: ColourFieldProps): ReactNode {
  const inputId = useId();
  const suggestionsId = useId();
  const descriptionId = useId();
  const { controlProps, isEditing, isInvalid, editText, commitDraft } = useField({
    value,
    format: (colour) => getCssColourName(colour) ?? toHex(colour),
    parse: parseColourInput,
    onCommit: onChange,
  });
  // React's `onChange` fires throughout a drag in the picker, and the native event only at its end.
  const listenForPickerChange = useCallback(
    (picker: HTMLInputElement) => {
      picker.addEventListener("change", commitDraft);
      return () => picker.removeEventListener("change", commitDraft);
    },
    [commitDraft],
  );
  return (
    <div className="field colour-field">
      <label htmlFor={inputId} className={hideLabel ? "visually-hidden" : undefined}>
        {label}
      </label>
      <div>
        <input
          type="color"
          aria-label={`Pick ${label}`}
          ref={listenForPickerChange}
          value={toHex((isEditing && parseColourInput(controlProps.value)) || value)}
          onChange={({ target }) => editText(target.value)}
          onBlur={commitDraft}
        />
        <input
          id={inputId}
          list={suggestionsId}
          spellCheck={false}
          autoCapitalize="none"
          aria-describedby={descriptionId}
          onFocus={({ target }) => target.select()}
          {...controlProps}
        />
      </div>
      <span id={descriptionId} className={isInvalid ? "small field-error" : "small muted"}>
        {isInvalid ? "Type a colour’s name, or #rrggbb" : `${getColourFamily(value)} family`}
      </span>
      <datalist id={suggestionsId}>
        {isEditing && [...CSS_COLOURS.keys()].map((name) => <option key={name} value={name} />)}
      </datalist>
    </div>
  );
}
