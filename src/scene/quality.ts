import type { QualitySetting } from "../app/preferences.ts";

export type QualityLevel = Exclude<QualitySetting, "auto">;

export interface RenderSettings {
  readonly maxPixelRatio: number;
  readonly antialias: boolean;
  /** The width and height of the shadow map in texels, or 0 for no shadows. */
  readonly shadowMapSize: number;
  /** Multiplies each plant's projected size when its level of detail is selected. */
  readonly lodScale: number;
}

export const RENDER_SETTINGS: Readonly<Record<QualityLevel, RenderSettings>> = {
  high: { maxPixelRatio: 2, antialias: true, shadowMapSize: 2048, lodScale: 1 },
  medium: { maxPixelRatio: 1, antialias: true, shadowMapSize: 1024, lodScale: 0.6 },
  low: { maxPixelRatio: 1, antialias: false, shadowMapSize: 0, lodScale: 0.42 },
};

/** A sample of frame times is evaluated once it reaches both of these sizes. */
const MIN_FRAME_TIME_SAMPLE_SECONDS = 2;
const MIN_SAMPLE_FRAME_COUNT = 5;
/** A longer median frame time lowers the quality level. */
const MAX_FRAME_SECONDS_BY_QUALITY: Readonly<Record<QualityLevel, number>> = {
  high: 1 / 28,
  medium: 1 / 9,
  low: Number.POSITIVE_INFINITY,
};

/** Lowers the quality level when frames are slow. It never raises it, which would oscillate. */
export class QualityController {
  #frameDurations: number[] = [];

  /** Records a frame that took `frameSeconds` at `level`, and returns the level to use next. */
  recordFrame(level: QualityLevel, frameSeconds: number): QualityLevel {
    const durations = this.#frameDurations;
    durations.push(frameSeconds);
    const totalSeconds = durations.reduce((sum, seconds) => sum + seconds, 0);
    if (totalSeconds < MIN_FRAME_TIME_SAMPLE_SECONDS || durations.length < MIN_SAMPLE_FRAME_COUNT)
      return level;
    this.#frameDurations = [];
    // The median ignores isolated long frames, such as those that compile a shader.
    const medianSeconds = durations.sort((a, b) => a - b)[durations.length >> 1];
    if (medianSeconds <= MAX_FRAME_SECONDS_BY_QUALITY[level]) return level;
    return level === "high" && medianSeconds <= 2 * MAX_FRAME_SECONDS_BY_QUALITY.medium
      ? "medium"
      : "low";
  }
}
