import { type ReactNode, useEffect, useId, useLayoutEffect, useMemo, useState } from "react";
import { useSaveState, useSession } from "../../app/hooks.ts";
import { confirmPupilIdentity } from "../../app/pupil-confirmation.ts";
import { isSamePupil } from "../../core/lessons/attempts.ts";
import { LESSON_LIMITS } from "../../core/lessons/lesson.ts";
import { Button } from "../primitives/Button.tsx";
import { Dialog } from "../primitives/Dialog.tsx";
import { describeAttempt, resumeAttempt, type SavedAttempt } from "./attempts.ts";
import { claimAttempt, listAttemptsForPupilPrompt, openLessonAsPupil } from "./open-lesson.ts";
import "./pupil-dialog.css";

const SAVED_AT_FORMAT = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "medium",
});

/** Shows no full name and no answer of any attempt. */
function PupilForm({ attempts }: { attempts: readonly SavedAttempt[] }): ReactNode {
  const session = useSession();
  const inputId = useId();
  const [name, setName] = useState("");
  const [isClaimOffered, setIsClaimOffered] = useState(false);
  const { progress } = attempts[0];
  const startedAttempts = attempts.filter(({ hasInput }) => hasInput);
  const findAttempt = (pupilName: string): SavedAttempt | undefined =>
    startedAttempts.find((attempt) => isSamePupil(attempt.progress.pupilName, pupilName));
  const unnamedAttempt = findAttempt("");
  const otherAttempts = startedAttempts.filter((attempt) => attempt !== unnamedAttempt);
  const renderResumeButton = (attempt: SavedAttempt, label: string): ReactNode => (
    <Button
      key={attempt.gardenKey}
      className="pupil-attempt"
      onClick={() => resumeAttempt(session, attempt)}
    >
      {label} {SAVED_AT_FORMAT.format(attempt.savedAt)}
    </Button>
  );
  const openOwnAttempt = (): Promise<void> => openLessonAsPupil(session, progress, name);
  const handleSubmit = async (): Promise<void> => {
    if (unnamedAttempt && !findAttempt(name)) setIsClaimOffered(true);
    else await openOwnAttempt();
  };
  const handleChange = (nextName: string): void => {
    setName(nextName);
    setIsClaimOffered(false);
  };
  return (
    <Dialog title="Who is working?" onClose={() => session.gardens.openLastNonLessonGarden()}>
      <p>
        Someone has already begun “{progress.lesson.title}” in this browser. Type your name to get
        your own work.
      </p>
      <form className="field" action={handleSubmit}>
        <label htmlFor={inputId}>Your name</label>
        <div className="row">
          <input
            id={inputId}
            className="grow"
            data-autofocus
            required
            autoComplete="off"
            pattern=".*\S.*"
            maxLength={LESSON_LIMITS.nameLength}
            value={name}
            onChange={({ target }) => handleChange(target.value)}
          />
          <Button type="submit" variant="primary">
            {name.trim() && findAttempt(name) ? "Carry on" : "Start"}
          </Button>
        </div>
      </form>
      {unnamedAttempt && isClaimOffered && (
        <div className="field">
          <p role="alert">
            Work without a name was saved on {SAVED_AT_FORMAT.format(unnamedAttempt.savedAt)}. Is it
            yours?
          </p>
          <Button onClick={() => claimAttempt(session, unnamedAttempt, name)}>
            Yes, carry on with it
          </Button>
          <Button onClick={openOwnAttempt}>No, start my own</Button>
        </div>
      )}
      {unnamedAttempt && !isClaimOffered && (
        <div className="field">
          <p className="small muted">Did you begin without giving a name?</p>
          {renderResumeButton(unnamedAttempt, "Carry on from")}
        </div>
      )}
      {otherAttempts.length > 0 && (
        <details>
          <summary>I cannot find my work</summary>
          <div className="field">
            {otherAttempts.map((attempt) =>
              renderResumeButton(attempt, `${describeAttempt(session, attempt)}, saved`),
            )}
          </div>
        </details>
      )}
    </Dialog>
  );
}

/** Asks whose the active garden is, or confirms it at once if there is no need to ask. */
export default function PupilDialog({ gardenKey }: { gardenKey: string }): ReactNode {
  const session = useSession();
  const gardens = useSaveState((state) => state.gardens);
  // The list is derived from `gardens`, through the session.
  const attempts = useMemo(() => listAttemptsForPupilPrompt(session), [session, gardens]);
  const shouldAsk = attempts.length > 0;
  useEffect(() => {
    session.gardens.refreshGardenList();
  }, [session]);
  useLayoutEffect(() => {
    if (!shouldAsk) confirmPupilIdentity(session, gardenKey);
  }, [session, gardenKey, shouldAsk]);
  return shouldAsk && <PupilForm attempts={attempts} />;
}
