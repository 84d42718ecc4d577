import { CHALLENGES } from "./challenges.ts";
import { COURSE_LESSONS, MYSTERY_LESSONS } from "./course.ts";
import type { LessonEntry } from "./lesson.ts";

export const BUILT_IN_LESSONS: readonly LessonEntry[] = [
  ...CHALLENGES,
  ...COURSE_LESSONS,
  ...MYSTERY_LESSONS,
];

export function findBuiltInLesson(id: string): LessonEntry | undefined {
  return BUILT_IN_LESSONS.find((entry) => entry.id === id);
}

export function isChallenge(id: string): boolean {
  return CHALLENGES.some((entry) => entry.id === id);
}

/** Returns the built-in entry after `id`. Challenges are one sequence, and the rest another. */
export function findNextLesson(id: string): LessonEntry | undefined {
  const index = BUILT_IN_LESSONS.findIndex((entry) => entry.id === id);
  const nextEntry = index < 0 ? undefined : BUILT_IN_LESSONS[index + 1];
  return nextEntry && isChallenge(nextEntry.id) === isChallenge(id) ? nextEntry : undefined;
}
