// Queries and immutable edits on a tree of stalk segments.
import { clamp, roundToThousandths } from "../math/scalar.ts";
import { LIMITS } from "../plant/limits.ts";
import type { Stalk } from "../plant/plant.ts";
import { STALK_TRAITS } from "../plant/traits.ts";

/** Whether `segment` has no branches. An empty position counts as terminal. */
export function isTerminalSegment(segment: Stalk | null): boolean {
  return !segment || segment.branches.length === 0;
}

/** Lists all segments in depth-first pre-order. */
export function listSegments(stalk: Stalk): Stalk[] {
  return [stalk, ...stalk.branches.flatMap((branch) => (branch ? listSegments(branch) : []))];
}

/** Returns the length of the longest path from the end of a segment to a flower. */
export function getSubtreeLength({ branches }: Stalk): number {
  let maxLength = 0;
  for (const branch of branches) {
    if (branch) maxLength = Math.max(maxLength, getPathLength(branch));
  }
  return maxLength;
}

/** Returns the length of the longest path from the start of `segment` to a flower. */
export function getPathLength(segment: Stalk): number {
  return segment.length + getSubtreeLength(segment);
}

/** Rounds `value` and clamps it to the valid range of the trait `name`. */
export function clampStalkTrait(name: keyof typeof STALK_TRAITS, value: number): number {
  return roundToThousandths(clamp(value, STALK_TRAITS[name].min, STALK_TRAITS[name].max));
}

/** Makes `segment` terminal. It takes over the length of its longest path, so the plant stays tall. */
export function removeBranches(segment: Stalk): Stalk {
  const length = clampStalkTrait("length", getPathLength(segment));
  return { ...segment, length, branches: [] };
}

/** Replaces `target`, found by identity, or removes it if `replacement` is null. */
export function replaceSegment(
  stalk: Stalk,
  target: Stalk,
  replacement: Stalk | null,
): Stalk | null {
  if (stalk === target) return replacement;
  const branches = stalk.branches.map(
    (branch) => branch && replaceSegment(branch, target, replacement),
  );
  // A null is valid only before a branch.
  return { ...stalk, branches: branches.slice(0, branches.findLastIndex(Boolean) + 1) };
}

/** Creates a branch in proportion to `parent`. `side` is 1 or -1, and is the sign of its angle. */
export function createBranch(
  parent: Stalk,
  side: number,
  angleDegrees: number,
  lengthRatio: number,
): Stalk {
  return {
    angle: Math.round(side * angleDegrees),
    width: clampStalkTrait("width", parent.width * 0.75),
    length: clampStalkTrait("length", parent.length * lengthRatio),
    curve: Math.round(-side * angleDegrees * 0.5),
    branches: [],
  };
}

/** Keeps forks in breadth-first order while the stalk is within `LIMITS` and `maxFlowerCount`. */
export function pruneToLimits(stalk: Stalk, maxFlowerCount: number): Stalk {
  const keptForks = new Set<Stalk>();
  const queue = [{ segment: stalk, depth: 0 }];
  let flowerCount = 1;
  for (const { segment, depth } of queue) {
    const branches = segment.branches.filter((branch) => branch !== null);
    if (branches.length === 0) continue;
    flowerCount += branches.length - 1;
    const segmentCount = queue.length + branches.length;
    if (flowerCount > maxFlowerCount || segmentCount > LIMITS.segments || depth === LIMITS.depth)
      break;
    keptForks.add(segment);
    for (const branch of branches) queue.push({ segment: branch, depth: depth + 1 });
  }
  const pruneSegment = (segment: Stalk): Stalk =>
    keptForks.has(segment)
      ? { ...segment, branches: segment.branches.map((branch) => branch && pruneSegment(branch)) }
      : removeBranches(segment);
  return pruneSegment(stalk);
}
