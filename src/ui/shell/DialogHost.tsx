import { type ComponentType, lazy, type ReactNode, useCallback, useEffect } from "react";
import { useRoute, useSession, useSessionState } from "../../app/hooks.ts";
import type { DialogRoute, RouteDialogProps } from "../../app/route.ts";
import { Dialog } from "../primitives/Dialog.tsx";
import { ErrorBoundary } from "../primitives/ErrorBoundary.tsx";

/** The dialogs that any feature can open, by route name. Others are rendered by `useDialog` callers. */
const DIALOG_COMPONENTS = new Map<string, ComponentType<RouteDialogProps>>([
  ["add-plant", lazy(() => import("../garden/AddPlantDialog.tsx"))],
  ["editor", lazy(() => import("../breed/EditorDialog.tsx"))],
  ["export", lazy(() => import("../share/ExportDialog.tsx"))],
  ["help", lazy(() => import("./HelpDialog.tsx"))],
  ["lesson-handout", lazy(() => import("../learn/maker/HandoutDialog.tsx"))],
  ["lesson-maker", lazy(() => import("../learn/maker/LessonMakerDialog.tsx"))],
  ["pedigree", lazy(() => import("../pedigree/PedigreeDialog.tsx"))],
  ["shared-plant", lazy(() => import("../share/SharedPlantDialog.tsx"))],
]);

function RouteDialog({ name, argument, data }: DialogRoute): ReactNode {
  const { router } = useSession();
  const closeDialog = useCallback(() => router.closeDialog(name), [router, name]);
  const DialogComponent = DIALOG_COMPONENTS.get(name);
  if (!DialogComponent) return null;
  return (
    <ErrorBoundary
      label="This dialog"
      wrapFallback={(fallback) => (
        <Dialog title="Something went wrong" onClose={closeDialog}>
          {fallback}
        </Dialog>
      )}
    >
      <DialogComponent argument={argument} data={data} onClose={closeDialog} />
    </ErrorBoundary>
  );
}

/** Renders the route's dialogs once the garden is open, because their arguments name its plants. */
export function DialogHost(): ReactNode {
  const { router } = useSession();
  useEffect(() => {
    // After a reload, the component that rendered any other dialog may not be mounted.
    for (const { name } of router.store.getState().dialogs) {
      if (!DIALOG_COMPONENTS.has(name)) router.closeDialog(name);
    }
  }, [router]);
  const dialogs = useRoute((route) => route.dialogs);
  const isReady = useSessionState((state) => state.isReady);
  if (!isReady) return null;
  return dialogs.map((dialog) => (
    <RouteDialog key={`${dialog.name}:${dialog.argument}`} {...dialog} />
  ));
}
