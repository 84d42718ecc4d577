import { setAlleles } from "../genetics/expression.ts";
import { changeRules, hasCustomRecessiveAlleles } from "../genetics/rules.ts";
import { InputError } from "../plant/errors.ts";
import type { Plant } from "../plant/plant.ts";
import { truncateName } from "../plant/text.ts";
import { plantProblem } from "../plant/validate.ts";
import { type GardenChange, type SpecimenPlacement, toPlacement } from "./change.ts";
import type { EditCommand } from "./command.ts";
import { reapplyDominance } from "./founders.ts";
import type { Garden } from "./garden.ts";
import { MAX_BEE_COUNT } from "./settings.ts";
import {
  crossParents,
  FOUNDER_IDS,
  MAX_NAME_LENGTH,
  type PlantId,
  type SpecimenInput,
  type SpecimenLocation,
} from "./specimen.ts";
import {
  createSpecimen,
  getSpecimen,
  getSpecimenAtTile,
  pickRandomFreeTile,
  upsertSpecimen,
} from "./specimen-registry.ts";
import {
  createIslandLayout,
  isSoilTile,
  MAX_ISLAND_SIZE,
  MIN_ISLAND_SIZE,
  paintIslandTiles,
  type Tile,
} from "./tiles.ts";

/** A validated edit that is ready to apply. */
export interface EditPlan {
  /** The text of its entry in the undo history. */
  readonly label: string;
  readonly change: GardenChange;
  /** The plants that it creates or modifies. */
  readonly ids?: readonly PlantId[];
}

/** Returns "flower3", "flower3 and flower4", or "12 plants". */
export function formatPlantNames(garden: Garden, ids: readonly PlantId[]): string {
  if (ids.length > 2 || ids.length === 0) return `${ids.length.toLocaleString("en")} plants`;
  return ids.map((id) => truncateName(getSpecimen(garden, id).name)).join(" and ");
}

/** Collapses whitespace and control characters. Throws `InputError` if `name` is too long. */
function normaliseName(name: string): string {
  const normalised = name.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (normalised.length <= MAX_NAME_LENGTH) return normalised;
  throw new InputError(`A name can have at most ${MAX_NAME_LENGTH} characters.`);
}

function validateInteger(value: number, min: number, max: number, label: string): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new InputError(`${label} must be a whole number from ${min} to ${max}.`);
}

function validatePlant(plant: Plant): Plant {
  const problem = plantProblem(plant);
  if (problem) throw new InputError(problem);
  return plant;
}

/** Assigns each plant a distinct free tile: the nearest to `requestedTile`, or a random one. */
function allocateTiles(
  garden: Garden,
  ids: readonly PlantId[],
  requestedTile?: Tile,
): SpecimenPlacement[] {
  const { freeTiles } = garden.occupancy;
  const tiles = ids.map(() => {
    const tile = requestedTile
      ? freeTiles.findNearestTile(requestedTile)
      : pickRandomFreeTile(garden);
    if (tile) freeTiles.set(tile, false);
    return tile;
  });
  for (const tile of tiles) if (tile) freeTiles.set(tile, true);
  return ids.map((id, index) => ({
    id,
    location: "island",
    // With no tile left, [0, 0] is unavailable too, so `applyChange` banks and reports the plant.
    tile: tiles[index] ?? [0, 0],
    sproutTick: garden.tick,
  }));
}

function planRelocation(
  garden: Garden,
  labelVerb: string,
  requestedIds: readonly PlantId[],
  location: SpecimenLocation,
  tile?: Tile,
): EditPlan {
  const ids = [...new Set(requestedIds)].filter(
    (id) => getSpecimen(garden, id).location !== location,
  );
  const placements =
    location === "island"
      ? allocateTiles(garden, ids, tile)
      : ids.map((id) => ({ ...toPlacement(getSpecimen(garden, id)), location, tile: null }));
  return { label: `${labelVerb} ${formatPlantNames(garden, ids)}`, change: { placements }, ids };
}

/** Registers `inputs` as archived specimens, and plans their move to `destination`. */
function planAddPlants(
  garden: Garden,
  inputs: readonly SpecimenInput[],
  destination: SpecimenLocation = "island",
  tile?: Tile,
): EditPlan {
  // Every input is validated before any is registered, so that an invalid list adds nothing.
  const validInputs = inputs.map((input) => {
    for (const { id } of input.birth?.parents ?? []) getSpecimen(garden, id);
    return { ...input, plant: validatePlant(input.plant), name: normaliseName(input.name ?? "") };
  });
  const ids = validInputs.map((input) => upsertSpecimen(garden, createSpecimen(garden, input)).id);
  const labelVerb = destination === "bank" ? "Bank" : "Plant";
  return { ...planRelocation(garden, labelVerb, ids, destination, tile), ids };
}

function planPlantEdit(garden: Garden, id: PlantId, plant: Plant): EditPlan {
  const change = { patches: [[id, { plant: validatePlant(plant) }]] } as const;
  return { label: `Edit ${formatPlantNames(garden, [id])}`, change, ids: [id] };
}

