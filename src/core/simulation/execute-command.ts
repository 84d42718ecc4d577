import { InputError } from "../plant/errors.ts";
import { startFlight, steerBee } from "./bee.ts";
import type { Bee } from "./bee-state.ts";
import { applyChange, type DisplacedPlants, type GardenChange } from "./change.ts";
import { type GardenCommand, isNonUndoableCommand, type NonUndoableCommand } from "./command.ts";
import type { Garden } from "./garden.ts";
import { formatPlantNames, planEdit } from "./plan-edit.ts";
import type { Permissions } from "./settings.ts";
import { FOUNDER_IDS, type PlantId } from "./specimen.ts";
import {
  emitBirthEvent,
  findNearestFlower,
  getOpenFlowerTile,
  getSpecimen,
} from "./specimen-registry.ts";
import { startGustFromStroke } from "./wind/wind.ts";

export interface CommandResult {
  /** The text of its entry in the undo history, such as "Remove flower3". Empty for an action. */
  readonly label: string;
  /** The plants that the command created or modified. */
  readonly ids: readonly PlantId[];
  /** Null if there is nothing to undo. */
  readonly inverse: GardenChange | null;
  /** A message that lists the displaced plants, or "" if there are none. */
  readonly warning: string;
}

type PermissionName = Extract<keyof Permissions, `can${string}`>;

const PERMISSION_LABELS: Record<PermissionName, string> = {
  canImport: "Bringing in plants",
  canEdit: "Editing plants",
  canChangeRules: "Changing the rules",
  canUseBees: "The bee",
  canUseWind: "The wind",
  canCrossByHand: "Crossing by hand",
};

/** How far from the controlled bee `sendBee` looks for a flower when it has no `id`. */
const BEE_LANDING_RADIUS_TILES = 1;
/** A warning about more plants than this gives their count instead of their names. */
const MAX_LISTED_NAME_COUNT = 8;

function getRequiredPermissions(command: GardenCommand): PermissionName[] {
  switch (command.type) {
    case "addPlants":
      return command.plants.map(({ birth }) => (birth ? "canCrossByHand" : "canImport"));
    case "crossPlants":
      return ["canCrossByHand"];
    case "editPlant":
    case "setAlleles":
      return ["canEdit"];
    case "setRules":
      return ["canChangeRules"];
    case "setBeeCount":
      return ["canUseBees"];
    case "setBeesRunning":
    case "setBeeControl":
      return command.enabled ? ["canUseBees"] : [];
    case "drawStroke":
      return ["canUseWind"];
    default:
      return [];
  }
}

/** Returns the bee that is under manual control, if there is one. */
export function getControlledBee(garden: Garden): Bee | null {
  return garden.bees[0]?.steering ? garden.bees[0] : null;
}

function startBeeControl(garden: Garden): void {
  applyChange(garden, { settings: { beeCount: Math.max(garden.settings.beeCount, 1) } });
  const [bee] = garden.bees;
  bee.steering = [0, 0];
  bee.flight = null;
  bee.founderIndex = FOUNDER_IDS.length;
}

function sendBeeToFlower(garden: Garden, bee: Bee, flowerId?: PlantId): void {
  const flower = flowerId
    ? getSpecimen(garden, flowerId)
    : findNearestFlower(garden, bee.position, BEE_LANDING_RADIUS_TILES);
  if (!flower) throw new InputError("There is no open flower under the bee.");
  const tile = getOpenFlowerTile(garden, flower.id);
  if (!tile) throw new InputError(`${flower.name} is not an open flower.`);
  if (garden.isFull) throw new InputError("The garden is full, so the bee has stopped.");
  if (bee.pollen?.id === flower.id) {
    throw new InputError(`The bee has the pollen of ${flower.name}. Take it to another flower.`);
  }
  bee.steering = [0, 0];
  startFlight(bee, flower.id, tile);
}

function executeNonUndoableCommand(garden: Garden, command: NonUndoableCommand): void {
  const { settings } = garden;
  const bee = getControlledBee(garden);
  switch (command.type) {
    case "setBeesRunning": {
      const beeCount = Math.max(settings.beeCount, Number(command.enabled));
      applyChange(garden, { settings: { areBeesRunning: command.enabled, beeCount } });
      return;
    }
    case "drawStroke":
      startGustFromStroke(garden, command.path);
      return;
    case "setBeeControl":
      if (command.enabled && !bee) startBeeControl(garden);
      else if (!command.enabled && bee) bee.steering = null;
      return;
    case "steerBee":
      if (bee && command.direction.every(Number.isFinite)) steerBee(bee, command.direction);
      return;
    case "sendBee":
      if (bee) sendBeeToFlower(garden, bee, command.id);
      return;
    case "configureGarden": {
      const permissions = { ...settings.permissions, ...command.permissions };
      const { attachment = settings.attachment } = command;
      const areBeesRunning = settings.areBeesRunning && permissions.canUseBees;
      applyChange(garden, { settings: { permissions, attachment, areBeesRunning } });
    }
  }
}

/** Returns a message for the player that lists the displaced plants, or "" if there are none. */
export function describeDisplacedPlants(
  garden: Garden,
  { movedIds, bankedIds }: DisplacedPlants,
): string {
  const formatList = (ids: readonly PlantId[]): string =>
    ids.length > 2 && ids.length <= MAX_LISTED_NAME_COUNT
      ? ids.map((id) => getSpecimen(garden, id).name).join(", ")
      : formatPlantNames(garden, ids);
  const sentences = [
    movedIds.length > 0 && `Moved to the nearest free tile: ${formatList(movedIds)}.`,
    bankedIds.length > 0 && `In the seed bank, as no tile is free: ${formatList(bankedIds)}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function isEmptyChange({ settings, layout, patches, placements }: GardenChange): boolean {
  return !settings && !layout && !patches?.length && !placements?.length;
}

/** Executes `command`. If it is invalid or not permitted, throws `InputError` and changes nothing. */
export function executeCommand(garden: Garden, command: GardenCommand): CommandResult {
  const { permissions } = garden.settings;
  const missingPermission = getRequiredPermissions(command).find((name) => !permissions[name]);
  if (missingPermission) {
    throw new InputError(`${PERMISSION_LABELS[missingPermission]} is off in this garden.`);
  }
  if (isNonUndoableCommand(command)) {
    executeNonUndoableCommand(garden, command);
    return { label: "", ids: [], inverse: null, warning: "" };
  }
  const { label, change, ids = [] } = planEdit(garden, command);
  const result = applyChange(garden, change);
  if (command.type === "addPlants" || command.type === "crossPlants") {
    for (const id of ids) emitBirthEvent(garden, getSpecimen(garden, id));
  }
  const inverse = isEmptyChange(change) ? null : result.inverse;
  return { label, ids, inverse, warning: describeDisplacedPlants(garden, result) };
}
