import { runInSlices } from "../platform/time-slicing.ts";
import type { SessionCore } from "./session-core.ts";
import type { TaskProgress } from "./state.ts";

/** Runs `task` in time slices, and shows the progress that it yields under `label`. */
export async function runWithProgress<Result>(
  { store }: SessionCore,
  label: string,
  task: Iterator<Omit<TaskProgress, "label">, Result>,
): Promise<Result> {
  try {
    return await runInSlices(task, {
      onProgress: (progress) => store.setState({ progress: { label, ...progress } }),
    });
  } finally {
    store.setState({ progress: null });
  }
}
