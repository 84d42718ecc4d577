/**
 * The lowest cross count in which a lesson was completed. Each lesson has its own storage key, so
 * two tabs never overwrite each other's scores. The key contains the format version, so writing a
 * migrated score leaves the old one in place.
 */

import * as z from "zod/mini";
import { InputError } from "../../plant/errors.ts";
import { defineVersionedFormat, migrateRecordOrThrow } from "../migrations.ts";
import { parseJson, parseRecord } from "../validation.ts";

const BEST_SCORE_FORMAT = defineVersionedFormat("best score");

const crossCountSchema = z.int().check(z.gte(0));

export function getBestScoreKey(
  lessonId: string,
  version = BEST_SCORE_FORMAT.currentVersion,
): string {
  return `progress.${version}.${lessonId}`;
}

export function printBestScore(crossCount: number): string {
  return JSON.stringify(crossCount);
}

/** Returns the score of the newest version that `storage` has in readable form, or else null. */
export function readBestScore(
  storage: { read(key: string): string | null },
  lessonId: string,
): number | null {
  const { name, currentVersion } = BEST_SCORE_FORMAT;
  for (let version = currentVersion; version >= 1; version--) {
    const text = storage.read(getBestScoreKey(lessonId, version));
    if (text === null) continue;
    try {
      const record = migrateRecordOrThrow(BEST_SCORE_FORMAT, parseJson(text, name), version);
      return parseRecord(crossCountSchema, record, name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return null;
}

/** Returns whether `key` holds a best score, and `text` has fewer crosses than `previousText`. */
export function isImprovedBestScore(key: string, text: string, previousText: string): boolean {
  return key.startsWith(getBestScoreKey("")) && Number(text) < Number(previousText);
}
