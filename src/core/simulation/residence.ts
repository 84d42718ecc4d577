import type { Plant } from "../plant/plant.ts";
import type { IslandResidenceInterval, Specimen } from "./specimen.ts";

/** Returns the interval of `specimen` that is not yet in `pastResidences`, if it ever sprouted. */
export function getLatestIslandInterval(
  specimen: Specimen,
): { startTick: number; endTick: number | null; plant: Plant } | null {
  const { sproutTick, departureTick, pastResidences, plant } = specimen;
  if (sproutTick === null) return null;
  const startTick = Math.max(sproutTick, pastResidences.at(-1)?.endTick ?? sproutTick);
  return {
    startTick,
    endTick: departureTick === null ? null : Math.max(departureTick, startTick),
    plant,
  };
}

/** Returns `pastResidences` with the latest interval closed, at `tick` if it is still open. */
export function closeLatestIslandInterval(
  specimen: Specimen,
  tick: number,
): readonly IslandResidenceInterval[] {
  const latest = getLatestIslandInterval(specimen);
  const endTick = latest?.endTick ?? tick;
  if (!latest || endTick <= latest.startTick) return specimen.pastResidences;
  return [...specimen.pastResidences, { ...latest, endTick }];
}
