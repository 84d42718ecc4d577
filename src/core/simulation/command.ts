import type { PartialRules } from "../genetics/rules.ts";
import type { Allele, Gene, Pair } from "../plant/genes.ts";
import type { Plant } from "../plant/plant.ts";
import type { Permissions } from "./settings.ts";
import type { PlantId, SpecimenInput, SpecimenLocation } from "./specimen.ts";
import type { Point, SoilPattern, Tile } from "./tiles.ts";

/** An undoable command that changes plants, tiles or settings. */
export type EditCommand =
  /** `destination` defaults to "island". Plants that do not fit there go to the seed bank. */
  | {
      type: "addPlants";
      plants: readonly SpecimenInput[];
      destination?: SpecimenLocation;
      tile?: Tile;
    }
  /** Crosses by hand, with the garden's rules and random number generator. */
  | {
      type: "crossPlants";
      parentIds: Pair<PlantId>;
      count?: number;
      destination?: SpecimenLocation;
    }
  /** Moves banked or archived plants to the island, keeping their ids. */
  | { type: "growPlants"; ids: readonly PlantId[]; tile?: Tile }
  | { type: "bankPlants"; ids: readonly PlantId[] }
  | { type: "removePlants"; ids: readonly PlantId[] }
  | { type: "bankUnstarredPlants" }
  | { type: "setStarred"; ids: readonly PlantId[]; starred: boolean }
  | { type: "renamePlant"; id: PlantId; name: string }
  | { type: "editPlant"; id: PlantId; plant: Plant }
  | { type: "setAlleles"; id: PlantId; gene: Gene; alleles: Pair<Allele> }
  /** Swaps with any plant that occupies `tile`. */
  | { type: "movePlant"; id: PlantId; tile: Tile }
  | { type: "setLayout"; size?: number; pattern?: SoilPattern }
  | { type: "paintTiles"; tiles: readonly Tile[]; isSoil: boolean }
  /** Unless `keepFounders` is set, the founders express their alleles under the new rules. */
  | { type: "setRules"; rules: PartialRules; keepFounders?: boolean }
  | { type: "setBeeCount"; count: number }
  | { type: "setMakeRoom"; enabled: boolean }
  | { type: "renameGarden"; name: string };

/** A command that cannot be undone: it controls bees or wind, or configures the garden. */
export type NonUndoableCommand =
  | { type: "setBeesRunning"; enabled: boolean }
  /** `path` is in tile coordinates. */
  | { type: "drawStroke"; path: readonly Point[] }
  /** Starts or ends manual control of the first bee. */
  | { type: "setBeeControl"; enabled: boolean }
  /** `direction` is in tile coordinates and need not be normalised. [0, 0] hovers. */
  | { type: "steerBee"; direction: Point }
  /** Sends the controlled bee to flower `id`, by default the one below it. */
  | { type: "sendBee"; id?: PlantId }
  /** Merges `permissions` into the settings, and replaces the attachment if one is passed. */
  | { type: "configureGarden"; permissions?: Partial<Permissions>; attachment?: unknown };

export type GardenCommand = EditCommand | NonUndoableCommand;

const NON_UNDOABLE_COMMAND_TYPES: Readonly<Record<NonUndoableCommand["type"], true>> = {
  setBeesRunning: true,
  drawStroke: true,
  setBeeControl: true,
  steerBee: true,
  sendBee: true,
  configureGarden: true,
};

export function isNonUndoableCommand(command: GardenCommand): command is NonUndoableCommand {
  return command.type in NON_UNDOABLE_COMMAND_TYPES;
}
