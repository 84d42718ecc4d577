import type { StorageArea } from "./persistence/key-value-store.ts";

/** The members of `window` that `createSession` uses. Tests pass an in-memory implementation. */
export interface BrowserWindowHost extends EventTarget {
  readonly location: Pick<Location, "href">;
  readonly history: Pick<History, "state" | "pushState" | "replaceState" | "go">;
  /** Reading this or `sessionStorage` throws where the browser denies storage. */
  readonly localStorage: StorageArea;
  readonly sessionStorage: StorageArea;
}
