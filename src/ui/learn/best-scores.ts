import { useSyncExternalStore } from "react";
import { useSession } from "../../app/hooks.ts";
import { showNotification } from "../../app/notifications.ts";
import type { Session } from "../../app/session.ts";
import {
  getBestScoreKey,
  printBestScore,
  readBestScore,
} from "../../core/formats/lesson/best-score.ts";

/** Stores `crossCount` if it is lower than the stored best score of the lesson. */
export function recordBestScore(session: Session, lessonId: string, crossCount: number): void {
  const { localStore } = session;
  if (crossCount >= (readBestScore(localStore, lessonId) ?? Number.POSITIVE_INFINITY)) return;
  if (localStore.write(getBestScoreKey(lessonId), printBestScore(crossCount))) return;
  const message = "This browser would not store your progress. It lasts until you close the page.";
  showNotification(session, message, "error");
}

/** Returns the lowest cross count in which the lesson was completed, or null if it never was. */
export function useBestScore(lessonId: string): number | null {
  const { localStore } = useSession();
  return useSyncExternalStore(localStore.subscribe, () => readBestScore(localStore, lessonId));
}
