import { useEffect } from "react";
import { useSession } from "../../app/hooks.ts";
import { dismissNotification } from "../../app/notifications.ts";
import type { Notification } from "../../app/state.ts";

const TOAST_BASE_DURATION_MS = 3500;
const ERROR_TOAST_BASE_DURATION_MS = 9000;
const TOAST_DURATION_PER_CHARACTER_MS = 50;

/** Dismisses `notification` once a slow reader has had time to read it. */
export function useAutoDismiss(notification: Notification | undefined): void {
  const session = useSession();
  useEffect(() => {
    if (!notification) return;
    const { id, kind, text } = notification;
    const baseDurationMs = kind === "error" ? ERROR_TOAST_BASE_DURATION_MS : TOAST_BASE_DURATION_MS;
    const durationMs = baseDurationMs + TOAST_DURATION_PER_CHARACTER_MS * text.length;
    const timer = setTimeout(() => dismissNotification(session, id), durationMs);
    return () => clearTimeout(timer);
  }, [session, notification]);
}
