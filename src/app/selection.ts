import type { PlantId } from "../core/simulation/specimen.ts";
import type { SessionCore } from "./session-core.ts";

export function selectPlant({ store }: SessionCore, selectedId: PlantId | null): void {
  store.setState({ selectedId });
}

export function hoverPlant({ store }: SessionCore, hoveredId: PlantId | null): void {
  if (store.getState().hoveredId !== hoveredId) store.setState({ hoveredId });
}

export function setCheckedPlants({ store }: SessionCore, ids: Iterable<PlantId>): void {
  store.setState({ checkedIds: new Set(ids) });
}

export function togglePlantChecked({ store }: SessionCore, id: PlantId): void {
  const checkedIds = new Set(store.getState().checkedIds);
  if (!checkedIds.delete(id)) checkedIds.add(id);
  store.setState({ checkedIds });
}

export function focusCameraOnPlant({ store }: SessionCore, id: PlantId): void {
  store.setState({ cameraRequest: { type: "focus", id } });
}

export function resetCamera({ store }: SessionCore): void {
  store.setState({ cameraRequest: { type: "reset" } });
}
