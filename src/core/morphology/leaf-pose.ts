import { clamp, lerp } from "../math/scalar.ts";
import { addScaledVectors, computeSquaredDistance, dot, type Vec3 } from "../math/vector.ts";
import type { Form } from "../plant/traits.ts";
import { createFrameFromYawPitch, type Frame, rollFrame, transformPoint } from "./frame.ts";
import type { Sphere } from "./head-overlap.ts";
import { hashToSignedUnit, JITTER_CHANNELS } from "./jitter.ts";
import { LEAF_VARIANT_COUNT } from "./leaf-layout.ts";
import type { LeafNode } from "./leaf-nodes.ts";
import type { StemPose } from "./skeleton.ts";

/** The gap between collision points and the ground, in leaf lengths. It allows for waves and folds. */
const LEAF_GROUND_CLEARANCE = 0.04;
/** Changes of pose that are tried in turn, until a leaf is clear of every flower head. */
const LEAF_COLLISION_AVOIDANCE_STEPS: readonly (readonly [
  yaw: number,
  pitch: number,
  scale: number,
])[] = [
  [0, 0, 1],
  [0, -0.25, 1],
  [0.9, -0.15, 0.95],
  [-0.9, -0.15, 0.95],
  [0, -0.55, 0.85],
  [Math.PI, -0.3, 0.85],
  [0, -0.6, 0.6],
  [Math.PI, -0.6, 0.45],
];

/**
 * Selects the variant for the leaf at `nodeIndex`, from the middle `variantCount` of them. Older
 * leaves tend to have the later variants.
 */
export function selectLeafVariant(
  { age }: LeafNode,
  nodeIndex: number,
  variantCount: number,
): number {
  const firstIndex = Math.floor((LEAF_VARIANT_COUNT - variantCount) / 2);
  const jitter = 1.2 * hashToSignedUnit(nodeIndex, JITTER_CHANNELS.leafVariant);
  return clamp(
    Math.floor(age * LEAF_VARIANT_COUNT + jitter),
    firstIndex,
    firstIndex + variantCount - 1,
  );
}

/**
 * Returns the smallest pitch that keeps `collisionPoints` above the ground, which is -Infinity if they cannot
 * reach it. `nodeHeight` is the height of the leaf's base, in leaf lengths.
 */
function computeMinPitch(
  collisionPoints: readonly Vec3[],
  nodeHeight: number,
  roll: number,
): number {
  const depth = nodeHeight - LEAF_GROUND_CLEARANCE;
  let minPitch = -Infinity;
  const cosRoll = Math.cos(roll);
  const sinRoll = Math.sin(roll);
  for (const probe of collisionPoints) {
    const x = probe[0];
    const y = probe[1] * cosRoll - probe[2] * sinRoll;
    const distance = Math.sqrt(x * x + y * y);
    if (distance <= Math.abs(depth)) continue;
    minPitch = Math.max(minPitch, -Math.asin(depth / distance) - Math.atan2(y, x));
  }
  return minPitch;
}

/** Whether `point` is inside a sphere whose radius is increased by `margin`. */
function isInsideSphere(point: Vec3, { centre, radius }: Sphere, margin = 0): boolean {
  return computeSquaredDistance(point, centre) < (radius + margin) * (radius + margin);
}

/**
 * Returns the frame of the leaf at `node`, above the ground and outside `obstacles`, or null if there
 * is no such frame. `stemPose` is the stem's at the node, and `collisionPoints` are in the leaf's own units.
 */
export function computeLeafFrame(
  form: Form,
  node: LeafNode,
  nodeIndex: number,
  stemPose: StemPose,
  collisionPoints: readonly Vec3[],
  obstacles: readonly Sphere[],
): Frame | null {
  const getJitter = (channel: number): number => hashToSignedUnit(nodeIndex, channel);
  const { position, tangent } = stemPose;
  const isBasal = node.lengthFraction === 0;
  const fullScale = form.leafsize * node.scale * (1 + 0.13 * getJitter(JITTER_CHANNELS.leafScale));
  const cosYaw = Math.cos(node.yawRadians);
  const sinYaw = Math.sin(node.yawRadians);
  // The yaw is biased toward the stem's tilt, which points away from the rest of the plant.
  const tiltWeight = isBasal ? 0 : 0.55;
  const baseYaw = Math.atan2(sinYaw + tiltWeight * tangent[2], cosYaw + tiltWeight * tangent[0]);
  const agePitch = isBasal
    ? lerp(0.12 + 0.3 * form.droop, -lerp(0.2, 0.55, form.droop), node.age)
    : lerp(0.12, -0.15, node.age);
  // A leaf keeps part of its angle to a leaning stem, so it is lower on the stem's underside.
  const leanPitch = isBasal
    ? 0
    : -0.45 * (tangent[0] * Math.cos(baseYaw) + tangent[2] * Math.sin(baseYaw));
  const basePitch =
    agePitch + leanPitch + (isBasal ? 0.09 : 0.18) * getJitter(JITTER_CHANNELS.leafPitch);
  // The younger leaves of a rosette rest on the older ones instead of on the ground.
  const stackingPitch = isBasal ? 0.55 * (1 - node.age) : 0;
  const roll = (isBasal ? 0.15 : 0.4) * (1 - form.fan) * getJitter(JITTER_CHANNELS.leafRoll);
  // Older basal leaves sheathe the younger ones, so they leave the ground farther from the stem.
  const baseOffset = isBasal ? lerp(0.2, 1, node.age) * node.bone.stalk.width : 0;
  const origin = addScaledVectors(position, 1, [cosYaw, 0, sinYaw], baseOffset);

  let reach = 0;
  for (const probe of collisionPoints) reach = Math.max(reach, dot(probe, probe));
  reach = fullScale * Math.sqrt(reach);
  const nearObstacles = obstacles.filter((sphere) => isInsideSphere(origin, sphere, reach));
  for (const { 0: yawOffset, 1: pitchOffset, 2: scaleFactor } of LEAF_COLLISION_AVOIDANCE_STEPS) {
    const scale = fullScale * scaleFactor;
    const nodeHeight = Math.max(origin[1], 0) / scale;
    const canReachGround = origin[1] < reach + LEAF_GROUND_CLEARANCE * fullScale;
    const minPitch = canReachGround
      ? computeMinPitch(collisionPoints, nodeHeight, roll) + stackingPitch
      : -Infinity;
    const pitch = Math.max(basePitch + pitchOffset, minPitch);
    const frame = rollFrame(
      createFrameFromYawPitch(baseYaw + yawOffset, pitch, origin, scale),
      roll,
    );
    const isObstructed = nearObstacles.some((sphere) =>
      collisionPoints.some((probe) => isInsideSphere(transformPoint(frame, probe), sphere)),
    );
    if (!isObstructed) return frame;
  }
  return null;
}
