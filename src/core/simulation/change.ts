import { syncBeeCount, updateIslandFull } from "./bee.ts";
import { createEmptyOccupancy, emitEvent, type Garden } from "./garden.ts";
import { closeLatestIslandInterval } from "./residence.ts";
import type { GardenSettings } from "./settings.ts";
import type { PlantId, Specimen, SpecimenLocation } from "./specimen.ts";
import { getSpecimen, occupyTile, upsertSpecimen, vacateTile } from "./specimen-registry.ts";
import { type IslandLayout, isSoilTile, type Tile } from "./tiles.ts";
import { createWindField } from "./wind/field.ts";

export type SpecimenPatch = Partial<Pick<Specimen, "name" | "starred" | "plant">>;

export interface SpecimenPlacement {
  readonly id: PlantId;
  readonly location: SpecimenLocation;
  /** The requested tile. If it is not free, the nearest free tile is used. */
  readonly tile: Tile | null;
  readonly sproutTick: number | null;
  /** Set in an inverse, which restores the specimen's history instead of adding to it. */
  readonly history?: Pick<Specimen, "departureTick" | "pastResidences">;
  /** Set in the inverse of a move on the island, which must not revive a plant that has withered. */
  readonly requiresIsland?: boolean;
}

/**
 * A patch to a garden. It lists only what it modifies, so its inverse can be applied later without
 * reverting what bees and wind have done in between.
 */
export interface GardenChange {
  readonly settings?: Partial<GardenSettings>;
  readonly layout?: IslandLayout;
  readonly patches?: readonly (readonly [PlantId, SpecimenPatch])[];
  readonly placements?: readonly SpecimenPlacement[];
}

/** Plants that could not have their current or requested tile. */
export interface DisplacedPlants {
  /** Moved to the nearest free tile. */
  readonly movedIds: readonly PlantId[];
  /** Moved to the seed bank, because no tile was free. */
  readonly bankedIds: readonly PlantId[];
}

export interface ChangeResult extends DisplacedPlants {
  readonly inverse: GardenChange;
}

export function toPlacement({ id, location, tile, sproutTick }: Specimen): SpecimenPlacement {
  return { id, location, tile, sproutTick };
}

/** Returns the values of `current` that `patch` would overwrite. */
function invertPatch<T extends object>(current: T, patch: Partial<T>): Partial<T> {
  const keys = Object.keys(patch) as (keyof T)[];
  return Object.fromEntries(keys.map((key) => [key, current[key]])) as Partial<T>;
}

/** Replaces the layout and rebuilds the occupancy. Returns the plants that are not on soil. */
function replaceLayout(garden: Garden, layout: IslandLayout): Specimen[] {
  if (layout.size !== garden.layout.size) garden.windField = createWindField(layout.size);
  garden.layout = layout;
  garden.occupancy = createEmptyOccupancy(layout);
  emitEvent(garden, { type: "layoutChanged" });
  const displaced = [];
  for (const id of garden.islandIds) {
    const specimen = getSpecimen(garden, id);
    if (specimen.tile && isSoilTile(layout, specimen.tile)) occupyTile(garden, specimen);
    else displaced.push(specimen);
  }
  return displaced;
}

function writePlacement(garden: Garden, placement: SpecimenPlacement): void {
  const { id, location, tile, sproutTick, history } = placement;
  const previous = getSpecimen(garden, id);
  const isReplanted = tile !== null && sproutTick !== previous.sproutTick;
  const offIslandTick = previous.tile ? garden.tick : previous.departureTick;
  upsertSpecimen(garden, {
    ...previous,
    location,
    tile,
    sproutTick,
    departureTick: tile ? null : (history?.departureTick ?? offIslandTick),
    pastResidences:
      history?.pastResidences ??
      (isReplanted ? closeLatestIslandInterval(previous, garden.tick) : previous.pastResidences),
  });
}

