import { clamp, GOLDEN_ANGLE, RADIANS_PER_DEGREE } from "../math/scalar.ts";
import { addScaledVectors, rotateToward, type Vec3 } from "../math/vector.ts";
import type { Plant } from "../plant/plant.ts";
import { countSideBuds, isClustered } from "../plant/shown-parts.ts";
import type { Corolla } from "./corolla.ts";
import type { Floret } from "./florets.ts";
import { measureFlower } from "./flower-dimensions.ts";
import { createFlowerPose, UP } from "./flower-pose.ts";
import { measureGroundOverlap, measureHeadOverlap, type Sphere } from "./head-overlap.ts";
import type { FlowerHead } from "./heads.ts";
import { advanceAlongArc, type Bone } from "./skeleton.ts";

/** A closed flower on a lateral stalk of a solitary plant. */
export interface SideBud extends Floret {
  readonly bone: Bone;
  /** Where its stalk starts, from 0 at the start of `bone` to 1 at its end. */
  readonly lengthFraction: number;
}

/** For each successive bud: where it is attached, and its scale. */
const SIDE_BUD_ATTACHMENT_FRACTIONS = [0.52, 0.36, 0.24];
const SIDE_BUD_SCALES = [0.85, 0.7, 0.6];
const SIDE_BUD_PLACEMENT_ATTEMPT_COUNT = 6;

function createSideBud(plant: Plant, head: FlowerHead, budIndex: number, azimuth: number): SideBud {
  const { bone } = head.pedicel;
  const { length, curve } = bone.stalk;
  const lengthFraction = SIDE_BUD_ATTACHMENT_FRACTIONS[budIndex];
  const bendRadians = curve * RADIANS_PER_DEGREE * lengthFraction;
  const start = advanceAlongArc(bone.start, length * lengthFraction, bendRadians).position;
  const headRadius = head.spheres[0].radius;
  const outward: Vec3 = [Math.cos(azimuth), 0, Math.sin(azimuth)];
  const rise = clamp(0.36 * length, 0.6 * headRadius, 1.3);
  const reach = 0.75 * headRadius + 0.2 * rise;
  const tilt = Math.min(0.2 + plant.form.arch * RADIANS_PER_DEGREE, 3);
  const axis = rotateToward(UP, outward, tilt);
  const origin = addScaledVectors(start, 1, addScaledVectors(outward, reach, UP, rise), 1);
  const startTangent = addScaledVectors(
    outward,
    (0.5 - 0.1 * tilt) * reach,
    UP,
    (0.35 + 0.25 * tilt) * rise,
  );
  return {
    pose: createFlowerPose(
      plant,
      origin,
      axis,
      SIDE_BUD_SCALES[budIndex] * head.scale,
      budIndex + 1,
    ),
    stage: "bud",
    pedicel: [
      start,
      addScaledVectors(start, 1, startTangent, 1),
      addScaledVectors(origin, 1, axis, -0.45 * rise),
      origin,
    ],
    bone,
    lengthFraction,
  };
}

export function computeBudSphere(plant: Plant, { pose }: SideBud, corolla?: Corolla): Sphere {
  const flower = measureFlower(plant, corolla);
  const radius = 0.35 * pose.scale * Math.max(flower.radius, flower.length);
  const height = Math.max(radius, 0.55 * pose.scale * flower.length);
  return { centre: addScaledVectors(pose.origin, 1, pose.yAxis, height), radius };
}

/** Lists the side buds of a solitary plant. A bud is omitted if every attempt collides. */
export function computeSideBuds(
  plant: Plant,
  heads: readonly FlowerHead[],
  corolla?: Corolla,
): SideBud[] {
  const budCount = isClustered(plant) ? 0 : countSideBuds(plant);
  const buds: SideBud[] = [];
  for (let budIndex = 0; budIndex < budCount; budIndex++) {
    for (let attempt = 0; attempt < SIDE_BUD_PLACEMENT_ATTEMPT_COUNT; attempt++) {
      const azimuth = Math.PI - 0.4 + (budIndex + 3 * attempt) * GOLDEN_ANGLE;
      const bud = createSideBud(plant, heads[budIndex % heads.length], budIndex, azimuth);
      const volume = [computeBudSphere(plant, bud, corolla)];
      const isBlocked = heads.some(({ spheres }) => measureHeadOverlap(volume, spheres) > 0.05);
      if (isBlocked || measureGroundOverlap(volume) > 0) continue;
      buds.push(bud);
      break;
    }
  }
  return buds;
}
