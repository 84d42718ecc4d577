import * as z from "zod/mini";
import { LESSON_LIMITS, type Lesson, type LessonEntry } from "../../lessons/lesson.ts";
import { InputError } from "../../plant/errors.ts";
import { decodeLinkPayload, encodeLinkPayload } from "../link-codec.ts";
import {
  createStrictObjectSchema,
  formatValueProblem,
  parseJson,
  parseRecord,
  throwKeyError,
} from "../validation.ts";
import { deserialiseCustomLesson, serialiseLesson } from "./lesson-record.ts";
import { LESSON_FORMAT } from "./lesson-schema.ts";
import { migrateVersionedRecord } from "./versioned-record.ts";

export const LESSON_FILE_EXTENSION = ".lesson.json";

export const LESSON_FORMAT_NAME = "windflower lesson";

const LESSON_FILE_HEADER = { format: LESSON_FORMAT_NAME, version: LESSON_FORMAT.currentVersion };

const packedLessonFileSchema = createStrictObjectSchema({
  version: z.unknown(),
  packed: z.string(),
});

/** Returns a file that can be edited by hand, and so shows the answers. */
export function printLessonFile(lesson: Lesson): string {
  return `${JSON.stringify({ ...LESSON_FILE_HEADER, ...serialiseLesson(lesson) }, null, 2)}\n`;
}

/** Returns a file for pupils. Its `packed` key holds the lesson, compressed as in a link. */
export function printPackedLessonFile(lesson: Lesson): string {
  const packed = encodeLinkPayload(JSON.stringify(serialiseLesson(lesson)));
  return `${JSON.stringify({ ...LESSON_FILE_HEADER, packed }, null, 2)}\n`;
}

function decompressLessonRecord(record: unknown): unknown {
  const { version, packed } = parseRecord(packedLessonFileSchema, record, LESSON_FORMAT.name);
  let text: string;
  try {
    text = decodeLinkPayload(packed, LESSON_LIMITS.fileBytes);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problem = "is damaged: expected the text that the lesson maker saved.";
    return throwKeyError(LESSON_FORMAT.name, "packed", problem);
  }
  return { ...Object(parseJson(text, LESSON_FORMAT.name)), version };
}

/** @throws InputError if `text` is not a valid lesson of this or an earlier format version. */
export function readLessonFile(text: string): LessonEntry {
  const json = parseJson(text.trim(), LESSON_FORMAT.name);
  const { format, ...record } = Object(json) as Record<string, unknown>;
  if (format !== LESSON_FORMAT_NAME) {
    const problem = formatValueProblem(format, `"${LESSON_FORMAT_NAME}"`);
    throwKeyError(LESSON_FORMAT.name, "format", problem);
  }
  const plainRecord = "packed" in record ? decompressLessonRecord(record) : record;
  return deserialiseCustomLesson(migrateVersionedRecord(LESSON_FORMAT, plainRecord));
}
