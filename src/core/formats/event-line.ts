import { printPlant } from "../notation/print.ts";
import type { SimulationEvent, Timestamped } from "../simulation/events.ts";
import { POLLINATOR_CODEC } from "./enum-codecs.ts";

/** The fields after `t` in a line of `windflower simulate`, as documented in docs/garden.md. */
type EventRecord =
  | { type: "planted"; id: string; tile: readonly number[]; plant: string }
  | { type: "visit"; bee: number; flower: string }
  | { type: "pollinated"; flower: string; from: string; by: string }
  | { type: "seed"; flower: string }
  | {
      type: "birth";
      id: string;
      parents: readonly string[];
      by: string;
      tile: readonly number[] | null;
      plant: string;
    }
  | { type: "withered"; id: string }
  | { type: "full" }
  | { type: "answer"; text: string; worked: boolean };

function serialiseEvent(event: SimulationEvent): EventRecord {
  switch (event.type) {
    case "planted":
      return { type: "planted", id: event.id, tile: event.tile, plant: printPlant(event.plant) };
    case "flowerVisited":
      return { type: "visit", bee: event.beeIndex, flower: event.flowerId };
    case "pollinated":
      return {
        type: "pollinated",
        flower: event.flowerId,
        from: event.donorId,
        by: POLLINATOR_CODEC.encode(event.pollinator),
      };
    case "seedSet":
      return { type: "seed", flower: event.flowerId };
    case "birth":
      return {
        type: "birth",
        id: event.id,
        parents: event.parentIds,
        by: POLLINATOR_CODEC.encode(event.pollinator),
        tile: event.tile,
        plant: printPlant(event.plant),
      };
    case "withered":
      return { type: "withered", id: event.id };
    case "islandFull":
      return { type: "full" };
    case "strokeResult":
      return { type: "answer", text: event.message, worked: event.succeeded };
  }
}

/** Returns the line of JSON that `windflower simulate` prints for `event`, without a newline. */
export function printEventLine(event: Timestamped<SimulationEvent>): string {
  return JSON.stringify({ t: event.timeSeconds, ...serialiseEvent(event) });
}
