/**
 * Each attempt has its own storage key, so neither two tabs nor a restored backup overwrite each
 * other's records. The key contains the format version.
 */

import * as z from "zod/mini";
import type { LessonAttemptRecord } from "../../lessons/attempts.ts";
import { InputError } from "../../plant/errors.ts";
import { parseJson, parseRecord } from "../validation.ts";

const attemptSchema = z.object({
  pupil: z.string(),
  attempt: z.int().check(z.gte(0)),
  sequence: z.int().check(z.gte(0)),
});

export function getLessonAttemptStorageKey(lessonId: string, gardenKey: string): string {
  return `attempt.1.${lessonId}.${gardenKey}`;
}

export function printAttemptRecord(record: LessonAttemptRecord): string {
  return JSON.stringify({
    pupil: record.pupilName,
    attempt: record.attemptNumber,
    sequence: record.sequenceNumber,
  } satisfies z.output<typeof attemptSchema>);
}

/** Returns the readable records of `lessonId` among `storedValues`. */
export function readAttemptRecords(
  storedValues: Readonly<Record<string, string>>,
  lessonId: string,
): LessonAttemptRecord[] {
  const prefix = getLessonAttemptStorageKey(lessonId, "");
  return Object.entries(storedValues).flatMap(([key, text]) => {
    if (!key.startsWith(prefix)) return [];
    try {
      const record = parseRecord(attemptSchema, parseJson(text, "attempt"), "attempt");
      return {
        gardenKey: key.slice(prefix.length),
        pupilName: record.pupil,
        attemptNumber: record.attempt,
        sequenceNumber: record.sequence,
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [];
    }
  });
}
