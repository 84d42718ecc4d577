import { Plus } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { useDialog, useSpecimen } from "../../app/hooks.ts";
import type { PlantId } from "../../core/simulation/specimen.ts";
import { PlantThumbnail } from "../plant/PlantThumbnail.tsx";
import { ErrorBoundary } from "../primitives/ErrorBoundary.tsx";
import type { PlantPickerDialogProps } from "./PlantPickerDialog.tsx";

const PlantPickerDialog = lazy(() => import("./PlantPickerDialog.tsx"));

interface PlantPickerProps extends Pick<PlantPickerDialogProps, "label" | "locations"> {
  readonly value: PlantId | null;
  readonly onChange: (id: PlantId) => void;
  /** Puts a small thumbnail beside the name, instead of a large one above it. */
  readonly compact?: boolean;
}

/**
 * A button that shows the selected plant and opens a `PlantPickerDialog`. `label` is the argument
 * of the dialog's route, so it must be unique among the mounted pickers.
 */
export function PlantPicker(props: PlantPickerProps): ReactNode {
  const { label, locations, value, onChange, compact } = props;
  const specimen = useSpecimen(value);
  const dialog = useDialog("plant-picker", label);
  return (
    <>
      <button
        type="button"
        className={compact ? "plant-picker compact" : "plant-picker"}
        aria-haspopup="dialog"
        aria-label={`${label}: ${specimen?.name ?? "choose"}`}
        onClick={dialog.open}
      >
        {specimen ? (
          <PlantThumbnail plant={specimen.plant} framing={compact ? "flower" : "plant"} label="" />
        ) : (
          <span className="thumbnail empty-slot">
            <Plus aria-hidden />
          </span>
        )}
        <span className="plant-picker-text">
          <span className="overline">{label}</span>
          <span className="truncate">{specimen?.name ?? "Choose"}</span>
        </span>
      </button>
      {dialog.isOpen && (
        <ErrorBoundary label="The plant picker">
          <PlantPickerDialog
            label={label}
            locations={locations}
            onPick={onChange}
            onClose={dialog.close}
          />
        </ErrorBoundary>
      )}
    </>
  );
}
