import { ArrowRight, Download, PartyPopper, RotateCcw, UserRound } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { useSession } from "../../app/hooks.ts";
import { showNotification } from "../../app/notifications.ts";
import { toSafeFileName } from "../../core/formats/file-names.ts";
import { readLessonProgress } from "../../core/formats/lesson/garden-attachment.ts";
import { findNextLesson, isChallenge } from "../../core/lessons/catalogue.ts";
import { LESSON_LIMITS } from "../../core/lessons/lesson.ts";
import { Button } from "../primitives/Button.tsx";
import { downloadFile } from "../primitives/download.ts";
import { ErrorText } from "../primitives/feedback.tsx";
import { Subpage } from "../primitives/Subpage.tsx";
import { getActiveAttemptNumber } from "./attempts.ts";
import { useLessonController } from "./lesson-controller.ts";
import { openLessonAsPupil, requestPupilIdentity, startLessonAttempt } from "./open-lesson.ts";
import { MysteryTaskView } from "./tasks/MysteryTaskView.tsx";
import { PredictionTaskView } from "./tasks/PredictionTaskView.tsx";
import { SelectionTaskView } from "./tasks/SelectionTaskView.tsx";
import { TargetTaskView } from "./tasks/TargetTaskView.tsx";
import { TaskExplanation, type TaskProps, TaskStage } from "./tasks/task-layout.tsx";
import { WritingTaskView } from "./tasks/WritingTaskView.tsx";

function TaskView({ state }: TaskProps): ReactNode {
  const { task } = state;
  switch (task.type) {
    case "target":
      return <TargetTaskView state={{ ...state, task }} />;
    case "predict":
      return <PredictionTaskView state={{ ...state, task }} />;
    case "mystery":
      return <MysteryTaskView state={{ ...state, task }} />;
    case "select":
      return <SelectionTaskView state={{ ...state, task }} />;
    case "write":
      return <WritingTaskView state={state} />;
  }
}

function ResultsDownloadForm({ state }: TaskProps): ReactNode {
  const { garden, progress } = state;
  const session = useSession();
  const controller = useLessonController();
  const inputId = useId();
  const errorId = useId();
  const [previousName, setPreviousName] = useState(progress.pupilName);
  const [refusedName, setRefusedName] = useState<string>();
  const isRefused = refusedName !== undefined;
  const handleFocus = (): void => {
    setPreviousName(progress.pupilName);
    // Another tab may have added an attempt.
    session.gardens.refreshGardenList();
  };
  const handleChange = (name: string): void =>
    setRefusedName(controller.setPupilName(state, name, previousName) ? undefined : name);
  const handleSubmit = async (): Promise<void> => {
    if (isRefused) return;
    const { toResultsCsv } = await import("../../core/formats/lesson/results-csv.ts");
    const baseName = toSafeFileName(`${progress.pupilName} ${progress.lesson.title}`, "results");
    const attemptNumber = getActiveAttemptNumber(session, progress);
    downloadFile(
      `${baseName}.csv`,
      toResultsCsv(garden, { ...progress, attemptNumber }),
      "text/csv",
    );
  };
  return (
    <form className="field" action={handleSubmit}>
      <label htmlFor={inputId}>Your name</label>
      <div className="row">
        <input
          id={inputId}
          className="grow"
          required
          autoComplete="off"
          pattern=".*\S.*"
          maxLength={LESSON_LIMITS.nameLength}
          value={refusedName ?? progress.pupilName}
          aria-invalid={isRefused}
          aria-describedby={isRefused ? errorId : undefined}
          onFocus={handleFocus}
          onChange={({ target }) => handleChange(target.value)}
        />
        <Button type="submit" icon={Download}>
          Download CSV
        </Button>
      </div>
      <ErrorText id={errorId}>
        {isRefused &&
          `Other work on this lesson is saved as “${refusedName.trim()}”. Type a different name, or press Change pupil to open that work.`}
      </ErrorText>
    </form>
  );
}

function PupilLabel({ state: { progress } }: TaskProps): ReactNode {
  const attemptNumber = getActiveAttemptNumber(useSession(), progress);
  const name = progress.pupilName.trim();
  if (!name && isChallenge(progress.id)) return null;
  return (
    <p className="small muted truncate">
      {name ? `Working as ${name}` : "Working without a name"}
      {attemptNumber > 1 && `, attempt ${attemptNumber}`}
    </p>
  );
}

function LessonFinishedView({ state }: TaskProps): ReactNode {
  const session = useSession();
  const { id, pupilName } = state.progress;
  const nextEntry = findNextLesson(id);
  return (
    <TaskStage title="All done" icon={PartyPopper}>
      {state.task.type === "write" && <TaskExplanation state={state} />}
      <p>To hand in your predictions and results, download them under your name.</p>
      <ResultsDownloadForm state={state} />
      {nextEntry && (
        <Button
          variant="primary"
          icon={ArrowRight}
          onClick={() => openLessonAsPupil(session, nextEntry, pupilName)}
        >
          Next: {nextEntry.lesson.title}
        </Button>
      )}
    </TaskStage>
  );
}

export function LessonPage({ state }: TaskProps): ReactNode {
  const session = useSession();
  const { progress, taskIndex } = state;
  const { id, lesson, isFinished } = progress;
  const handleRestart = async (): Promise<void> => {
    await startLessonAttempt(session, progress, progress.pupilName);
    const { attemptNumber } = readLessonProgress(session.store.getState().garden);
    showNotification(
      session,
      `This is attempt ${attemptNumber}. The last one is kept under Collection, Gardens.`,
    );
  };
  return (
    <Subpage title={lesson.title} onBack={() => session.gardens.openLastNonLessonGarden()}>
      <PupilLabel state={state} />
      {isFinished ? (
        <LessonFinishedView state={state} />
      ) : (
        <TaskView key={taskIndex} state={state} />
      )}
      <div className="learn-footer">
        {!isFinished && !isChallenge(id) && (
          <details>
            <summary>Hand in your work so far</summary>
            <ResultsDownloadForm state={state} />
          </details>
        )}
        <Button variant="quiet" icon={RotateCcw} onClick={handleRestart}>
          Start again
        </Button>
        {!isChallenge(id) && (
          <Button variant="quiet" icon={UserRound} onClick={() => requestPupilIdentity(session)}>
            Change pupil
          </Button>
        )}
      </div>
    </Subpage>
  );
}
