import { Pencil } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useGardenDispatch } from "../../app/garden-dispatch.ts";
import { MAX_NAME_LENGTH, type Specimen } from "../../core/simulation/specimen.ts";
import { NameInput } from "../primitives/inputs.tsx";

export function NameField({ specimen: { id, name } }: { specimen: Specimen }): ReactNode {
  const dispatchToGarden = useGardenDispatch();
  const inputId = useId();
  return (
    <label className="name-field" htmlFor={inputId}>
      <NameInput
        id={inputId}
        aria-label="Name"
        value={name}
        maxLength={MAX_NAME_LENGTH}
        onCommit={(nextName) => dispatchToGarden({ type: "renamePlant", id, name: nextName })}
      />
      <Pencil size={14} aria-hidden />
    </label>
  );
}
