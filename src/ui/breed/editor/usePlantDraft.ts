import { useMemo, useState } from "react";
import * as z from "zod/mini";
import { useSession } from "../../../app/hooks.ts";
import {
  getGardenRecordKey,
  useSessionStorageRecord,
  writeSessionStorageRecord,
} from "../../../app/tab-records.ts";
import { PlantStringError } from "../../../core/notation/errors.ts";
import { printPlant } from "../../../core/notation/print.ts";
import { parsePlant } from "../../../core/notation/read.ts";
import type { Plant } from "../../../core/plant/plant.ts";
import { plantProblem } from "../../../core/plant/validate.ts";
import type { Specimen } from "../../../core/simulation/specimen.ts";

const DRAFT_SCHEMA = z.object({
  /** The string of the plant when the draft was begun. */
  originalText: z.string(),
  text: z.string(),
  /** The most recent value of `text` that could be parsed. */
  validText: z.string(),
});

interface PlantDraft {
  /** The last valid plant. */
  readonly plant: Plant;
  readonly text: string;
  readonly isModified: boolean;
  /** Whether the plant has changed since the draft was begun, as in another tab. */
  readonly isStale: boolean;
  /** Why `text` could not be parsed. */
  readonly parseError?: string;
  /** Why the last change from a control was rejected. */
  readonly limitError?: string;
  /** Returns false, and changes nothing, if `plant` is invalid or `text` has an error. */
  setPlant(plant: Plant): boolean;
  setText(text: string): void;
  /** Discards all changes. */
  resetDraft(): void;
}

function tryParsePlant(text: string): { plant?: Plant; error?: string } {
  try {
    return { plant: parsePlant(text) };
  } catch (error) {
    if (!(error instanceof PlantStringError)) throw error;
    return { error: error.message };
  }
}

/**
 * Holds an editable copy of a specimen's plant and its string, which outlive the editor and a
 * reload. The stored record has every allele, so the specimen must not be concealed.
 */
export function usePlantDraft({ id, plant: originalPlant }: Specimen): PlantDraft {
  const session = useSession();
  const [recordKey] = useState(() => getGardenRecordKey(session, `editor.${id}`));
  const record = useSessionStorageRecord(recordKey, DRAFT_SCHEMA);
  const [limitError, setLimitError] = useState<string>();
  const originalText = useMemo(() => printPlant(originalPlant), [originalPlant]);
  const draft =
    record && record.text !== originalText
      ? record
      : { originalText, text: originalText, validText: originalText };
  const { text, validText } = draft;
  const plant = useMemo(
    () => tryParsePlant(validText).plant ?? originalPlant,
    [validText, originalPlant],
  );
  const parseError = useMemo(() => tryParsePlant(text).error, [text]);

  const setText = (nextText: string): void => {
    const nextValidText = tryParsePlant(nextText).plant ? nextText : validText;
    const nextRecord = { ...draft, text: nextText, validText: nextValidText };
    writeSessionStorageRecord(session, recordKey, nextText === originalText ? null : nextRecord);
    setLimitError(undefined);
  };
  const setPlant = (nextPlant: Plant): boolean => {
    if (parseError) return false;
    const problem = plantProblem(nextPlant);
    if (problem) setLimitError(problem);
    else setText(printPlant(nextPlant));
    return !problem;
  };
  return {
    plant,
    text,
    isModified: text !== originalText,
    isStale: draft.originalText !== originalText,
    parseError,
    limitError,
    setPlant,
    setText,
    resetDraft: () => setText(originalText),
  };
}
