import {
  createLessonGarden,
  createSaveProgressCommand,
} from "../../../src/core/formats/lesson/garden-attachment.ts";
import { findBuiltInLesson } from "../../../src/core/lessons/catalogue.ts";
import type { Lesson, LessonEntry } from "../../../src/core/lessons/lesson.ts";
import {
  completeCurrentTask,
  createLessonProgress,
  type LessonProgress,
  recordLitterStart,
  type TaskProgress,
  updateCurrentTask,
} from "../../../src/core/lessons/progress.ts";
import { getTaskState } from "../../../src/core/lessons/task-state.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";

export function getBuiltInLesson(id: string): LessonEntry {
  const entry = findBuiltInLesson(id);
  if (!entry) throw new Error(`No built-in lesson has the id "${id}".`);
  return entry;
}

export function modifyBuiltInLesson(id: string, changes: Partial<Lesson>): LessonEntry {
  return { id: `modified-${id}`, lesson: { ...getBuiltInLesson(id).lesson, ...changes } };
}

/** Starts an attempt at `entry`, and returns functions that advance it as the page does. */
export function createLessonDriver(entry: LessonEntry, seed: number | string = 1, pupilName = "") {
  const garden = createLessonGarden(entry, seed, pupilName);
  let progress = createLessonProgress(entry, pupilName);
  const saveProgress = (nextProgress: LessonProgress) => {
    progress = nextProgress;
    executeCommand(garden, createSaveProgressCommand(progress));
  };
  const getState = () => getTaskState(garden, progress);
  return {
    garden,
    getState,
    getProgress: () => progress,
    updateTask: (update: Partial<TaskProgress>) =>
      saveProgress(updateCurrentTask(progress, update)),
    completeTask: () => saveProgress(completeCurrentTask(progress, garden)),
    /** Breeds a litter into the seed bank, and returns its seedlings. */
    breedLitter(firstId: string, secondId: string, count = 16) {
      saveProgress(recordLitterStart(progress, garden));
      executeCommand(garden, {
        type: "crossPlants",
        parentIds: [firstId, secondId],
        count,
        destination: "bank",
      });
      return getState().crosses.at(-1)?.seedlings ?? [];
    },
  };
}
