import { getBeeStatus } from "../core/simulation/bee.ts";
import { type GardenEvent, isSimulationEvent } from "../core/simulation/events.ts";
import { drainEvents } from "../core/simulation/garden.ts";
import { formatPlantNames } from "../core/simulation/plan-edit.ts";
import { showNotification } from "./notifications.ts";
import type { SessionCore } from "./session-core.ts";
import { deriveGardenState } from "./state.ts";

/** Shows one notification for all the births by bee or wind in `events`. */
function announceBirths(session: SessionCore, events: readonly GardenEvent[]): void {
  const births = events
    .filter((event) => event.type === "birth")
    .filter(({ pollinator }) => pollinator !== "hand");
  if (births.length === 0) return;
  const { garden } = session.store.getState();
  const ids = births.map(({ id }) => id);
  const parentage =
    births.length === 1 ? `, a child of ${formatPlantNames(garden, births[0].parentIds)}` : "";
  const isBanked = births.every(({ tile }) => tile === null);
  const outcome = isBanked ? "went to the seed bank" : "sprouted";
  const announcedIds = isBanked ? ids : ids.filter((_, index) => births[index].tile !== null);
  showNotification(
    session,
    `${formatPlantNames(garden, announcedIds)} ${outcome}${parentage}.`,
    "birth",
  );
}

/** Unhovers and unchecks the plants whose location changed, and deselects a removed plant. */
function deselectRelocatedPlants({ store }: SessionCore, events: readonly GardenEvent[]): void {
  const { garden, selectedId, hoveredId, checkedIds } = store.getState();
  const relocatedIds = new Set<string | null>();
  for (const event of events) {
    if (event.type !== "specimenUpdated" || !event.previous) continue;
    if (event.previous.location !== event.specimen.location) relocatedIds.add(event.specimen.id);
  }
  if (relocatedIds.size === 0) return;
  if (relocatedIds.has(hoveredId)) store.setState({ hoveredId: null });
  if (selectedId && relocatedIds.has(selectedId)) {
    if (garden.specimens.get(selectedId)?.location === "archived")
      store.setState({ selectedId: null });
  }
  if ([...relocatedIds].some((id) => id && checkedIds.has(id))) {
    store.setState({ checkedIds: new Set([...checkedIds].filter((id) => !relocatedIds.has(id))) });
  }
}

/** Drains the active garden's event queue into the store and `session.events`. */
export function publishGardenEvents(session: SessionCore): void {
  const { store } = session;
  const state = store.getState();
  const { garden } = state;
  const events = drainEvents(garden);
  if (!events.every(isSimulationEvent)) {
    store.setState({ ...deriveGardenState(garden), revision: state.revision + 1 });
  } else if (getBeeStatus(garden) !== state.beeState) {
    store.setState(deriveGardenState(garden));
  }
  if (events.length === 0) return;
  deselectRelocatedPlants(session, events);
  announceBirths(session, events);
  for (const event of events) {
    if (event.type === "strokeResult") showNotification(session, event.message, "wind");
    session.events.emit(event);
  }
}
