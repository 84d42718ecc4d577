import type { ParentSnapshot, PlantId } from "./specimen.ts";
import type { Point } from "./tiles.ts";

export interface BeeFlight {
  readonly targetId: PlantId;
  readonly start: Point;
  readonly end: Point;
  readonly durationTicks: number;
  elapsedTicks: number;
}

export interface Bee {
  position: Point;
  /** A unit vector in the ground plane. */
  heading: Point;
  /** The flower that the bee is on or last left. Null if it has none, or was steered away. */
  lastFlowerId: PlantId | null;
  flight: BeeFlight | null;
  /** Ticks until its next flight starts. */
  waitTicks: number;
  /** The donor of the pollen that it carries. */
  pollen: ParentSnapshot | null;
  /** Index in `FOUNDER_IDS` of the next founder to visit. Past the end, targets are random. */
  founderIndex: number;
  /** Under manual control, a unit direction or [0, 0] to hover. Otherwise null. */
  steering: Point | null;
}
