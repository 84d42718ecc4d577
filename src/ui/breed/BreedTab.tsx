import "./breed.css";
import { ChartBarBig, Grid2x2, Sprout } from "lucide-react";
import { lazy, type ReactNode, useEffect, useMemo, useState } from "react";
import { useSession, useSessionState, useSpecimen } from "../../app/hooks.ts";
import { ErrorBoundary } from "../primitives/ErrorBoundary.tsx";
import { Tabs } from "../primitives/Tabs.tsx";
import { MissingParentPrompt, ParentPickers } from "./BenchParents.tsx";
import { BenchRules } from "./BenchRules.tsx";
import type { BreedingBenchCross } from "./bench-cross.ts";
import { useBenchState } from "./bench-service.ts";
import { addTraitLocksToRules } from "./bench-state.ts";
import { CHILD_DIALOG_NAME, useChildDialogRouteArgument } from "./child-route.ts";
import { LitterPage } from "./LitterPage.tsx";
import { OddsPage } from "./OddsPage.tsx";

const TrialPage = lazy(() => import("./TrialPage.tsx"));

const BREED_TAB_PAGE_OPTIONS = [
  { value: "litter", label: "Litter", icon: Sprout },
  { value: "odds", label: "Odds", icon: Grid2x2 },
  { value: "trial", label: "Trial", icon: ChartBarBig },
] as const;

type BenchPage = (typeof BREED_TAB_PAGE_OPTIONS)[number]["value"];

function BenchPages(cross: BreedingBenchCross): ReactNode {
  const [selectedPage, setSelectedPage] = useState<BenchPage>("litter");
  // Forward can reopen the child dialog from any page, and only `LitterPage` renders it.
  const page = useChildDialogRouteArgument() === null ? selectedPage : "litter";
  return (
    <>
      <Tabs label="Bench" options={BREED_TAB_PAGE_OPTIONS} value={page} onChange={setSelectedPage}>
        <div className="stack">
          {page === "litter" && <LitterPage {...cross} />}
          {page === "odds" && <OddsPage {...cross} />}
          {page === "trial" && (
            <ErrorBoundary label="The trial">
              <TrialPage {...cross} />
            </ErrorBoundary>
          )}
        </div>
      </Tabs>
      <BenchRules />
    </>
  );
}

/** Returns the cross on the bench, or null while a parent is missing. */
function useBenchCross(): BreedingBenchCross | null {
  // The first use of the service restores the parents, so it must precede reading them.
  const benchLocks = useBenchState((state) => state.locks);
  const [firstId, secondId] = useSessionState((state) => state.benchParents);
  const firstParent = useSpecimen(firstId);
  const secondParent = useSpecimen(secondId);
  const gardenRules = useSessionState(({ settings }) => settings.rules);
  const rules = useMemo(
    () => addTraitLocksToRules(gardenRules, benchLocks),
    [gardenRules, benchLocks],
  );
  return firstParent && secondParent && { firstParent, secondParent, rules };
}

export default function BreedTab(): ReactNode {
  const { router } = useSession();
  const cross = useBenchCross();
  const { attachment, permissions } = useSessionState((state) => state.settings);
  // A lesson counts every cross, and a litter would reveal concealed alleles.
  const canBreed = attachment === null && permissions.canCrossByHand && !permissions.concealAlleles;
  // The parents are not part of the route, so Forward can name a child of no litter.
  const isChildRouteStale = useChildDialogRouteArgument() !== null && !(canBreed && cross);
  useEffect(() => {
    if (isChildRouteStale) router.closeDialog(CHILD_DIALOG_NAME);
  }, [router, isChildRouteStale]);
  return (
    <>
      <h2 className="visually-hidden">Breeding bench</h2>
      <ParentPickers />
      {canBreed && (cross ? <BenchPages {...cross} /> : <MissingParentPrompt />)}
      {!canBreed && (
        <>
          <p className="muted">
            Choose two plants to see their odds. In a lesson, cross them in the Learn tab.
          </p>
          {cross && <OddsPage {...cross} />}
        </>
      )}
    </>
  );
}
