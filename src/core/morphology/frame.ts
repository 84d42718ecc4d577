import { addScaledVectors, cross, normalise, rotateToward, type Vec3 } from "../math/vector.ts";

/** A similarity transform: right-handed orthonormal axes, an origin and a uniform scale. */
export interface Frame {
  readonly xAxis: Vec3;
  readonly yAxis: Vec3;
  readonly zAxis: Vec3;
  readonly origin: Vec3;
  readonly scale: number;
}

export const ORIGIN: Vec3 = [0, 0, 0];

/** Rotates +X toward +Y by `pitchRadians`, then about Y toward +Z by `yawRadians`. */
export function createFrameFromYawPitch(
  yawRadians: number,
  pitchRadians: number,
  origin: Vec3,
  scale: number,
): Frame {
  const cosYaw = Math.cos(yawRadians);
  const sinYaw = Math.sin(yawRadians);
  const cosPitch = Math.cos(pitchRadians);
  const sinPitch = Math.sin(pitchRadians);
  return {
    xAxis: [cosPitch * cosYaw, sinPitch, cosPitch * sinYaw],
    yAxis: [-sinPitch * cosYaw, cosPitch, -sinPitch * sinYaw],
    zAxis: [-sinYaw, 0, cosYaw],
    origin,
    scale,
  };
}

/** Turns `frame` about its own X axis, from Y toward Z. */
export function rollFrame({ xAxis, yAxis, zAxis, origin, scale }: Frame, radians: number): Frame {
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  return {
    xAxis,
    yAxis: addScaledVectors(yAxis, cos, zAxis, sin),
    zAxis: addScaledVectors(zAxis, cos, yAxis, -sin),
    origin,
    scale,
  };
}

/** Creates a frame with the unit vector `yAxis`. Its X axis is `xReference`, orthonormalised. */
export function createFrameFromYAxis(
  yAxis: Vec3,
  xReference: Vec3,
  origin: Vec3,
  scale: number,
): Frame {
  const zAxis = normalise(cross(xReference, yAxis));
  return { xAxis: cross(yAxis, zAxis), yAxis, zAxis, origin, scale };
}

/** Moves `frame` along its own Y axis by `distance`, in the frame's local units. */
export function translateAlongYAxis(frame: Frame, distance: number): Frame {
  const { xAxis, yAxis, zAxis, scale } = frame;
  const origin = addScaledVectors(frame.origin, 1, yAxis, distance * scale);
  return { xAxis, yAxis, zAxis, origin, scale };
}

/** Returns the position of the point `local` of `frame`, in the coordinates of its parent. */
export function transformPoint({ xAxis, yAxis, zAxis, origin, scale }: Frame, local: Vec3): Vec3 {
  const { 0: x, 1: y, 2: z } = local;
  return [
    origin[0] + scale * (xAxis[0] * x + yAxis[0] * y + zAxis[0] * z),
    origin[1] + scale * (xAxis[1] * x + yAxis[1] * y + zAxis[1] * z),
    origin[2] + scale * (xAxis[2] * x + yAxis[2] * y + zAxis[2] * z),
  ];
}

/** Turns `frame` about its own axes: X toward Z, then X toward Y, then Y toward Z. */
export function turnFrame(frame: Frame, yaw: number, pitch: number, roll: number): Frame {
  const turnedX = rotateToward(frame.xAxis, frame.zAxis, yaw);
  const xAxis = rotateToward(turnedX, frame.yAxis, pitch);
  const pitchedY = rotateToward(frame.yAxis, turnedX, -pitch);
  const yAxis = rotateToward(pitchedY, cross(xAxis, pitchedY), roll);
  return { xAxis, yAxis, zAxis: cross(xAxis, yAxis), origin: frame.origin, scale: frame.scale };
}

export const IDENTITY_FRAME: Frame = createFrameFromYawPitch(0, 0, ORIGIN, 1);
