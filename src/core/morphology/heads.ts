import { createArray } from "../math/array.ts";
import { clamp, lerp, RADIANS_PER_DEGREE } from "../math/scalar.ts";
import { addScaledVectors, normalise, type Vec3 } from "../math/vector.ts";
import type { Plant } from "../plant/plant.ts";
import { type ClusterShape, computeClusterShape, sampleClusterSurface } from "./cluster-shape.ts";
import { type Corolla, computeCorolla } from "./corolla.ts";
import { measureFlower } from "./flower-dimensions.ts";
import {
  measureGroundOverlap,
  measureHeadOverlap,
  measureStemOverlap,
  type Sphere,
  type StemLineSegment,
} from "./head-overlap.ts";
import { hashToSignedUnit, JITTER_CHANNELS } from "./jitter.ts";
import { computeUnobstructedHeadAxis, createPedicel, type Pedicel } from "./pedicel.ts";
import {
  computeFacingAzimuth,
  createRachis,
  getFloretCentrePose,
  getRadialDirection,
  type Rachis,
} from "./rachis.ts";
import { advanceAlongArc, type Bone, buildSkeleton, isTerminalBone } from "./skeleton.ts";
import { computeStemEndRadius } from "./stem-radius.ts";

/** What a terminal bone bears: one flower, or one inflorescence. */
export interface FlowerHead {
  readonly pedicel: Pedicel;
  readonly scale: number;
  /** Null for a solitary flower. */
  readonly rachis: Rachis | null;
  /** The head's approximate volume, from its base to its apex. */
  readonly spheres: readonly Sphere[];
}

/** A bounding sphere in a head's own units: along its axis, and `offset` toward its front. */
interface HeadBoundingSphere {
  readonly height: number;
  readonly offset: number;
  readonly radius: number;
}

/** The inputs that are the same for every head of a plant. */
interface SharedFlowerHeadGeometry {
  readonly shape: ClusterShape | null;
  readonly spheres: readonly HeadBoundingSphere[];
  readonly radius: number;
}

const MAX_HEAD_BOUNDING_SPHERE_COUNT = 5;
/** The directions in which a head's axis is deflected in search of free space. */
const HEAD_POSE_SEARCH_DIRECTIONS: readonly Vec3[] = [
  [0, 1, 0],
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
  [0.7, 0, 0.7],
  [-0.7, 0, 0.7],
  [0.7, 0, -0.7],
  [-0.7, 0, -0.7],
];
/** Pairs of an axis deflection and an extra pedicel length in head radii, by increasing cost. */
const HEAD_POSE_SEARCH_STEPS: readonly (readonly [deflection: number, extension: number])[] = [
  [0.35, 0.3],
  [0.7, 0.8],
  [0.4, 1.5],
  [0.95, 1.7],
  [0.8, 2.8],
];
/** The cost of each later search step, in units of overlap. `shrinkOverlappingHeads` resolves a smaller overlap. */
const HEAD_POSE_SEARCH_STEP_COST = 0.04;
const HEAD_POSE_SEARCH_PASS_COUNT = 2;
/** A plant with more heads than this is only scaled, because the search is quadratic. */
const MAX_HEAD_COUNT_FOR_POSE_SEARCH = 64;
const HEAD_SHRINK_PASS_COUNT = 3;
const MIN_HEAD_SCALE = 0.25;

function computeHeadBoundingSpheres(
  plant: Plant,
  corolla: Corolla,
  shape: ClusterShape | null,
): HeadBoundingSphere[] {
  if (!shape) {
    const { radius: mouthRadius, length } = measureFlower(plant, corolla);
    // The first sphere encloses the mouth, where a flower is widest. A long flower needs a second.
    const radius = Math.max(
      Math.hypot(mouthRadius, 0.35 * Math.min(length, 2 * mouthRadius)),
      0.01,
    );
    const mouth = { height: Math.max(0.6 * length, length - 0.55 * radius), offset: 0, radius };
    if (length < 2 * radius) return [mouth];
    return [
      mouth,
      { height: 0.4 * length, offset: 0, radius: Math.max(0.8 * radius, 0.2 * length) },
    ];
  }
  const { profile, maxRadius, oneSidedness } = shape;
  const margin = 0.5 * shape.flower.radius * shape.floretScale;
  const [baseHeight, apexHeight] = [profile[0].height, profile[profile.length - 1].height];
  if (!shape.isElongated) {
    return [{ height: (baseHeight + apexHeight) / 2, offset: 0, radius: maxRadius + margin }];
  }
  const sphereCount = clamp(
    Math.round(apexHeight / (1.4 * maxRadius)),
    1,
    MAX_HEAD_BOUNDING_SPHERE_COUNT,
  );
  return createArray(sphereCount, (index) => {
    const fraction = (index + 0.5) / sphereCount;
    const { radius } = sampleClusterSurface(shape, fraction);
    const offset = 0.4 * oneSidedness * radius;
    return {
      height: lerp(baseHeight, apexHeight, fraction),
      offset,
      radius: radius + margin - offset / 2,
    };
  });
}

function createHead(
  { shape, spheres }: SharedFlowerHeadGeometry,
  pedicel: Pedicel,
  scale: number,
): FlowerHead {
  const { position, tangent } = pedicel.end;
  const rachis = shape && createRachis(shape, pedicel.end, scale);
  const locateCentre = ({ height, offset }: HeadBoundingSphere): Vec3 => {
    if (!rachis) return addScaledVectors(position, 1, tangent, height * scale);
    const pose = getFloretCentrePose(rachis, height);
    if (offset === 0) return pose.position;
    const front = getRadialDirection(rachis, pose, computeFacingAzimuth(rachis));
    return addScaledVectors(pose.position, 1, front, offset * scale);
  };
  return {
    pedicel,
    scale,
    rachis,
    spheres: spheres.map((sphere) => ({
      centre: locateCentre(sphere),
      radius: sphere.radius * scale,
    })),
  };
}

