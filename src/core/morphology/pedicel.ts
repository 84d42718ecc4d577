import { clamp, RADIANS_PER_DEGREE, smoothstep } from "../math/scalar.ts";
import { addScaledVectors, dot, normalise, rotateToward, type Vec3 } from "../math/vector.ts";
import type { Head, Plant } from "../plant/plant.ts";
import type { ClusterShape } from "./cluster-shape.ts";
import { UP } from "./flower-pose.ts";
import { hashToSignedUnit, JITTER_CHANNELS } from "./jitter.ts";
import { advanceAlongArc, type Bone, type StemPose } from "./skeleton.ts";

/** The circular arc that joins a head to a bone, and tilts the head outward and toward +Z. */
export interface Pedicel {
  /** The terminal bone that the pedicel extends. */
  readonly bone: Bone;
  readonly start: StemPose;
  readonly end: StemPose;
  readonly length: number;
  readonly bendRadians: number;
  readonly radius: number;
}

/** The tilt from vertical that a head allele adds to `form.nod`. */
const NOD_DEGREES_BY_HEAD: Partial<Record<Head, number>> = { bell: 125, trumpet: 35 };
const MAX_NOD_DEGREES = 170;
const MAX_HEAD_TILT_RADIANS = 3;
const MAX_RACHIS_TILT_RADIANS = 0.9;
/** Turns heads toward +Z, the plant's front. */
const HEAD_FRONT_FACING_BIAS = 0.45;

/** Returns the unit axis that the head at `bone` has if it is unobstructed. */
export function computeUnobstructedHeadAxis(
  plant: Plant,
  shape: ClusterShape | null,
  bone: Bone,
  headIndex: number,
): Vec3 {
  const { position, tangent } = bone.end;
  const outwardDirection = normalise([
    tangent[0] + 0.3 * position[0] + 1e-6,
    0,
    tangent[2] + 0.3 * position[2] + (shape?.isElongated ? 0 : HEAD_FRONT_FACING_BIAS),
  ]);
  // Phototropism: a head keeps only part of its branch's tilt.
  const stemTilt = Math.acos(clamp(tangent[1], -1, 1));
  if (shape?.isElongated) {
    return rotateToward(UP, outwardDirection, Math.min(0.75 * stemTilt, MAX_RACHIS_TILT_RADIANS));
  }
  const nodDegrees = shape
    ? Math.min(plant.form.nod, 80) / 2
    : plant.form.nod + (NOD_DEGREES_BY_HEAD[plant.flower.head] ?? 0);
  const nod = Math.min(nodDegrees, MAX_NOD_DEGREES) * RADIANS_PER_DEGREE;
  const tilt = Math.max(nod, 0.4 * nod + 0.55 * stemTilt);
  const jitter = 0.08 * hashToSignedUnit(headIndex, JITTER_CHANNELS.flowerTilt);
  return rotateToward(UP, outwardDirection, Math.min(tilt + jitter, MAX_HEAD_TILT_RADIANS));
}

/** Creates the arc from the end of `bone` to the unit vector `axis`, lengthened by `extraLength`. */
export function createPedicel(
  bone: Bone,
  radius: number,
  axis: Vec3,
  headRadius: number,
  extraLength: number,
): Pedicel {
  const { position, tangent } = bone.end;
  const cosBend = clamp(dot(axis, tangent), -1, 1);
  // Parallel vectors define no plane for the arc, so the bone's own plane is used.
  const normal =
    cosBend * cosBend < 0.9999
      ? normalise(addScaledVectors(axis, 1, tangent, -cosBend))
      : bone.end.normal;
  const bendRadians = Math.acos(cosBend);
  // A hanging head needs a wider arc, to clear its own stem.
  const arcRadius = headRadius * (0.3 + 0.3 * smoothstep(1.4, 2.4, bendRadians));
  const length = Math.max(bendRadians, 0.3) * Math.max(arcRadius, bone.stalk.width) + extraLength;
  const start = { position, tangent, normal };
  const end = advanceAlongArc(start, length, bendRadians);
  return { bone, start, end, length, bendRadians, radius };
}
