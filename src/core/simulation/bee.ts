import { clamp, smoothstep } from "../math/scalar.ts";
import type { Bee, BeeFlight } from "./bee-state.ts";
import { emitEvent, type Garden } from "./garden.ts";
import { crossParents, FOUNDER_IDS, type PlantId, toParentSnapshot } from "./specimen.ts";
import {
  addSeedling,
  findOldestUnstarred,
  getOpenFlowerTile,
  getSpecimen,
  getSpecimenAtTile,
  pickRandomFreeTile,
  upsertSpecimen,
} from "./specimen-registry.ts";
import { getDistance, getVectorLength, lerpPoints, type Point } from "./tiles.ts";
import { TICK_SECONDS, toTicks } from "./time.ts";

/** Exceeded when a flight would otherwise take longer than `MAX_FLIGHT_SECONDS`. */
const BEE_SPEED_TILES_PER_SECOND = 3.5;
const MIN_FLIGHT_SECONDS = 0.9;
const MIN_CONTROLLED_FLIGHT_SECONDS = 0.3;
const MAX_FLIGHT_SECONDS = 6;
const FLOWER_VISIT_DURATION_TICKS = toTicks(0.8);
/** Delay between the first flights of new bees, so that they do not overlap. */
const BEE_START_STAGGER_TICKS = 7;

export type BeeStatus = "paused" | "flying" | "waiting" | "full";

export function getBeeStatus(garden: Garden): BeeStatus {
  if (garden.isFull) return "full";
  if (!garden.settings.areBeesRunning || garden.bees.length === 0) return "paused";
  return garden.occupancy.openFlowerTiles.count < 2 ? "waiting" : "flying";
}

export type BeeIdleReason = "noSoil" | "full" | "noBees" | "controlled" | "waiting";

/** Returns why no bee will fly by itself, or null if one will, or if the player has paused them. */
export function getBeeIdleReason(garden: Garden): BeeIdleReason | null {
  const { bees, settings, isFull, islandIds } = garden;
  if (isFull) return islandIds.length === 0 ? "noSoil" : "full";
  if (!settings.areBeesRunning) return null;
  if (bees.length === 0) return "noBees";
  if (bees.every(({ steering }) => steering)) return "controlled";
  return getBeeStatus(garden) === "waiting" ? "waiting" : null;
}

/** Whether ticks advance `bee`. A manually controlled bee is active while the others are paused. */
export function isBeeActive(garden: Garden, bee: Bee): boolean {
  return bee.steering ? !garden.isFull : getBeeStatus(garden) === "flying";
}

/** Adds or removes bees until there are `settings.beeCount`. */
export function syncBeeCount({ bees, settings }: Garden): void {
  bees.length = Math.min(bees.length, settings.beeCount);
  for (let addedCount = 0; bees.length < settings.beeCount; addedCount++) {
    const beeIndex = bees.length;
    bees.push({
      position: [1.5 + (beeIndex % 4) * 0.5, Math.floor(beeIndex / 4) * 0.4],
      heading: [0, 1],
      lastFlowerId: null,
      flight: null,
      waitTicks: addedCount * BEE_START_STAGGER_TICKS,
      pollen: null,
      founderIndex: 0,
      steering: null,
    });
  }
}

/** Returns the fraction of the flight's distance that is covered `ticksAhead` ticks from now. */
export function getFlightProgress(flight: BeeFlight, ticksAhead = 0): number {
  return smoothstep(0, flight.durationTicks, flight.elapsedTicks + ticksAhead);
}

function getFlightPosition(flight: BeeFlight, ticksAhead: number): Point {
  return lerpPoints(flight.start, flight.end, getFlightProgress(flight, ticksAhead));
}

/** Returns the position of `bee` after `ticksAhead` ticks, which may be fractional for rendering. */
export function getBeePosition(garden: Garden, bee: Bee, ticksAhead: number): Point {
  const { flight, steering, position } = bee;
  if (flight) return getFlightPosition(flight, isBeeActive(garden, bee) ? ticksAhead : 0);
  if (!steering) return position;
  const { size } = garden.layout;
  const distance = Math.max(BEE_SPEED_TILES_PER_SECOND, size / 8) * TICK_SECONDS * ticksAhead;
  return [
    clamp(position[0] + steering[0] * distance, -1, size),
    clamp(position[1] + steering[1] * distance, -1, size),
  ];
}

function setHeading(bee: Bee, x: number, y: number): void {
  const length = getVectorLength(x, y);
  if (length > 0) bee.heading = [x / length, y / length];
}

