import { createArray } from "../math/array.ts";
import { GOLDEN_ANGLE, lerp, smoothstep, TAU } from "../math/scalar.ts";
import { addScaledVectors, dot, normalise, rotateToward, type Vec3 } from "../math/vector.ts";
import type { Plant } from "../plant/plant.ts";
import { type ClusterShape, computeFloretTilt, sampleClusterSurface } from "./cluster-shape.ts";
import {
  FLORET_LENGTH_RATIO_BY_STAGE,
  FLORET_RADIUS_RATIO_BY_STAGE,
  type FloretAge,
  type FloretStage,
  getFloretAge,
  hasFloretAgeGradient,
} from "./floret-age.ts";
import { createFlowerPose, type FlowerPose, UP } from "./flower-pose.ts";
import { hashToSignedUnit, JITTER_CHANNELS } from "./jitter.ts";
import { computeFacingAzimuth, getRachisPose, getRadialDirection, type Rachis } from "./rachis.ts";

/** One flower on a thin stalk of its own: a floret of an inflorescence, or a side bud. */
export interface Floret {
  readonly pose: FlowerPose;
  readonly stage: FloretStage;
  /** The control points of the cubic Bézier curve of its pedicel. The last is `pose.origin`. */
  readonly pedicel: readonly [Vec3, Vec3, Vec3, Vec3];
}

/** A floret's position on the cluster's surface. */
interface FloretSite {
  readonly age: FloretAge;
  readonly areaFraction: number;
  /** The position around the rachis, from -0.5 to 0.5 of the arc that florets occupy. */
  readonly arcFraction: number;
}

/** A floret before its size is fitted to its neighbours. */
interface FloretPlacement {
  readonly mouth: Vec3;
  readonly axis: Vec3;
  readonly stage: FloretStage;
  readonly scale: number;
  /** The first two control points of the pedicel. */
  readonly attachment: readonly [Vec3, Vec3];
}

/** The angle around the rachis between the outermost florets of a fully one-sided cluster. */
const ONE_SIDED_CLUSTER_SPREAD_RADIANS = 2;
/** Two florets' centres are at least this fraction of the sum of their radii apart. */
const MIN_FLORET_SEPARATION_RATIO = 0.62;
const SPIKE_BUD_TILT_RADIANS = 0.55;
const FLORETS_PER_BRANCH = 9;
/** Separates the jitter indices of different heads. */
const JITTER_INDEX_OFFSET_PER_HEAD = 401;
const GOLDEN_ANGLE_TURNS = GOLDEN_ANGLE / TAU;

function wrapTurns(turns: number): number {
  return turns - Math.round(turns);
}

/** Gives each floret a band of the surface in proportion to its size, in a golden-angle spiral. */
function computeSpiralFloretSites(
  plant: Plant,
  shape: ClusterShape,
  firstIndex: number,
): FloretSite[] {
  const { floretCount, type } = shape;
  const ages = createArray(floretCount, (index) => {
    const rank = (index + 0.5) / floretCount;
    if (hasFloretAgeGradient(plant)) return getFloretAge(plant, rank);
    const randomRank = 0.5 + 0.5 * hashToSignedUnit(firstIndex + index, JITTER_CHANNELS.floretAge);
    const isOrdered = type === "panicle" && index % 3 > 0;
    return getFloretAge(plant, isOrdered ? rank : randomRank);
  });
  const totalFootprint = ages.reduce((sum, age) => sum + age.footprint, 0);
  let precedingFootprint = 0;
  return ages.map((age, index) => {
    const { footprint } = age;
    precedingFootprint += footprint;
    const areaFraction = (precedingFootprint - footprint / 2) / totalFootprint;
    // Florets of a one-sided cluster tend to two ranks, which alternate.
    const spiralFraction = wrapTurns((firstIndex + index) * GOLDEN_ANGLE_TURNS);
    const rankFraction = (index % 2 === 0 ? -0.33 : 0.33) + 0.3 * spiralFraction;
    const arcFraction = shape.oneSidedness > 0.75 ? rankFraction : spiralFraction;
    return { age, areaFraction, arcFraction };
  });
}

/** Gathers consecutive `sites` into `whorlCount` tiers, each evenly spaced around the rachis. */
function gatherIntoWhorls(sites: readonly FloretSite[], whorlCount: number): FloretSite[] {
  const whorledSites: FloretSite[] = [];
  for (let whorl = 0; whorl < whorlCount; whorl++) {
    // Lower whorls are wider, so they have more florets.
    const [start, end] = [whorl, whorl + 1].map((boundary) =>
      Math.round(
        sites.length * lerp(boundary / whorlCount, 1 - (1 - boundary / whorlCount) ** 2, 0.15),
      ),
    );
    for (let index = start; index < end; index++) {
      const [lowest, highest] = [sites[start].areaFraction, sites[end - 1].areaFraction];
      whorledSites.push({
        age: sites[index].age,
        // The exponent spaces the lower whorls further apart.
        areaFraction: lerp(lowest, highest, index % 2 === 0 ? 0.38 : 0.62) ** 0.85,
        arcFraction: wrapTurns((index - start) / (end - start) + whorl * GOLDEN_ANGLE_TURNS),
      });
    }
  }
  return whorledSites;
}

