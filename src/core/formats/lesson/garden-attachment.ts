/** A pupil's progress is stored as the garden's `attachment`, so both are saved in one write. */

import { listCrosses } from "../../lessons/crosses.ts";
import type { LessonEntry } from "../../lessons/lesson.ts";
import { getLessonGardenOptions, getLessonPermissions } from "../../lessons/lesson-garden.ts";
import { createLessonProgress, type LessonProgress } from "../../lessons/progress.ts";
import type { GardenCommand } from "../../simulation/command.ts";
import { createGarden } from "../../simulation/create-garden.ts";
import type { Garden } from "../../simulation/garden.ts";
import { throwKeyError } from "../validation.ts";
import { deserialiseProgress, PROGRESS_FORMAT, serialiseProgress } from "./progress-record.ts";

/** Creates the garden of a new attempt at `entry`. */
export function createLessonGarden(
  entry: LessonEntry,
  seed: number | string,
  pupilName?: string,
  attemptNumber?: number,
): Garden {
  const progress = createLessonProgress(entry, pupilName, attemptNumber);
  const attachment = serialiseProgress(progress);
  return createGarden({ ...getLessonGardenOptions(progress, seed), attachment });
}

/** Returns the command that stores `progress` in its garden and updates the permissions to match. */
export function createSaveProgressCommand(
  progress: LessonProgress,
): Extract<GardenCommand, { type: "configureGarden" }> {
  return {
    type: "configureGarden",
    attachment: serialiseProgress(progress),
    permissions: getLessonPermissions(progress),
  };
}

function assertProgressMatchesGarden(progress: LessonProgress, garden: Garden): void {
  const { lesson, startedTasks } = progress;
  const assertAtMost = (keyPath: string, value: number, max: number, unit = ""): void => {
    if (value <= max) return;
    throwKeyError(PROGRESS_FORMAT.name, keyPath, `has ${value}${unit}: expected at most ${max}.`);
  };
  assertAtMost("lesson.plants", lesson.plants.length, garden.specimens.size, " entries");
  assertAtMost("pages", startedTasks.length, lesson.tasks.length, " entries");
  for (const [index, { initialSpecimenCount }] of startedTasks.entries()) {
    assertAtMost(`pages[${index}].from`, initialSpecimenCount, garden.specimens.size);
  }
  // The task after a prediction may use that prediction's first seedling as a parent.
  for (const [index, task] of lesson.tasks.slice(0, startedTasks.length - 1).entries()) {
    if (task.type !== "predict" || listCrosses(garden, progress, index).length > 0) continue;
    const problem = "is a completed prediction with 0 crosses: expected at least 1.";
    throwKeyError(PROGRESS_FORMAT.name, `pages[${index}]`, problem);
  }
}

/** @throws InputError if the attachment is malformed, newer, or inconsistent with the specimens. */
export function readLessonProgress(garden: Garden): LessonProgress {
  const progress = deserialiseProgress(garden.settings.attachment);
  assertProgressMatchesGarden(progress, garden);
  return progress;
}
