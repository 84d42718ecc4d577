import { Archive, ChevronDown, ChevronUp, Dna, Flower2, GraduationCap } from "lucide-react";
import { Activity, type ComponentType, lazy, type ReactNode, useState } from "react";
import { useSwipeable } from "react-swipeable";
import { useRoute, useSession, useSessionState } from "../../app/hooks.ts";
import { openTab } from "../../app/navigation.ts";
import { collapsePanel, lowerPanel, raisePanel } from "../../app/panel-height.ts";
import type { TabName } from "../../app/route.ts";
import { GardenTab } from "../garden/GardenTab.tsx";
import { IconButton } from "../primitives/Button.tsx";
import { ErrorBoundary } from "../primitives/ErrorBoundary.tsx";
import type { SelectOption } from "../primitives/options.ts";
import { Tabs } from "../primitives/Tabs.tsx";

/** A shorter movement is a tap. */
const MIN_SWIPE_DISTANCE_PX = 28;

interface TabDefinition extends SelectOption<TabName> {
  readonly Content: ComponentType;
}

const TAB_DEFINITIONS: readonly TabDefinition[] = [
  { value: "garden", label: "Garden", icon: Flower2, Content: GardenTab },
  {
    value: "breed",
    label: "Breed",
    icon: Dna,
    Content: lazy(() => import("../breed/BreedTab.tsx")),
  },
  {
    value: "collection",
    label: "Collection",
    icon: Archive,
    Content: lazy(() => import("../collection/CollectionTab.tsx")),
  },
  {
    value: "learn",
    label: "Learn",
    icon: GraduationCap,
    Content: lazy(() => import("../learn/LearnTab.tsx")),
  },
];

/** Mounts the content of `tab` when it first becomes active, and keeps its state afterwards. */
function TabPage({ tab, isActive }: { tab: TabDefinition; isActive: boolean }): ReactNode {
  const garden = useSessionState((state) => state.garden);
  const [hasBeenActive, setHasBeenActive] = useState(isActive);
  if (isActive && !hasBeenActive) setHasBeenActive(true);
  return (
    <Activity mode={isActive ? "visible" : "hidden"}>
      <div className="tab-page stack">
        <ErrorBoundary label={`The ${tab.label} tab`} resetKey={garden}>
          {hasBeenActive && <tab.Content />}
        </ErrorBoundary>
      </div>
    </Activity>
  );
}

/** The tabbed panel, which is a bottom sheet on a phone. */
export function SidePanel(): ReactNode {
  const session = useSession();
  const activeTab = useRoute((route) => route.tab);
  const panelHeight = useSessionState((state) => state.panelHeight);
  const { ref: swipeTargetRef } = useSwipeable({
    delta: MIN_SWIPE_DISTANCE_PX,
    onSwipedUp: () => raisePanel(session),
    onSwipedDown: () => lowerPanel(session),
  });
  return (
    <aside className="panel floating" aria-label="Panels">
      <Tabs
        label="Panels"
        options={TAB_DEFINITIONS}
        value={activeTab}
        onChange={(tabName) => openTab(session, tabName)}
        tabListRef={swipeTargetRef}
      >
        {TAB_DEFINITIONS.map((tab) => (
          <TabPage key={tab.value} tab={tab} isActive={tab.value === activeTab} />
        ))}
      </Tabs>
      <div className="sheet-buttons">
        <IconButton
          icon={ChevronUp}
          label="Raise the panel"
          isRepeatable
          disabled={panelHeight === "full"}
          onClick={() => raisePanel(session)}
        />
        <IconButton
          icon={ChevronDown}
          label="Lower the panel"
          disabled={panelHeight === "closed"}
          onClick={() => collapsePanel(session)}
        />
      </div>
    </aside>
  );
}
