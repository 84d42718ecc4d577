import type { Pair } from "../core/plant/genes.ts";
import type { PlantId } from "../core/simulation/specimen.ts";
import type { GardenPage, TabName } from "./route.ts";
import { selectPlant } from "./selection.ts";
import type { Session } from "./session.ts";

/** Matches the widths at which the style sheets lay the inspector over the tabs. */
const INSPECTOR_OVERLAP_QUERY = "(max-width: 1099px)";

/** Opens `tab`, and uncovers it if the inspector or a closed bottom sheet hides it. */
export function openTab(session: Session, tab: TabName): void {
  if (globalThis.matchMedia?.(INSPECTOR_OVERLAP_QUERY).matches) selectPlant(session, null);
  session.router.openTab(tab);
  // Only the Garden tab benefits from a visible island.
  session.store.setState(({ panelHeight }) => ({
    panelHeight: tab === "garden" && panelHeight !== "full" ? "half" : "full",
  }));
}

export function openGardenPage(session: Session, gardenPage: GardenPage | null): void {
  session.router.openGardenPage(gardenPage);
  openTab(session, "garden");
}

export function setBenchParents({ store }: Session, benchParents: Pair<PlantId | null>): void {
  store.setState({ benchParents });
}

/** Opens the bench with `id` as first parent. The second is `mateId`, or else one already there. */
export function openBenchWithPlant(session: Session, id: PlantId, mateId?: PlantId): void {
  const { benchParents, settings } = session.store.getState();
  const previousId = benchParents.find((parentId) => parentId && parentId !== id);
  setBenchParents(session, [id, mateId ?? previousId ?? null]);
  // A lesson has its own bench, which counts crosses.
  openTab(session, settings.attachment === null ? "breed" : "learn");
}

/** Writes the active garden's key to the route, and opens the garden that Back or Forward names. */
export function synchroniseRouteWithGarden(session: Session): void {
  const { router, saveStore, gardens } = session;
  saveStore.subscribe(({ gardenKey }, previous) => {
    if (gardenKey === previous.gardenKey) return;
    router.setGardenKey(gardenKey, previous.gardenKey === null ? "replace" : "push");
  });
  router.store.subscribe(async ({ gardenKey }, previous) => {
    if (gardenKey === previous.gardenKey || gardenKey === saveStore.getState().gardenKey) return;
    const isOpen = gardenKey !== null && (await gardens.openGarden(gardenKey));
    if (!isOpen) router.setGardenKey(saveStore.getState().gardenKey, "replace");
  });
  session.events.subscribe((event) => {
    if (event.type !== "gardenReplaced" || event.garden.settings.attachment === null) return;
    openTab(session, "learn");
  });
}
