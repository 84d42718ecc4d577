/** How long `runInSlices` works before it yields to the event loop. */
const SLICE_DURATION_MS = 25;

/** Resolves in a new task. Unlike a timer, a message is not throttled in a hidden tab. */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/**
 * Calls `step` at least once, until it returns false or `budgetMs` has elapsed.
 *
 * @returns The last result of `step`: whether work remains.
 */
export function runForDuration(budgetMs: number, step: () => boolean): boolean {
  const deadline = performance.now() + budgetMs;
  while (step()) {
    if (performance.now() >= deadline) return true;
  }
  return false;
}

export interface SliceOptions<Progress> {
  /** Receives the last yielded value, between slices. */
  readonly onProgress?: (progress: Progress) => void;
  /** Stops the task before its next slice. The promise then rejects with `signal.reason`. */
  readonly signal?: AbortSignal;
}

/** Runs the generator `task` to completion, yielding to the event loop between slices. */
export async function runInSlices<Progress, Result>(
  task: Iterator<Progress, Result>,
  { onProgress, signal }: SliceOptions<Progress> = {},
): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    let result = undefined as unknown as IteratorResult<Progress, Result>;
    runForDuration(SLICE_DURATION_MS, () => {
      result = task.next();
      return !result.done;
    });
    if (result.done) return result.value;
    onProgress?.(result.value);
    await yieldToEventLoop();
  }
}
