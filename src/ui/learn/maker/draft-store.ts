import { createStore, useStore } from "zustand";
import { useService, useSession } from "../../../app/hooks.ts";
import { defineSessionService } from "../../../app/service.ts";
import type { Session } from "../../../app/session.ts";
import {
  DRAFT_STORAGE_KEY,
  parseLessonDraft,
  serialiseLessonDraft,
} from "../../../core/formats/lesson/draft-record.ts";
import { createCustomLessonEntry } from "../../../core/formats/lesson/lesson-record.ts";
import {
  createLessonFromDraft,
  EMPTY_LESSON_DRAFT,
  findDraftProblem,
  type LessonDraft,
} from "../../../core/lessons/draft.ts";
import type { LessonEntry } from "../../../core/lessons/lesson.ts";
import { InputError } from "../../../core/plant/errors.ts";

interface DraftState {
  readonly draft: LessonDraft;
  /** Why the stored draft could not be read. `draft` is then empty until the first edit. */
  readonly readError: string | null;
  /** True if the browser refused the last write, so that `draft` is only in memory. */
  readonly isWriteRefused: boolean;
}

function loadDraftState({ localStore }: Session): Omit<DraftState, "isWriteRefused"> {
  const text = localStore.read(DRAFT_STORAGE_KEY);
  try {
    return { draft: text === null ? EMPTY_LESSON_DRAFT : parseLessonDraft(text), readError: null };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { draft: EMPTY_LESSON_DRAFT, readError: error.message };
  }
}

export const getDraftStore = defineSessionService((session) =>
  createStore<DraftState>(() => ({ ...loadDraftState(session), isWriteRefused: false })),
);

/** The only writer of the stored draft, so an unreadable one is kept until the teacher edits. */
export function editDraft(session: Session, update: Partial<LessonDraft>): void {
  const store = getDraftStore(session);
  const draft = { ...store.getState().draft, ...update };
  const isWriteRefused = !session.localStore.write(DRAFT_STORAGE_KEY, serialiseLessonDraft(draft));
  store.setState({ draft, readError: null, isWriteRefused });
}

interface DraftControls extends DraftState {
  readonly updateDraft: (update: Partial<LessonDraft>) => void;
}

export function useLessonDraft(): DraftControls {
  const session = useSession();
  const state = useStore(useService(getDraftStore));
  return { ...state, updateDraft: (update) => editDraft(session, update) };
}

/** Returns the lesson that `draft` defines, or the reason why it defines none. */
export function compileLessonDraft(draft: LessonDraft): LessonEntry | InputError {
  const problem = findDraftProblem(draft);
  if (problem) return new InputError(problem);
  try {
    return createCustomLessonEntry(createLessonFromDraft(draft));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error;
  }
}
