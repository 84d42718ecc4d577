import { createArray } from "../math/array.ts";
import { clamp, lerp, RADIANS_PER_DEGREE, smoothstep, TAU } from "../math/scalar.ts";
import type { Allele } from "../plant/genes.ts";
import type { Head, Plant } from "../plant/plant.ts";
import { countShownParts } from "../plant/shown-parts.ts";
import type { Corolla } from "./corolla.ts";
import { getFloretAge } from "./floret-age.ts";
import { measureFlower } from "./flower-dimensions.ts";

type FlowerExtent = ReturnType<typeof measureFlower>;
type ClusterType = Exclude<Allele<"inflorescence">, "solitary">;

/** One point on the profile of the surface of revolution that the florets' mouths lie on. */
export interface ClusterProfilePoint {
  /** The distance along the rachis from its base. */
  readonly height: number;
  readonly radius: number;
  /** The angle between the rachis and the direction in which a floret here faces. */
  readonly tiltRadians: number;
}

/** The dimensions that all inflorescences of a plant share, before any floret is positioned. */
export interface ClusterShape {
  readonly type: ClusterType;
  /** Whether florets are borne along the rachis, as opposed to on a dome around its end. */
  readonly isElongated: boolean;
  /** The extent of one open flower at scale 1. */
  readonly flower: FlowerExtent;
  readonly floretCount: number;
  /** The scale of the largest floret, at most 1. */
  readonly floretScale: number;
  /** From the base of the surface to its apex. */
  readonly profile: readonly ClusterProfilePoint[];
  /** The area of the surface below each point of `profile`, as a fraction of the total. */
  readonly areaFractions: readonly number[];
  /** How far the mouths of hanging florets are below the surface. */
  readonly floretDrop: number;
  readonly maxRadius: number;
  readonly rachisLength: number;
  /** The bend of the rachis for each unit of its length. */
  readonly rachisCurvature: number;
  /** From 0, for florets all round the rachis, to 1, for florets on its front only. */
  readonly oneSidedness: number;
  /** How far florets lie at different depths, from 0 for a few florets to 1 for very many. */
  readonly layering: number;
  /** The fraction of the surface that florets cover, from 0 to 1. */
  readonly coverage: number;
}

/** Multiply `form.clusterwidth` and `form.clusterlength`, so that one value suits every allele. */
const CLUSTER_PROPORTIONS_BY_TYPE: Record<ClusterType, readonly [width: number, length: number]> = {
  spike: [0.6, 1],
  raceme: [1, 1],
  panicle: [1.3, 1],
  umbel: [1.6, 0.7],
  corymb: [2, 0.4],
};
const FLORET_TILT_DEGREES_BY_HEAD: Partial<Record<Head, number>> = { bell: 56, trumpet: 16 };
/** Whorls occupy only this fraction of the surface, which leaves gaps between them. */
const WHORLED_AREA_FRACTION_BY_TYPE: Partial<Record<ClusterType, number>> = { spike: 0.6 };
const PROFILE_SEGMENT_COUNT = 12;
/** The polar angles at which the domes end. A globe leaves a gap around its stem. */
const MAX_UMBEL_POLAR_RADIANS = 2.75;
const CORYMB_POLAR_RADIANS = 2.05;
/** The angle around the rachis that the florets of a fully one-sided cluster occupy. */
const ONE_SIDED_CLUSTER_ARC_RADIANS = 2.5;
/**
 * The area for one floret, in squared floret radii, when florets form a single layer and when they
 * form the most layers. Discs that just touch would need 3.46.
 */
const SINGLE_LAYER_FLORET_AREA = 2.2;
const LAYERED_FLORET_AREA = 1.25;
/** A surface on which florets of full size would cover less than this fraction is made smaller. */
const MIN_FLORET_SURFACE_COVERAGE = 0.3;
/** Gives a flower with no petals and no centre a size to pack by. */
const MIN_FLOWER_SIZE = 0.005;
/** A stem with more heads than this has smaller clusters. */
const MAX_FULL_SIZE_HEAD_COUNT = 3;

/** Florets in whorls keep to one layer, so that the tiers stay distinct. */
function computeFloretLayering({ inflorescence, form }: Plant, floretCount: number): number {
  const hasWhorls = form.whorls > 0 && (inflorescence === "spike" || inflorescence === "raceme");
  return hasWhorls ? 0 : smoothstep(10, 150, floretCount);
}

