import type { RandomSource } from "../math/rng.ts";
import type { Pair } from "../plant/genes.ts";
import type { Stalk } from "../plant/plant.ts";
import { STALK_TRAITS } from "../plant/traits.ts";
import {
  type BreedingContext,
  createTraitContext,
  defineTraitRandomStream,
  pickParent,
  type TraitInheritanceContext,
} from "./context.ts";
import { type NoiseContext, perturbTrait } from "./noise.ts";
import {
  clampStalkTrait,
  createBranch,
  getPathLength,
  getSubtreeLength,
  isTerminalSegment,
  listSegments,
  removeBranches,
  replaceSegment,
} from "./stalk-tree.ts";

/** The probabilities of gaining and of losing a fork, at the default noise. */
const FORK_GAIN_PROBABILITY = 0.03;
const FORK_LOSS_PROBABILITY = 0.05;

/** The height that a cluster adds. It counts toward the typical range of the length of a path. */
const TYPICAL_CLUSTER_RISE = 1;

const STALK_TRAIT_RANDOM_STREAMS = {
  angle: defineTraitRandomStream("stalk.angle", "stalk"),
  width: defineTraitRandomStream("stalk.width", "stalk"),
  length: defineTraitRandomStream("stalk.length", "stalk"),
  curve: defineTraitRandomStream("stalk.curve", "stalk"),
  branches: defineTraitRandomStream("stalk.branches", "stalk"),
};

/** One context for each property of a segment, shared by all segments of the stalk. */
type StalkTraitInheritanceContexts = Readonly<Record<keyof Stalk, TraitInheritanceContext>>;

/** A parent's segment at the position that the child is inheriting. */
interface CandidateSegment {
  readonly segment: Stalk;
  /** The factor that scales the parent's lengths to fit the child. */
  readonly lengthScale: number;
  /** The unscaled length of the longest path from the end of `segment` to a flower. */
  readonly subtreeLength: number;
}

function createCandidateSegment(segment: Stalk, lengthScale: number): CandidateSegment {
  return { segment, lengthScale, subtreeLength: getSubtreeLength(segment) };
}

/** The child at the start of a segment. */
interface ChildSegmentStartState {
  readonly distanceFromRoot: number;
  readonly parentWidth: number;
}

/**
 * Combines the parents' segments at one position of the tree, with the angle and curve of
 * `orientationSource`. The segment's length and its subtree's length come from the same parent:
 * otherwise one parent's short trunk and the other's short branches would make a dwarf.
 */
function inheritSegment(
  candidates: Pair<CandidateSegment>,
  orientationSource: Stalk,
  { distanceFromRoot, parentWidth }: ChildSegmentStartState,
  contexts: StalkTraitInheritanceContexts,
): Stalk {
  const [first, second] = candidates;
  // One parent supplies the positions and orientations of all branches, so a fork stays intact.
  const forkSource = contexts.branches.rng.pick(candidates);
  const hasTerminalCandidate =
    isTerminalSegment(first.segment) || isTerminalSegment(second.segment);
  const lengthSource = hasTerminalCandidate ? forkSource : contexts.length.rng.pick(candidates);
  const subtreeLength = lengthSource.subtreeLength * lengthSource.lengthScale;
  const inheritedLength = clampStalkTrait(
    "length",
    lengthSource.segment.length * lengthSource.lengthScale,
  );
  const pathLength = distanceFromRoot + inheritedLength + subtreeLength;
  const length = perturbTrait(inheritedLength, STALK_TRAITS.length, contexts.length, pathLength);

  const inheritedWidth = contexts.width.rng.pick(candidates).segment.width;
  // A branch that is wider than its parent segment always counts as above the typical range.
  const effectiveWidth = inheritedWidth > parentWidth ? Infinity : inheritedWidth;
  const width = perturbTrait(inheritedWidth, STALK_TRAITS.width, contexts.width, effectiveWidth);

  const branchBase = { distanceFromRoot: distanceFromRoot + length, parentWidth: width };
  const branches = forkSource.segment.branches.map((branch, index) => {
    if (!branch) return null;
    // The fork's proportions come from one parent too: where the parents' longest branches are at
    // different indices, a child could otherwise inherit both short ones.
    const branchPathLength = (getPathLength(branch) * subtreeLength) / forkSource.subtreeLength;
    const getBranchCandidate = ({ segment }: CandidateSegment): CandidateSegment => {
      const candidateBranch = segment.branches[index] ?? branch;
      return createCandidateSegment(
        candidateBranch,
        branchPathLength / getPathLength(candidateBranch),
      );
    };
    const branchCandidates = [getBranchCandidate(first), getBranchCandidate(second)] as const;
    return inheritSegment(branchCandidates, branch, branchBase, contexts);
  });
  return {
    angle: perturbTrait(orientationSource.angle, STALK_TRAITS.angle, contexts.angle),
    width,
    length,
    curve: perturbTrait(orientationSource.curve, STALK_TRAITS.curve, contexts.curve),
    branches,
  };
}

/** Divides a terminal segment into a trunk and two branches, keeping the length of its path. */
function addFork(segment: Stalk, rng: RandomSource): Stalk {
  const branchFraction = rng.range(0.35, 0.5);
  const branches = [1, -1].map((side) =>
    createBranch(segment, side, rng.range(24, 46), branchFraction * rng.range(0.9, 1.1)),
  );
  const length = clampStalkTrait("length", segment.length * (1 - branchFraction));
  return { ...segment, length, branches };
}

function isOutermostFork(segment: Stalk): boolean {
  return !isTerminalSegment(segment) && segment.branches.every(isTerminalSegment);
}

/** Occasionally adds a fork to a terminal segment, or removes an outermost fork. */
function perturbBranching(stalk: Stalk, { rng, strength }: NoiseContext): Stalk {
  const sample = rng.next();
  if (sample >= (FORK_GAIN_PROBABILITY + FORK_LOSS_PROBABILITY) * strength) return stalk;
  const gainsFork = sample < FORK_GAIN_PROBABILITY * strength;
  const candidates = listSegments(stalk).filter(gainsFork ? isTerminalSegment : isOutermostFork);
  if (candidates.length === 0) return stalk;
  const target = rng.pick(candidates);
  return replaceSegment(
    stalk,
    target,
    gainsFork ? addFork(target, rng) : removeBranches(target),
  ) as Stalk;
}

export function inheritStalk(context: BreedingContext, isClustered: boolean): Stalk {
  const [first, second] = context.parents;
  if (context.rules.locks.includes("stalk")) return first.stalk;
  const contexts: StalkTraitInheritanceContexts = {
    angle: createTraitContext(context, STALK_TRAIT_RANDOM_STREAMS.angle),
    width: createTraitContext(context, STALK_TRAIT_RANDOM_STREAMS.width),
    length: createTraitContext(context, STALK_TRAIT_RANDOM_STREAMS.length),
    curve: createTraitContext(context, STALK_TRAIT_RANDOM_STREAMS.curve),
    branches: createTraitContext(context, STALK_TRAIT_RANDOM_STREAMS.branches),
  };
  const roots: Pair<CandidateSegment> = [
    createCandidateSegment(first.stalk, 1),
    createCandidateSegment(second.stalk, 1),
  ];
  const rootBase = {
    distanceFromRoot: isClustered ? TYPICAL_CLUSTER_RISE : 0,
    parentWidth: Infinity,
  };
  const stalk = inheritSegment(roots, pickParent(contexts.branches).stalk, rootBase, contexts);
  return perturbBranching(stalk, contexts.branches);
}
