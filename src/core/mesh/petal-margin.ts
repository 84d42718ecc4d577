import { sampleNoise } from "../math/noise.ts";
import { clamp, smoothstep } from "../math/scalar.ts";
import type { Form } from "../plant/traits.ts";
import type { FlatPetal } from "./flat-petal.ts";

/** The notes that displace a petal from its smooth surface, each from 0 to 1. */
export type PetalMarginTraits = Pick<Form, "ruffle" | "crumple" | "roll" | "notch">;

/** The irregularities of one petal, limited to those that its grid can resolve. */
export interface PetalMargin extends PetalMarginTraits {
  readonly isFused: boolean;
  /** The number of ruffles across the tip. */
  readonly waveCount: number;
  readonly wavePhase: number;
  /** The number of creases from the midrib to an edge. */
  readonly creaseFrequency: number;
  /** The petal's position in the noise field. */
  readonly noiseX: number;
  readonly noiseY: number;
}

/** The irregularities of one rib, which is one column of a petal's grid. */
export interface PetalRibDeformation {
  /** 1 on a free petal. It falls to 0 at a seam, where two different petals must meet. */
  readonly freedom: number;
  /** The fraction of the rib's length that notches, scallops and tears remove. */
  readonly cutFraction: number;
  /** The further fraction that is removed between two teeth of a fringe. */
  readonly toothFraction: number;
  /** The depth of the pleat that runs to a notch, from 0 to 1. */
  readonly pleatDepth: number;
  /** The displacement by ruffles along the normal and across the petal, each from about -1 to 1. */
  readonly waveHeight: number;
  readonly waveSway: number;
  /** The angle through which the end of the rib rolls back. */
  readonly rollRadians: number;
}

/** A ruffle or a crease that spans fewer columns than this would show as a spike. */
const MIN_GRID_COLUMNS_PER_RUFFLE = 6;
const MIN_GRID_ROWS_PER_RUFFLE = 3.5;
const MAX_CREASE_FREQUENCY = 5.5;
/** Below this value of `crumple`, creases are too shallow to see and are not computed. */
const MIN_CRUMPLE_FOR_PETAL_CREASES = 0.2;
const MAX_PETAL_ROLL_RADIANS = 2.9;
/** Fractions of a petal's length, at the maximum of the corresponding note. */
const PETAL_NOTCH_DEPTH_FRACTION = 0.16;
const PETAL_SCALLOP_DEPTH_FRACTION = 0.035;
const PETAL_TEAR_DEPTH_FRACTION = 0.05;

/**
 * Describes the margin of one petal, whose width over its length is `widthRatio`. Petals with a
 * different `seed` have different creases.
 */
export function describePetalMargin(
  { columnCount, rowCount, isPointed }: FlatPetal,
  form: PetalMarginTraits,
  isFused: boolean,
  widthRatio: number,
  seed: number,
): PetalMargin {
  const isFine = columnCount > 3;
  const preferredWaveCount = (1.6 + 2.2 * form.ruffle) * (isFused ? 1 : clamp(widthRatio, 1, 2));
  const maxWaveCount = columnCount / MIN_GRID_COLUMNS_PER_RUFFLE;
  return {
    ruffle: isFine ? form.ruffle : 0,
    crumple: isFine ? form.crumple : 0,
    notch: columnCount > 5 && !isPointed ? form.notch : 0,
    roll: form.roll,
    isFused,
    // With a whole number of waves and no phase, the ruffles of fused petals meet at the seams.
    waveCount: Math.max(
      1,
      Math.min(
        Math.round(preferredWaveCount),
        Math.floor(isPointed ? rowCount / MIN_GRID_ROWS_PER_RUFFLE : maxWaveCount),
      ),
    ),
    wavePhase: isFused ? 0 : 2.4 * seed,
    creaseFrequency: Math.min(MAX_CREASE_FREQUENCY, maxWaveCount),
    noiseX: 7.31 * seed,
    noiseY: 12.77 * seed,
  };
}

export function computePetalRibDeformation(
  { ribs, columnCount, isPointed }: FlatPetal,
  margin: PetalMargin,
  column: number,
): PetalRibDeformation {
  const { ruffle, crumple, notch, roll, isFused, waveCount } = margin;
  const { lateralPosition: signedU, toothGap } = ribs[column];
  const freedom = isFused ? 1 - signedU * signedU : 1;
  const noiseX = margin.noiseX + 0.6 * margin.creaseFrequency * signedU;
  const noise = ruffle + crumple > 0 ? freedom * sampleNoise(noiseX, margin.noiseY) : 0;
  const phase = Math.PI * waveCount * signedU + margin.wavePhase + 1.3 * noise;
  const cos = ruffle > 0 ? Math.cos(phase) : 0;
  const sin = ruffle > 0 ? Math.sin(phase) : 0;
  const pleatDepth = notch > 0 ? notch * (1 - Math.abs(Math.cos(1.5 * Math.PI * signedU))) : 0;
  // A ruffled margin is also scalloped, so that its waves show in a frontal view.
  const scallop = PETAL_SCALLOP_DEPTH_FRACTION * ruffle * freedom * (1 + 0.8 * sin + 0.6 * cos);
  const tear = PETAL_TEAR_DEPTH_FRACTION * crumple * (1 + noise);
  return {
    freedom,
    cutFraction: isPointed ? 0 : PETAL_NOTCH_DEPTH_FRACTION * pleatDepth + scallop + tear,
    toothFraction: toothGap * clamp(1.2 / columnCount, 0.06, 0.11),
    pleatDepth,
    waveHeight: isPointed ? 0 : cos * (1 + 0.45 * noise),
    waveSway: !isFused && columnCount > 8 * waveCount ? 2 * sin * cos : 0,
    // The shoulders roll more than the middle, which leaves a point at the tip.
    rollRadians:
      MAX_PETAL_ROLL_RADIANS * roll * (0.55 + 0.45 * smoothstep(0, 0.55, Math.abs(signedU))),
  };
}

/** Returns the height of the ruffle in a petal's side edges at each row, from -1 to 1. */
export function computePetalSideRuffle(
  { rowFractions, isPointed }: FlatPetal,
  { ruffle, waveCount, wavePhase }: PetalMargin,
): number[] {
  // The ribs of a pointed petal converge, so its sides are all of its margin.
  const amplitude = ruffle === 0 ? 0 : isPointed ? 1.7 : 0.45;
  return rowFractions.map((fraction) =>
    amplitude === 0
      ? 0
      : amplitude * fraction * Math.sin((isPointed ? 6 : 4.5) * waveCount * fraction + wavePhase),
  );
}

/** Returns the displacement by creases at the length fraction `v` of a rib, from -1 to 1. */
export function sampleCrumple(
  { crumple, creaseFrequency, noiseX, noiseY }: PetalMargin,
  signedU: number,
  rowWidth: number,
  v: number,
): number {
  const warp = sampleNoise(noiseX + 1.2 * signedU * rowWidth, noiseY + 1.5 * v + 5);
  if (crumple < MIN_CRUMPLE_FOR_PETAL_CREASES) return 0.7 * crumple * v * warp;
  // Creases run along the ribs, so the noise has its higher frequency across them.
  const crease = sampleNoise(noiseX + creaseFrequency * signedU + v, noiseY + 3.5 * v + 11);
  return crumple * v * (0.7 * warp + 0.22 * rowWidth * crease);
}
