import { ChartArea, Grid2x2, Plus, SlidersHorizontal, Sprout } from "lucide-react";
import { Activity, lazy, type ReactNode, useEffect, useRef } from "react";
import { openAddPlantDialog } from "../../app/dialogs.ts";
import { usePermissions, useRoute, useSession, useSessionState } from "../../app/hooks.ts";
import { openGardenPage } from "../../app/navigation.ts";
import type { GardenPage } from "../../app/route.ts";
import { formatCount } from "../../core/plant/text.ts";
import { PlantTable } from "../list/PlantTable.tsx";
import { Button } from "../primitives/Button.tsx";
import { ErrorBoundary } from "../primitives/ErrorBoundary.tsx";
import { EmptyState } from "../primitives/feedback.tsx";
import { Subpage } from "../primitives/Subpage.tsx";

/** In the order of their buttons. */
const SUBPAGES = [
  {
    name: "founders",
    title: "Founders",
    errorLabel: "The founders page",
    icon: Grid2x2,
    Content: lazy(() => import("./FoundersPage.tsx")),
  },
  {
    name: "gene-pool",
    title: "Gene pool",
    errorLabel: "The gene pool",
    icon: ChartArea,
    Content: lazy(() => import("./GenePoolPage.tsx")),
  },
  {
    name: "options",
    title: "Options",
    errorLabel: "The options",
    icon: SlidersHorizontal,
    Content: lazy(() => import("../options/OptionsPage.tsx")),
  },
] as const;

function GardenHeading(): ReactNode {
  const name = useSessionState(({ settings }) => settings.name);
  const plantCount = useSessionState(({ garden }) => garden.islandIds.length);
  const freeTileCount = useSessionState(({ garden }) => garden.occupancy.freeTiles.count);
  return (
    <div>
      <h2 className="truncate">{name}</h2>
      <p className="small muted">
        {formatCount(plantCount, "plant")} · {formatCount(freeTileCount, "free tile")}
      </p>
    </div>
  );
}

export function GardenTab(): ReactNode {
  const session = useSession();
  const { canImport, canEdit, concealAlleles } = usePermissions();
  const isReady = useSessionState((state) => state.isReady);
  const routePage = useRoute(({ gardenPage }) => gardenPage);
  const isPageAllowed: Record<GardenPage, boolean> = {
    founders: canEdit && !concealAlleles,
    "gene-pool": !concealAlleles,
    options: true,
  };
  const allowedPages = SUBPAGES.filter(({ name }) => isPageAllowed[name]);
  const activePage = allowedPages.find(({ name }) => name === routePage);

  // When a subpage closes, focus returns to the button that opened it.
  const triggerRef = useRef<HTMLElement>(null);
  useEffect(() => {
    if (activePage) return;
    triggerRef.current?.focus();
    triggerRef.current = null;
  }, [activePage]);

  return (
    <>
      {activePage && (
        <Subpage title={activePage.title} onBack={() => openGardenPage(session, null)}>
          <ErrorBoundary key={activePage.name} label={activePage.errorLabel}>
            <activePage.Content />
          </ErrorBoundary>
        </Subpage>
      )}
      <Activity mode={activePage ? "hidden" : "visible"}>
        <div className="tab-header">
          <GardenHeading />
          {canImport && (
            <Button icon={Plus} disabled={!isReady} onClick={() => openAddPlantDialog(session)}>
              Add plant
            </Button>
          )}
        </div>
        <div className="tab-links">
          {allowedPages.map(({ name, icon, title }) => (
            <Button
              key={name}
              variant="quiet"
              icon={icon}
              onClick={({ currentTarget }) => {
                triggerRef.current = currentTarget;
                openGardenPage(session, name);
              }}
            >
              {title}
            </Button>
          ))}
        </div>
        <PlantTable
          label="Plants"
          location="island"
          emptyState={
            isReady && (
              <EmptyState icon={Sprout}>
                The island is bare. Add a plant, or fetch one from the seed bank.
              </EmptyState>
            )
          }
        />
      </Activity>
    </>
  );
}
