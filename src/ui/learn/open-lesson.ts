import { hasFileFormat, readFileText } from "../../app/file-text.ts";
import { openTab } from "../../app/navigation.ts";
import { showNotification } from "../../app/notifications.ts";
import { revokePupilConfirmations } from "../../app/pupil-confirmation.ts";
import { defineSessionService } from "../../app/service.ts";
import type { Session } from "../../app/session.ts";
import {
  LESSON_FILE_EXTENSION,
  LESSON_FORMAT_NAME,
  readLessonFile,
} from "../../core/formats/lesson/file.ts";
import { readLessonLink } from "../../core/formats/lesson/link.ts";
import { LESSON_LINK_PREFIX_PATTERN } from "../../core/formats/lesson/link-pattern.ts";
import { readProgressLessonId } from "../../core/formats/lesson/progress-record.ts";
import { isSamePupil } from "../../core/lessons/attempts.ts";
import { BUILT_IN_LESSONS, isChallenge } from "../../core/lessons/catalogue.ts";
import { LESSON_LIMITS, type LessonEntry } from "../../core/lessons/lesson.ts";
import { InputError } from "../../core/plant/errors.ts";
import {
  createLessonAttemptGarden,
  listSavedAttempts,
  resumeAttempt,
  type SavedAttempt,
} from "./attempts.ts";
import { getLessonController } from "./lesson-controller.ts";

function showLearnTab(session: Session): void {
  session.router.closeAllDialogs();
  openTab(session, "learn");
}

interface LessonOpenerState {
  /** The unfinished operation on each lesson, by lesson id. */
  readonly pendingOperations: Map<string, Promise<void>>;
  /** The garden for which `requestPupilIdentity` was last called. */
  queriedGardenKey: string | null;
}

const getLessonOpenerState = defineSessionService((session): LessonOpenerState => {
  const state: LessonOpenerState = { pendingOperations: new Map(), queriedGardenKey: null };
  session.events.subscribe(({ type }) => {
    const { gardenKey } = session.saveStore.getState();
    if (type === "gardenReplaced" && gardenKey !== state.queriedGardenKey) {
      state.queriedGardenKey = null;
    }
  });
  return state;
});

/** Runs `operation` unless one on `lessonId` is pending, so that a double click adds one garden. */
function runLessonOpenUnlessPending(
  session: Session,
  lessonId: string,
  operation: () => Promise<unknown>,
): Promise<void> {
  const { pendingOperations } = getLessonOpenerState(session);
  const result =
    pendingOperations.get(lessonId) ??
    session.gardens
      .refreshGardenList()
      .then(operation)
      .then(() => showLearnTab(session))
      .finally(() => pendingOperations.delete(lessonId));
  pendingOperations.set(lessonId, result);
  return result;
}

/** Hides the garden with `gardenKey`, even a challenge's, until the pupil has said who they are. */
export function requestPupilIdentity(
  session: Session,
  gardenKey = session.saveStore.getState().gardenKey,
): void {
  const activeKey = session.saveStore.getState().gardenKey;
  getLessonOpenerState(session).queriedGardenKey = gardenKey;
  revokePupilConfirmations(session, gardenKey === activeKey ? null : activeKey);
}

/** Returns the attempts at the active garden's lesson, or none if there is no need to ask whose. */
export function listAttemptsForPupilPrompt(session: Session): SavedAttempt[] {
  const lessonId = readProgressLessonId(session.store.getState().settings.attachment);
  if (lessonId === null) return [];
  const attempts = listSavedAttempts(session, lessonId);
  const { gardenKey } = session.saveStore.getState();
  if (attempts[0]?.gardenKey !== gardenKey) return [];
  const isQueried = getLessonOpenerState(session).queriedGardenKey === gardenKey;
  const hasInput = attempts.some((attempt) => attempt.hasInput);
  return isQueried || (hasInput && !isChallenge(lessonId)) ? attempts : [];
}

