import { Download, X } from "lucide-react";
import { type ReactNode, useState, useTransition } from "react";
import { useStore } from "zustand";
import { describeReadFailure } from "../../app/garden-recovery.ts";
import { useSaveState, useService, useSession } from "../../app/hooks.ts";
import { getOfflineStore } from "../../app/offline.ts";
import { Button, IconButton } from "../primitives/Button.tsx";
import { AlertBanner } from "./AlertBanner.tsx";
import { downloadGardenFile, downloadRawSave } from "./downloads.ts";
import { StorageOffer } from "./StorageOffer.tsx";

function ReadOnlyBanner(): ReactNode {
  const { gardens } = useSession();
  const [isTakingOver, startTransition] = useTransition();
  const handleTakeOver = (): void =>
    startTransition(async () => {
      await gardens.takeOverGardenLock();
    });
  return (
    <AlertBanner text="This garden is open in another tab. Here it stands still.">
      <Button variant="primary" disabled={isTakingOver} onClick={handleTakeOver}>
        {isTakingOver ? "Taking over…" : "Take over"}
      </Button>
    </AlertBanner>
  );
}

function StorageFailureBanner({ reason }: { reason: string }): ReactNode {
  const session = useSession();
  const [isDismissed, setIsDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <AlertBanner text={`${reason} You can play on, but save a garden file before you leave.`}>
      <Button icon={Download} onClick={() => downloadGardenFile(session)}>
        Save garden file
      </Button>
      <IconButton icon={X} label="Dismiss" onClick={() => setIsDismissed(true)} />
    </AlertBanner>
  );
}

function UnreadableGardenBanner(): ReactNode {
  const session = useSession();
  const unreadableGarden = useSaveState((state) => state.unreadableGarden);
  if (!unreadableGarden) return null;
  const { failure, key, losses } = unreadableGarden;
  const subject = key === null ? "That garden file" : "A saved garden";
  const problem = failure.kind === "damaged" ? "is damaged" : "could not be opened";
  const sentences = [
    `${subject} ${problem}, and has been left untouched.`,
    describeReadFailure(failure),
    losses ? "What could be read is open as a copy." : "",
  ];
  const handleDismiss = (): void => session.saveStore.setState({ unreadableGarden: null });
  return (
    <AlertBanner text={sentences.join(" ")}>
      {losses && losses.length > 0 && (
        <details className="recovery-losses">
          <summary>What the copy lacks</summary>
          <textarea readOnly rows={4} aria-label="What the copy lacks" value={losses.join("\n")} />
        </details>
      )}
      {key !== null && (
        <Button icon={Download} onClick={() => downloadRawSave(session, key)}>
          Download the save
        </Button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={handleDismiss} />
    </AlertBanner>
  );
}

function UpdateBanner(): ReactNode {
  const offlineStore = useService(getOfflineStore);
  if (!useStore(offlineStore, (state) => state.isUpdateReady)) return null;
  const handleDismiss = (): void => offlineStore.setState({ isUpdateReady: false });
  return (
    <AlertBanner text="A new release of Windflower is ready. It starts when you next reload.">
      <Button onClick={() => location.reload()}>Reload now</Button>
      <IconButton icon={X} label="Dismiss" onClick={handleDismiss} />
    </AlertBanner>
  );
}

/** Reports whatever affects saving or the running release, with the action that resolves it. */
export function SaveBanner(): ReactNode {
  const status = useSaveState((state) => state.status);
  return (
    <>
      <UnreadableGardenBanner />
      <UpdateBanner />
      <StorageOffer />
      {status === "readOnly" && <ReadOnlyBanner />}
      {status === "full" && <StorageFailureBanner reason="This browser's storage is full." />}
      {status === "unavailable" && (
        <StorageFailureBanner reason="This browser's storage is unavailable." />
      )}
    </>
  );
}
