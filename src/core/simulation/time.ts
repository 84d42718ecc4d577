export const TICKS_PER_SECOND = 30;
/** Duration of one simulation tick. */
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
/** Time from a plant's sprouting until its flowers open. */
export const GROWTH_SECONDS = 4;
export const GROWTH_TICKS = toTicks(GROWTH_SECONDS);

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
