import { Archive, Download, Sprout, Star, Trash2, X } from "lucide-react";
import type { ReactNode } from "react";
import { dispatchCommand } from "../../app/commands.ts";
import { openExportDialog } from "../../app/dialogs.ts";
import { useSession, useSessionState } from "../../app/hooks.ts";
import { setCheckedPlants } from "../../app/selection.ts";
import type { PlantId, Specimen } from "../../core/simulation/specimen.ts";
import { getSpecimen } from "../../core/simulation/specimen-registry.ts";
import { relocatePlants } from "../plant/plant-actions.ts";
import { Button } from "../primitives/Button.tsx";

interface BulkActionBarProps {
  readonly location: "island" | "bank";
  /** The checked plants that the table lists. */
  readonly ids: readonly PlantId[];
}

export function BulkActionBar({ location, ids }: BulkActionBarProps): ReactNode {
  const session = useSession();
  const garden = useSessionState((state) => state.garden);
  const getSpecimens = (): Specimen[] => ids.map((id) => getSpecimen(garden, id));
  const toggleStars = (): void => {
    const starred = getSpecimens().some((specimen) => !specimen.starred);
    dispatchCommand(session, { type: "setStarred", ids, starred });
  };
  return (
    <fieldset className="bulk-action-bar action-bar card" aria-label="Chosen plants">
      <strong>{ids.length.toLocaleString("en")} chosen</strong>
      {location === "island" ? (
        <Button variant="quiet" icon={Archive} onClick={() => relocatePlants(session, "bank", ids)}>
          Bank
        </Button>
      ) : (
        <Button variant="quiet" icon={Sprout} onClick={() => relocatePlants(session, "plant", ids)}>
          Plant
        </Button>
      )}
      <Button variant="quiet" icon={Star} onClick={toggleStars}>
        Star
      </Button>
      <Button
        variant="quiet"
        icon={Download}
        onClick={() => openExportDialog(session, getSpecimens())}
      >
        Export
      </Button>
      <Button variant="quiet" icon={Trash2} onClick={() => relocatePlants(session, "remove", ids)}>
        Remove
      </Button>
      <Button variant="quiet" icon={X} onClick={() => setCheckedPlants(session, [])}>
        Clear
      </Button>
    </fieldset>
  );
}
