import {
  type ChangeEvent,
  createContext,
  type KeyboardEvent,
  use,
  useCallback,
  useLayoutEffect,
  useState,
} from "react";
import { usePendingCommit } from "./usePendingCommit.ts";

/** Counts a field as invalid until the returned function is called. */
type InvalidFieldRegistrar = () => () => void;

/** Provide `useFieldGroup().registerInvalidField` around the fields that one button submits. */
export const FieldGroupContext = createContext<InvalidFieldRegistrar | null>(null);

export function useFieldGroup(): {
  readonly hasInvalidField: boolean;
  readonly registerInvalidField: InvalidFieldRegistrar;
} {
  const [invalidCount, setInvalidCount] = useState(0);
  const registerInvalidField = useCallback(() => {
    setInvalidCount((count) => count + 1);
    return () => setInvalidCount((count) => count - 1);
  }, []);
  return { hasInvalidField: invalidCount > 0, registerInvalidField };
}

export interface FieldOptions<Value> {
  readonly value: Value;
  readonly format: (value: Value) => string;
  /** Returns undefined if `text` is invalid. */
  readonly parse: (text: string) => Value | undefined;
  /** A result of `false` refuses `value`, which then stays in the field as invalid. */
  readonly onCommit: (value: Value) => unknown;
  /** Commits each valid keystroke. Only for a value that is not saved, such as a filter. */
  readonly isLive?: boolean;
}

interface FieldDraft {
  readonly text: string;
  readonly isInvalid: boolean;
  /** The formatted value that the draft edits. The draft is discarded when that value changes. */
  readonly baseText: string;
}

export interface Field {
  readonly isEditing: boolean;
  readonly isInvalid: boolean;
  editText(text: string): void;
  commitDraft(): void;
  /** The props of an `input` or a `select`. */
  readonly controlProps: {
    readonly value: string;
    readonly "aria-invalid": boolean;
    onChange(event: ChangeEvent<HTMLInputElement | HTMLSelectElement>): void;
    onBlur(): void;
    onKeyDown(event: KeyboardEvent): void;
  };
}

/**
 * The behaviour of every field. Typing changes only a draft, so no intermediate value is applied.
 * Enter, or leaving the field in any way, commits a valid draft once. An invalid draft stays visible
 * and is reported to the `FieldGroupContext`. Escape discards the draft.
 */
export function useField<Value>(options: FieldOptions<Value>): Field {
  const { value, format, parse, onCommit, isLive } = options;
  const valueText = format(value);
  const [draft, setDraft] = useState<FieldDraft | null>(null);
  if (draft && draft.baseText !== valueText) setDraft(null);
  const isEditing = draft !== null;
  const isInvalid = draft?.isInvalid ?? false;
  const { setCommit, flushCommit } = usePendingCommit();
  const registerInvalidField = use(FieldGroupContext);

  useLayoutEffect(
    () => (isInvalid ? registerInvalidField?.() : undefined),
    [isInvalid, registerInvalidField],
  );
  useLayoutEffect(() => {
    if (!isEditing) {
      setCommit(null);
      return;
    }
    // Neither a tap on a button in Safari nor a press on the scene blurs the field.
    const commitIfOutside = ({ target }: PointerEvent): void => {
      if (target !== document.activeElement) flushCommit();
    };
    addEventListener("pointerdown", commitIfOutside, true);
    return () => removeEventListener("pointerdown", commitIfOutside, true);
  }, [isEditing, setCommit, flushCommit]);

  const editText = (text: string): void => {
    const nextValue = parse(text);
    const invalidDraft = { text, isInvalid: true, baseText: valueText };
    if (nextValue === undefined) {
      setDraft(invalidDraft);
      setCommit(null);
      return;
    }
    setDraft({ text, isInvalid: false, baseText: isLive ? format(nextValue) : valueText });
    if (isLive) onCommit(nextValue);
    setCommit(() => {
      const isRefused = !isLive && text !== valueText && onCommit(nextValue) === false;
      setDraft(isRefused ? invalidDraft : null);
    });
  };

  const handleKeyDown = (event: KeyboardEvent): void => {
    if (!isEditing || event.nativeEvent.isComposing) return;
    if (event.key === "Enter") flushCommit();
    if (event.key !== "Escape") return;
    // The key would otherwise also close the dialog.
    event.preventDefault();
    setCommit(null);
    setDraft(null);
  };

  return {
    isEditing,
    isInvalid,
    editText,
    commitDraft: flushCommit,
    controlProps: {
      value: draft?.text ?? valueText,
      "aria-invalid": isInvalid,
      onChange: ({ target }) => editText(target.value),
      onBlur: flushCommit,
      onKeyDown: handleKeyDown,
    },
  };
}
