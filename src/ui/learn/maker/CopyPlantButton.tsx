import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useDialog, useSession } from "../../../app/hooks.ts";
import type { Plant } from "../../../core/plant/plant.ts";
import { stripConcealedAlleles } from "../../../core/simulation/gene-view.ts";
import type { PlantId } from "../../../core/simulation/specimen.ts";
import { getSpecimen } from "../../../core/simulation/specimen-registry.ts";
import PlantPickerDialog from "../../list/PlantPickerDialog.tsx";
import { Button } from "../../primitives/Button.tsx";

interface CopyPlantButtonProps {
  readonly label: string;
  readonly onCopy: (plant: Plant, name: string) => void;
}

/** Opens a picker of the active garden's plants. The picked specimen itself is not changed. */
export function CopyPlantButton({ label, onCopy }: CopyPlantButtonProps): ReactNode {
  const { store } = useSession();
  const picker = useDialog("plant-picker", label);
  const handlePick = (id: PlantId): void => {
    const { garden } = store.getState();
    const specimen = getSpecimen(garden, id);
    onCopy(stripConcealedAlleles(garden.settings.permissions, specimen), specimen.name);
  };
  return (
    <>
      <Button icon={Plus} aria-haspopup="dialog" onClick={picker.open}>
        {label}
      </Button>
      {picker.isOpen && (
        <PlantPickerDialog label={label} onPick={handlePick} onClose={picker.close} />
      )}
    </>
  );
}
