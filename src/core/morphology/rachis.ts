import { addScaledVectors, cross, dot, normalise, type Vec3 } from "../math/vector.ts";
import type { ClusterShape } from "./cluster-shape.ts";
import { advanceAlongArc, type StemPose } from "./skeleton.ts";

/** The axis of one inflorescence: a circular arc that maps cluster coordinates into the plant's. */
export interface Rachis {
  /** Its normal is the direction in which the rachis arches. */
  readonly start: StemPose;
  /** The unit vector perpendicular to the plane of the arc, on the side of the plant's front. */
  readonly front: Vec3;
  readonly scale: number;
  readonly shape: ClusterShape;
}

/** Creates the rachis that starts at `end`, the end of a pedicel, and arches the way it leans. */
export function createRachis(shape: ClusterShape, end: StemPose, scale: number): Rachis {
  const { position, tangent } = end;
  // The constant terms choose +X for an upright stem, and then downward for a horizontal one.
  const lean: Vec3 = [position[0] + tangent[0] + 0.02, -0.05, position[2] + tangent[2] + 1e-4];
  const normal = normalise(addScaledVectors(lean, 1, tangent, -dot(lean, tangent)));
  const binormal = cross(normal, tangent);
  const front = addScaledVectors(binormal, binormal[2] < 0 ? -1 : 1, binormal, 0);
  return { start: { position, tangent, normal }, front, scale, shape };
}

/** Returns the pose at `height` along `rachis`, in cluster units. */
export function getRachisPose({ start, shape, scale }: Rachis, height: number): StemPose {
  return advanceAlongArc(start, height * scale, height * shape.rachisCurvature);
}

/** Returns the centre of the florets at `height`, which is below the rachis if they hang. */
export function getFloretCentrePose(rachis: Rachis, height: number): StemPose {
  const { position, tangent, normal } = getRachisPose(rachis, height);
  const drop = rachis.shape.floretDrop * rachis.scale;
  return { position: [position[0], position[1] - drop, position[2]], tangent, normal };
}

/** Returns the unit vector perpendicular to the rachis at `pose`, `azimuth` radians from its front. */
export function getRadialDirection({ front }: Rachis, pose: StemPose, azimuth: number): Vec3 {
  return addScaledVectors(front, Math.cos(azimuth), pose.normal, Math.sin(azimuth));
}

/** Returns the azimuth that a one-sided cluster faces: +Z, or the underside if its florets hang. */
export function computeFacingAzimuth({ start, front, shape }: Rachis): number {
  const hangWeight = Math.max(0, -Math.cos(shape.profile[0].tiltRadians));
  const bendWeight = Math.min(1, shape.rachisCurvature * shape.rachisLength);
  return Math.atan2(start.normal[2] + 3 * hangWeight ** 2 * bendWeight, front[2]);
}
