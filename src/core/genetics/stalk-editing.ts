import type { Stalk } from "../plant/plant.ts";
import { createBranch } from "./stalk-tree.ts";

const EDITOR_NEW_BRANCH_ANGLE_DEGREES = 35;
const EDITOR_BRANCH_TO_PARENT_LENGTH_RATIO = 0.55;

export interface StalkSegmentWithPath {
  /** The 1-based branch numbers from the root to `segment`. It is empty for the root. */
  readonly path: readonly number[];
  readonly segment: Stalk;
}

/** Lists `segment` and its descendants in pre-order. `path` is the path of `segment`. */
export function listStalkSegmentsWithPaths(
  segment: Stalk,
  path: readonly number[] = [],
): StalkSegmentWithPath[] {
  const descendantEntries = segment.branches.flatMap((branch, index) =>
    branch ? listStalkSegmentsWithPaths(branch, [...path, index + 1]) : [],
  );
  return [{ path, segment }, ...descendantEntries];
}

/** Returns the index of the first empty branch slot of `segment`, or undefined if it has none. */
export function findFreeBranchIndex(segment: Stalk): number | undefined {
  return [0, 1].find((index) => !segment.branches[index]);
}

/** Returns `segment` with a new branch at `branchIndex`, angled away from its sibling. */
export function withNewBranch(segment: Stalk, branchIndex: number): Stalk {
  const sibling = segment.branches[1 - branchIndex];
  const direction = sibling && sibling.angle > 0 ? -1 : 1;
  const branches = [...segment.branches];
  branches[branchIndex] = createBranch(
    segment,
    direction,
    EDITOR_NEW_BRANCH_ANGLE_DEGREES,
    EDITOR_BRANCH_TO_PARENT_LENGTH_RATIO,
  );
  return { ...segment, branches };
}
