import type { Lesson, LessonEntry, Task } from "../../lessons/lesson.ts";
import { findLessonProblem } from "../../lessons/validation.ts";
import { printPlant } from "../../notation/print.ts";
import { InputError } from "../../plant/errors.ts";
import { readPlants } from "../plant-input.ts";
import { parseRecord, throwKeyError } from "../validation.ts";
import { VERSION_1_PRESET_STRINGS } from "./frozen-presets.ts";
import { computeLessonId } from "./lesson-id.ts";
import {
  deserialiseLessonRules,
  normaliseLessonRules,
  serialiseLessonRules,
} from "./lesson-rules.ts";
import {
  LESSON_FORMAT,
  type LessonRecord,
  lessonSchema,
  type TaskRecord,
} from "./lesson-schema.ts";
import { omitUndefinedValues } from "./versioned-record.ts";

function serialiseTask(task: Task): TaskRecord {
  const text = { ask: task.prompt, moral: task.explanation };
  switch (task.type) {
    case "predict":
      return { type: "predict", parents: [...task.parents], ...text };
    case "mystery":
      return { type: "mystery", plants: [...task.plantIndices], ...text };
    case "target":
      return {
        type: "target",
        plant: task.targetString,
        judged: task.matchMode,
        par: task.par,
        ...text,
      };
    case "select":
      return { type: "select", plant: task.plantIndex, generations: task.generationCount, ...text };
    case "write":
      return { type: "write", ...text };
  }
}

function deserialiseTask(record: TaskRecord): Task {
  const text = { prompt: record.ask, explanation: record.moral };
  switch (record.type) {
    case "predict":
      return { type: "predict", parents: record.parents, ...text };
    case "mystery":
      return { type: "mystery", plantIndices: record.plants, ...text };
    case "target":
      return {
        type: "target",
        targetString: record.plant,
        matchMode: record.judged,
        par: record.par,
        ...text,
      };
    case "select":
      return {
        type: "select",
        plantIndex: record.plant,
        generationCount: record.generations,
        ...text,
      };
    case "write":
      return { type: "write", ...text };
  }
}

/** The record has no `version` key: the file, link or progress record that holds it adds one. */
export function serialiseLesson(lesson: Lesson): LessonRecord {
  return {
    title: lesson.title,
    question: lesson.question,
    plants: lesson.plants.map(({ name, plantString }) => ({ name, plant: plantString })),
    rules: serialiseLessonRules(lesson.rules),
    genes: [...lesson.countedGenes],
    windOnly: lesson.isWindOnly,
    tasks: lesson.tasks.map((task) => omitUndefinedValues(serialiseTask(task))),
  };
}

/** Converts a plant string, a preset's name or a plant link to the canonical plant string. */
function normalisePlantText(text: string, keyPath: string): string {
  const presetName = /^[\s,]*([a-z]+)[\s,]*$/i.exec(text)?.[1].toLowerCase();
  try {
    const plants = readPlants(VERSION_1_PRESET_STRINGS.get(presetName ?? "") ?? text);
    if (plants.length === 1) return printPlant(plants[0].plant);
    throw new InputError(`It has ${plants.length} plants: expected 1.`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return throwKeyError(LESSON_FORMAT.name, keyPath, `is not one plant. ${error.message}`);
  }
}

function parseLessonRecord(value: unknown): LessonRecord {
  const record = parseRecord(lessonSchema, value, LESSON_FORMAT.name);
  return {
    ...record,
    plants: record.plants.map((plantRecord, index) => ({
      ...plantRecord,
      plant: normalisePlantText(plantRecord.plant, `plants[${index}].plant`),
    })),
    tasks: record.tasks.map((task, index) =>
      task.type === "target"
        ? { ...task, plant: normalisePlantText(task.plant, `tasks[${index}].plant`) }
        : task,
    ),
  };
}

function toValidatedLesson(record: LessonRecord): Lesson {
  const lesson: Lesson = {
    title: record.title,
    question: record.question,
    plants: record.plants.map(({ name, plant }) => ({ name, plantString: plant })),
    rules: deserialiseLessonRules(record.rules ?? {}),
    countedGenes: record.genes,
    isWindOnly: record.windOnly,
    tasks: record.tasks.map(deserialiseTask),
  };
  const problem = findLessonProblem(lesson);
  if (problem) throw new InputError(problem);
  return lesson;
}

/**
 * Reads a lesson record of the current version.
 *
 * @throws InputError if `value` is malformed, or a pupil could not complete the lesson.
 */
export function deserialiseLesson(value: unknown): Lesson {
  return toValidatedLesson(parseLessonRecord(value));
}

/** Reads a teacher's lesson as `deserialiseLesson` does, and derives its id from the record. */
export function deserialiseCustomLesson(value: unknown): LessonEntry {
  const record = parseLessonRecord(value);
  const lesson = toValidatedLesson(record);
  const rules = normaliseLessonRules(record.rules ?? {});
  return { id: computeLessonId({ ...record, rules }, record.rules !== undefined), lesson };
}

/** Returns `lesson` as a pupil would get it from its link or file. Throws `InputError`. */
export function createCustomLessonEntry(lesson: Lesson): LessonEntry {
  return deserialiseCustomLesson(serialiseLesson(lesson));
}
