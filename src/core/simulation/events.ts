import type { Plant } from "../plant/plant.ts";
import type { PlantId, Pollinator, Specimen } from "./specimen.ts";
import type { Tile } from "./tiles.ts";

/** A discrete occurrence in a garden. `windflower simulate` prints one line for each. */
export type SimulationEvent =
  | { type: "planted"; id: PlantId; tile: Tile; plant: Plant }
  | { type: "flowerVisited"; beeIndex: number; flowerId: PlantId }
  | { type: "pollinated"; flowerId: PlantId; donorId: PlantId; pollinator: Pollinator }
  | { type: "seedSet"; flowerId: PlantId }
  | {
      type: "birth";
      id: PlantId;
      parentIds: readonly [PlantId, PlantId];
      pollinator: Pollinator;
      /** Null if the child is not on the island. */
      tile: Tile | null;
      plant: Plant;
    }
  | { type: "withered"; id: PlantId }
  | { type: "islandFull" }
  /** The outcome of a wind stroke, with a message for the player. */
  | { type: "strokeResult"; message: string; succeeded: boolean };

/** A change of state that views and saves must synchronise with. */
export type StateChangeEvent =
  /** A plant entered the island, left it, changed tile, or was edited while on it. */
  | { type: "plantAdded" | "plantRemoved" | "plantMoved" | "plantChanged"; specimen: Specimen }
  /** A specimen was created or replaced, in any location. */
  | { type: "specimenUpdated"; specimen: Specimen; previous: Specimen | null }
  | { type: "layoutChanged" }
  | { type: "gustStarted" }
  | { type: "settingsChanged" };

/** An event with the garden time at which it was emitted. */
export type Timestamped<Event> = Event & { timeSeconds: number };

export type GardenEvent = Timestamped<SimulationEvent | StateChangeEvent>;

const STATE_CHANGE_TYPES: Readonly<Record<StateChangeEvent["type"], true>> = {
  plantAdded: true,
  plantRemoved: true,
  plantMoved: true,
  plantChanged: true,
  specimenUpdated: true,
  layoutChanged: true,
  gustStarted: true,
  settingsChanged: true,
};

export function isSimulationEvent(event: GardenEvent): event is Timestamped<SimulationEvent> {
  return !(event.type in STATE_CHANGE_TYPES);
}
