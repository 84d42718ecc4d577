/** The clock values of one frame. */
export interface FrameTiming {
  /** Garden time since the previous frame. */
  readonly gardenDeltaSeconds: number;
  /** Progress toward the next simulation tick, from 0 to 1. */
  readonly tickFraction: number;
  /** Garden time since the last simulation tick, by which positions are extrapolated. */
  readonly extrapolationSeconds: number;
  /** The clock of decorative motion, such as wing beats. It stays at 0 under reduced motion. */
  readonly idleMotionSeconds: number;
}
