import { createContext, use, useMemo, useSyncExternalStore } from "react";
import { useStore } from "zustand";
import type { Permissions } from "../core/simulation/settings.ts";
import type { PlantId, Specimen } from "../core/simulation/specimen.ts";
import type { SaveState } from "./persistence/save-state.ts";
import { PREFERENCE_CODECS, type PreferenceName, type Preferences } from "./preferences.ts";
import type { Route } from "./route.ts";
import type { Session } from "./session.ts";
import type { SessionState } from "./state.ts";

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("useSession was called outside a SessionContext provider.");
  return session;
}

/** `selector` must return a primitive or an object that the state holds, never a new object. */
export function useSessionState<Value>(selector: (state: SessionState) => Value): Value {
  return useStore(useSession().store, selector);
}

export function useSaveState<Value>(selector: (state: SaveState) => Value): Value {
  return useStore(useSession().saveStore, selector);
}

export function useRoute<Value>(selector: (route: Route) => Value): Value {
  return useStore(useSession().router.store, selector);
}

/** Returns the specimen with `id`, and re-renders only when that specimen changes. */
export function useSpecimen(id: PlantId | null): Specimen | null {
  return useSessionState(({ garden }) => (id && garden.specimens.get(id)) || null);
}

export function usePermissions(): Permissions {
  return useSessionState(({ settings }) => settings.permissions);
}

/** Returns this session's instance of a service. `getService` comes from `defineSessionService`. */
export function useService<Service>(getService: (session: Session) => Service): Service {
  return getService(useSession());
}

/** Returns the text under `key` in `session.localStore`, and follows writes from any tab. */
export function useStoredValue(key: string): string | null {
  const { localStore } = useSession();
  return useSyncExternalStore(localStore.subscribe, () => localStore.read(key));
}

export function usePreference<Name extends PreferenceName>(name: Name): Preferences[Name] {
  const codec = PREFERENCE_CODECS[name];
  const text = useStoredValue(codec.key);
  return useMemo(() => codec.parse(text), [codec, text]);
}

export interface DialogControls {
  readonly isOpen: boolean;
  readonly open: () => void;
  readonly close: () => void;
}

/** Controls a dialog that the calling component renders while `isOpen` is true. */
export function useDialog(name: string, argument?: string): DialogControls {
  const { router } = useSession();
  const isOpen = useRoute(({ dialogs }) =>
    dialogs.some((dialog) => dialog.name === name && dialog.argument === argument),
  );
  return {
    isOpen,
    open: () => router.openDialog({ name, argument }),
    close: () => router.closeDialog(name),
  };
}