function listStemLineSegments(bones: readonly Bone[]): StemLineSegment[] {
  const chords: StemLineSegment[] = [];
  for (const { start, end, stalk } of bones) {
    const middle = advanceAlongArc(start, stalk.length / 2, (stalk.curve * RADIANS_PER_DEGREE) / 2);
    chords.push([start.position, middle.position], [middle.position, end.position]);
  }
  return chords;
}

/** Returns the pose of `heads[headIndex]` that best avoids the other heads, stems and ground. */
function findLeastOverlappingHeadPose(
  model: SharedFlowerHeadGeometry,
  heads: readonly FlowerHead[],
  headIndex: number,
  preferredAxis: Vec3,
  chords: readonly StemLineSegment[],
): FlowerHead {
  /** Stops once the overlap reaches `limit`, so stems, which cost the most, are measured last. */
  const measureOverlap = ({ spheres, pedicel }: FlowerHead, limit: number): number => {
    let overlap = 2 * measureGroundOverlap(spheres);
    for (let index = 0; index < heads.length && overlap < limit; index++) {
      if (index !== headIndex) overlap += measureHeadOverlap(spheres, heads[index].spheres);
    }
    return overlap < limit ? overlap + measureStemOverlap(spheres, pedicel.end, chords) : Infinity;
  };
  let bestHead = heads[headIndex];
  let lowestCost = measureOverlap(bestHead, Infinity);
  const { bone, radius } = bestHead.pedicel;
  // A long cluster moves far for a small deflection, and must stay nearly upright.
  const deflectionScale = model.shape?.isElongated ? 0.6 : 1;
  for (let stepIndex = 0; stepIndex < HEAD_POSE_SEARCH_STEPS.length; stepIndex++) {
    const { 0: deflection, 1: extension } = HEAD_POSE_SEARCH_STEPS[stepIndex];
    const stepCost = HEAD_POSE_SEARCH_STEP_COST * (stepIndex + 1);
    for (const direction of HEAD_POSE_SEARCH_DIRECTIONS) {
      if (lowestCost <= stepCost) return bestHead;
      const axis = normalise(
        addScaledVectors(preferredAxis, 1, direction, deflection * deflectionScale),
      );
      const pedicel = createPedicel(bone, radius, axis, model.radius, extension * model.radius);
      const head = createHead(model, pedicel, bestHead.scale);
      const cost = stepCost + measureOverlap(head, lowestCost - stepCost);
      if (cost < lowestCost) [bestHead, lowestCost] = [head, cost];
    }
  }
  return bestHead;
}

/** Shrinks each head by its largest overlap with another head or the ground. */
function shrinkOverlappingHeads(
  model: SharedFlowerHeadGeometry,
  heads: readonly FlowerHead[],
): FlowerHead[] {
  return heads.map((head) => {
    let overlap = measureGroundOverlap(head.spheres);
    for (const other of heads) {
      if (other !== head)
        overlap = Math.max(overlap, measureHeadOverlap(head.spheres, other.spheres));
    }
    if (overlap === 0) return head;
    const scale = Math.max(head.scale * (1 - Math.min(overlap, 0.4)), MIN_HEAD_SCALE);
    return createHead(model, head.pedicel, scale);
  });
}

/**
 * Poses one head for each terminal bone, in the order of `bones`. A head that would intersect another,
 * a stem or the ground is deflected on a longer pedicel, and shrinks if that is not enough. No floret
 * is positioned, so the cost does not depend on `form.florets`.
 */
export function computeHeads(
  plant: Plant,
  bones: readonly Bone[] = buildSkeleton(plant),
  corolla: Corolla = computeCorolla(plant),
): FlowerHead[] {
  const shape = computeClusterShape(plant, corolla);
  const spheres = computeHeadBoundingSpheres(plant, corolla, shape);
  const model: SharedFlowerHeadGeometry = { shape, spheres, radius: spheres[0].radius };
  const terminalBones = bones.filter(isTerminalBone);
  const preferredAxes = terminalBones.map((bone, index) =>
    computeUnobstructedHeadAxis(plant, shape, bone, index),
  );
  let heads = terminalBones.map((bone, index) => {
    const radius = computeStemEndRadius(plant, bone);
    const pedicel = createPedicel(bone, radius, preferredAxes[index], model.radius, 0);
    const scaleJitter = 0.05 * hashToSignedUnit(index, JITTER_CHANNELS.flowerScale);
    return createHead(model, pedicel, index === 0 ? 1 : 0.95 + scaleJitter);
  });
  if (heads.length <= MAX_HEAD_COUNT_FOR_POSE_SEARCH) {
    const chords = listStemLineSegments(bones);
    let hasMoved = true;
    for (
      let pass = 0;
      hasMoved && pass < Math.min(HEAD_POSE_SEARCH_PASS_COUNT, heads.length);
      pass++
    ) {
      hasMoved = false;
      for (let index = heads.length - 1; index >= 0; index--) {
        const head = findLeastOverlappingHeadPose(
          model,
          heads,
          index,
          preferredAxes[index],
          chords,
        );
        hasMoved ||= head !== heads[index];
        heads[index] = head;
      }
    }
  }
  for (let pass = 0; pass < HEAD_SHRINK_PASS_COUNT; pass++) {
    const previousHeads = heads;
    heads = shrinkOverlappingHeads(model, heads);
    if (heads.every((head, index) => head === previousHeads[index])) break;
  }
  return heads;
}
