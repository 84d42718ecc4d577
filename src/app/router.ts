import { createStore, type StoreApi } from "zustand/vanilla";
import type { BrowserWindowHost } from "./host.ts";
import {
  countBackClosableLayers,
  type DialogRoute,
  formatRoute,
  type GardenPage,
  parseRoute,
  type Route,
  type TabName,
} from "./route.ts";

/** The value of `history.state`. */
interface HistoryEntryState {
  /** The number of consecutive entries, ending with this one, that were pushed to open a layer. */
  readonly layerEntryCount: number;
  readonly dialogData: readonly unknown[];
}

/** Dialogs that refer to no plant by id, and so stay open when the garden changes. */
const GARDEN_INDEPENDENT_DIALOGS = ["add-plant", "shared-plant"];

function removeFragment(url: string): string {
  return url.split("#")[0];
}

/**
 * Keeps a `Route` and the browser's history in step. Methods update `store` synchronously, and the
 * history follows in a microtask. Opening a dialog, a page or another garden pushes an entry, and
 * closing a dialog or a page pops its entry, so that Back never reopens it.
 */
export class Router {
  readonly store: StoreApi<Route>;
  readonly #host: BrowserWindowHost;
  /** True from a call of `history.go` until its `popstate` event. */
  #isTraversing = false;
  /** True if the next history update keeps the previous garden's entry for Back. */
  #shouldPushGarden = false;

  constructor(host: BrowserWindowHost, signal: AbortSignal) {
    this.#host = host;
    this.store = createStore(() => this.#readRoute());
    host.addEventListener("popstate", () => this.#handlePopState(), { signal });
  }

  openTab(tab: TabName): void {
    this.#navigate({ tab });
  }

  openGardenPage(gardenPage: GardenPage | null): void {
    this.#navigate({ tab: "garden", gardenPage });
  }

  /** Opens `dialog` on top of the open dialogs, replacing one of the same name. */
  openDialog(dialog: DialogRoute): void {
    const otherDialogs = this.store.getState().dialogs.filter(({ name }) => name !== dialog.name);
    this.#navigate({ dialogs: [...otherDialogs, dialog] });
  }

  /** Opens `dialog` instead of the topmost dialog. */
  replaceDialog(dialog: DialogRoute): void {
    this.closeDialog();
    this.openDialog(dialog);
  }

  /** Closes the dialog called `name` if it is open or, with no `name`, the topmost dialog. */
  closeDialog(name = this.store.getState().dialogs.at(-1)?.name): void {
    this.#navigate({ dialogs: this.store.getState().dialogs.filter((open) => open.name !== name) });
  }

  closeAllDialogs(): void {
    this.#navigate({ dialogs: [] });
  }

  /** Routes to `gardenKey` and closes whatever referred to the previous garden's plants. */
  setGardenKey(gardenKey: string | null, historyMode: "push" | "replace"): void {
    const route = this.store.getState();
    if (route.gardenKey === gardenKey) return;
    this.#shouldPushGarden = historyMode === "push";
    const dialogs = route.dialogs.filter(({ name }) => GARDEN_INDEPENDENT_DIALOGS.includes(name));
    this.#navigate({ gardenKey, gardenPage: null, dialogs });
  }

  /** Removes a share link's fragment from the URL, so that a reload does not open it again. */
  clearFragment(): void {
    const { history, location } = this.#host;
    history.replaceState(history.state, "", removeFragment(location.href));
  }

  #getEntryState(): HistoryEntryState {
    return { layerEntryCount: 0, dialogData: [], ...this.#host.history.state };
  }

  #readRoute(): Route {
    return parseRoute(this.#host.location.href, this.#getEntryState().dialogData);
  }

  #navigate(update: Partial<Route>): void {
    this.store.setState(update);
    queueMicrotask(() => this.#updateHistory());
  }

  #handlePopState(): void {
    if (this.#isTraversing) {
      this.#isTraversing = false;
      this.#updateHistory();
    } else {
      this.store.setState(this.#readRoute());
    }
  }

  #updateHistory(): void {
    if (this.#isTraversing) return;
    const { history, location } = this.#host;
    const route = this.store.getState();
    const { layerEntryCount } = this.#getEntryState();
    const addedLayerCount =
      countBackClosableLayers(route) - countBackClosableLayers(this.#readRoute());
    if (addedLayerCount < 0 && layerEntryCount > 0) {
      this.#isTraversing = true;
      history.go(Math.max(addedLayerCount, -layerEntryCount));
      return;
    }
    const url = formatRoute(location.href, route);
    const dialogData = route.dialogs.map(({ data }) => data);
    if (this.#shouldPushGarden || addedLayerCount > 0) {
      const nextCount = this.#shouldPushGarden ? 0 : layerEntryCount + 1;
      this.#shouldPushGarden = false;
      // The fragment moves to the new entry, so that Back does not open its share link again.
      this.clearFragment();
      history.pushState({ layerEntryCount: nextCount, dialogData }, "", url);
    } else {
      history.replaceState({ layerEntryCount, dialogData }, "", url);
    }
  }
}
