import { type Rgb, toLinearRgb } from "../math/colour.ts";
import type { FlowerPose } from "../morphology/flower-pose.ts";
import { hashToSignedUnit, JITTER_CHANNELS } from "../morphology/jitter.ts";
import { getMainRing, type Plant } from "../plant/plant.ts";

/** The largest change in pigment density, with no colour variation and for each unit of it. */
const BASE_PIGMENT_DENSITY_RANGE = 0.06;
const PIGMENT_RANGE_PER_COLOUR_VARIATION = 1.1;
const MAX_PIGMENT_DENSITY_RANGE = 0.45;
/** Keeps the shade of a channel that the pigment absorbs completely finite. */
const MIN_TRANSMITTANCE = 0.05;

/**
 * Returns a colour multiplier for the floret at each of `poses`. Florets differ in the density of
 * their pigment, singly and in patches, so some are paler and some deeper, but all keep their hue.
 */
export function computeFloretShades(plant: Plant, poses: readonly FlowerPose[]): Rgb[] {
  const { colour, colourVariation } = getMainRing(plant);
  const [red, green, blue] = toLinearRgb(colour).map((value) =>
    Math.log(Math.max(value, MIN_TRANSMITTANCE)),
  );
  const range = Math.min(
    BASE_PIGMENT_DENSITY_RANGE + PIGMENT_RANGE_PER_COLOUR_VARIATION * colourVariation,
    MAX_PIGMENT_DENSITY_RANGE,
  );
  return poses.map(({ origin: [x, y, z] }, index) => {
    const patchiness = Math.sin(7 * x + 4 * y) * Math.cos(6 * z - 5 * y);
    const density =
      range * (0.7 * hashToSignedUnit(index, JITTER_CHANNELS.floretShade) + 0.7 * patchiness);
    // The Beer–Lambert law: transmittance is exponential in density.
    return [Math.exp(density * red), Math.exp(density * green), Math.exp(density * blue)];
  });
}
