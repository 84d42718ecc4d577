import type { Offspring, PlantId } from "../specimen.ts";
import type { Point } from "../tiles.ts";

/** A seed that wind pollination has set and that has not landed yet. */
export interface AirborneSeed {
  /** The id of the gust that carried its pollen. */
  readonly id: number;
  readonly motherId: PlantId;
  readonly child: Offspring;
  position: Point;
  /** In tiles per second, for interpolation between ticks. */
  velocity: Point;
  /** In plant-string units. */
  height: number;
  state: "floating" | "carried" | "falling";
  /** While floating, its equilibrium position. While falling, its landing position. */
  targetPosition: Point;
  /** The id of the last gust that carried it, or 0. */
  gustId: number;
  /** Ticks until the "floating" or "falling" state ends. */
  remainingTicks: number;
}