export function startFlight(bee: Bee, targetId: PlantId, end: Point): void {
  const start = bee.position;
  const seconds = clamp(
    getDistance(start, end) / BEE_SPEED_TILES_PER_SECOND,
    bee.steering ? MIN_CONTROLLED_FLIGHT_SECONDS : MIN_FLIGHT_SECONDS,
    MAX_FLIGHT_SECONDS,
  );
  bee.flight = { targetId, start, end, durationTicks: toTicks(seconds), elapsedTicks: 0 };
  bee.waitTicks = 0;
  setHeading(bee, end[0] - start[0], end[1] - start[1]);
}

/** Sets the direction of a manually controlled bee. A non-zero direction cancels its flight. */
export function steerBee(bee: Bee, [x, y]: Point): void {
  const length = getVectorLength(x, y);
  bee.steering = length > 0 ? [x / length, y / length] : [0, 0];
  if (length === 0) return;
  setHeading(bee, x, y);
  bee.flight = null;
  bee.lastFlowerId = null;
}

/** Requires at least two open flowers, since one may be excluded. */
function chooseTargetFlower(garden: Garden, bee: Bee): PlantId {
  // A bee with pollen took it from the last flower that it visited.
  const excludedId = bee.pollen?.id ?? bee.lastFlowerId;
  for (; bee.founderIndex < FOUNDER_IDS.length; bee.founderIndex++) {
    const founderId = FOUNDER_IDS[bee.founderIndex];
    if (founderId !== excludedId && getOpenFlowerTile(garden, founderId)) return founderId;
  }
  const { openFlowerTiles } = garden.occupancy;
  for (;;) {
    const tile = openFlowerTiles.getNthTile(garden.rng.int(openFlowerTiles.count));
    const id = getSpecimenAtTile(garden, tile)?.id;
    if (id && id !== excludedId) return id;
  }
}

/** Recomputes `garden.isFull`, and emits "islandFull" when it becomes true. */
export function updateIslandFull(garden: Garden): void {
  const isFull =
    garden.occupancy.freeTiles.count === 0 &&
    !(garden.settings.isMakeRoomEnabled && findOldestUnstarred(garden));
  if (isFull && !garden.isFull) emitEvent(garden, { type: "islandFull" });
  garden.isFull = isFull;
}

function evictOldestIfFull(garden: Garden): void {
  const oldest = garden.occupancy.freeTiles.count === 0 && findOldestUnstarred(garden);
  if (!oldest) return;
  upsertSpecimen(garden, {
    ...oldest,
    location: "archived",
    tile: null,
    departureTick: garden.tick,
  });
  emitEvent(garden, { type: "withered", id: oldest.id });
}

/** Collects pollen if `bee` has none. Otherwise pollinates the flower and adds the child. */
function visitFlower(garden: Garden, bee: Bee, flowerId: PlantId): void {
  const flower = getSpecimen(garden, flowerId);
  const donor = bee.pollen;
  emitEvent(garden, { type: "flowerVisited", beeIndex: garden.bees.indexOf(bee), flowerId });
  bee.lastFlowerId = flowerId;
  bee.flight = null;
  bee.waitTicks = FLOWER_VISIT_DURATION_TICKS;
  bee.pollen = donor ? null : toParentSnapshot(flower);
  if (flowerId === FOUNDER_IDS[bee.founderIndex]) bee.founderIndex++;
  if (!donor) return;
  emitEvent(garden, { type: "pollinated", flowerId, donorId: donor.id, pollinator: "bee" });
  const child = crossParents(donor, flower, garden.rng, garden.settings.rules, "bee");
  evictOldestIfFull(garden);
  addSeedling(garden, child, pickRandomFreeTile(garden));
  updateIslandFull(garden);
}

/** Redirects `flight` if its target has moved, and cancels it if the target is no open flower. */
function updateFlightTarget(garden: Garden, bee: Bee, flight: BeeFlight): void {
  const tile = getOpenFlowerTile(garden, flight.targetId);
  if (!tile) bee.flight = null;
  else if (getDistance(tile, flight.end) > 0) startFlight(bee, flight.targetId, tile);
}

/** Advances `bee` by one tick. */
export function stepBee(garden: Garden, bee: Bee): void {
  if (bee.flight) updateFlightTarget(garden, bee, bee.flight);
  const { flight } = bee;
  if (!flight && bee.steering) bee.position = getBeePosition(garden, bee, 1);
  else if (!isBeeActive(garden, bee)) return;
  else if (flight) {
    flight.elapsedTicks++;
    bee.position = getFlightPosition(flight, 0);
    if (flight.elapsedTicks >= flight.durationTicks) visitFlower(garden, bee, flight.targetId);
  } else if (bee.waitTicks > 0) bee.waitTicks--;
  else {
    const targetId = chooseTargetFlower(garden, bee);
    startFlight(bee, targetId, getOpenFlowerTile(garden, targetId) ?? bee.position);
  }
}
