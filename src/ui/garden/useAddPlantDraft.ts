import * as z from "zod/mini";
import { useSession } from "../../app/hooks.ts";
import { useSessionStorageRecord, writeSessionStorageRecord } from "../../app/tab-records.ts";

/** The dialog stays open when the garden changes, so its record belongs to no garden. */
const ADD_PLANT_DRAFT_STORAGE_KEY = "add-plant";
const DRAFT_SCHEMA = z.object({
  text: z.string(),
  /** False while `text` is an unedited preset. */
  isTyped: z.boolean(),
  /** Typed text that a preset has replaced. */
  replacedText: z.string(),
});
type DraftRecord = z.infer<typeof DRAFT_SCHEMA>;
const EMPTY_DRAFT: DraftRecord = { text: "", isTyped: false, replacedText: "" };

interface AddPlantDraft {
  readonly text: string;
  readonly hasReplacedText: boolean;
  setText(text: string): void;
  /** Shows `text` instead of any typed text, which `restoreReplacedText` brings back. */
  setPresetText(text: string): void;
  restoreReplacedText(): void;
}

/** Holds the text of the Add plant dialog, which outlives the dialog and a reload. */
export function useAddPlantDraft(): AddPlantDraft {
  const session = useSession();
  const { text, isTyped, replacedText } =
    useSessionStorageRecord(ADD_PLANT_DRAFT_STORAGE_KEY, DRAFT_SCHEMA) ?? EMPTY_DRAFT;
  const writeDraft = (draft: DraftRecord): void =>
    writeSessionStorageRecord(session, ADD_PLANT_DRAFT_STORAGE_KEY, draft);
  const joinTypedText = (): string =>
    [replacedText, isTyped ? text : ""].filter((part) => part.trim()).join("\n");
  return {
    text,
    hasReplacedText: replacedText !== "",
    setText: (nextText) => writeDraft({ text: nextText, isTyped: true, replacedText }),
    setPresetText: (nextText) =>
      writeDraft({ text: nextText, isTyped: false, replacedText: joinTypedText() }),
    restoreReplacedText: () =>
      writeDraft({ text: joinTypedText(), isTyped: true, replacedText: "" }),
  };
}