/** Buds on a rachis are held closer to upright, and lie along a spike. Faded florets sag. */
function computeFloretTiltForStage(plant: Plant, stage: FloretStage, tiltRadians: number): number {
  if (stage === "faded") return tiltRadians + 0.3;
  if (stage !== "bud" || !hasFloretAgeGradient(plant)) return tiltRadians;
  return plant.inflorescence === "spike"
    ? Math.min(tiltRadians, SPIKE_BUD_TILT_RADIANS)
    : tiltRadians - 0.55;
}

function placeFloret(
  plant: Plant,
  rachis: Rachis,
  site: FloretSite,
  jitterIndex: number,
): FloretPlacement {
  const { shape } = rachis;
  const { stage } = site.age;
  const getJitter = (channel: number): number => hashToSignedUnit(jitterIndex, channel);
  const { flower } = shape;
  const scale =
    shape.floretScale * site.age.scale * (1 + 0.14 * getJitter(JITTER_CHANNELS.flowerScale));
  const floretRadius = scale * flower.radius * FLORET_RADIUS_RATIO_BY_STAGE[stage];
  const floretLength = scale * flower.length * FLORET_LENGTH_RATIO_BY_STAGE[stage];
  const point = sampleClusterSurface(shape, site.areaFraction);
  const isOnRachis = shape.type === "spike" || shape.type === "raceme";
  const isBud = stage === "bud";
  const angleJitterRadians = lerp(0.27, 0.42, shape.layering);
  const tilt =
    computeFloretTiltForStage(plant, stage, point.tiltRadians) +
    angleJitterRadians * getJitter(JITTER_CHANNELS.flowerTilt);
  const sinTilt = Math.abs(Math.sin(tilt));
  const spread = lerp(TAU, ONE_SIDED_CLUSTER_SPREAD_RADIANS, shape.oneSidedness);
  const facingAzimuth = computeFacingAzimuth(rachis);
  // One-sided florets turn to the front. Those of a spike have no pedicel to turn on, so they move.
  const turnedAzimuth = facingAzimuth + spread * site.arcFraction * (1 - 0.45 * shape.oneSidedness);
  const azimuth =
    shape.type === "spike" ? turnedAzimuth : facingAzimuth + spread * site.arcFraction;

  // Depth jitter lets the petals of adjacent florets overlap in layers.
  const depthRange = floretRadius * lerp(0.4, shape.isElongated ? 0.95 : 0.55, shape.layering);
  const depth = depthRange * getJitter(JITTER_CHANNELS.floretDepth);
  const drop = isOnRachis ? floretLength * Math.max(0, -Math.cos(tilt)) : 0;
  const maxPedicelLength =
    floretRadius * (shape.type === "spike" ? (isBud ? 0 : 1) : isBud ? 1.5 : 3);
  const radius = isOnRachis
    ? Math.max(
        Math.min(point.radius, floretLength * sinTilt + maxPedicelLength),
        floretLength * sinTilt + 0.3 * floretRadius,
      )
    : point.radius;
  const pose = getRachisPose(rachis, point.height);
  const radial = getRadialDirection(rachis, pose, azimuth);
  const outward = getRadialDirection(
    rachis,
    pose,
    turnedAzimuth + 1.2 * angleJitterRadians * getJitter(JITTER_CHANNELS.floretYaw),
  );
  // Florets on a rachis are oriented by gravity, whichever way it arches.
  const vertical = isOnRachis
    ? normalise(addScaledVectors(UP, 1, pose.tangent, 0.25))
    : pose.tangent;
  const sag = isOnRachis ? 1e-4 : 1.2 * smoothstep(1.7, 2.9, computeFloretTilt(plant));
  const axis = normalise(addScaledVectors(rotateToward(vertical, outward, tilt), 1, UP, -sag));
  const surfacePosition = addScaledVectors(pose.position, 1, radial, radius * rachis.scale);
  const mouth = addScaledVectors(
    surfacePosition,
    1,
    addScaledVectors(axis, depth, UP, -drop),
    rachis.scale,
  );

  const baseHeight = point.height - drop - floretLength * Math.cos(tilt);
  const pedicelSpan = Math.max(0, radius - floretLength * sinTilt);
  const attachmentHeight = Math.min(
    Math.max(baseHeight - 0.7 * pedicelSpan, 0),
    shape.rachisLength,
  );
  const start = getRachisPose(rachis, attachmentHeight).position;
  const startDirection = addScaledVectors(radial, 0.35, pose.tangent, 0.4);
  const control =
    shape.type === "umbel"
      ? addScaledVectors(start, 0.7, mouth, 0.3)
      : addScaledVectors(start, 1, startDirection, pedicelSpan * rachis.scale);
  return { mouth, axis, stage, scale: scale * rachis.scale, attachment: [start, control] };
}

function computeDistance(a: Vec3, b: Vec3): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

/**
 * Joins each floret's pedicel to that of the nearest of a few branch centres, and turns the floret
 * away from that one, so that a compound cluster has branches and a lobed surface.
 */
