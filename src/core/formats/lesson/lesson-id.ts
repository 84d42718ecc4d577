/**
 * The id of a teacher's lesson is a hash of its record, so opening the lesson again finds the
 * pupil's work. The key order and the hash function are part of the stored format: never change
 * them. They share no code with `core/math`, so that the random generator is free to change.
 */

import type { LessonRecord } from "./lesson-schema.ts";

const CUSTOM_LESSON_ID_PREFIX = "own-";

/** The keys of version 1 at every depth. Any other key follows these, in code unit order. */
const VERSION_1_KEY_ORDER = [
  ...["title", "question", "type", "name", "parents", "plants", "plant"],
  ...["judged", "par", "generations", "ask", "moral"],
  ...["rules", "genes", "windOnly", "tasks"],
  ...["noise", "mutation", "ties", "recessive", "locks"],
  ...["colour", "shape", "head", "stem"],
];

/** Release 0.1.0 put the default rules last if the teacher had written no `rules` key. */
const DEFAULT_RULES_KEY_ORDER = [...VERSION_1_KEY_ORDER.filter((key) => key !== "rules"), "rules"];

function toCanonicalJson(record: object, keyOrder: readonly string[]): string {
  return JSON.stringify(record, (_, value: unknown) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    const values = new Map(Object.entries(value));
    const keys = new Set([...keyOrder, ...[...values.keys()].sort()]);
    return Object.fromEntries([...keys].map((key) => [key, values.get(key)]));
  });
}

/** The 32-bit finaliser of MurmurHash3. */
function mixBits(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** Returns four 32-bit hashes of the code points of `text`, concatenated in base 36. */
function hashText(text: string): string {
  const codePoints = [...text].map((character) => character.codePointAt(0) ?? 0);
  return [1, 2, 3, 4]
    .map((seed) => codePoints.reduce((hash, codePoint) => mixBits(hash + codePoint), mixBits(seed)))
    .map((hash) => (hash >>> 0).toString(36))
    .join("");
}

/**
 * @param record A lesson with canonical plant strings and the result of `normaliseLessonRules`.
 * @param hasWrittenRules Whether the teacher's own record had a `rules` key.
 */
export function computeLessonId(record: LessonRecord, hasWrittenRules: boolean): string {
  const keyOrder = hasWrittenRules ? VERSION_1_KEY_ORDER : DEFAULT_RULES_KEY_ORDER;
  return CUSTOM_LESSON_ID_PREFIX + hashText(toCanonicalJson(record, keyOrder));
}

export function isCustomLessonId(id: string): boolean {
  return id.startsWith(CUSTOM_LESSON_ID_PREFIX);
}
