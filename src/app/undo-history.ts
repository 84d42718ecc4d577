import type { GardenChange } from "../core/simulation/change.ts";

/** The unit of one Undo or Redo. Its `changes` are applied from last to first. */
export interface HistoryStep {
  readonly label: string;
  readonly changes: GardenChange[];
}

export type HistoryDirection = "undo" | "redo";

const MAX_UNDO_STEP_COUNT = 500;
/** Changes with the same merge key join one step if they are closer in time than this. */
const UNDO_MERGE_WINDOW_MS = 1000;

/** The undo and redo stacks of one garden. */
export class UndoHistory {
  #stacks: Record<HistoryDirection, HistoryStep[]> = { undo: [], redo: [] };
  #lastMerge: { readonly key: string; readonly timeMs: number } | null = null;

  getLabels(): { undoLabel: string | null; redoLabel: string | null } {
    return { undoLabel: this.getNextLabel("undo"), redoLabel: this.getNextLabel("redo") };
  }

  /** Returns the label of the next step in `direction`, or null if there is none. */
  getNextLabel(direction: HistoryDirection): string | null {
    return this.#stacks[direction].at(-1)?.label ?? null;
  }

  /** Pushes `inverse` on the undo stack, merged with the last step if `mergeKey` continues it. */
  recordChange(label: string, inverse: GardenChange, mergeKey?: string): void {
    const timeMs = performance.now();
    const { undo, redo } = this.#stacks;
    const lastMerge = this.#lastMerge;
    const canMerge =
      lastMerge && lastMerge.key === mergeKey && timeMs - lastMerge.timeMs < UNDO_MERGE_WINDOW_MS;
    if (canMerge) undo[undo.length - 1].changes.push(inverse);
    else undo.push({ label, changes: [inverse] });
    this.#lastMerge = mergeKey ? { key: mergeKey, timeMs } : null;
    if (undo.length > MAX_UNDO_STEP_COUNT) undo.shift();
    redo.length = 0;
  }

  /**
   * Pops the next step in `direction`, passes each of its changes to `apply`, and pushes the
   * inverses that `apply` returns on the opposite stack.
   */
  applyStep(direction: HistoryDirection, apply: (change: GardenChange) => GardenChange): void {
    const step = this.#stacks[direction].pop();
    if (!step) return;
    const changes = step.changes.toReversed().map(apply);
    this.#stacks[direction === "undo" ? "redo" : "undo"].push({ label: step.label, changes });
    this.#lastMerge = null;
  }

  clear(): void {
    this.#stacks = { undo: [], redo: [] };
    this.#lastMerge = null;
  }
}
