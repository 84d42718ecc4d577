import { useLayoutEffect, useState } from "react";
import { usePermissions, useSession, useSessionState } from "../../app/hooks.ts";
import { type PlantList, type SearchQuery, searchPlants } from "../../core/simulation/search.ts";
import type { SpecimenLocation } from "../../core/simulation/specimen.ts";

const EMPTY_PLANT_LIST: PlantList = { getCount: () => 0, getId: () => "" };

/**
 * Returns the plants in `location` that match `query`. Changes to specimens are applied
 * incrementally. The full search runs only when the arguments, garden or permissions change.
 */
export function usePlantList(location: SpecimenLocation, query: SearchQuery): PlantList {
  const { events } = useSession();
  const garden = useSessionState((state) => state.garden);
  const permissions = usePermissions();
  // The list is mutated in place, so `revision` triggers the render.
  useSessionState(({ revision }) => revision);
  const [list, setList] = useState(EMPTY_PLANT_LIST);
  useLayoutEffect(() => {
    const results = searchPlants(garden, location, query);
    setList(results);
    return events.subscribe((event) => {
      if (event.type === "specimenUpdated") results.updateSpecimen(event.previous, event.specimen);
    });
  }, [events, garden, location, query, permissions]);
  return list;
}
