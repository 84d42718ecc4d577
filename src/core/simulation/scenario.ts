import { createGarden, type GardenOptions } from "./create-garden.ts";
import type { GardenEvent } from "./events.ts";
import { executeCommand } from "./execute-command.ts";
import { drainEvents, type Garden } from "./garden.ts";
import type { PlantId } from "./specimen.ts";
import { discardSpecimen } from "./specimen-registry.ts";
import { isGardenActive, stepGarden } from "./step.ts";
import type { Point } from "./tiles.ts";
import { toTicks } from "./time.ts";

export interface ScheduledWindStroke {
  readonly startSeconds: number;
  readonly path: readonly Point[];
}

export interface Scenario extends GardenOptions {
  /** The garden time to simulate. */
  readonly seconds: number;
  readonly strokes: readonly ScheduledWindStroke[];
}

/** Far more plants than can wither while a gust or an airborne seed still refers to one of them. */
const MAX_RETAINED_WITHERED_PLANTS = 1024;

/** Discards the oldest of `witheredIds`, so that memory does not grow with the number of births. */
function discardOldSpecimens(garden: Garden, witheredIds: Set<PlantId>): void {
  for (const id of witheredIds) {
    if (witheredIds.size <= MAX_RETAINED_WITHERED_PLANTS) return;
    const isReferenced = garden.bees.some(
      ({ pollen, lastFlowerId }) => pollen?.id === id || lastFlowerId === id,
    );
    if (isReferenced) continue;
    witheredIds.delete(id);
    discardSpecimen(garden, id);
  }
}

/**
 * Simulates a garden with its bees running, and yields the events of each tick. Ends after
 * `seconds`, or earlier once the garden is inactive and no stroke remains.
 */
export function* runScenario({ seconds, strokes, ...options }: Scenario): Generator<GardenEvent[]> {
  const garden = createGarden({ ...options, areBeesRunning: true });
  const schedule = strokes.toSorted((first, second) => first.startSeconds - second.startSeconds);
  const witheredIds = new Set<PlantId>();
  let nextIndex = 0;
  for (;;) {
    while (
      nextIndex < schedule.length &&
      toTicks(schedule[nextIndex].startSeconds) <= garden.tick
    ) {
      executeCommand(garden, { type: "drawStroke", path: schedule[nextIndex++].path });
    }
    const events = drainEvents(garden);
    for (const event of events) {
      if (event.type === "withered") discardOldSpecimens(garden, witheredIds.add(event.id));
    }
    yield events;
    if (garden.tick >= toTicks(seconds)) return;
    if (nextIndex === schedule.length && !isGardenActive(garden)) return;
    stepGarden(garden);
  }
}