/** Starts the next attempt of `pupilName` in a new garden. The earlier gardens are kept. */
export function startLessonAttempt(
  session: Session,
  entry: LessonEntry,
  pupilName = "",
): Promise<void> {
  return runLessonOpenUnlessPending(session, entry.id, () =>
    createLessonAttemptGarden(session, entry, pupilName),
  );
}

/**
 * Opens the latest attempt at `entry`, or starts one. If any attempt holds a pupil's input, the page
 * asks who is working before it shows one. For a challenge it asks only if `isHandout` is true.
 */
export function openLesson(session: Session, entry: LessonEntry, isHandout = false): Promise<void> {
  return runLessonOpenUnlessPending(session, entry.id, async () => {
    const attempts = listSavedAttempts(session, entry.id);
    const shouldAsk =
      attempts.some(({ hasInput }) => hasInput) && (isHandout || !isChallenge(entry.id));
    const [latest] = attempts;
    if (shouldAsk) requestPupilIdentity(session, latest.gardenKey);
    const isOpen =
      latest &&
      (await (shouldAsk
        ? session.gardens.openGarden(latest.gardenKey)
        : resumeAttempt(session, latest)));
    if (!isOpen) await createLessonAttemptGarden(session, entry, "");
  });
}

/** Resumes the latest attempt of `pupilName` at `entry`, or starts one. No name means `openLesson`. */
export function openLessonAsPupil(
  session: Session,
  entry: LessonEntry,
  pupilName: string,
): Promise<void> {
  if (!pupilName.trim()) return openLesson(session, entry);
  return runLessonOpenUnlessPending(session, entry.id, async () => {
    const attempt = listSavedAttempts(session, entry.id).find(({ progress }) =>
      isSamePupil(progress.pupilName, pupilName),
    );
    if (attempt && (await resumeAttempt(session, attempt))) return;
    await createLessonAttemptGarden(session, entry, pupilName.trim());
  });
}

/** Resumes the unnamed `attempt`, and stores it under `pupilName`. */
export function claimAttempt(
  session: Session,
  attempt: SavedAttempt,
  pupilName: string,
): Promise<void> {
  return runLessonOpenUnlessPending(session, attempt.progress.id, async () => {
    if (!(await resumeAttempt(session, attempt))) return;
    const controller = getLessonController(session);
    const state = controller.getCurrentTaskState();
    if (state && !(state instanceof InputError)) controller.setPupilName(state, pupilName.trim());
  });
}

/** Opens the result of `readEntry`. An `InputError` is shown, with `sourceLabel` as its subject. */
async function readAndOpenLesson(
  session: Session,
  readEntry: () => LessonEntry | undefined,
  sourceLabel: string,
): Promise<void> {
  try {
    const entry = readEntry();
    if (entry) await openLesson(session, entry, true);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    showNotification(session, `${sourceLabel} could not be opened. ${error.message}`, "error");
  }
}

/** Returns whether `text` contains a lesson link, even a damaged one. */
export async function openLessonLink(session: Session, text: string): Promise<boolean> {
  if (!LESSON_LINK_PREFIX_PATTERN.test(text)) return false;
  // The fragment contains the answers, and a reload must not open the link again.
  if (text === globalThis.location?.href) session.router.clearFragment();
  await readAndOpenLesson(session, () => readLessonLink(text, BUILT_IN_LESSONS), "The lesson");
  return true;
}

/** Returns whether `file` is a lesson file, even a damaged one. */
export async function openLessonFile(session: Session, file: File): Promise<boolean> {
  if (!(await hasFileFormat(file, LESSON_FORMAT_NAME, LESSON_FILE_EXTENSION))) return false;
  const maxBytes = LESSON_LIMITS.fileBytes;
  if (file.size > maxBytes) {
    throw new InputError(
      `It has ${file.size} bytes. The limit for a lesson is ${maxBytes / 2 ** 20} MiB.`,
    );
  }
  const text = await readFileText(file);
  await readAndOpenLesson(session, () => readLessonFile(text), `“${file.name}”`);
  return true;
}
