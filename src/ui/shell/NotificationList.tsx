import { CircleAlert, Info, type LucideIcon, Wind, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useShallow } from "zustand/react/shallow";
import { useSession, useSessionState } from "../../app/hooks.ts";
import { dismissNotification } from "../../app/notifications.ts";
import { isPupilUnconfirmed } from "../../app/pupil-confirmation.ts";
import type { Notification } from "../../app/state.ts";
import { IconButton } from "../primitives/Button.tsx";
import { useAutoDismiss } from "./useAutoDismiss.ts";

const NOTIFICATION_ICONS: Partial<Record<Notification["kind"], LucideIcon>> = {
  wind: Wind,
  error: CircleAlert,
};
const MAX_VISIBLE_TOAST_COUNT = 3;

function Toast({ notification }: { notification: Notification }): ReactNode {
  const session = useSession();
  const { id, kind, text } = notification;
  const Icon = NOTIFICATION_ICONS[kind] ?? Info;
  useAutoDismiss(notification);
  return (
    <div className={`toast floating ${kind}`}>
      <Icon size={17} aria-hidden />
      <p>{text}</p>
      {kind === "error" && (
        <IconButton icon={X} label="Dismiss" onClick={() => dismissNotification(session, id)} />
      )}
    </div>
  );
}

/** A live region of toasts. With `isInDialog`, it omits those that predate the dialog. */
export function NotificationList({ isInDialog = false }: { isInDialog?: boolean }): ReactNode {
  const session = useSession();
  // While the pupil is unconfirmed the page is hidden, so only the dialog can show earlier toasts.
  const [lastOmittedId] = useState(() =>
    isInDialog && !isPupilUnconfirmed(session) ? session.store.getState().lastNotificationId : 0,
  );
  const notifications = useSessionState(
    useShallow((state) =>
      state.notifications.filter(({ id, kind }) => id > lastOmittedId && kind !== "birth"),
    ),
  );
  useEffect(() => {
    for (const { id } of notifications.slice(0, -MAX_VISIBLE_TOAST_COUNT)) {
      dismissNotification(session, id);
    }
  }, [session, notifications]);
  return (
    <div className="notification-list" aria-live="polite">
      {notifications.map((notification) => (
        <Toast key={notification.id} notification={notification} />
      ))}
    </div>
  );
}
