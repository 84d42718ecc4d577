import { Archive, Copy, Dna, Network, Pencil, Share2, Sprout, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { copyText } from "../../app/clipboard.ts";
import { openEditorDialog, openExportDialog, openPedigreeDialog } from "../../app/dialogs.ts";
import { usePermissions, useSession } from "../../app/hooks.ts";
import { openBenchWithPlant } from "../../app/navigation.ts";
import { printPlant } from "../../core/notation/print.ts";
import { stripConcealedAlleles } from "../../core/simulation/gene-view.ts";
import type { Specimen } from "../../core/simulation/specimen.ts";
import { relocatePlants } from "../plant/plant-actions.ts";
import { Button } from "../primitives/Button.tsx";

const RELOCATION_BUTTONS = {
  island: { label: "Bank", icon: Archive, relocation: "bank" },
  bank: { label: "Plant", icon: Sprout, relocation: "plant" },
  archived: { label: "Regrow", icon: Sprout, relocation: "plant" },
} as const;

export function InspectorActions({ specimen }: { specimen: Specimen }): ReactNode {
  const { id, name, location } = specimen;
  const session = useSession();
  const permissions = usePermissions();
  const relocationButton = RELOCATION_BUTTONS[location];
  const copyPlantString = async (): Promise<void> => {
    const plantString = printPlant(stripConcealedAlleles(permissions, specimen));
    const isCopied = await copyText(session, plantString, `Copied the string of ${name}.`);
    // Without clipboard access, the export dialog shows the string for manual copying.
    if (!isCopied) openExportDialog(session, [specimen]);
  };
  return (
    <div className="inspector-footer">
      <div className="row">
        {permissions.canCrossByHand && (
          <Button variant="primary" icon={Dna} onClick={() => openBenchWithPlant(session, id)}>
            Cross
          </Button>
        )}
        <Button
          icon={Share2}
          className="grow"
          onClick={() => openExportDialog(session, [specimen])}
        >
          Share or export
        </Button>
      </div>
      <div className="action-bar">
        <Button variant="quiet" icon={Network} onClick={() => openPedigreeDialog(session, id)}>
          Pedigree
        </Button>
        {permissions.canEdit && (
          <Button variant="quiet" icon={Pencil} onClick={() => openEditorDialog(session, id)}>
            Edit
          </Button>
        )}
        <Button variant="quiet" icon={Copy} onClick={copyPlantString}>
          Copy string
        </Button>
        <Button
          variant="quiet"
          icon={relocationButton.icon}
          onClick={() => relocatePlants(session, relocationButton.relocation, [id])}
        >
          {relocationButton.label}
        </Button>
        {location !== "archived" && (
          <Button
            variant="quiet"
            icon={Trash2}
            onClick={() => relocatePlants(session, "remove", [id])}
          >
            Remove
          </Button>
        )}
      </div>
    </div>
  );
}
