/**
 * Pupils share browsers, so the page shows a lesson's garden only after this tab has confirmed
 * whose it is. A confirmation survives a reload, and ends when the tab leaves the garden.
 */

import type { Session } from "./session.ts";

/** The `sessionStorage` key of the confirmed garden keys, separated by spaces. */
const CONFIRMED_GARDENS_KEY = "confirmed-gardens";

function getPupilConfirmedGardenKeys({ tabStore }: Session): string[] {
  return tabStore.read(CONFIRMED_GARDENS_KEY)?.split(" ") ?? [];
}

/** Confirms the garden with `gardenKey`, which is active or is about to be opened. */
export function confirmPupilIdentity(session: Session, gardenKey: string): void {
  const keys = new Set([...getPupilConfirmedGardenKeys(session), gardenKey]);
  session.tabStore.write(CONFIRMED_GARDENS_KEY, [...keys].join(" "));
}

/** Revokes the confirmation of every garden except the one with `retainedKey`. */
export function revokePupilConfirmations(
  session: Session,
  retainedKey: string | null = null,
): void {
  const keys = getPupilConfirmedGardenKeys(session).filter((key) => key === retainedKey);
  session.tabStore.write(CONFIRMED_GARDENS_KEY, keys.join(" "));
}

/** Returns whether the active garden belongs to a lesson and must not be shown yet. */
export function isPupilUnconfirmed(session: Session): boolean {
  const { gardenKey } = session.saveStore.getState();
  if (gardenKey === null || session.store.getState().settings.attachment === null) return false;
  return !getPupilConfirmedGardenKeys(session).includes(gardenKey);
}

export function revokeConfirmationsOnNavigation(session: Session): void {
  // The URL names the garden after a reload, but not after the page or a link is opened anew.
  revokePupilConfirmations(session, session.router.store.getState().gardenKey);
  session.saveStore.subscribe(({ gardenKey }, previous) => {
    if (gardenKey !== previous.gardenKey) revokePupilConfirmations(session, gardenKey);
  });
}
