import { SimulationClock } from "./clock.ts";
import { EventBus } from "./event-bus.ts";
import type { BrowserWindowHost } from "./host.ts";
import { synchroniseRouteWithGarden } from "./navigation.ts";
import { GardenManager } from "./persistence/garden-manager.ts";
import { KeyValueStore } from "./persistence/key-value-store.ts";
import { createSaveStore } from "./persistence/save-state.ts";
import { revokeConfirmationsOnNavigation } from "./pupil-confirmation.ts";
import { Router } from "./router.ts";
import type { Session } from "./session.ts";
import type { SessionCore } from "./session-core.ts";
import { createSessionStore } from "./state.ts";
import { UndoHistory } from "./undo-history.ts";

/** Creates a session with an empty garden. `startSession` opens a garden and starts the timers. */
export function createSession(host: BrowserWindowHost): Session {
  const controller = new AbortController();
  const { signal } = controller;
  const core: SessionCore = {
    store: createSessionStore(),
    events: new EventBus(),
    history: new UndoHistory(),
    signal,
  };
  const saveStore = createSaveStore();
  const localStore = new KeyValueStore(() => host.localStorage);
  const tabStore = new KeyValueStore(() => host.sessionStorage);
  host.addEventListener("storage", () => localStore.notifySubscribers(), { signal });
  const session: Session = {
    ...core,
    clock: new SimulationClock(core),
    gardens: new GardenManager(core, saveStore, tabStore),
    saveStore,
    router: new Router(host, signal),
    localStore,
    tabStore,
    dispose: () => controller.abort(),
  };
  synchroniseRouteWithGarden(session);
  revokeConfirmationsOnNavigation(session);
  return session;
}
