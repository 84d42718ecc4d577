import { Archive, MonitorDown, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useStore } from "zustand";
import { useService, useSession } from "../../app/hooks.ts";
import { getOfflineStore, promptInstall } from "../../app/offline.ts";
import { readPreference, writePreference } from "../../app/preferences.ts";
import type { Session } from "../../app/session.ts";
import { Button, IconButton } from "../primitives/Button.tsx";
import { AlertBanner } from "./AlertBanner.tsx";
import { downloadFullBackup } from "./downloads.ts";

const BACKUP_PROMPT_CHECK_INTERVAL_MS = 3 * 60_000;
/** With fewer plants in all gardens, there is too little to lose to interrupt the player. */
const MIN_PLANTS_FOR_BACKUP_PROMPT = 10;
const BACKUP_PROMPT_REPEAT_INTERVAL_MS = 14 * 24 * 60 * 60_000;

/** Renders nothing where the page is already installed or the browser has no install prompt. */
export function InstallButton(): ReactNode {
  const session = useSession();
  const installPrompt = useStore(useService(getOfflineStore), (state) => state.installPrompt);
  return (
    installPrompt && (
      <Button icon={MonitorDown} onClick={() => promptInstall(session)}>
        Install
      </Button>
    )
  );
}

async function isBackupPromptDue(session: Session): Promise<boolean> {
  const { status, gardens } = session.saveStore.getState();
  const totalPlantCount = gardens.reduce((sum, { plantCount }) => sum + plantCount, 0);
  return (
    (status === "saved" || status === "saving") &&
    totalPlantCount >= MIN_PLANTS_FOR_BACKUP_PROMPT &&
    session.store.getState().settings.attachment === null &&
    Date.now() - readPreference(session, "storageOfferAnsweredAt") >
      BACKUP_PROMPT_REPEAT_INTERVAL_MS &&
    !(await navigator.storage?.persisted())
  );
}

/** Offers a backup and installation, outside lessons, if the browser may evict the storage. */
export function StorageOffer(): ReactNode {
  const session = useSession();
  const [isVisible, setIsVisible] = useState(false);
  useEffect(() => {
    const updateVisibility = async (): Promise<void> =>
      setIsVisible(await isBackupPromptDue(session));
    const timer = setInterval(updateVisibility, BACKUP_PROMPT_CHECK_INTERVAL_MS);
    return () => clearInterval(timer);
  }, [session]);
  if (!isVisible) return null;
  const closeOffer = (): void => {
    writePreference(session, "storageOfferAnsweredAt", Date.now());
    setIsVisible(false);
  };
  return (
    <AlertBanner text="This browser may clear your gardens. Keep a backup, or install Windflower or add it to your Home Screen.">
      <Button icon={Archive} onClick={() => downloadFullBackup(session).then(closeOffer)}>
        Save a backup
      </Button>
      <InstallButton />
      <IconButton icon={X} label="Dismiss" onClick={closeOffer} />
    </AlertBanner>
  );
}
