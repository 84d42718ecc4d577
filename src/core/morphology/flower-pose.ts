import {
  addScaledVectors,
  cross,
  dot,
  normalise,
  rotateToward,
  type Vec3,
} from "../math/vector.ts";
import type { Plant } from "../plant/plant.ts";
import { createFrameFromYAxis, type Frame } from "./frame.ts";
import { hashToSignedUnit, JITTER_CHANNELS } from "./jitter.ts";

/** A flower's transform: `origin` ends its pedicel, +Y is the way it faces, and +Z is dorsal. */
export type FlowerPose = Frame;

export const UP: Vec3 = [0, 1, 0];
/** Up, biased to the back so that a flower that faces straight up or down has a dorsal side too. */
const DORSAL_REFERENCE: Vec3 = normalise([1e-3, 1, -0.03]);
const MAX_BILATERAL_ROLL_RADIANS = 0.26;

/** Creates the pose of a flower that faces along the unit vector `axis`, with its dorsal side up. */
export function createFlowerPose(
  plant: Plant,
  origin: Vec3,
  axis: Vec3,
  scale: number,
  jitterIndex: number,
): FlowerPose {
  const dorsal = normalise(
    addScaledVectors(DORSAL_REFERENCE, 1, axis, -dot(DORSAL_REFERENCE, axis)),
  );
  // Radial flowers are rolled freely, so that copies of one flower do not look identical.
  const isFree = plant.symmetry === "radial" && jitterIndex > 0;
  const maxRoll = isFree ? Math.PI : MAX_BILATERAL_ROLL_RADIANS;
  const roll = maxRoll * hashToSignedUnit(jitterIndex, JITTER_CHANNELS.flowerRoll);
  return createFrameFromYAxis(axis, rotateToward(cross(axis, dorsal), dorsal, roll), origin, scale);
}
