import { showNotification } from "./notifications.ts";
import type { Session } from "./session.ts";

/** Copies `text` and shows `successMessage`. Shows an error and returns false if access is denied. */
export async function copyText(
  session: Session,
  text: string,
  successMessage: string,
): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    showNotification(session, successMessage);
    return true;
  } catch {
    const message = "This browser would not copy it. Select the text and copy it yourself.";
    showNotification(session, message, "error");
    return false;
  }
}
