/** How long to wait for a page that is unloading to release its lock. */
const LOCK_RELEASE_ON_UNLOAD_TIMEOUT_MS = 700;
/** How long to wait for a tab that was asked to release its lock, before stealing it. */
const LOCK_TAKEOVER_TIMEOUT_MS = 8000;
/** Without Web Locks, how long the other tab gets to store its last changes. */
const NO_WEB_LOCKS_TAKEOVER_DELAY_MS = 200;

/** The exclusive right to write one garden. */
export interface GardenLock {
  release(): void;
}

export interface GardenLockOptions {
  /** Asks the tab that holds the lock to save and release it, and steals it after a timeout. */
  readonly force?: boolean;
  /** Called when another tab asks for this lock or has stolen it. */
  readonly onReleaseRequest?: () => void;
}

/** Used where the browser offers no locks. The revision check still prevents lost writes. */
const NO_OP_LOCK: GardenLock = { release: (): void => {} };

function requestWebLock(
  name: string,
  options: LockOptions,
  onStolen?: () => void,
): Promise<GardenLock | null> {
  return new Promise((resolve) => {
    let isHeld = false;
    const holdUntilReleased = (lock: Lock | null): Promise<void> | void => {
      isHeld = lock !== null;
      return isHeld ? new Promise((release) => resolve({ release })) : resolve(null);
    };
    navigator.locks.request(name, options, holdUntilReleased).catch(() => {
      if (isHeld) onStolen?.();
      // A browser that denies storage denies locks too, and then there is no save to protect.
      else resolve(options.signal?.aborted ? null : NO_OP_LOCK);
    });
  });
}

/** Returns null where the constructor throws, as in Firefox with cookies blocked. */
function openBroadcastChannel(name: string): BroadcastChannel | null {
  try {
    return new BroadcastChannel(name);
  } catch {
    return null;
  }
}

/** Acquires the lock of the garden with `key`, or returns null if another tab keeps it. */
export async function acquireGardenLock(
  key: string,
  { force = false, onReleaseRequest }: GardenLockOptions = {},
): Promise<GardenLock | null> {
  // Tabs of every release share this name, for both the lock and the channel.
  const name = `windflower ${key}`;
  const channel = openBroadcastChannel(name);
  // An insecure context has no Web Locks. There the newest tab always takes over.
  if (force || !navigator.locks) channel?.postMessage("release");
  const timeoutMs = force ? LOCK_TAKEOVER_TIMEOUT_MS : LOCK_RELEASE_ON_UNLOAD_TIMEOUT_MS;
  const requestLock = (options: LockOptions): Promise<GardenLock | null> =>
    requestWebLock(name, options, onReleaseRequest);
  const lock = navigator.locks
    ? ((await requestLock({ ifAvailable: true })) ??
      (await requestLock({ signal: AbortSignal.timeout(timeoutMs) })) ??
      (await requestLock(force ? { steal: true } : { ifAvailable: true })))
    : await new Promise<GardenLock>((resolve) => {
        setTimeout(resolve, NO_WEB_LOCKS_TAKEOVER_DELAY_MS, NO_OP_LOCK);
      });
  if (!lock) {
    channel?.close();
    return null;
  }
  channel?.addEventListener("message", () => onReleaseRequest?.());
  return {
    release(): void {
      channel?.close();
      lock.release();
    },
  };
}
