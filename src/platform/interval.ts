/** Calls `callback` every `intervalMs` until `signal` is aborted. */
export function startInterval(callback: () => void, intervalMs: number, signal: AbortSignal): void {
  const timer = setInterval(callback, intervalMs);
  signal.addEventListener("abort", () => clearInterval(timer));
}
