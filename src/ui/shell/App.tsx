import { Download } from "lucide-react";
import { lazy, type ReactNode, useRef } from "react";
import { useSession, useSessionState, useSpecimen } from "../../app/hooks.ts";
import { Hints } from "../hints/Hints.tsx";
import { Button } from "../primitives/Button.tsx";
import { ErrorBoundary } from "../primitives/ErrorBoundary.tsx";
import { PrimitiveSlotsContext, type UiPrimitiveContentSlots } from "../primitives/slots.ts";
import { downloadGardenFile } from "../saving/downloads.ts";
import { SaveBanner } from "../saving/SaveBanner.tsx";
import { DropZone } from "../share/DropZone.tsx";
import { ImporterProvider } from "../share/ImporterProvider.tsx";
import { Announcer } from "./Announcer.tsx";
import { BeeBanner, ProgressBanner, SceneBanner } from "./Banners.tsx";
import { BirthNotification } from "./BirthNotification.tsx";
import { DialogHost } from "./DialogHost.tsx";
import { NotificationList } from "./NotificationList.tsx";
import { PupilGate, useIsPupilUnconfirmed } from "./PupilGate.tsx";
import { SidePanel } from "./SidePanel.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { ToolTray } from "./ToolTray.tsx";
import { TopBar } from "./TopBar.tsx";
import { useViewportInsets } from "./useViewportInsets.ts";

const Inspector = lazy(() => import("../inspector/Inspector.tsx"));
const HoverCard = lazy(() => import("../inspector/HoverCard.tsx"));

function SelectedPlantInspector(): ReactNode {
  const selectedId = useSessionState((state) => state.selectedId);
  const specimen = useSpecimen(selectedId);
  return (
    <ErrorBoundary label="The inspector" resetKey={selectedId}>
      {specimen && <Inspector specimen={specimen} />}
    </ErrorBoundary>
  );
}

function HoveredPlantCard(): ReactNode {
  const id = useSessionState(({ hoveredId, selectedId }) =>
    hoveredId === selectedId ? null : hoveredId,
  );
  const specimen = useSpecimen(id);
  return (
    <ErrorBoundary label="The plant card" resetKey={id}>
      {specimen && <HoverCard specimen={specimen} />}
    </ErrorBoundary>
  );
}

function SaveGardenFileButton(): ReactNode {
  const session = useSession();
  return (
    <Button icon={Download} onClick={() => downloadGardenFile(session)}>
      Save garden file
    </Button>
  );
}

const PRIMITIVE_SLOTS: UiPrimitiveContentSlots = {
  dialogNotifications: <NotificationList isInDialog />,
  errorActions: <SaveGardenFileButton />,
};

interface AppProps {
  /** The 3D view. It is a prop because `ui` does not import `scene`. */
  readonly scene: ReactNode;
}

function PageLayout({ scene }: AppProps): ReactNode {
  const panelHeight = useSessionState((state) => state.panelHeight);
  const overlayAreaRef = useRef<HTMLDivElement>(null);
  useViewportInsets(overlayAreaRef);
  const isHidden = useIsPupilUnconfirmed();
  return (
    <div className="app" data-panel-height={panelHeight} inert={isHidden}>
      <TopBar />
      <section className="alert-area" aria-label="Alerts">
        <SaveBanner />
      </section>
      <main className="garden-view" aria-label="Garden view">
        <div className="scene">
          <ErrorBoundary label="The 3D view">{scene}</ErrorBoundary>
        </div>
        <Toolbar />
        <div className="overlay-area" ref={overlayAreaRef}>
          <div className="overlay-bottom">
            <div className="hint-stack">
              <BeeBanner />
              <Hints />
              <ToolTray />
            </div>
            <div className="notification-stack">
              <NotificationList />
              <BirthNotification />
            </div>
          </div>
          <HoveredPlantCard />
          <div className="overlay-top">
            <ProgressBanner />
            <SceneBanner />
          </div>
        </div>
        <Announcer />
        <DropZone />
      </main>
      <SelectedPlantInspector />
      {!isHidden && <SidePanel />}
      {!isHidden && <DialogHost />}
    </div>
  );
}

/** The root component. It must be rendered inside a `SessionContext` provider. */
export function App({ scene }: AppProps): ReactNode {
  return (
    <PrimitiveSlotsContext value={PRIMITIVE_SLOTS}>
      <ErrorBoundary label="Windflower">
        <ImporterProvider>
          <PageLayout scene={scene} />
          <PupilGate />
        </ImporterProvider>
      </ErrorBoundary>
    </PrimitiveSlotsContext>
  );
}
