import * as z from "zod/mini";
import type { LessonProgress, TaskProgress } from "../../lessons/progress.ts";
import { defineVersionedFormat } from "../migrations.ts";
import { parseRecord } from "../validation.ts";
import { deserialiseLesson, serialiseLesson } from "./lesson-record.ts";
import { LESSON_FORMAT } from "./lesson-schema.ts";
import {
  addVersionKeyUnlessVersion1,
  migrateVersionedRecord,
  omitUndefinedValues,
} from "./versioned-record.ts";

/** The lesson inside the record is migrated separately, by `LESSON_FORMAT`. */
export const PROGRESS_FORMAT = defineVersionedFormat("lesson progress");

const countSchema = z.int().check(z.gte(0));

const taskProgressSchema = z.object({
  from: countSchema,
  litters: z.array(countSchema),
  prediction: z.optional(z.record(z.string(), countSchema)),
  guess: z.optional(countSchema),
  alleles: z.optional(z.array(z.string())),
  text: z.optional(z.string()),
});

const progressSchema = z.object({
  id: z.string(),
  lesson: z.unknown(),
  pupil: z.string(),
  attempt: countSchema,
  pages: z.array(taskProgressSchema).check(z.minLength(1)),
  finished: z.boolean(),
});

type TaskProgressRecord = z.output<typeof taskProgressSchema>;
export type ProgressRecord = z.output<typeof progressSchema> & { readonly version: number };

function serialiseTaskProgress(taskProgress: TaskProgress): TaskProgressRecord {
  return omitUndefinedValues({
    from: taskProgress.initialSpecimenCount,
    litters: [...taskProgress.litterStartNumbers],
    prediction: taskProgress.prediction,
    guess: taskProgress.predictedPetalCount,
    alleles: taskProgress.mysteryAnswers?.slice(),
    text: taskProgress.writtenAnswer,
  });
}

function deserialiseTaskProgress(record: TaskProgressRecord): TaskProgress {
  return {
    initialSpecimenCount: record.from,
    litterStartNumbers: record.litters,
    prediction: record.prediction,
    predictedPetalCount: record.guess,
    mysteryAnswers: record.alleles,
    writtenAnswer: record.text,
  };
}

export function serialiseProgress(progress: LessonProgress): ProgressRecord {
  return {
    version: PROGRESS_FORMAT.currentVersion,
    id: progress.id,
    lesson: addVersionKeyUnlessVersion1(LESSON_FORMAT, serialiseLesson(progress.lesson)),
    pupil: progress.pupilName,
    attempt: progress.attemptNumber,
    pages: progress.startedTasks.map(serialiseTaskProgress),
    finished: progress.isFinished,
  };
}

/** @throws InputError if `value` is malformed or has a newer version. */
export function deserialiseProgress(value: unknown): LessonProgress {
  const migrated = migrateVersionedRecord(PROGRESS_FORMAT, value);
  const record = parseRecord(progressSchema, migrated, PROGRESS_FORMAT.name);
  return {
    id: record.id,
    lesson: deserialiseLesson(migrateVersionedRecord(LESSON_FORMAT, record.lesson, 1)),
    pupilName: record.pupil,
    attemptNumber: record.attempt,
    startedTasks: record.pages.map(deserialiseTaskProgress),
    isFinished: record.finished,
  };
}

/** Returns the lesson id in an unvalidated progress record of any version, or null if it has none. */
export function readProgressLessonId(value: unknown): string | null {
  const { id } = Object(value) as { id?: unknown };
  return typeof id === "string" ? id : null;
}
