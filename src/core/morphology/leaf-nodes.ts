import { createArray } from "../math/array.ts";
import { GOLDEN_ANGLE, lerp } from "../math/scalar.ts";
import type { Form } from "../plant/traits.ts";
import { hashToSignedUnit, JITTER_CHANNELS } from "./jitter.ts";
import type { Bone } from "./skeleton.ts";

/** The point on the skeleton at which one leaf or bract is attached. */
export interface LeafNode {
  readonly bone: Bone;
  /** From 0 at the start of `bone` to 1 at its end. A basal leaf, which rises from the ground, has 0. */
  readonly lengthFraction: number;
  /** Multiplies `form.leafsize`. */
  readonly scale: number;
  /** The direction in which the leaf points, about the Y axis from +X toward +Z. */
  readonly yawRadians: number;
  /** From 0 for the uppermost or innermost leaf to 1 for the lowest or outermost. */
  readonly age: number;
}

/** With a lower `form.climb`, every leaf is basal. */
const MIN_CLIMB_FOR_STEM_LEAVES = 0.1;
/** Side branches bear leaves only when `form.climb` is at least this. */
const MIN_CLIMB_FOR_BRANCH_LEAVES = 0.5;
const MIN_LEAFY_BRANCH_LENGTH = 0.4;
/** The leaves for each unit of length on a side branch, relative to the main axis. */
const BRANCH_LEAF_DENSITY = 0.75;
/** Limits the leaves on all side branches of a stem, as a multiple of `form.leaves`. */
const MAX_BRANCH_LEAF_RATIO = 2;
/** Stem leaves above a full rosette are smaller by this fraction. */
const ROSETTE_SCALE_REDUCTION = 0.3;
const FULL_ROSETTE_LEAF_COUNT = 8;

function measureDistanceFromRoot({ parent, stalk }: Bone): number {
  return (parent ? measureDistanceFromRoot(parent) : 0) + stalk.length;
}

/** Finds the longest chain of bones from the root to a flower. */
function findMainAxis(bones: readonly Bone[]): { bones: Bone[]; length: number } {
  let farthestBone: Bone | null = null;
  let length = 0;
  for (const bone of bones) {
    const distance = measureDistanceFromRoot(bone);
    if (distance > length) {
      farthestBone = bone;
      length = distance;
    }
  }
  const axisBones: Bone[] = [];
  for (let bone = farthestBone; bone; bone = bone.parent) axisBones.push(bone);
  return { bones: axisBones.reverse(), length };
}

/** Returns the yaw of leaf `leafIndex` of a shoot: a spiral, decussate pairs or two ranks. */
function computeLeafYaw(
  form: Form,
  leafIndex: number,
  shootIndex: number,
  isPaired: boolean,
): number {
  const side = leafIndex % 2;
  const jitter = hashToSignedUnit(leafIndex + 41 * shootIndex, JITTER_CHANNELS.leafYaw);
  const phyllotaxisYaw = isPaired
    ? side * Math.PI + (Math.floor(leafIndex / 2) * Math.PI) / 2
    : leafIndex * GOLDEN_ANGLE;
  const freeYaw = 0.5 + 1.1 * shootIndex + phyllotaxisYaw + 0.3 * jitter;
  if (form.fan === 0) return freeYaw;
  const fanYaw = side * Math.PI + 0.3 * jitter;
  const yawOffset = Math.atan2(Math.sin(freeYaw - fanYaw), Math.cos(freeYaw - fanYaw));
  return fanYaw + (1 - form.fan) * yawOffset;
}

/** Returns the position of leaf `leafIndex` among `leafCount`, from 0 to 1 along its shoot. */
function computeLeafPositionOnShoot(form: Form, leafIndex: number, leafCount: number): number {
  const pairCentre = Math.min(2 * Math.floor(leafIndex / 2) + 0.5, leafCount - 1);
  return (lerp(leafIndex, pairCentre, form.opposite) + 0.7) / (leafCount + 0.2);
}

function hasOppositeLeaves(form: Form): boolean {
  return form.opposite >= 0.5;
}

