import type { SessionCore } from "./session-core.ts";
import type { Notification } from "./state.ts";

const MAX_NOTIFICATION_COUNT = 8;

/**
 * Shows `text`, replacing any notification with the same text. A `birth` also replaces the previous
 * birth, so that a busy garden evicts no other notification.
 */
export function showNotification(
  { store }: SessionCore,
  text: string,
  kind: Notification["kind"] = "info",
): void {
  store.setState(({ notifications, lastNotificationId }) => {
    const id = lastNotificationId + 1;
    const retained = notifications.filter(
      (previous) => previous.text !== text && (kind !== "birth" || previous.kind !== kind),
    );
    return {
      notifications: [...retained, { id, text, kind }].slice(-MAX_NOTIFICATION_COUNT),
      lastNotificationId: id,
    };
  });
}

export function dismissNotification({ store }: SessionCore, id: number): void {
  store.setState(({ notifications }) => ({
    notifications: notifications.filter((notification) => notification.id !== id),
  }));
}
