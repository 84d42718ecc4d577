import { lerp, roundToThousandths } from "../../../core/math/scalar.ts";
import type { NumericTrait } from "../../../core/plant/traits.ts";

const DEFAULT_SLIDER_INTERVAL_COUNT = 200;
/** A trait with a wider range than this gets only integer stops. */
const MAX_RANGE_FOR_FRACTIONAL_SLIDER = 20;
/** Concentrates the stops of a size at its low end, where most plants are. */
const SIZE_SLIDER_CURVE_EXPONENT = 2.5;

/** Returns the distinct values that the slider of `trait` can take, in ascending order. */
export function computeSliderStops({ min, max, isInteger, noise }: NumericTrait): number[] {
  const isSize = "relative" in noise;
  const hasIntegerStops = isInteger || max - min > MAX_RANGE_FOR_FRACTIONAL_SLIDER;
  const intervalCount = hasIntegerStops && !isSize ? max - min : DEFAULT_SLIDER_INTERVAL_COUNT;
  const stops = Array.from({ length: intervalCount + 1 }, (_, index) => {
    const value = lerp(
      min,
      max,
      (index / intervalCount) ** (isSize ? SIZE_SLIDER_CURVE_EXPONENT : 1),
    );
    return hasIntegerStops ? Math.round(value) : roundToThousandths(value);
  });
  return [...new Set(stops)];
}
