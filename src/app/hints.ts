import { readPreference, writePreference } from "./preferences.ts";
import type { Session } from "./session.ts";

/** The steps of a first visit, in order. The names are stored in the `completedHints` preference. */
export const HINT_STEPS = ["bee", "child", "wind", "cross", "share"] as const;
export type HintStep = (typeof HINT_STEPS)[number];

export function completeHintStep(session: Session, step: HintStep): void {
  const completedSteps = readPreference(session, "completedHints");
  if (completedSteps.includes(step)) return;
  writePreference(session, "completedHints", [...completedSteps, step]);
}
