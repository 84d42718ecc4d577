import { onTestFinished } from "vitest";
import { replaceGarden } from "../../src/app/commands.ts";
import { createSession } from "../../src/app/create-session.ts";

function createMemoryStorage() {
  const values = new Map();
  return {
    get length() {
      return values.size;
    },
    key: (index) => [...values.keys()][index],
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => void values.set(key, value),
  };
}

/** An in-memory `BrowserWindowHost`: one browser tab. As in a browser, `history.go` completes in a later task. */
export function createTestHost(url = "https://example.test/flowers/") {
  const entries = [{ url, state: null }];
  let entryIndex = 0;
  const host = Object.assign(new EventTarget(), {
    localStorage: createMemoryStorage(),
    sessionStorage: createMemoryStorage(),
    location: {
      get href() {
        return entries[entryIndex].url;
      },
    },
    history: {
      get state() {
        return entries[entryIndex].state;
      },
      /** The number of entries that Back can reach. */
      get backEntryCount() {
        return entryIndex;
      },
      pushState(state, _title, url) {
        entries.splice(++entryIndex, Infinity, { url, state: structuredClone(state) });
      },
      replaceState(state, _title, url) {
        entries[entryIndex] = { url, state: structuredClone(state) };
      },
      go(delta) {
        setImmediate(() => {
          if (!entries[entryIndex + delta]) return;
          entryIndex += delta;
          host.dispatchEvent(new Event("popstate"));
        });
      },
    },
  });
  return host;
}

/** Creates a session that is disposed after the current test. `garden` is opened but not saved. */
export function createTestSession({ host = createTestHost(), garden = undefined } = {}) {
  const session = createSession(host);
  onTestFinished(() => session.dispose());
  if (garden) replaceGarden(session, garden);
  return session;
}
