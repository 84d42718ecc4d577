import { GOLDEN_ANGLE, RADIANS_PER_DEGREE, TAU } from "../math/scalar.ts";
import { addScaledVectors, cross, rotateToward, type Vec3 } from "../math/vector.ts";
import type { Plant, Stalk } from "../plant/plant.ts";
import { countShownParts } from "../plant/shown-parts.ts";
import { STALK_TRAITS } from "../plant/traits.ts";
import { hashToSignedUnit, JITTER_CHANNELS } from "./jitter.ts";

/** A position and orientation on a stem's centre line. */
export interface StemPose {
  readonly position: Vec3;
  /** The unit direction of growth. */
  readonly tangent: Vec3;
  /** The unit vector perpendicular to `tangent` toward which a positive curve bends. */
  readonly normal: Vec3;
}

/** One stalk segment, positioned in space as a circular arc. */
export interface Bone {
  readonly stalk: Stalk;
  /** Null for the root segment of each stem. */
  readonly parent: Bone | null;
  /** Which of the stems from the plant's base the bone belongs to. */
  readonly stemIndex: number;
  /** The pose that `stalk.angle` is measured from. */
  readonly base: StemPose;
  readonly start: StemPose;
  readonly end: StemPose;
}

/** The pose at which the root segment leaves the ground. */
export const ROOT_POSE: StemPose = { position: [0, 0, 0], tangent: [0, 1, 0], normal: [1, 0, 0] };

/** The height that a segment's end stays above, unless the segment starts lower. */
const STEM_GROUND_CLEARANCE = 0.4;
/** The multiples of a segment's angle and curve that are tried in turn. */
const GROUND_AVOIDANCE_BEND_SCALES = [1, 0.75, 0.5, 0.25, 0, -0.5, -1];

/** Returns the pose at the end of a circular arc that starts at `start`. */
export function advanceAlongArc(start: StemPose, length: number, bendRadians: number): StemPose {
  const { position, tangent, normal } = start;
  if (bendRadians === 0) {
    return { position: addScaledVectors(position, 1, tangent, length), tangent, normal };
  }
  const cosHalfBend = Math.cos(bendRadians / 2);
  const sinHalfBend = Math.sin(bendRadians / 2);
  const chordLength = (2 * length * sinHalfBend) / bendRadians;
  const advance = chordLength * cosHalfBend;
  const deflection = chordLength * sinHalfBend;
  const cosBend = 1 - 2 * sinHalfBend * sinHalfBend;
  const sinBend = 2 * sinHalfBend * cosHalfBend;
  return {
    position: [
      position[0] + tangent[0] * advance + normal[0] * deflection,
      position[1] + tangent[1] * advance + normal[1] * deflection,
      position[2] + tangent[2] * advance + normal[2] * deflection,
    ],
    tangent: addScaledVectors(tangent, cosBend, normal, sinBend),
    normal: addScaledVectors(normal, cosBend, tangent, -sinBend),
  };
}

/** Whether `bone` has no branches, and so bears a flower. */
export function isTerminalBone(bone: Bone): boolean {
  return bone.stalk.branches.length === 0;
}

/** Returns the pose at which stem `stemIndex` of a clump of `stemCount` leaves the ground. */
function computeClumpStemBasePose(
  { stalk, form }: Plant,
  stemIndex: number,
  stemCount: number,
): StemPose {
  if (stemIndex === 0) return ROOT_POSE;
  const yaw =
    stemIndex * GOLDEN_ANGLE + 0.25 * hashToSignedUnit(stemIndex, JITTER_CHANNELS.stemYaw);
  const outward: Vec3 = [Math.cos(yaw), 0, Math.sin(yaw)];
  // Vogel's spiral gives each stem an equal share of the ground and of the space above it.
  const position = addScaledVectors(
    ROOT_POSE.position,
    1,
    outward,
    1.3 * stalk.width * Math.sqrt(stemIndex),
  );
  const leanRadians = form.splay * RADIANS_PER_DEGREE * Math.sqrt(stemIndex / (stemCount - 1));
  return advanceAlongArc({ position, tangent: ROOT_POSE.tangent, normal: outward }, 0, leanRadians);
}

