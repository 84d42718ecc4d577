import "./share.css";
import { Copy, FileText } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { copyText } from "../../app/clipboard.ts";
import { resolveExportDialogPlants } from "../../app/dialogs.ts";
import { usePermissions, useSession } from "../../app/hooks.ts";
import type { RouteDialogProps } from "../../app/route.ts";
import { printPlants } from "../../core/notation/print.ts";
import type { NamedPlant } from "../../core/plant/plant.ts";
import { formatCount } from "../../core/plant/text.ts";
import { areAllelesConcealed } from "../../core/simulation/gene-view.ts";
import { ThumbnailGrid } from "../plant/ThumbnailGrid.tsx";
import { Button } from "../primitives/Button.tsx";
import { Dialog } from "../primitives/Dialog.tsx";
import { ModelExportSection } from "./ModelExportSection.tsx";
import { downloadPlantList, toExportablePlants } from "./plant-list.ts";
import { SinglePlantExport } from "./SinglePlantExport.tsx";

function MultiplePlantExport({ plants }: { plants: readonly NamedPlant[] }): ReactNode {
  const session = useSession();
  return (
    <>
      <ThumbnailGrid plants={plants} />
      <div className="stack export-sections">
        <ModelExportSection plants={plants} />
        <section className="stack">
          <h3>Strings</h3>
          <p className="small muted">
            A line for each plant, with its name. Drop the file on any garden to plant them.
          </p>
          <div className="row">
            <Button icon={FileText} onClick={() => downloadPlantList(plants)}>
              Save list
            </Button>
            <Button
              icon={Copy}
              onClick={() => copyText(session, printPlants(plants), "Copied the strings.")}
            >
              Copy strings
            </Button>
          </div>
        </section>
      </div>
    </>
  );
}

/** Exports the plants that were passed to `openExportDialog`, which `data` refers to. */
export default function ExportDialog({ data, onClose }: RouteDialogProps): ReactNode {
  const session = useSession();
  const permissions = usePermissions();
  const subjects = useMemo(() => resolveExportDialogPlants(session, data), [session, data]);
  const plants = useMemo(() => toExportablePlants(permissions, subjects), [permissions, subjects]);
  if (plants.length === 0) {
    return (
      <Dialog title="Share or export" onClose={onClose}>
        <p>Select a plant first, then choose “Share or export”.</p>
      </Dialog>
    );
  }
  const isSinglePlant = plants.length === 1;
  const title = isSinglePlant
    ? `Share ${plants[0].name ?? "this plant"}`
    : `Export ${formatCount(plants.length, "plant")}`;
  return (
    <Dialog title={title} size="medium" onClose={onClose}>
      {subjects.some((subject) => areAllelesConcealed(permissions, subject)) && (
        <p className="card">Until the mystery is answered, these hold only what shows.</p>
      )}
      <div className="preview-layout export">
        {isSinglePlant ? (
          <SinglePlantExport namedPlant={plants[0]} />
        ) : (
          <MultiplePlantExport plants={plants} />
        )}
      </div>
    </Dialog>
  );
}
