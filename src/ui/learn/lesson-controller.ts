import { dispatchCommand, setTool } from "../../app/commands.ts";
import { useService } from "../../app/hooks.ts";
import { openTab } from "../../app/navigation.ts";
import { defineSessionService } from "../../app/service.ts";
import type { Session } from "../../app/session.ts";
import {
  createSaveProgressCommand,
  readLessonProgress,
} from "../../core/formats/lesson/garden-attachment.ts";
import { isSamePupil } from "../../core/lessons/attempts.ts";
import type { BreedToTargetTask } from "../../core/lessons/lesson.ts";
import { planLitterCommands } from "../../core/lessons/litter.ts";
import {
  completeCurrentTask,
  type LessonProgress,
  recordLitterStart,
  type TaskProgress,
  updateCurrentTask,
} from "../../core/lessons/progress.ts";
import { getCompletionCrossCount } from "../../core/lessons/scoring.ts";
import { FULL_MATCH_SCORE } from "../../core/lessons/similarity.ts";
import { createTargetMatcher, type TargetPlantMatcher } from "../../core/lessons/target.ts";
import { getTaskState, type TaskState } from "../../core/lessons/task-state.ts";
import { InputError } from "../../core/plant/errors.ts";
import type { Pair } from "../../core/plant/genes.ts";
import type { Plant } from "../../core/plant/plant.ts";
import type { Garden } from "../../core/simulation/garden.ts";
import type { PlantId } from "../../core/simulation/specimen.ts";
import { isPupilNameTaken, recordAttempt } from "./attempts.ts";
import { recordBestScore } from "./best-scores.ts";

/** Makes one Undo step of the commands of a litter. */
const LITTER_UNDO_MERGE_KEY = "litter";

/**
 * Reads and updates the lesson of a session's active garden. It subscribes to the session, because
 * a wind-borne seed can complete a challenge while the Learn tab is not mounted.
 */
class LessonController {
  readonly #session: Session;
  readonly #matchers = new WeakMap<BreedToTargetTask, TargetPlantMatcher>();
  /** The last attachment and its deserialised value, so that each is validated only once. */
  #cache:
    | { readonly attachment: unknown; readonly result: LessonProgress | InputError }
    | undefined;

  constructor(session: Session) {
    this.#session = session;
    session.store.subscribe(({ revision }, previous) => {
      if (revision !== previous.revision) this.#recordScoreIfComplete();
    });
    session.events.subscribe((event) => {
      if (event.type === "birth" && event.pollinator === "wind") this.#showWinIfMatch(event.plant);
    });
  }

  /** Returns null if the garden has no lesson, and the error if its progress cannot be read. */
  getCurrentTaskState(): TaskState | InputError | null {
    const { garden } = this.#session.store.getState();
    if (garden.settings.attachment === null) return null;
    const result = this.#readProgress(garden);
    return result instanceof InputError ? result : getTaskState(garden, result);
  }

  getMatcher(task: BreedToTargetTask): TargetPlantMatcher {
    const matcher = this.#matchers.get(task) ?? createTargetMatcher(task);
    this.#matchers.set(task, matcher);
    return matcher;
  }

  /** Stores `progress` in the garden. Returns false if the garden refused the command. */
  saveProgress(progress: LessonProgress): boolean {
    const command = createSaveProgressCommand(progress);
    this.#cache = { attachment: command.attachment, result: progress };
    return dispatchCommand(this.#session, command) !== null;
  }

  /**
   * Returns false if `pupilName` belongs to another pupil's attempt. It then restores `previousName`,
   * the name before the edit, because each prefix of `pupilName` was stored as it was typed.
   */
  setPupilName(
    { progress }: TaskState,
    pupilName: string,
    previousName = progress.pupilName,
  ): boolean {
    const isAllowed =
      isSamePupil(pupilName, previousName) ||
      !isPupilNameTaken(this.#session, progress.id, pupilName);
    const nextProgress = { ...progress, pupilName: isAllowed ? pupilName : previousName };
    const { gardenKey } = this.#session.saveStore.getState();
    if (this.saveProgress(nextProgress) && gardenKey !== null) {
      recordAttempt(this.#session, gardenKey, nextProgress);
    }
    return isAllowed;
  }

  activateWindTool({ garden, progress }: TaskState): void {
    // Release 0.1.0 stored permissions that denied the wind in every prediction.
    if (!garden.settings.permissions.canUseWind) this.saveProgress(progress);
    setTool(this.#session, "wind");
  }

  updateTask({ progress }: TaskState, update: Partial<TaskProgress>): void {
    this.saveProgress(updateCurrentTask(progress, update));
  }

  completeTask({ progress, garden }: TaskState): void {
    setTool(this.#session, "look");
    this.saveProgress(completeCurrentTask(progress, garden));
  }

  breedLitter({ progress, garden }: TaskState, parentIds: Pair<PlantId>, litterSize: number): void {
    if (!this.saveProgress(recordLitterStart(progress, garden))) return;
    for (const command of planLitterCommands(garden, parentIds, litterSize)) {
      dispatchCommand(this.#session, command, LITTER_UNDO_MERGE_KEY);
    }
  }

  #readProgress(garden: Garden): LessonProgress | InputError {
    const { attachment } = garden.settings;
    if (this.#cache && this.#cache.attachment === attachment) return this.#cache.result;
    try {
      this.#cache = { attachment, result: readLessonProgress(garden) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#cache = { attachment, result: error };
    }
    return this.#cache.result;
  }

  #recordScoreIfComplete(): void {
    const state = this.getCurrentTaskState();
    if (!state || state instanceof InputError) return;
    const crossCount = getCompletionCrossCount(state, (task) => this.getMatcher(task));
    if (crossCount !== null) recordBestScore(this.#session, state.progress.id, crossCount);
  }

  /** Opens the Learn tab, which a phone hides while the Wind tool is in use. */
  #showWinIfMatch(plant: Plant): void {
    const state = this.getCurrentTaskState();
    if (!state || state instanceof InputError || state.task.type !== "target") return;
    const { score } = this.getMatcher(state.task).getSimilarity(plant);
    if (score === FULL_MATCH_SCORE) openTab(this.#session, "learn");
  }
}

export const getLessonController = defineSessionService((session) => new LessonController(session));

export function useLessonController(): LessonController {
  return useService(getLessonController);
}
