import { useEffect, useState } from "react";

const PAGE_LEAVE_EVENT_TYPES = ["popstate", "beforeunload", "pagehide"] as const;

/** Holds at most one change that has been entered but not yet applied. */
export interface PendingFieldCommit {
  /** Replaces the pending function. Null cancels it. */
  setCommit(commit: (() => void) | null): void;
  /** Calls the pending function, if there is one, exactly once. */
  flushCommit(): void;
}

function createPendingFieldCommit(): PendingFieldCommit {
  let pendingCommit: (() => void) | null = null;
  return {
    setCommit(commit): void {
      pendingCommit = commit;
    },
    flushCommit(): void {
      const commit = pendingCommit;
      pendingCommit = null;
      commit?.();
    },
  };
}

/** Returns a `PendingFieldCommit` that is also flushed on unmount, Back, Forward and unload. */
export function usePendingCommit(): PendingFieldCommit {
  const [pending] = useState(createPendingFieldCommit);
  useEffect(() => {
    const controller = new AbortController();
    const options = { capture: true, signal: controller.signal };
    for (const type of PAGE_LEAVE_EVENT_TYPES) addEventListener(type, pending.flushCommit, options);
    return () => {
      controller.abort();
      pending.flushCommit();
    };
  }, [pending]);
  return pending;
}
