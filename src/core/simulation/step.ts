import { isBeeActive, stepBee, updateIslandFull } from "./bee.ts";
import type { Garden } from "./garden.ts";
import { openMatureBuds } from "./specimen-registry.ts";
import { stepWind } from "./wind/wind.ts";

/** Advances `garden` by one tick. */
export function stepGarden(garden: Garden): void {
  garden.tick++;
  openMatureBuds(garden);
  stepWind(garden);
  updateIslandFull(garden);
  for (const bee of garden.bees) stepBee(garden, bee);
}

/** Whether further ticks can change anything but ambient pollen before the next command. */
export function isGardenActive(garden: Garden): boolean {
  const { seeds, gusts, growingIds, bees } = garden;
  return (
    seeds.length + gusts.length + growingIds.size > 0 ||
    bees.some((bee) => isBeeActive(garden, bee))
  );
}
