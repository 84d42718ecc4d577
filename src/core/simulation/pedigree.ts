import type { Mutation } from "../genetics/inherit-genes.ts";
import type { Garden } from "./garden.ts";
import { areAllelesConcealed } from "./gene-view.ts";
import type { Permissions } from "./settings.ts";
import { type PlantId, type Specimen, toPlantNumber } from "./specimen.ts";
import { getSpecimen } from "./specimen-registry.ts";

export interface PedigreeSummary {
  readonly ancestorCount: number;
  readonly descendantCount: number;
  /** The ancestors that have no parents, oldest first. */
  readonly founderIds: readonly PlantId[];
}

/** Breadth-first search that returns each reachable id once, and leaves out `startId`. */
function findReachableIds(
  startId: PlantId,
  getNeighbourIds: (id: PlantId) => readonly PlantId[],
): PlantId[] {
  const visitedIds = new Set([startId]);
  // A Set iterator also visits the items that are added during iteration.
  for (const id of visitedIds) {
    for (const neighbourId of getNeighbourIds(id)) visitedIds.add(neighbourId);
  }
  return [...visitedIds].slice(1);
}

function getParentIds(garden: Garden, id: PlantId): PlantId[] {
  return getSpecimen(garden, id).birth?.parents.map((parent) => parent.id) ?? [];
}

export function getChildIds(garden: Garden, id: PlantId): readonly PlantId[] {
  return garden.childIdsByParent.get(id) ?? [];
}

/** Counts each relative of `id` once, however many paths lead to it. */
export function summarisePedigree(garden: Garden, id: PlantId): PedigreeSummary {
  const ancestorIds = findReachableIds(id, (childId) => getParentIds(garden, childId));
  return {
    ancestorCount: ancestorIds.length,
    descendantCount: findReachableIds(id, (parentId) => getChildIds(garden, parentId)).length,
    founderIds: ancestorIds
      .filter((ancestorId) => !getSpecimen(garden, ancestorId).birth)
      .sort((firstId, secondId) => toPlantNumber(firstId) - toPlantNumber(secondId)),
  };
}

/**
 * Returns the mutations at the birth of `specimen`. They name alleles of the specimen and of its
 * parents, so the result is empty while `permissions` conceals any of the three.
 */
export function getVisibleMutations(
  permissions: Permissions,
  specimen: Specimen,
): readonly Mutation[] {
  const { birth } = specimen;
  if (!birth) return [];
  const isAnyConcealed = [specimen, ...birth.parents].some((subject) =>
    areAllelesConcealed(permissions, subject),
  );
  return isAnyConcealed ? [] : birth.mutations;
}