function invertPlacement(previous: Specimen, current: Specimen): SpecimenPlacement {
  const { departureTick, pastResidences } = previous;
  const requiresIsland = previous.tile !== null && current.tile !== null;
  return { ...toPlacement(previous), history: { departureTick, pastResidences }, requiresIsland };
}

/** Applies `patch`. Updates the pollen of an edited plant, and preserves its earlier residences. */
function applyPatch(garden: Garden, previous: Specimen, patch: SpecimenPatch): void {
  const { id } = previous;
  const { plant } = patch;
  // If the plant has no children, the edit applies retroactively and closes no residence.
  const closesResidence = plant && garden.childIdsByParent.has(id);
  const pastResidences = closesResidence
    ? closeLatestIslandInterval(previous, garden.tick)
    : previous.pastResidences;
  upsertSpecimen(garden, { ...previous, ...patch, pastResidences });
  if (!plant) return;
  for (const bee of garden.bees) if (bee.pollen?.id === id) bee.pollen = { id, plant };
  for (const gust of garden.gusts)
    if (gust.pollenDonor?.id === id) gust.pollenDonor = { id, plant };
}

function applyPlacements(
  garden: Garden,
  placements: readonly SpecimenPlacement[],
): DisplacedPlants {
  const { freeTiles } = garden.occupancy;
  // All tiles are vacated first, so that two plants can swap.
  for (const { id } of placements) vacateTile(garden, getSpecimen(garden, id));
  // Placements whose tile is free have priority, then those of starred plants.
  const conflicts: SpecimenPlacement[] = [];
  for (const placement of placements) {
    if (!placement.tile || freeTiles.has(placement.tile)) writePlacement(garden, placement);
    else conflicts.push(placement);
  }
  const getPriority = ({ id }: SpecimenPlacement): number =>
    Number(getSpecimen(garden, id).starred);
  conflicts.sort((first, second) => getPriority(second) - getPriority(first));
  const movedIds: PlantId[] = [];
  const bankedIds: PlantId[] = [];
  for (const placement of conflicts) {
    const { id } = placement;
    const tile = placement.tile && freeTiles.findNearestTile(placement.tile);
    (tile ? movedIds : bankedIds).push(id);
    const { sproutTick } = tile ? placement : getSpecimen(garden, id);
    writePlacement(garden, { ...placement, location: tile ? "island" : "bank", tile, sproutTick });
  }
  return { movedIds, bankedIds };
}

/** Applies `change` without checking permissions, and returns its inverse. */
export function applyChange(garden: Garden, change: GardenChange): ChangeResult {
  const previousSettings = change.settings && invertPatch(garden.settings, change.settings);
  if (change.settings) {
    garden.settings = { ...garden.settings, ...change.settings };
    syncBeeCount(garden);
    emitEvent(garden, { type: "settingsChanged" });
  }
  const inversePatches = change.patches?.map(([id, patch]) => {
    const previous = getSpecimen(garden, id);
    applyPatch(garden, previous, patch);
    return [id, invertPatch<SpecimenPatch>(previous, patch)] as const;
  });
  const previousLayout = change.layout && garden.layout;
  const placements = change.placements?.filter(
    ({ id, requiresIsland }) => !requiresIsland || getSpecimen(garden, id).tile,
  );
  const placementsById = new Map(placements?.map((placement) => [placement.id, placement]));
  for (const specimen of change.layout ? replaceLayout(garden, change.layout) : []) {
    if (!placementsById.has(specimen.id)) placementsById.set(specimen.id, toPlacement(specimen));
  }
  const previousSpecimens = [...placementsById.keys()].map((id) => getSpecimen(garden, id));
  const displaced = applyPlacements(garden, [...placementsById.values()]);
  const inverse = {
    settings: previousSettings,
    layout: previousLayout,
    patches: inversePatches?.reverse(),
    placements: previousSpecimens.map((previous) =>
      invertPlacement(previous, getSpecimen(garden, previous.id)),
    ),
  };
  updateIslandFull(garden);
  return { ...displaced, inverse };
}
