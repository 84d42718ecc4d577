import type { SimulationClock } from "./clock.ts";
import type { GardenManager } from "./persistence/garden-manager.ts";
import type { KeyValueStore } from "./persistence/key-value-store.ts";
import type { SaveStore } from "./persistence/save-state.ts";
import type { Router } from "./router.ts";
import type { SessionCore } from "./session-core.ts";

/** All mutable state of one running page. Components get it with `useSession`. */
export interface Session extends SessionCore {
  readonly clock: SimulationClock;
  readonly gardens: GardenManager;
  readonly saveStore: SaveStore;
  readonly router: Router;
  /** Preferences and progress, in `localStorage`. */
  readonly localStore: KeyValueStore;
  /** Unsaved work of this browser tab, in `sessionStorage`: see `tab-records.ts`. */
  readonly tabStore: KeyValueStore;
  /** Stops the session's timers and listeners, and releases its locks. */
  dispose(): void;
}