function groupIntoBranches(
  placements: readonly FloretPlacement[],
  { flower, type }: ClusterShape,
): FloretPlacement[] {
  const isPanicle = type === "panicle";
  const branchCentres = placements.filter((_, index) => index % FLORETS_PER_BRANCH === 2);
  if (branchCentres.length < 2) return [...placements];
  return placements.map((placement) => {
    const { mouth, axis, stage, scale } = placement;
    const distances = branchCentres.map((branchCentre) =>
      computeDistance(branchCentre.mouth, mouth),
    );
    const distance = Math.min(...distances);
    const branchCentre = branchCentres[distances.indexOf(distance)];
    const branchRadius = Math.sqrt(FLORETS_PER_BRANCH) * flower.radius * branchCentre.scale;
    const offset = addScaledVectors(mouth, 1, branchCentre.mouth, -1);
    const bulge =
      branchRadius * (isPanicle ? 0.45 : 0.22) * (0.5 - Math.min(distance / branchRadius, 1) ** 2);
    const [start] = branchCentre.attachment;
    return {
      mouth: addScaledVectors(mouth, 1, axis, bulge),
      axis: normalise(addScaledVectors(axis, 1, offset, 0.6 / Math.max(branchRadius, distance))),
      stage,
      scale,
      attachment: [start, addScaledVectors(start, 0.4, branchCentre.mouth, 0.6)],
    };
  });
}

/** Returns, for each placement, the factor of at most 1 that keeps it clear of its neighbours. */
function computeFloretClearanceScales(
  placements: readonly FloretPlacement[],
  flowerRadius: number,
): number[] {
  const radii = placements.map(
    ({ scale, stage }) =>
      MIN_FLORET_SEPARATION_RATIO * flowerRadius * scale * FLORET_RADIUS_RATIO_BY_STAGE[stage],
  );
  const scales = radii.map(() => 1);
  for (let first = 0; first < placements.length; first++) {
    const { mouth } = placements[first];
    for (let second = first + 1; second < placements.length; second++) {
      const minDistance = radii[first] + radii[second];
      const otherMouth = placements[second].mouth;
      if (Math.abs(mouth[1] - otherMouth[1]) >= minDistance) continue;
      const ratio = Math.max(computeDistance(mouth, otherMouth) / minDistance, 0.2);
      if (ratio < scales[first]) scales[first] = ratio;
      if (ratio < scales[second]) scales[second] = ratio;
    }
  }
  return scales;
}

/** Returns the length of the rachis up to the pedicel of its last floret, in cluster units. */
export function measureOccupiedRachisLength(rachis: Rachis, florets: readonly Floret[]): number {
  const { start, scale, shape } = rachis;
  const chordLength =
    Math.max(...florets.map(({ pedicel }) => computeDistance(pedicel[0], start.position))) / scale;
  const halfCurvature = shape.rachisCurvature / 2;
  return halfCurvature === 0
    ? chordLength
    : Math.asin(Math.min(1, chordLength * halfCurvature)) / halfCurvature;
}

/** Packs the florets of head `headIndex` on its surface, then computes a pedicel for each. */
export function computeFlorets(plant: Plant, rachis: Rachis, headIndex: number): Floret[] {
  const { shape } = rachis;
  const { flower } = shape;
  const firstIndex = headIndex * JITTER_INDEX_OFFSET_PER_HEAD;
  const isCompound = shape.type === "panicle" || shape.type === "corymb";
  const spiralSites = computeSpiralFloretSites(plant, shape, firstIndex);
  const whorlCount = Math.min(plant.form.whorls, Math.floor(shape.floretCount / 3));
  const hasWhorls = whorlCount > 0 && shape.isElongated && !isCompound;
  // Fewer tiers than this would leave more florets in each than fit around the rachis.
  const minWhorlCount = Math.ceil(
    (shape.floretCount * shape.floretScale * flower.radius) / (7 * shape.maxRadius),
  );
  const sites = hasWhorls
    ? gatherIntoWhorls(spiralSites, Math.max(whorlCount, minWhorlCount))
    : spiralSites;
  const surfacePlacements = sites.map((site, index) =>
    placeFloret(plant, rachis, site, firstIndex + index),
  );
  const placements = isCompound ? groupIntoBranches(surfacePlacements, shape) : surfacePlacements;
  const clearanceScales = computeFloretClearanceScales(placements, flower.radius);
  return placements.map(({ mouth, axis, stage, scale, attachment }, index): Floret => {
    const fittedScale = scale * clearanceScales[index];
    const origin = addScaledVectors(
      mouth,
      1,
      axis,
      -flower.length * FLORET_LENGTH_RATIO_BY_STAGE[stage] * fittedScale,
    );
    const span = addScaledVectors(origin, 1, attachment[0], -1);
    const endControl = addScaledVectors(origin, 1, axis, -0.3 * Math.sqrt(dot(span, span)));
    return {
      pose: createFlowerPose(plant, origin, axis, fittedScale, firstIndex + index),
      stage,
      pedicel: [attachment[0], attachment[1], endControl, origin],
    };
  });
}
