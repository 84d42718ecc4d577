import type { GardenEvent } from "../core/simulation/events.ts";
import type { Garden } from "../core/simulation/garden.ts";
import type { EventBus } from "./event-bus.ts";
import type { SessionStore } from "./state.ts";
import type { UndoHistory } from "./undo-history.ts";

/** After `gardenReplaced`, read all of `garden`: no events are emitted for its existing plants. */
export type SessionEvent =
  GardenEvent | { readonly type: "gardenReplaced"; readonly garden: Garden };

/** The part of a `Session` that commands need. The clock and the garden manager are built on it. */
export interface SessionCore {
  readonly store: SessionStore;
  readonly events: EventBus<SessionEvent>;
  readonly history: UndoHistory;
  /** Aborted when the session is disposed. Pass it to `addEventListener`. */
  readonly signal: AbortSignal;
}
