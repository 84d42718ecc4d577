import type { LessonProgress } from "./progress.ts";

/** What a browser retains of an attempt at a lesson, even after its garden is deleted. */
export interface LessonAttemptRecord {
  readonly gardenKey: string;
  readonly pupilName: string;
  /** The number that the attempt was started with. */
  readonly attemptNumber: number;
  /** The order of starting, from 1. It is 0 for an imported attempt, or one of release 0.1.0. */
  readonly sequenceNumber: number;
}

const NAME_COLLATOR = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

/** Compares names, ignoring case, accents, spaces and punctuation. Two empty names are equal. */
export function isSamePupil(firstName: string, secondName: string): boolean {
  return NAME_COLLATOR.compare(firstName, secondName) === 0;
}

/**
 * Numbers the attempts of `pupilName`, by garden key. A number is higher than the recorded one if
 * the pupil gave the name after starting, and already had attempts under that name.
 */
export function computeAttemptNumbers(
  records: readonly LessonAttemptRecord[],
  pupilName: string,
): Map<string, number> {
  const numbers = new Map<string, number>();
  const ownRecords = records
    .filter((record) => isSamePupil(record.pupilName, pupilName))
    .sort((a, b) => a.sequenceNumber - b.sequenceNumber);
  for (const { gardenKey, attemptNumber, sequenceNumber } of ownRecords) {
    const minNumber = sequenceNumber === 0 ? 1 : Math.max(0, ...numbers.values()) + 1;
    numbers.set(gardenKey, Math.max(attemptNumber, minNumber));
  }
  return numbers;
}

/** Returns whether an attempt, whose garden has `specimenCount` plants, holds a pupil's input. */
export function hasPupilInput(progress: LessonProgress, specimenCount: number): boolean {
  const { lesson, pupilName, attemptNumber, startedTasks } = progress;
  const [{ prediction, predictedPetalCount, mysteryAnswers, writtenAnswer }] = startedTasks;
  const inputs = [prediction, predictedPetalCount, mysteryAnswers, writtenAnswer];
  return (
    pupilName !== "" ||
    attemptNumber > 1 ||
    specimenCount > lesson.plants.length ||
    inputs.some((input) => input !== undefined)
  );
}
