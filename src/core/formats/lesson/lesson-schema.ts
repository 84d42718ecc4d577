/**
 * The stored form of a lesson. A key that is added to it must be optional and have no default
 * here: `computeLessonId` hashes every key of the parsed record.
 */

import * as z from "zod/mini";
import { LESSON_LIMITS } from "../../lessons/lesson.ts";
import { GENES } from "../../plant/genes.ts";
import { defineVersionedFormat } from "../migrations.ts";
import { createStrictObjectSchema } from "../validation.ts";

export const LESSON_FORMAT = defineVersionedFormat("lesson");

const WHITESPACE_PATTERN = /[\s\p{Cc}]+/gu;
const WHITESPACE_EXCEPT_NEWLINE_PATTERN = /(?:(?!\n)[\s\p{Cc}])+/gu;

/** Normalises Unicode and whitespace, so that re-saving a file in an editor keeps its lesson id. */
function createTextSchema(
  minLength: number,
  maxLength: number,
  whitespacePattern: RegExp,
): z.ZodMiniString<string> {
  const expected = `text of ${minLength} to ${maxLength} characters`;
  return z.string(expected).check(
    z.overwrite((text: string) =>
      text.normalize("NFC").replaceAll("\r\n", "\n").replace(whitespacePattern, " ").trim(),
    ),
    z.minLength(minLength, expected),
    z.maxLength(maxLength, expected),
  );
}

function createListSchema<Item extends z.ZodMiniType>(
  itemSchema: Item,
  maxLength: number,
): z.ZodMiniArray<Item> {
  const expected = `a list of 1 to ${maxLength}`;
  return z
    .array(itemSchema, expected)
    .check(z.minLength(1, expected), z.maxLength(maxLength, expected));
}

function createIntegerSchema(min: number, max: number): z.ZodMiniType<number> {
  const expected = `a whole number from ${min} to ${max}`;
  return z.int(expected).check(z.gte(min, expected), z.lte(max, expected));
}

export const plantStringSchema = z.string("a plant string");
export const matchModeSchema = z.enum(["genes", "everything"]);
export const rulesSchema = z.record(z.string(), z.unknown(), 'an object, such as {"noise":0}');
export const countedGenesSchema = createListSchema(z.enum(GENES), LESSON_LIMITS.countedGeneCount);

const paragraphsSchema = createTextSchema(
  0,
  LESSON_LIMITS.textLength,
  WHITESPACE_EXCEPT_NEWLINE_PATTERN,
);
const taskTextSchemaFields = {
  ask: z.optional(paragraphsSchema),
  moral: z.optional(paragraphsSchema),
};
const plantIndexSchema = createIntegerSchema(0, LESSON_LIMITS.plantCount - 1);
const parentSchema = z.union(
  [plantIndexSchema, z.literal("seedling")],
  'the number of a plant, or "seedling"',
);

const taskSchema = z.discriminatedUnion(
  "type",
  [
    createStrictObjectSchema({
      type: z.literal("predict"),
      parents: z.tuple([parentSchema, parentSchema], "two parents"),
      ...taskTextSchemaFields,
    }),
    createStrictObjectSchema({
      type: z.literal("mystery"),
      plants: createListSchema(plantIndexSchema, LESSON_LIMITS.plantCount),
      ...taskTextSchemaFields,
    }),
    createStrictObjectSchema({
      type: z.literal("target"),
      plant: plantStringSchema,
      judged: z._default(matchModeSchema, "genes"),
      par: z.optional(createIntegerSchema(1, LESSON_LIMITS.par)),
      ...taskTextSchemaFields,
    }),
    createStrictObjectSchema({
      type: z.literal("select"),
      plant: plantIndexSchema,
      generations: createIntegerSchema(1, LESSON_LIMITS.generationCount),
      ...taskTextSchemaFields,
    }),
    createStrictObjectSchema({ type: z.literal("write"), ...taskTextSchemaFields }),
  ],
  "a task of the type predict, mystery, target, select or write",
);

export const lessonSchema = createStrictObjectSchema({
  title: createTextSchema(1, LESSON_LIMITS.titleLength, WHITESPACE_PATTERN),
  question: z._default(paragraphsSchema, ""),
  plants: createListSchema(
    createStrictObjectSchema({
      name: createTextSchema(1, LESSON_LIMITS.nameLength, WHITESPACE_PATTERN),
      plant: plantStringSchema,
    }),
    LESSON_LIMITS.plantCount,
  ),
  rules: z.optional(rulesSchema),
  genes: z._default(countedGenesSchema, ["colour"]),
  windOnly: z._default(z.boolean(), false),
  tasks: createListSchema(taskSchema, LESSON_LIMITS.taskCount),
});

export type TaskRecord = z.output<typeof taskSchema>;
export type LessonRecord = z.output<typeof lessonSchema>;