/** Returns `stalk` as it grows from `base`. */
type StalkAdjustment = (stalk: Stalk, base: StemPose) => Stalk;

function computeSegmentPoses(
  { angle, length, curve }: Stalk,
  base: StemPose,
): [StemPose, StemPose] {
  const start = advanceAlongArc(base, 0, angle * RADIANS_PER_DEGREE);
  return [start, advanceAlongArc(start, length, curve * RADIANS_PER_DEGREE)];
}

/** Gravitropism: a segment that would end near or under the ground bends less, or else is shorter. */
function avoidGround(stalk: Stalk, base: StemPose): Stalk {
  const baseHeight = base.position[1];
  const minHeight = Math.min(STEM_GROUND_CLEARANCE, baseHeight);
  if (baseHeight - stalk.length >= minHeight) return stalk;
  for (const bendScale of GROUND_AVOIDANCE_BEND_SCALES) {
    const { angle, curve } = stalk;
    const bent =
      bendScale === 1 ? stalk : { ...stalk, angle: angle * bendScale, curve: curve * bendScale };
    if (computeSegmentPoses(bent, base)[1].position[1] >= minHeight) return bent;
  }
  return { ...stalk, length: Math.max(baseHeight - minHeight, STALK_TRAITS.length.min) };
}

function listBones(plant: Plant, adjustStalk: StalkAdjustment): Bone[] {
  const bones: Bone[] = [];
  const addSubtree = (
    written: Stalk,
    base: StemPose,
    parent: Bone | null,
    stemIndex: number,
  ): void => {
    const lengthScale = 0.86 + 0.13 * hashToSignedUnit(stemIndex, JITTER_CHANNELS.stemLength);
    const scaled = stemIndex === 0 ? written : { ...written, length: written.length * lengthScale };
    const stalk = adjustStalk(scaled, base);
    const { 0: start, 1: end } = computeSegmentPoses(stalk, base);
    const bone = { stalk, parent, stemIndex, base, start, end };
    bones.push(bone);
    // The first fork lies in the root's plane. Each later fork is rolled by `form.twist`.
    const rollRadians = parent ? plant.form.twist * RADIANS_PER_DEGREE : 0;
    const normal = rotateToward(end.normal, cross(end.normal, end.tangent), rollRadians);
    const forkPose = { position: end.position, tangent: end.tangent, normal };
    for (const branch of stalk.branches) if (branch) addSubtree(branch, forkPose, bone, stemIndex);
  };
  const stemCount = plant.form.stems > 1 ? countShownParts(plant).stemCount : 1;
  for (let stemIndex = 0; stemIndex < stemCount; stemIndex++) {
    addSubtree(plant.stalk, computeClumpStemBasePose(plant, stemIndex, stemCount), null, stemIndex);
  }
  return bones;
}

/**
 * Lists one bone for each stalk segment of each stem, in preorder. Y is up, and the first stem's
 * root bends toward +X. The other stems are shorter copies that lean and bend outward.
 */
export function buildSkeleton(plant: Plant): Bone[] {
  return listBones(plant, avoidGround);
}

/** Returns the maximum Y coordinate of the stalk as written, in string units. */
export function computeStalkHeight(plant: Plant): number {
  let height = 0;
  for (const { stalk, start, end } of listBones(plant, (written) => written)) {
    height = Math.max(height, end.position[1]);
    // An arc can have its maximum between its ends, where the tangent is horizontal.
    const bendRadians = stalk.curve * RADIANS_PER_DEGREE;
    const apexAngle = Math.atan2(start.tangent[1], -Math.sign(bendRadians) * start.normal[1]);
    const apexFraction = (apexAngle < 0 ? apexAngle + TAU : apexAngle) / Math.abs(bendRadians);
    if (apexFraction < 1) {
      const apex = advanceAlongArc(start, stalk.length * apexFraction, bendRadians * apexFraction);
      height = Math.max(height, apex.position[1]);
    }
  }
  return height;
}
