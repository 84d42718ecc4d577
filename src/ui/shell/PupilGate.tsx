import { lazy, type ReactNode, useSyncExternalStore } from "react";
import { useSaveState, useSession, useSessionState } from "../../app/hooks.ts";
import { isPupilUnconfirmed } from "../../app/pupil-confirmation.ts";
import { ErrorBoundary } from "../primitives/ErrorBoundary.tsx";

const PupilDialog = lazy(() => import("../learn/PupilDialog.tsx"));

export function useIsPupilUnconfirmed(): boolean {
  const session = useSession();
  // These two subscriptions re-render the caller when the active garden changes.
  useSaveState((state) => state.gardenKey);
  useSessionState((state) => state.garden);
  return useSyncExternalStore(session.tabStore.subscribe, () => isPupilUnconfirmed(session));
}

/** Asks who the pupil is while the active garden is unconfirmed. The page is hidden meanwhile. */
export function PupilGate(): ReactNode {
  const gardenKey = useSaveState((state) => state.gardenKey);
  const isUnconfirmed = useIsPupilUnconfirmed();
  if (!isUnconfirmed || gardenKey === null) return null;
  return (
    <ErrorBoundary key={gardenKey} label="This lesson">
      <PupilDialog gardenKey={gardenKey} />
    </ErrorBoundary>
  );
}
