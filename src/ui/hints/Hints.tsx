import { ChevronRight, X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { completeHintStep, HINT_STEPS, type HintStep } from "../../app/hints.ts";
import { usePreference, useSession, useSessionState } from "../../app/hooks.ts";
import { writePreference } from "../../app/preferences.ts";
import type { Session } from "../../app/session.ts";
import type { SessionState } from "../../app/state.ts";
import { IconButton } from "../primitives/Button.tsx";

const HINT_TEXTS: Readonly<Record<HintStep, ReactNode>> = {
  bee: (
    <>
      Press <b>Start bee</b> to cross your flowers.
    </>
  ),
  child: (
    <>
      <b>Pick the new child</b> to see who it takes after.
    </>
  ),
  wind: (
    <>
      Choose <b>Wind</b>, and draw from one flower to another.
    </>
  ),
  cross: (
    <>
      Open <b>Breed</b> to pick from a litter.
    </>
  ),
  share: (
    <>
      Proud of one? Pick it and press <b>Share or export</b>.
    </>
  ),
};

/** Hints are hidden in a lesson, which has its own, and while a tool tray or banner needs the space. */
function canShowHint(state: SessionState, step: HintStep): boolean {
  const { isReady, isReadOnly, settings, tool, beeState, garden } = state;
  if (!isReady || isReadOnly || settings.attachment !== null) return false;
  if (tool !== "look" || beeState === "full") return false;
  return step !== "child" || (garden.childIdsByParent.size > 0 && garden.islandIds.length > 0);
}

/** Completes each step when the player performs it, in any order. Returns an unsubscribe function. */
function trackHintProgress(session: Session): () => void {
  const unsubscribeFunctions = [
    session.store.subscribe(({ settings, selectedId, garden }) => {
      if (settings.areBeesRunning) completeHintStep(session, "bee");
      if (selectedId && garden.specimens.get(selectedId)?.birth) completeHintStep(session, "child");
    }),
    session.events.subscribe((event) => {
      if (event.type === "pollinated" && event.pollinator === "wind") {
        completeHintStep(session, "wind");
      }
    }),
    session.router.store.subscribe(({ tab }) => {
      if (tab === "breed") completeHintStep(session, "cross");
    }),
  ];
  return () => {
    for (const unsubscribe of unsubscribeFunctions) unsubscribe();
  };
}

/** Shows the first hint that the player has neither completed nor dismissed. */
export function Hints(): ReactNode {
  const session = useSession();
  const completedSteps = usePreference("completedHints");
  const step = HINT_STEPS.find((candidate) => !completedSteps.includes(candidate));
  const isVisible = useSessionState((state) => step !== undefined && canShowHint(state, step));
  useEffect(() => trackHintProgress(session), [session]);
  return (
    <div aria-live="polite">
      {step && isVisible && (
        <div key={step} className="hint floating">
          <span className="hint-count" aria-hidden>
            {HINT_STEPS.indexOf(step) + 1}/{HINT_STEPS.length}
          </span>
          <p>{HINT_TEXTS[step]}</p>
          {step !== "bee" && (
            <IconButton
              icon={ChevronRight}
              label="Next hint"
              onClick={() => completeHintStep(session, step)}
            />
          )}
          <IconButton
            icon={X}
            label="Dismiss hints"
            onClick={() => writePreference(session, "completedHints", HINT_STEPS)}
          />
        </div>
      )}
    </div>
  );
}
