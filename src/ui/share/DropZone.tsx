import { FolderOpen } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useImporter } from "../saving/importer-context.ts";

/** Imports files that are dropped anywhere in the window, and shows an overlay during the drag. */
export function DropZone(): ReactNode {
  const importer = useImporter();
  const [isDragOver, setIsDragOver] = useState(false);
  useEffect(() => {
    const abortController = new AbortController();
    const addFileDragListener = (
      type: "dragover" | "dragleave" | "drop",
      handleEvent: (event: DragEvent) => void,
    ): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        handleEvent(event);
      };
      addEventListener(type, listener, { signal: abortController.signal });
    };
    addFileDragListener("dragover", () => setIsDragOver(true));
    addFileDragListener("dragleave", ({ relatedTarget }) => setIsDragOver(relatedTarget !== null));
    addFileDragListener("drop", ({ dataTransfer }) => {
      setIsDragOver(false);
      void importer.importFiles([...(dataTransfer?.files ?? [])]);
    });
    return () => abortController.abort();
  }, [importer]);
  if (!isDragOver) return null;
  return (
    <div className="drop-zone">
      <FolderOpen size={40} strokeWidth={1.25} aria-hidden />
      <h2>Drop plants, a garden or a lesson</h2>
      <p className="muted">Nothing of yours will be replaced.</p>
    </div>
  );
}
