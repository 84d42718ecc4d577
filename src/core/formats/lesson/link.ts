import { LESSON_LIMITS, type Lesson, type LessonEntry } from "../../lessons/lesson.ts";
import { InputError, quoteText } from "../../plant/errors.ts";
import { createFragmentLink } from "../link.ts";
import { decodeLinkPayload, encodeLinkPayload } from "../link-codec.ts";
import { parseJson } from "../validation.ts";
import { deserialiseCustomLesson, serialiseLesson } from "./lesson-record.ts";
import { LESSON_FORMAT } from "./lesson-schema.ts";
import { LESSON_LINK_PREFIX_PATTERN } from "./link-pattern.ts";
import { migrateVersionedRecord } from "./versioned-record.ts";

/** An encoded payload begins with a capital letter, so it never matches. */
const BUILT_IN_LESSON_ID_PATTERN = /^[a-z]+(?:-[a-z]+)*/;

/** Returns a link whose fragment contains all of `lesson`, including its answers. */
export function createLessonLink(pageUrl: string, lesson: Lesson): string {
  const record = { version: LESSON_FORMAT.currentVersion, ...serialiseLesson(lesson) };
  return createFragmentLink(pageUrl, `lesson=${encodeLinkPayload(JSON.stringify(record))}`);
}

export function createBuiltInLessonLink(pageUrl: string, id: string): string {
  return createFragmentLink(pageUrl, `lesson=${id}`);
}

/**
 * Returns the lesson in `link`, or undefined if `link` is not a lesson link.
 *
 * @throws InputError if the payload is damaged, or is an id that is not in `builtInLessons`.
 */
export function readLessonLink(
  link: string,
  builtInLessons: readonly LessonEntry[],
): LessonEntry | undefined {
  const prefix = LESSON_LINK_PREFIX_PATTERN.exec(link);
  if (!prefix) return undefined;
  const payload = link.slice(prefix.index + prefix[0].length);
  const builtInId = BUILT_IN_LESSON_ID_PATTERN.exec(payload)?.[0];
  if (!builtInId) {
    const json = parseJson(decodeLinkPayload(payload, LESSON_LIMITS.fileBytes), LESSON_FORMAT.name);
    return deserialiseCustomLesson(migrateVersionedRecord(LESSON_FORMAT, json));
  }
  const entry = builtInLessons.find(({ id }) => id === builtInId);
  if (entry) return entry;
  throw new InputError(
    `No built-in lesson has the id ${quoteText(builtInId)}. The link may be cut off.`,
  );
}
