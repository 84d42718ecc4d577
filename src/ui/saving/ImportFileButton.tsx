import { type ComponentProps, type ReactNode, useRef } from "react";
import type { PlantDestination } from "../plant/plant-actions.ts";
import { Button } from "../primitives/Button.tsx";
import { useImporter } from "./importer-context.ts";

interface ImportFileButtonProps extends ComponentProps<typeof Button> {
  /** Where the plants of a plant list are added. */
  readonly destination?: PlantDestination;
  /** Not called if a file is refused. */
  readonly onImported?: () => void;
}

/** A button that opens the browser's file chooser and imports the selected files. */
export function ImportFileButton(props: ImportFileButtonProps): ReactNode {
  const { destination, onImported, ...buttonProps } = props;
  const importer = useImporter();
  const inputRef = useRef<HTMLInputElement>(null);
  const importSelectedFiles = async (input: HTMLInputElement): Promise<void> => {
    const files = [...(input.files ?? [])];
    // Without this reset, selecting the same file again would fire no change event.
    input.value = "";
    if (await importer.importFiles(files, destination)) onImported?.();
  };
  return (
    <>
      <Button {...buttonProps} onClick={() => inputRef.current?.click()} />
      <input
        ref={inputRef}
        type="file"
        hidden
        multiple
        onChange={({ target }) => importSelectedFiles(target)}
      />
    </>
  );
}
