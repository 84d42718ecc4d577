import { Archive, FileText, FolderOpen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { usePermissions, useSessionState } from "../../app/hooks.ts";
import { formatCount } from "../../core/plant/text.ts";
import { getSpecimen } from "../../core/simulation/specimen-registry.ts";
import { PlantTable } from "../list/PlantTable.tsx";
import { Button } from "../primitives/Button.tsx";
import { EmptyState } from "../primitives/feedback.tsx";
import { SegmentedControl } from "../primitives/fields.tsx";
import { ImportFileButton } from "../saving/ImportFileButton.tsx";
import { downloadPlantList, toExportablePlants } from "../share/plant-list.ts";
import { GardenManager } from "./GardenManager.tsx";

const SECTION_OPTIONS = [
  { value: "bank", label: "Seed bank" },
  { value: "gardens", label: "Gardens" },
] as const;

function SeedBankSection(): ReactNode {
  const garden = useSessionState((state) => state.garden);
  const plantCount = useSessionState((state) => state.garden.bankIds.length);
  const permissions = usePermissions();
  const downloadSeedBank = (): void => {
    const specimens = garden.bankIds.map((id) => getSpecimen(garden, id));
    downloadPlantList(toExportablePlants(permissions, specimens));
  };
  const emptyState = (
    <EmptyState icon={Archive}>
      <strong className="empty-state-title">Nothing in the bank yet</strong>
      It keeps any number of plants off the island, ready to plant or cross. Pick a plant and press
      Bank.
    </EmptyState>
  );
  return (
    <>
      <div className="tab-header">
        <div>
          <h2>Seed bank</h2>
          <p className="small muted">{formatCount(plantCount, "plant")}</p>
        </div>
        <div className="action-bar">
          {permissions.canImport && (
            <ImportFileButton icon={FolderOpen} variant="quiet" destination="bank">
              Open list
            </ImportFileButton>
          )}
          <Button
            icon={FileText}
            variant="quiet"
            disabled={plantCount === 0}
            onClick={downloadSeedBank}
          >
            Save list
          </Button>
        </div>
      </div>
      <PlantTable label="Seed bank" location="bank" emptyState={emptyState} />
    </>
  );
}

export default function CollectionTab(): ReactNode {
  const [section, setSection] = useState<"bank" | "gardens">("bank");
  return (
    <>
      <SegmentedControl
        label="Show"
        options={SECTION_OPTIONS}
        value={section}
        onChange={setSection}
      />
      {section === "bank" ? (
        <SeedBankSection />
      ) : (
        <>
          <h2>This garden</h2>
          <GardenManager />
        </>
      )}
    </>
  );
}
