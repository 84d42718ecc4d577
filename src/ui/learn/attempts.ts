import { confirmPupilIdentity } from "../../app/pupil-confirmation.ts";
import { createRandomSeed } from "../../app/random-seed.ts";
import type { Session } from "../../app/session.ts";
import {
  getLessonAttemptStorageKey,
  printAttemptRecord,
  readAttemptRecords,
} from "../../core/formats/lesson/attempt-record.ts";
import { createLessonGarden } from "../../core/formats/lesson/garden-attachment.ts";
import {
  deserialiseProgress,
  readProgressLessonId,
} from "../../core/formats/lesson/progress-record.ts";
import {
  computeAttemptNumbers,
  hasPupilInput,
  isSamePupil,
  type LessonAttemptRecord,
} from "../../core/lessons/attempts.ts";
import { findBuiltInLesson } from "../../core/lessons/catalogue.ts";
import type { LessonEntry } from "../../core/lessons/lesson.ts";
import type { LessonProgress } from "../../core/lessons/progress.ts";
import { randomiseMysteryAnswers } from "../../core/lessons/secrets.ts";
import { createRng } from "../../core/math/rng.ts";
import { InputError } from "../../core/plant/errors.ts";

/** An attempt whose garden exists in this browser. */
export interface SavedAttempt {
  readonly gardenKey: string;
  readonly savedAt: number;
  readonly progress: LessonProgress;
  readonly hasInput: boolean;
}

/** Returns the readable attempts at `lessonId`: the active one, then the most recently saved. */
export function listSavedAttempts(session: Session, lessonId: string): SavedAttempt[] {
  const { gardens, gardenKey: activeKey } = session.saveStore.getState();
  const savedTimes = new Map(gardens.map(({ key, savedAt }) => [key, savedAt]));
  const { garden } = session.store.getState();
  // The list lags behind the active garden, and lacks a recovered one.
  const activeEntry = {
    key: activeKey,
    attachment: garden.settings.attachment,
    plantCount: garden.specimens.size,
  };
  const entries = [activeEntry, ...gardens.filter(({ key }) => key !== activeKey)];
  return entries.flatMap(({ key, attachment, plantCount }) => {
    if (key === null || readProgressLessonId(attachment) !== lessonId) return [];
    try {
      const progress = deserialiseProgress(attachment);
      const savedAt = savedTimes.get(key) ?? Date.now();
      return { gardenKey: key, savedAt, progress, hasInput: hasPupilInput(progress, plantCount) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [];
    }
  });
}

function listAttemptRecords({ localStore }: Session, lessonId: string): LessonAttemptRecord[] {
  return readAttemptRecords(localStore.readAll(), lessonId);
}

function writeAttemptRecord(session: Session, lessonId: string, record: LessonAttemptRecord): void {
  session.localStore.write(
    getLessonAttemptStorageKey(lessonId, record.gardenKey),
    printAttemptRecord(record),
  );
}

/** Creates or updates the record of the attempt in the garden with `gardenKey`. */
export function recordAttempt(session: Session, gardenKey: string, progress: LessonProgress): void {
  const { id, pupilName, attemptNumber } = progress;
  const previous = listAttemptRecords(session, id).find((record) => record.gardenKey === gardenKey);
  const sequenceNumber = previous?.sequenceNumber ?? 0;
  writeAttemptRecord(session, id, { gardenKey, pupilName, attemptNumber, sequenceNumber });
}

/** Returns the number of the attempt in `gardenKey`, counting deleted ones under the same name. */
function getAttemptNumber(session: Session, gardenKey: string, progress: LessonProgress): number {
  const { id, pupilName, attemptNumber } = progress;
  const numbers = computeAttemptNumbers(listAttemptRecords(session, id), pupilName);
  return numbers.get(gardenKey) ?? attemptNumber;
}

export function getActiveAttemptNumber(session: Session, progress: LessonProgress): number {
  return getAttemptNumber(session, session.saveStore.getState().gardenKey ?? "", progress);
}

/** Identifies an attempt by initials, number and step, without its full name or any answer. */
export function describeAttempt(session: Session, { gardenKey, progress }: SavedAttempt): string {
  const initials = progress.pupilName
    .match(/(?<!\S)\S/gu)
    ?.join(".")
    .toUpperCase();
  const step = progress.isFinished ? "finished" : `step ${progress.startedTasks.length}`;
  const attemptNumber = getAttemptNumber(session, gardenKey, progress);
  return `${initials ? `${initials}.` : "No name"}, attempt ${attemptNumber}, ${step}`;
}

/** Returns whether an attempt at `lessonId`, other than the active one, has `pupilName`. */
export function isPupilNameTaken(session: Session, lessonId: string, pupilName: string): boolean {
  if (!pupilName.trim()) return false;
  const activeKey = session.saveStore.getState().gardenKey;
  return listSavedAttempts(session, lessonId).some(
    ({ gardenKey, progress }) =>
      gardenKey !== activeKey && isSamePupil(progress.pupilName, pupilName),
  );
}

/**
 * Opens a new garden for the next attempt of `pupilName` at `entry`. If the
 * pupil may have seen the answers of a built-in mystery, it gets answers other than those of `entry`.
 */
export async function createLessonAttemptGarden(
  session: Session,
  { id, lesson }: LessonEntry,
  pupilName: string,
): Promise<void> {
  for (const { gardenKey, progress } of listSavedAttempts(session, id)) {
    recordAttempt(session, gardenKey, progress);
  }
  const records = listAttemptRecords(session, id);
  const attemptNumber = Math.max(0, ...computeAttemptNumbers(records, pupilName).values()) + 1;
  const sequenceNumber = Math.max(0, ...records.map((record) => record.sequenceNumber)) + 1;
  const mayKnowAnswers = attemptNumber > 1 || (pupilName === "" && records.length > 0);
  const builtInLesson = findBuiltInLesson(id)?.lesson;
  const nextLesson =
    builtInLesson && mayKnowAnswers
      ? randomiseMysteryAnswers(builtInLesson, lesson, createRng(createRandomSeed()))
      : (builtInLesson ?? lesson);
  const nextEntry = { id, lesson: nextLesson };
  const garden = createLessonGarden(nextEntry, createRandomSeed(), pupilName, attemptNumber);
  const gardenKey = createRandomSeed();
  writeAttemptRecord(session, id, { gardenKey, pupilName, attemptNumber, sequenceNumber });
  confirmPupilIdentity(session, gardenKey);
  await session.gardens.addGarden(garden, { key: gardenKey });
}

/** Opens `attempt` without asking whose it is, and returns whether it could. */
export function resumeAttempt(session: Session, attempt: SavedAttempt): Promise<boolean> {
  recordAttempt(session, attempt.gardenKey, attempt.progress);
  confirmPupilIdentity(session, attempt.gardenKey);
  return session.gardens.openGarden(attempt.gardenKey);
}