/** Returns the angle from upright at which the open florets of a spike or raceme face. */
export function computeFloretTilt({ form, flower }: Plant): number {
  const tiltDegrees = 60 + 0.6 * form.nod + (FLORET_TILT_DEGREES_BY_HEAD[flower.head] ?? 0);
  return Math.min(tiltDegrees, 168) * RADIANS_PER_DEGREE;
}

/** Returns the point at `fraction`, from base to apex, of a surface of `radius` and `length`. */
function computeClusterProfilePoint(
  plant: Plant,
  radius: number,
  length: number,
  fraction: number,
): ClusterProfilePoint {
  if (plant.inflorescence === "umbel") {
    const maxPolar = Math.min(
      Math.acos(Math.max(1 - length / radius, -1)),
      MAX_UMBEL_POLAR_RADIANS,
    );
    const polar = maxPolar * (1 - fraction);
    const height = radius * Math.cos(polar);
    return { height, radius: radius * Math.sin(polar), tiltRadians: polar };
  }
  if (plant.inflorescence === "corymb") {
    const polar = CORYMB_POLAR_RADIANS * (1 - fraction);
    const semiAxis = Math.min(length / (1 - Math.cos(CORYMB_POLAR_RADIANS)), radius);
    return {
      height: semiAxis * (0.6 + Math.cos(polar)) + 0.15 * radius,
      radius: radius * Math.sin(polar),
      tiltRadians: Math.atan2(semiAxis * Math.sin(polar), radius * Math.cos(polar)),
    };
  }
  // Samples are denser toward the apex, where the surface curves most.
  const heightFraction = fraction * (1.5 - 0.5 * fraction);
  const coneWeight = 1 - 0.8 * plant.form.taper * heightFraction;
  const apexLength = clamp((radius * (1 - 0.6 * plant.form.taper)) / length, 0.05, 0.4);
  const apexWeight = Math.max(0, 1 - (1 - heightFraction) / apexLength);
  const isPanicle = plant.inflorescence === "panicle";
  const baseWeight = isPanicle ? 1 - smoothstep(0, 0.22, heightFraction) : 0;
  const sideTilt = isPanicle ? 1.3 + 1.1 * baseWeight : computeFloretTilt(plant);
  // Only florets that face upward or outward close over the apex. Hanging ones stay hanging.
  const apexTilt = lerp(0.15, sideTilt, isPanicle ? 0 : smoothstep(1.7, 2.3, sideTilt));
  return {
    height: length * heightFraction,
    radius: radius * coneWeight * Math.sqrt(1 - 0.95 * apexWeight ** 2) * (1 - 0.6 * baseWeight),
    tiltRadians: lerp(sideTilt, apexTilt, apexWeight ** 2),
  };
}

/** Returns the area below each point of `profile`, for one radian around the rachis. */
function computeCumulativeProfileAreas(profile: readonly ClusterProfilePoint[]): number[] {
  const areas = [0];
  for (let index = 1; index < profile.length; index++) {
    const lower = profile[index - 1];
    const upper = profile[index];
    const slant = Math.hypot(upper.height - lower.height, upper.radius - lower.radius);
    areas.push(areas[index - 1] + (slant * (lower.radius + upper.radius)) / 2);
  }
  return areas;
}

/** Returns the area that `floretCount` florets at scale 1 need. */
function computeRequiredFloretArea(
  plant: Plant,
  { radius, length }: FlowerExtent,
  floretCount: number,
  tiltRadians: number,
): number {
  // A tilted tube lies along the surface, and so occupies more of it.
  const slantedRadius = radius + 0.2 * length * Math.abs(Math.cos(tiltRadians));
  const sampleCount = Math.min(floretCount, PROFILE_SEGMENT_COUNT);
  let footprintSum = 0;
  for (let index = 0; index < sampleCount; index++) {
    footprintSum += getFloretAge(plant, (index + 0.5) / sampleCount).footprint;
  }
  return (
    (lerp(
      SINGLE_LAYER_FLORET_AREA,
      LAYERED_FLORET_AREA,
      computeFloretLayering(plant, floretCount),
    ) *
      radius *
      slantedRadius *
      floretCount *
      footprintSum) /
    sampleCount
  );
}

/**
 * Sizes the inflorescences of `plant`, or returns null if it is solitary. The floret scale is the
 * largest at which all florets fit on the surface, so any flower suits any cluster.
 */
