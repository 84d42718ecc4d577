import { clamp } from "../math/scalar.ts";
import { computeSquaredDistance, type Vec3 } from "../math/vector.ts";
import type { StemPose } from "./skeleton.ts";

export interface Sphere {
  readonly centre: Vec3;
  readonly radius: number;
}

/** A straight piece of a stem's centre line. */
export type StemLineSegment = readonly [start: Vec3, end: Vec3];

/** Bounding spheres are mostly empty at their edges, so they may be this much closer than touching. */
const HEAD_SEPARATION_RATIO = 0.97;
/** A stem may cross the part of a sphere outside this fraction of its radius. */
const STEM_SEPARATION_RATIO = 0.7;

// Each function returns an overlap from 0, for none, to 1, for coincident centres.

export function measureHeadOverlap(first: readonly Sphere[], second: readonly Sphere[]): number {
  let overlap = 0;
  for (const { centre: a, radius } of first) {
    for (const { centre: b, radius: otherRadius } of second) {
      const minDistance = HEAD_SEPARATION_RATIO * (radius + otherRadius);
      const squaredDistance = computeSquaredDistance(a, b);
      if (squaredDistance >= minDistance * minDistance) continue;
      overlap = Math.max(overlap, 1 - Math.sqrt(squaredDistance) / minDistance);
    }
  }
  return overlap;
}

/** The overlap exceeds 1 for a sphere whose centre is under the ground. */
export function measureGroundOverlap(spheres: readonly Sphere[]): number {
  let overlap = 0;
  for (const { centre, radius } of spheres) overlap = Math.max(overlap, 1 - centre[1] / radius);
  return overlap;
}

/** Ignores stems behind `base`, the head's point of attachment, since its own stem is there. */
export function measureStemOverlap(
  spheres: readonly Sphere[],
  { position, tangent }: StemPose,
  chords: readonly StemLineSegment[],
): number {
  let overlap = 0;
  for (const { centre, radius } of spheres) {
    for (const { 0: start, 1: end } of chords) {
      const x = end[0] - start[0];
      const y = end[1] - start[1];
      const z = end[2] - start[2];
      const projection =
        (centre[0] - start[0]) * x + (centre[1] - start[1]) * y + (centre[2] - start[2]) * z;
      const fraction = clamp(projection / (x * x + y * y + z * z + 1e-12), 0, 1);
      const nearestX = start[0] + fraction * x;
      const nearestY = start[1] + fraction * y;
      const nearestZ = start[2] + fraction * z;
      const depth =
        (nearestX - position[0]) * tangent[0] +
        (nearestY - position[1]) * tangent[1] +
        (nearestZ - position[2]) * tangent[2];
      if (depth <= 0) continue;
      const distance = Math.sqrt(
        (nearestX - centre[0]) ** 2 + (nearestY - centre[1]) ** 2 + (nearestZ - centre[2]) ** 2,
      );
      overlap = Math.max(overlap, 1 - distance / (STEM_SEPARATION_RATIO * radius));
    }
  }
  return overlap;
}
