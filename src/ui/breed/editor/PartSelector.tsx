import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../primitives/Button.tsx";
import { Select } from "../../primitives/fields.tsx";
import type { SelectProps } from "../../primitives/options.ts";

interface PartSelectorProps<Value> extends SelectProps<Value> {
  /** The noun in the buttons' labels: "branch" or "ring". */
  readonly partNoun: string;
  /** Omitted while no part can be added. */
  readonly onAdd?: () => void;
  /** Omitted while the selected part cannot be removed. */
  readonly onRemove?: () => void;
}

/** Selects the branch or ring to edit, and adds and removes them. */
export function PartSelector<Value extends string | number>(
  props: PartSelectorProps<Value>,
): ReactNode {
  const { partNoun, onAdd, onRemove, ...selectProps } = props;
  // Unlike `disabled`, `aria-disabled` lets a button keep the keyboard focus.
  return (
    <div className="editor-part-selector">
      <Select {...selectProps} hideLabel className="grow" />
      <Button icon={Plus} aria-disabled={!onAdd} onClick={onAdd}>
        Add {partNoun}
      </Button>
      <IconButton
        icon={Trash2}
        label={`Remove ${partNoun}`}
        aria-disabled={!onRemove}
        onClick={onRemove}
      />
    </div>
  );
}
