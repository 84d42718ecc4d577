import { type ReactNode, useEffect, useState } from "react";
import { useSession, useSessionState, useSpecimen } from "../../app/hooks.ts";
import { selectPlant } from "../../app/selection.ts";
import type { PlantId } from "../../core/simulation/specimen.ts";
import { PlantThumbnail } from "../plant/PlantThumbnail.tsx";
import { useAutoDismiss } from "./useAutoDismiss.ts";

/** A toast that selects the latest child. It is not a live region: `Announcer` announces births. */
export function BirthNotification(): ReactNode {
  const session = useSession();
  const notification = useSessionState(({ notifications }) =>
    notifications.find(({ kind }) => kind === "birth"),
  );
  const isLookToolActive = useSessionState(({ tool }) => tool === "look");
  const [childId, setChildId] = useState<PlantId | null>(null);
  const child = useSpecimen(childId);
  useAutoDismiss(notification);
  useEffect(
    () =>
      session.events.subscribe((event) => {
        if (event.type === "birth" && event.pollinator !== "hand") setChildId(event.id);
      }),
    [session],
  );
  if (!notification || !child) return null;
  return (
    // While the button is disabled, pointer events pass through it to the active tool.
    <button
      type="button"
      className="toast floating birth"
      disabled={!isLookToolActive}
      onClick={() => selectPlant(session, child.id)}
    >
      <PlantThumbnail plant={child.plant} framing="flower" size={38} label="" />
      <span className="toast-text">{notification.text}</span>
    </button>
  );
}