export function computeClusterShape(plant: Plant, corolla?: Corolla): ClusterShape | null {
  const { inflorescence: type, form } = plant;
  if (type === "solitary") return null;
  const { floretCount, headCount, stemCount } = countShownParts(plant);
  const isElongated = type !== "umbel" && type !== "corymb";
  const hasFloretsOnRachis = type === "spike" || type === "raceme";
  const crowdingScale = Math.min(1, Math.sqrt((MAX_FULL_SIZE_HEAD_COUNT * stemCount) / headCount));
  const [widthRatio, lengthRatio] = CLUSTER_PROPORTIONS_BY_TYPE[type];
  const radius = (crowdingScale * widthRatio * form.clusterwidth) / 2;
  const length = crowdingScale * lengthRatio * form.clusterlength;
  const fullProfile = createArray(PROFILE_SEGMENT_COUNT + 1, (index) =>
    computeClusterProfilePoint(plant, radius, length, index / PROFILE_SEGMENT_COUNT),
  );
  const areas = computeCumulativeProfileAreas(fullProfile);
  const areaPerRadian = areas[PROFILE_SEGMENT_COUNT];
  const oneSidedness = hasFloretsOnRachis ? form.onesided : 0;
  const whorledFraction = form.whorls > 0 ? (WHORLED_AREA_FRACTION_BY_TYPE[type] ?? 1) : 1;
  const area =
    whorledFraction * areaPerRadian * lerp(TAU, ONE_SIDED_CLUSTER_ARC_RADIANS, oneSidedness);
  const tiltRadians = hasFloretsOnRachis ? computeFloretTilt(plant) : Math.PI / 2;
  const { radius: flowerRadius, length: flowerLength } = measureFlower(plant, corolla);
  const flower = {
    radius: Math.max(flowerRadius, MIN_FLOWER_SIZE),
    length: Math.max(flowerLength, MIN_FLOWER_SIZE),
  };
  const fullSizeCoverage =
    computeRequiredFloretArea(plant, flower, floretCount, tiltRadians) / area;
  // A floret is no longer than the space between the rachis and the surface.
  const maxScaleForLength = (1.1 * radius) / (flower.length * Math.sin(tiltRadians));
  const floretScale = Math.min(1, 1 / Math.sqrt(fullSizeCoverage), maxScaleForLength);
  const coverage = fullSizeCoverage * floretScale ** 2;
  const areaScale = clamp(fullSizeCoverage / MIN_FLORET_SURFACE_COVERAGE, 0.1, 1);
  const sizeScale = Math.sqrt(areaScale);
  const apexHeight = sizeScale * fullProfile[PROFILE_SEGMENT_COUNT].height;
  const rachisLength = apexHeight * (type === "umbel" ? 0 : hasFloretsOnRachis ? 0.97 : 0.6);
  return {
    type,
    isElongated,
    flower,
    floretCount,
    floretScale,
    profile: fullProfile.map((point) => ({
      height: point.height * sizeScale,
      radius: point.radius * sizeScale,
      tiltRadians: point.tiltRadians,
    })),
    areaFractions: areas.map((partialArea) => partialArea / areaPerRadian),
    maxRadius: sizeScale * Math.max(...fullProfile.map((point) => point.radius)),
    floretDrop: floretScale * flower.length * Math.max(0, -Math.cos(tiltRadians)),
    rachisLength,
    // The limit keeps the concave side of the surface from folding over.
    rachisCurvature: isElongated
      ? Math.min((form.arch * RADIANS_PER_DEGREE) / apexHeight, 0.7 / (radius * sizeScale))
      : 0,
    oneSidedness,
    layering: computeFloretLayering(plant, floretCount),
    coverage: Math.min(1, coverage / areaScale),
  };
}

/** Interpolates the point of the surface below which `areaFraction` of its area lies. */
export function sampleClusterSurface(
  { profile, areaFractions }: ClusterShape,
  areaFraction: number,
): ClusterProfilePoint {
  let index = 1;
  while (index < profile.length - 1 && areaFractions[index] < areaFraction) index++;
  const lower = profile[index - 1];
  const upper = profile[index];
  const lowerFraction = areaFractions[index - 1];
  const weight = clamp(
    (areaFraction - lowerFraction) / (areaFractions[index] - lowerFraction),
    0,
    1,
  );
  return {
    height: lerp(lower.height, upper.height, weight),
    radius: lerp(lower.radius, upper.radius, weight),
    tiltRadians: lerp(lower.tiltRadians, upper.tiltRadians, weight),
  };
}

/** Returns the height that the inflorescences of `plant` add to an upright stalk. */
export function computeClusterAddedHeight(plant: Plant): number {
  const shape = computeClusterShape(plant);
  if (!shape) return 0;
  const { height } = shape.profile[PROFILE_SEGMENT_COUNT];
  const curvature = shape.rachisCurvature;
  return curvature === 0 ? height : Math.sin(Math.min(curvature * height, Math.PI / 2)) / curvature;
}