function planMove(garden: Garden, id: PlantId, tile: Tile): EditPlan {
  const specimen = getSpecimen(garden, id);
  if (!isSoilTile(garden.layout, tile))
    throw new InputError("Nothing can be planted on that tile.");
  if (!specimen.tile) return planRelocation(garden, "Plant", [id], "island", tile);
  const occupant = getSpecimenAtTile(garden, tile);
  const placements = occupant?.id === id ? [] : [{ ...toPlacement(specimen), tile }];
  if (occupant && occupant.id !== id)
    placements.push({ ...toPlacement(occupant), tile: specimen.tile });
  return { label: `Move ${specimen.name}`, change: { placements }, ids: [id] };
}

function planRulesChange(
  { settings, specimens, rng }: Garden,
  command: Extract<EditCommand, { type: "setRules" }>,
): EditPlan {
  const isCustom = settings.hasCustomRecessive || hasCustomRecessiveAlleles(settings.rules);
  const rules = changeRules(settings.rules, command.rules, isCustom);
  const hasCustomRecessive = (isCustom && rules.ties !== "coin") || undefined;
  const shouldUpdateFounders = settings.permissions.canEdit && !command.keepFounders;
  const patches = (shouldUpdateFounders ? FOUNDER_IDS : []).flatMap((id) => {
    const previous = specimens.get(id)?.plant;
    const plant = previous && reapplyDominance(previous, settings.rules, rules, rng);
    return plant === previous ? [] : [[id, { plant }] as const];
  });
  return {
    label: "Change the rules",
    change: { settings: { rules, hasCustomRecessive }, patches },
  };
}

/** Validates `command` and converts it to a change. Throws `InputError` if it is invalid. */
export function planEdit(garden: Garden, command: EditCommand): EditPlan {
  const { layout, settings, rng } = garden;
  switch (command.type) {
    case "addPlants":
      return planAddPlants(garden, command.plants, command.destination, command.tile);
    case "crossPlants": {
      const [first, second] = command.parentIds.map((id) => getSpecimen(garden, id));
      const children = Array.from({ length: command.count ?? 1 }, () =>
        crossParents(first, second, rng, settings.rules, "hand"),
      );
      return planAddPlants(garden, children, command.destination);
    }
    case "growPlants":
      return planRelocation(garden, "Plant", command.ids, "island", command.tile);
    case "bankPlants":
      return planRelocation(garden, "Bank", command.ids, "bank");
    case "removePlants":
      return planRelocation(garden, "Remove", command.ids, "archived");
    case "bankUnstarredPlants": {
      const unstarredIds = garden.islandIds.filter((id) => !getSpecimen(garden, id).starred);
      return planRelocation(garden, "Bank", unstarredIds, "bank");
    }
    case "setStarred": {
      const { starred } = command;
      const ids = command.ids.filter((id) => getSpecimen(garden, id).starred !== starred);
      const label = `${starred ? "Star" : "Unstar"} ${formatPlantNames(garden, ids)}`;
      return { label, change: { patches: ids.map((id) => [id, { starred }]) }, ids };
    }
    case "renamePlant": {
      const { id } = command;
      const previousName = getSpecimen(garden, id).name;
      const name = normaliseName(command.name) || id;
      const patches = name === previousName ? [] : ([[id, { name }]] as const);
      return { label: `Rename ${previousName}`, change: { patches }, ids: [id] };
    }
    case "editPlant":
      return planPlantEdit(garden, command.id, command.plant);
    case "setAlleles": {
      const { id, gene, alleles } = command;
      const plant = setAlleles(getSpecimen(garden, id).plant, gene, alleles, rng, settings.rules);
      return planPlantEdit(garden, id, plant);
    }
    case "movePlant":
      return planMove(garden, command.id, command.tile);
    case "setLayout": {
      const { size = layout.size, pattern = layout.pattern } = command;
      validateInteger(size, MIN_ISLAND_SIZE, MAX_ISLAND_SIZE, "The size of the island");
      const isUnchanged = size === layout.size && pattern === layout.pattern;
      const change = isUnchanged ? {} : { layout: createIslandLayout(size, pattern, layout) };
      return { label: "Change the island", change };
    }
    case "paintTiles": {
      const painted = paintIslandTiles(layout, command.tiles, command.isSoil);
      return { label: "Paint tiles", change: painted === layout ? {} : { layout: painted } };
    }
    case "setRules":
      return planRulesChange(garden, command);
    case "setBeeCount": {
      const beeCount = validateInteger(command.count, 0, MAX_BEE_COUNT, "The number of bees");
      return { label: "Change the number of bees", change: { settings: { beeCount } } };
    }
    case "setMakeRoom": {
      const change = { settings: { isMakeRoomEnabled: command.enabled } };
      return { label: "Change “make room”", change };
    }
    case "renameGarden": {
      const name = normaliseName(command.name) || settings.name;
      return { label: "Rename the garden", change: { settings: { name } } };
    }
  }
}
