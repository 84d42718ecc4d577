export const TAB_NAMES = ["garden", "breed", "collection", "learn"] as const;
export type TabName = (typeof TAB_NAMES)[number];

export const GARDEN_PAGES = ["founders", "options", "gene-pool"] as const;
export type GardenPage = (typeof GARDEN_PAGES)[number];

export interface DialogRoute {
  readonly name: string;
  /** A short value that is written in the URL, such as a plant id. */
  readonly argument?: string;
  /** JSON that is too long for a URL. It is kept in `history.state`, so it survives a reload. */
  readonly data?: unknown;
}

/** The props of a dialog that the shell renders. `argument` and `data` are unvalidated input. */
export interface RouteDialogProps extends Omit<DialogRoute, "name"> {
  readonly onClose: () => void;
}

/** What a browser tab shows, as written in the URL's query. */
export interface Route {
  /** Null until a saved garden is open, and for a meadow. */
  readonly gardenKey: string | null;
  readonly tab: TabName;
  /** The page that is open inside the Garden tab. */
  readonly gardenPage: GardenPage | null;
  /** The open dialogs, topmost last. No two have the same name. */
  readonly dialogs: readonly DialogRoute[];
}

/** Reads the route in `url`, ignoring unknown values. `dialogData` is indexed like `dialogs`. */
export function parseRoute(url: string, dialogData: readonly unknown[] = []): Route {
  const query = new URL(url).searchParams;
  return {
    gardenKey: query.get("garden") || null,
    tab: TAB_NAMES.find((tab) => tab === query.get("tab")) ?? "garden",
    gardenPage: GARDEN_PAGES.find((page) => page === query.get("page")) ?? null,
    dialogs: query.getAll("dialog").map((text, index) => {
      const [name, argument] = text.split(/:(.*)/s);
      return { name, argument, data: dialogData[index] };
    }),
  };
}

/** Writes `route` into the query of `baseUrl`. Other parameters and the fragment are kept. */
export function formatRoute(baseUrl: string, route: Route): string {
  const url = new URL(baseUrl);
  const query = url.searchParams;
  for (const name of ["garden", "tab", "page", "dialog"]) query.delete(name);
  if (route.gardenKey) {
    query.delete("meadow");
    query.set("garden", route.gardenKey);
  }
  if (route.tab !== "garden") query.set("tab", route.tab);
  if (route.gardenPage) query.set("page", route.gardenPage);
  for (const { name, argument } of route.dialogs) {
    query.append("dialog", argument === undefined ? name : `${name}:${argument}`);
  }
  return url.href;
}

/** Returns the number of things in `route` that Back closes one at a time. */
export function countBackClosableLayers({ tab, gardenPage, dialogs }: Route): number {
  return dialogs.length + (tab === "garden" && gardenPage ? 1 : 0);
}
