import * as z from "zod/mini";
import type { LessonDraft } from "../../lessons/draft.ts";
import { printPlant } from "../../notation/print.ts";
import { parsePlant } from "../../notation/read.ts";
import { defineVersionedFormat } from "../migrations.ts";
import { parseJson, parseRecord } from "../validation.ts";
import { deserialiseLessonRules, serialiseLessonRules } from "./lesson-rules.ts";
import {
  countedGenesSchema,
  matchModeSchema,
  plantStringSchema,
  rulesSchema,
} from "./lesson-schema.ts";
import { addVersionKeyUnlessVersion1, migrateVersionedRecord } from "./versioned-record.ts";

export const DRAFT_STORAGE_KEY = "draft";

/** A record with no `version` key has version 1. */
const DRAFT_FORMAT = defineVersionedFormat("draft");

/** Text is neither limited nor normalised, because a draft may be incomplete. */
const lessonDraftSchema = z.object({
  title: z.string(),
  question: z.string(),
  plants: z.array(
    z.object({ key: z.int(), name: z.string(), plant: plantStringSchema, isMystery: z.boolean() }),
  ),
  rules: rulesSchema,
  genes: countedGenesSchema,
  windOnly: z.boolean(),
  predict: z.nullable(z.tuple([z.int(), z.int()])),
  target: z.nullable(plantStringSchema),
  judged: matchModeSchema,
  written: z.boolean(),
});

type LessonDraftRecord = z.output<typeof lessonDraftSchema>;

export function serialiseLessonDraft(draft: LessonDraft): string {
  const record: LessonDraftRecord = {
    title: draft.title,
    question: draft.question,
    plants: draft.plants.map(({ key, name, plant, isMystery }) => ({
      key,
      name,
      plant: printPlant(plant),
      isMystery,
    })),
    rules: serialiseLessonRules(draft.rules),
    genes: [...draft.countedGenes],
    windOnly: draft.isWindOnly,
    predict: draft.predictionParentKeys && [...draft.predictionParentKeys],
    target: draft.target && printPlant(draft.target),
    judged: draft.matchMode,
    written: draft.hasWritingTask,
  };
  return JSON.stringify(addVersionKeyUnlessVersion1(DRAFT_FORMAT, record));
}

/** @throws InputError if `text` is malformed or has a newer version. */
export function parseLessonDraft(text: string): LessonDraft {
  const migrated = migrateVersionedRecord(DRAFT_FORMAT, parseJson(text, DRAFT_FORMAT.name), 1);
  const record = parseRecord(lessonDraftSchema, migrated, DRAFT_FORMAT.name);
  return {
    title: record.title,
    question: record.question,
    plants: record.plants.map(({ key, name, plant, isMystery }) => ({
      key,
      name,
      plant: parsePlant(plant),
      isMystery,
    })),
    rules: deserialiseLessonRules(record.rules),
    countedGenes: record.genes,
    isWindOnly: record.windOnly,
    predictionParentKeys: record.predict,
    target: record.target === null ? null : parsePlant(record.target),
    matchMode: record.judged,
    hasWritingTask: record.written,
  };
}
