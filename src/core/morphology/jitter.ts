import { hashUint32 } from "../math/rng.ts";

/** One hash channel for each jittered property. Changing a number changes every mesh. */
export const JITTER_CHANNELS = {
  flowerTilt: 1,
  flowerRoll: 2,
  flowerScale: 3,
  leafScale: 4,
  leafPitch: 5,
  leafTintWeight: 6,
  petalTint: 7,
  petalScale: 8,
  petalYaw: 9,
  petalPitch: 10,
  petalTintWeight: 11,
  stamenScale: 12,
  stamenPitch: 13,
  floretAge: 60,
  floretDepth: 61,
  floretYaw: 62,
  floretShade: 63,
  stemLength: 64,
  stemYaw: 65,
  petalTwist: 40,
  leafYaw: 80,
  leafRoll: 81,
  leafVariant: 82,
  leafBrightness: 83,
  leafletPose: 84,
  thorn: 85,
} as const;

/**
 * Hashes two integers to a number in [-1, 1). Jitter comes from this hash instead of a random
 * stream, so that a plant string always gives the same geometry.
 */
export function hashToSignedUnit(index: number, channel: number): number {
  return hashUint32(index * 31 + channel * 7919 + 1) / 2 ** 31;
}
