import type { RandomSource } from "../math/rng.ts";
import { roundToHundredths, roundToThousandths } from "../math/scalar.ts";
import type { Stalk } from "../plant/plant.ts";
import type { Form } from "../plant/traits.ts";

/** A branching pattern, with the flower radius and the stalk notes that suit it. */
interface GrowthHabit {
  readonly stalk: Stalk;
  readonly flowerRadius: number;
  readonly stalkNotes: Partial<Form>;
}

/** Rounds each value, to keep the plant string short. Adding 0 turns -0 into 0. */
function createSegment(
  angle: number,
  width: number,
  length: number,
  curve: number,
  branches: readonly Stalk[] = [],
): Stalk {
  return {
    angle: Math.round(angle) + 0,
    width: roundToThousandths(width),
    length: roundToHundredths(length),
    curve: Math.round(curve) + 0,
    branches,
  };
}

/** Samples the width of a segment that supports `flowerCount` flowers. */
function sampleStemWidth(flowerRadius: number, flowerCount: number, rng: RandomSource): number {
  return (0.02 + 0.062 * flowerRadius * Math.sqrt(flowerCount)) * rng.range(0.88, 1.15);
}

function sampleSolitaryHabit(height: number, rng: RandomSource): GrowthHabit {
  const flowerRadius = rng.range(0.55, 0.85);
  const angle = rng.range(-9, 9);
  const width = sampleStemWidth(flowerRadius, 1, rng);
  const stalk = createSegment(angle, width, 0.92 * height, -angle * rng.range(0.5, 3));
  const stalkNotes = rng.chance(0.35) ? { buds: rng.pick([0.3, 0.3, 0.6]) } : {};
  return { stalk, flowerRadius, stalkNotes };
}

/** `stemCount` unbranched stems from one base. */
function sampleClumpHabit(stemCount: number, height: number, rng: RandomSource): GrowthHabit {
  const flowerRadius = rng.range(0.5, 0.68) / Math.sqrt(Math.sqrt(stemCount));
  const width = sampleStemWidth(flowerRadius, 1, rng);
  const stalk = createSegment(0, width, 0.92 * height, rng.range(-10, 10));
  return { stalk, flowerRadius, stalkNotes: { stems: stemCount } };
}

/** Samples a subtree with `flowerCount` flowers whose longest path is `pathLength`. */
function sampleBranch(
  flowerCount: number,
  pathLength: number,
  angle: number,
  flowerRadius: number,
  rng: RandomSource,
): Stalk {
  const width = sampleStemWidth(flowerRadius, flowerCount, rng);
  const curve = -angle * rng.range(0.3, 0.65);
  if (flowerCount === 1) return createSegment(angle, width, pathLength, curve);
  const length = pathLength * rng.range(0.3, 0.42);
  const branches = sampleFork(flowerCount, pathLength - length, flowerRadius, rng);
  return createSegment(angle, width, length, curve, branches);
}

/** Divides the flowers between two branches. The one with more is longer and more upright. */
function sampleFork(
  flowerCount: number,
  pathLength: number,
  flowerRadius: number,
  rng: RandomSource,
): Stalk[] {
  const majorCount = Math.ceil(flowerCount / 2);
  const side = rng.pick([1, -1]);
  // Short branches diverge more, so that their flowers do not overlap.
  const angle = Math.min(26 + (46 * flowerRadius) / pathLength, 66) * rng.range(0.9, 1.1);
  const majorBranch = sampleBranch(majorCount, pathLength, side * 0.72 * angle, flowerRadius, rng);
  const minorLength = pathLength * rng.range(0.62, 0.82);
  return [
    majorBranch,
    sampleBranch(flowerCount - majorCount, minorLength, -side * 1.15 * angle, flowerRadius, rng),
  ];
}

