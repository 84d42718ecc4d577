import { type Rgb, shiftShade } from "../math/colour.ts";
import type { RandomSource } from "../math/rng.ts";
import { clamp, roundToThousandths } from "../math/scalar.ts";
import type { NumericTrait } from "../plant/traits.ts";

/** An occasional larger step gives the noise a heavy tail, so siblings differ visibly. */
const NOISE_OUTLIER_PROBABILITY = 0.04;
const NOISE_OUTLIER_SCALE = 4;

/** A note changes in one child of three, with three times the variance, so strings stay short. */
const NOTE_CHANGE_PROBABILITY = 1 / 3;
const NOTE_DEVIATION_SCALE = Math.sqrt(3);

/**
 * Large mutations affect about one note in each child. The ordinary noise of a curl or a tint is
 * too small to see, so without them selection would have no visible variation to act on.
 */
const LARGE_MUTATION_PROBABILITY = 0.08;
/** The standard deviation of a large mutation, as a fraction of the trait's `typicalRange`. */
const LARGE_MUTATION_DEVIATION = 0.35;

/** The probabilities that a sparse note leaves its default and returns to it, at the default noise. */
const SPARSE_NOTE_GAIN_PROBABILITY = 0.01;
const SPARSE_NOTE_LOSS_PROBABILITY = 0.02;

const SHADE_CHANGE_PROBABILITY = 0.4;
const SHADE_OUTLIER_PROBABILITY = 0.3;

/** In standard deviations. The best of 12 children is at 1.6, so selection overcomes the bias. */
const MEAN_REVERSION_BIAS = 0.3;
const MAX_MEAN_REVERSION_BIAS = 0.9;

/** A trait with relative noise is divided by at most this in one generation, at any noise. */
const MAX_TRAIT_SHRINK_PER_GENERATION = 1.5;

export interface NoiseContext {
  readonly rng: RandomSource;
  /** Scales every deviation: 1 at the default `rules.noise`, 0 for no noise. */
  readonly strength: number;
}

/** Returns the rounding steps per unit, so that a value has no decimal finer than `deviation`. */
function getRoundingStepsPerUnit(deviation: number): number {
  return deviation >= 1 ? 1 : deviation >= 0.1 ? 10 : deviation >= 0.01 ? 100 : 1000;
}

/**
 * Returns the mean of the noise, in standard deviations. Below its typical range, a size or a count
 * is biased more the smaller it is, so that drift alone gives no dwarf, bald or leafless line.
 */
function getNoiseBias(effectiveValue: number, trait: NumericTrait): number {
  const { typicalRange, noise, isInteger } = trait;
  if (effectiveValue > typicalRange[1]) return -MEAN_REVERSION_BIAS;
  if (effectiveValue >= typicalRange[0]) return 0;
  if (!("relative" in noise || isInteger)) return MEAN_REVERSION_BIAS;
  const shortfallRatio = typicalRange[0] / effectiveValue;
  return Math.min(MEAN_REVERSION_BIAS * shortfallRatio * shortfallRatio, MAX_MEAN_REVERSION_BIAS);
}

/**
 * Adds noise to `value`, biased toward `trait.typicalRange` if `effectiveValue` is outside it.
 * `effectiveValue` differs from `value` for a trait whose typical size depends on other traits.
 */
export function perturbTrait(
  value: number,
  trait: NumericTrait,
  { rng, strength }: NoiseContext,
  effectiveValue: number = value,
  deviationScale: number = 1,
): number {
  if (strength === 0) return value;
  const { noise, min, max, isInteger } = trait;
  const isRelative = "relative" in noise;
  // Without the lower bound, relative noise could never change a value of 0.
  const baseDeviation = isRelative
    ? noise.relative * Math.max(value, min || max / 100)
    : noise.absolute;
  const deviation = baseDeviation * strength * deviationScale;
  const sample = rng.normal() * (rng.chance(NOISE_OUTLIER_PROBABILITY) ? NOISE_OUTLIER_SCALE : 1);
  const perturbedValue = value + deviation * (getNoiseBias(effectiveValue, trait) + sample);
  const stepsPerUnit = isInteger ? 1 : getRoundingStepsPerUnit(deviation);
  // Stochastic rounding preserves the mean, so small counts can still change.
  const roundedValue = Math.floor(perturbedValue * stepsPerUnit + rng.next()) / stepsPerUnit;
  const shrinkLimit = isInteger
    ? Math.round(value / MAX_TRAIT_SHRINK_PER_GENERATION)
    : value / MAX_TRAIT_SHRINK_PER_GENERATION;
  return roundToThousandths(
    clamp(roundedValue, isRelative ? Math.max(min, shrinkLimit) : min, max),
  );
}

/** The result is clamped to `trait.typicalRange`, widened to include `value`. */
function applyLargeMutation(value: number, trait: NumericTrait, noise: NoiseContext): number {
  const [min, max] = trait.typicalRange;
  const offset = LARGE_MUTATION_DEVIATION * (max - min) * noise.strength * noise.rng.normal();
  const stepsPerUnit = trait.isInteger || max - min > 10 ? 1 : 100;
  const mutatedValue = Math.round((value + offset) * stepsPerUnit) / stepsPerUnit;
  return roundToThousandths(clamp(mutatedValue, Math.min(min, value), Math.max(max, value)));
}

/** Like `perturbTrait`, but usually returns `value` and occasionally applies a large mutation. */
export function perturbNote(
  value: number,
  trait: NumericTrait,
  noise: NoiseContext,
  effectiveValue: number,
): number {
  const { rng, strength } = noise;
  if (strength > 0 && "absolute" in trait.noise && rng.chance(LARGE_MUTATION_PROBABILITY)) {
    return applyLargeMutation(value, trait, noise);
  }
  if (!rng.chance(NOTE_CHANGE_PROBABILITY)) return value;
  return perturbTrait(value, trait, noise, effectiveValue, NOTE_DEVIATION_SCALE);
}

/**
 * Like `perturbNote`, for a feature that most plants lack. Only a rare large mutation moves it off
 * `defaultValue`, and it can revert, so an unselected line does not collect every such note.
 */
export function perturbSparseNote(
  value: number,
  trait: NumericTrait & { readonly defaultValue: number },
  noise: NoiseContext,
): number {
  const { rng, strength } = noise;
  if (value === trait.defaultValue) {
    const isGained = rng.chance(SPARSE_NOTE_GAIN_PROBABILITY * strength);
    return isGained ? applyLargeMutation(value, trait, noise) : value;
  }
  if (rng.chance(SPARSE_NOTE_LOSS_PROBABILITY * strength)) return trait.defaultValue;
  return perturbNote(value, trait, noise, value);
}

/** Shifts `colour` within its family, with probability `SHADE_CHANGE_PROBABILITY`. */
export function perturbShade(colour: Rgb, { rng, strength }: NoiseContext): Rgb {
  if (strength === 0 || !rng.chance(SHADE_CHANGE_PROBABILITY)) return colour;
  const scale = strength * (rng.chance(SHADE_OUTLIER_PROBABILITY) ? NOISE_OUTLIER_SCALE : 1);
  const sampleOffset = (deviation: number): number => deviation * scale * rng.normal();
  return shiftShade(colour, [sampleOffset(3), sampleOffset(0.025), sampleOffset(0.015)], 2);
}
