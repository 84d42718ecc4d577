import { GOLDEN_ANGLE, lerp, TAU } from "../math/scalar.ts";
import { rotateToward } from "../math/vector.ts";
import type { Plant } from "../plant/plant.ts";
import type { Whorl } from "./corolla.ts";
import {
  createFrameFromYAxis,
  createFrameFromYawPitch,
  type Frame,
  ORIGIN,
  rollFrame,
} from "./frame.ts";
import { hashToSignedUnit, JITTER_CHANNELS } from "./jitter.ts";
import type { PetalLayout } from "./petal-layout.ts";

/** Returns the frame of a petal on a pompon, after `firstIndex` petals in the inner whorls. */
export function computePomponPetalFrame(
  { ring }: Whorl,
  [zoneStart, zoneEnd]: readonly [number, number],
  petalIndex: number,
  petalCount: number,
  firstIndex: number,
): Frame {
  const scaleJitter = hashToSignedUnit(firstIndex + petalIndex, JITTER_CHANNELS.petalScale);
  const areaFraction = lerp(zoneStart, zoneEnd, (petalIndex + 0.5) / petalCount);
  const yaw = (firstIndex + petalIndex) * GOLDEN_ANGLE;
  const pitch = Math.asin(lerp(1, -0.72, areaFraction)) - 0.1;
  const scale = lerp(0.82, 1, Math.min(1, 3 * areaFraction)) * (0.8 + 0.02 * scaleJitter);
  return createFrameFromYawPitch(yaw, pitch, [0, 0.2 * ring.size, 0], scale);
}

/** Returns the frame of a petal at `yaw`, displaced in proportion to `jitterAmount`. */
export function computeJitteredPetalFrame(
  yaw: number,
  petalCount: number,
  jitterIndex: number,
  jitterAmount: number,
): Frame {
  if (jitterAmount === 0) return createFrameFromYawPitch(yaw, 0, ORIGIN, 1);
  const getJitter = (channel: number): number =>
    jitterAmount * hashToSignedUnit(jitterIndex, channel);
  const frame = createFrameFromYawPitch(
    yaw + (0.09 * TAU * getJitter(JITTER_CHANNELS.petalYaw)) / Math.max(petalCount, 6),
    0.06 * getJitter(JITTER_CHANNELS.petalPitch),
    ORIGIN,
    1 + 0.045 * getJitter(JITTER_CHANNELS.petalScale),
  );
  return rollFrame(frame, 0.07 * getJitter(JITTER_CHANNELS.petalTwist));
}

/** Shows zygomorphy in a whorl whose petals share one grid, by enlarging them toward the lip. */
export function scaleTowardLip({ symmetry, form }: Plant, frame: Frame): Frame {
  if (symmetry === "radial") return frame;
  const lipAlignment = (symmetry === "keeled" ? 1 : -1) * frame.xAxis[2];
  const { xAxis, yAxis, zAxis, origin } = frame;
  const scale = frame.scale * (0.9 + (0.15 + 0.3 * form.lip) * lipAlignment);
  return { xAxis, yAxis, zAxis, origin, scale };
}

/** Returns the frame of a petal that has its own layout. */
export function computePetalFrameFromLayout({ yaw, declination = 0 }: PetalLayout): Frame {
  const yAxis = rotateToward([0, 1, 0], [0, 0, -1], declination);
  const dorsalAxis = rotateToward([0, 0, 1], [0, 1, 0], declination);
  return createFrameFromYAxis(yAxis, rotateToward([1, 0, 0], dorsalAxis, yaw), ORIGIN, 1);
}