/** `trunkFraction` is the fraction of `height` below the first fork. */
function sampleBranchingHabit(
  flowerCount: number,
  height: number,
  trunkFraction: number,
  rng: RandomSource,
): GrowthHabit {
  const flowerRadius =
    (0.7 / Math.sqrt(Math.sqrt(flowerCount)) - 0.02 * flowerCount) * rng.range(0.8, 1.02);
  const branches = sampleFork(flowerCount, height * (1.04 - trunkFraction), flowerRadius, rng);
  const width = sampleStemWidth(flowerRadius, flowerCount, rng);
  const stalk = createSegment(
    rng.range(-4, 4),
    width,
    height * trunkFraction,
    rng.range(-8, 8),
    branches,
  );
  return { stalk, flowerRadius, stalkNotes: { twist: Math.round(rng.range(70, 110)) } };
}

/** Flowers on short pedicels along one main stem, as on a foxglove. It is built from the top down. */
function sampleRacemeHabit(height: number, rng: RandomSource): GrowthHabit {
  const flowerCount = 5 + rng.int(4);
  const flowerRadius = rng.range(0.25, 0.33);
  const internodeLength = flowerRadius * rng.range(0.62, 0.8);
  const twist = Math.round(rng.range(128, 146));
  const topWidth = sampleStemWidth(flowerRadius, 1, rng) * 0.7;
  let stalk = createSegment(0, topWidth, 1.7 * internodeLength, rng.range(-10, 10));
  for (let nodeIndex = 1; nodeIndex < flowerCount; nodeIndex++) {
    const pedicelLength = flowerRadius * (0.85 + 0.13 * nodeIndex);
    const pedicel = createSegment(
      66,
      sampleStemWidth(flowerRadius, 1, rng) * 0.6,
      pedicelLength,
      -8,
    );
    const isRoot = nodeIndex === flowerCount - 1;
    const length = isRoot
      ? Math.max(1.05 * height - flowerCount * internodeLength, 0.6)
      : internodeLength;
    const curve = rng.range(-4, 4);
    const width = sampleStemWidth(flowerRadius, nodeIndex + 1, rng) * 0.85;
    stalk = createSegment(0, width, length, curve, [stalk, pedicel]);
  }
  return { stalk, flowerRadius, stalkNotes: { twist } };
}

export function sampleGrowthHabit(rng: RandomSource): GrowthHabit {
  const height = rng.range(1.75, 2.75);
  const sample = rng.next();
  if (sample < 0.27) return sampleSolitaryHabit(height, rng);
  if (sample < 0.39) return sampleClumpHabit(2 + rng.int(3), height, rng);
  if (sample < 0.62) return sampleBranchingHabit(2 + rng.int(2), height, rng.range(0.3, 0.5), rng);
  if (sample < 0.71)
    return sampleBranchingHabit(2 + rng.int(3), height, rng.range(0.05, 0.12), rng);
  if (sample < 0.9) return sampleBranchingHabit(4 + rng.int(4), height, rng.range(0.32, 0.5), rng);
  return sampleRacemeHabit(height, rng);
}

/** Samples a stalk that bears one to three clusters. An elongated cluster needs a shorter one. */
export function sampleClusterHabit(isElongated: boolean, rng: RandomSource): GrowthHabit {
  const height = isElongated ? rng.range(1.25, 1.75) : rng.range(1.6, 2.3);
  // The cluster scales its florets down to fit, so this is only their maximum.
  const flowerRadius = rng.range(0.36, 0.48);
  const sample = rng.next();
  if (sample < 0.2) return { ...sampleClumpHabit(2 + rng.int(2), height, rng), flowerRadius };
  if (sample < 0.4) {
    const habit = sampleBranchingHabit(2 + rng.int(2), height, rng.range(0.25, 0.45), rng);
    return { ...habit, flowerRadius };
  }
  const width = sampleStemWidth(flowerRadius, 2, rng);
  const stalk = createSegment(rng.range(-3, 3), width, height, rng.range(-6, 6));
  return { stalk, flowerRadius, stalkNotes: {} };
}