/** Lists the leaves that rise from the ground, outermost first. The stems share them. */
function listBasalNodes(form: Form, roots: readonly Bone[], leafCount: number): LeafNode[] {
  return createArray(leafCount, (leafIndex) => {
    const age = 1 - (leafIndex + 0.5) / leafCount;
    return {
      bone: roots[leafIndex % roots.length],
      lengthFraction: 0,
      // The outermost leaves grew when the plant was small, and the innermost are still growing.
      scale: 1 - 0.8 * (age - 0.55) ** 2,
      yawRadians: computeLeafYaw(form, leafIndex, 0, false),
      age,
    };
  });
}

/** Lists the leaves up the main axis of one stem, in decreasing size, then those on its branches. */
function listStemNodes(form: Form, bones: readonly Bone[]): LeafNode[] {
  const { bones: axisBones, length: axisLength } = findMainAxis(bones);
  const { stemIndex } = bones[0];
  const baseScale =
    1 - ROSETTE_SCALE_REDUCTION * Math.min(form.rosette / FULL_ROSETTE_LEAF_COUNT, 1);
  // The opposite leaves of a shrub keep more of their size up to the flowers.
  const apexReduction = lerp(0.45, 0.25, form.opposite);
  const nodes: LeafNode[] = [];
  for (let leafIndex = 0; leafIndex < form.leaves; leafIndex++) {
    const shootFraction = computeLeafPositionOnShoot(form, leafIndex, form.leaves);
    const axisFraction = 0.015 + 0.92 * form.climb * shootFraction;
    let distance = axisFraction * axisLength;
    let boneIndex = 0;
    while (boneIndex < axisBones.length - 1 && distance > axisBones[boneIndex].stalk.length) {
      distance -= axisBones[boneIndex++].stalk.length;
    }
    const bone = axisBones[boneIndex];
    nodes.push({
      bone,
      lengthFraction: distance / bone.stalk.length,
      scale: baseScale * (1 - apexReduction * axisFraction ** 1.6),
      yawRadians: computeLeafYaw(form, leafIndex, stemIndex, hasOppositeLeaves(form)),
      age: 1 - shootFraction,
    });
  }
  if (form.climb < MIN_CLIMB_FOR_BRANCH_LEAVES) return nodes;

  const branches = bones.filter(
    (bone) => !axisBones.includes(bone) && bone.stalk.length > MIN_LEAFY_BRANCH_LENGTH,
  );
  const maxLeafCount = MAX_BRANCH_LEAF_RATIO * form.leaves;
  for (const [branchIndex, bone] of branches.slice(0, maxLeafCount).entries()) {
    const idealCount = (BRANCH_LEAF_DENSITY * form.leaves * bone.stalk.length) / axisLength;
    const leafCount = Math.max(1, Math.floor(Math.min(idealCount, maxLeafCount / branches.length)));
    for (let leafIndex = 0; leafIndex < leafCount; leafIndex++) {
      const shootFraction = computeLeafPositionOnShoot(form, leafIndex, leafCount);
      nodes.push({
        bone,
        lengthFraction: 0.85 * form.climb * shootFraction,
        scale: baseScale * lerp(0.78, 0.52, shootFraction),
        yawRadians: computeLeafYaw(
          form,
          leafIndex,
          stemIndex + branchIndex + 1,
          hasOppositeLeaves(form),
        ),
        age: 0.6 * (1 - shootFraction),
      });
    }
  }
  return nodes;
}

/** Lists the basal leaves, then the leaves of each stem. `bones` must be in preorder. */
export function computeLeafNodes(form: Form, bones: readonly Bone[]): LeafNode[] {
  const roots = bones.filter((bone) => !bone.parent);
  if (form.climb < MIN_CLIMB_FOR_STEM_LEAVES) {
    return listBasalNodes(form, roots, form.rosette + form.leaves);
  }
  const nodes = listBasalNodes(form, roots, form.rosette);
  for (const { stemIndex } of roots) {
    nodes.push(
      ...listStemNodes(
        form,
        bones.filter((bone) => bone.stemIndex === stemIndex),
      ),
    );
  }
  return nodes;
}
