import type { ReactNode } from "react";
import { useSaveState } from "../../app/hooks.ts";
import type { SaveState } from "../../app/persistence/save-state.ts";
import "./saving.css";

const STATUS_LABELS: Record<SaveState["status"], string> = {
  opening: "Opening…",
  saving: "Saving…",
  saved: "Saved",
  unmodified: "Nothing to store",
  full: "Storage is full",
  unavailable: "No storage",
  readOnly: "Only watching",
  temporary: "Not kept",
};

export function SaveStatus(): ReactNode {
  const status = useSaveState((state) => state.status);
  // The status changes at every birth, so it is not announced. `SaveBanner` announces failures.
  return (
    <p
      role="status"
      aria-label="Save status"
      aria-live="off"
      className="save-status"
      data-status={status}
    >
      {STATUS_LABELS[status]}
    </p>
  );
}
