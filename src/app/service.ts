import type { Session } from "./session.ts";

/**
 * Defines state that a feature keeps for each session. The returned getter calls `createService` on
 * its first use with a session, so a lazily loaded feature adds nothing to the first load.
 *
 * @example
 * const getCounterStore = defineSessionService(() => createStore(() => ({ count: 0 })));
 * getCounterStore(session).setState({ count: 1 });
 */
export function defineSessionService<Service>(
  createService: (session: Session) => Service,
): (session: Session) => Service {
  const instances = new WeakMap<Session, Service>();
  return (session) => {
    if (!instances.has(session)) instances.set(session, createService(session));
    return instances.get(session) as Service;
  };
}
