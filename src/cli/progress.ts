import { SingleBar } from "cli-progress";

/** Work that finishes within this time shows no progress bar. */
const PROGRESS_BAR_DELAY_MS = 500;
const PROGRESS_INTERVAL_MS = 100;

/** Yields `items`, with a progress bar if standard error is a terminal and standard output is not. */
export function* trackProgress<T>(items: Iterable<T>, totalCount: number): Generator<T> {
  if (!process.stderr.isTTY || process.stdout.isTTY) return yield* items;
  const progressBar = new SingleBar({
    format: "{bar} {value}/{total}",
    clearOnComplete: true,
    linewrap: true,
  });
  let nextUpdateMs = performance.now() + PROGRESS_BAR_DELAY_MS;
  let completedCount = 0;
  try {
    for (const item of items) {
      yield item;
      completedCount++;
      if (performance.now() < nextUpdateMs) continue;
      nextUpdateMs = performance.now() + PROGRESS_INTERVAL_MS;
      if (progressBar.isActive) progressBar.update(completedCount);
      else progressBar.start(totalCount, completedCount);
    }
  } finally {
    progressBar.stop();
  }
}
