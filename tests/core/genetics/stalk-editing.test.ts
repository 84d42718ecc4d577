import { expect, test } from "vitest";
import {
  findFreeBranchIndex,
  listStalkSegmentsWithPaths,
  withNewBranch,
} from "../../../src/core/genetics/stalk-editing.ts";
import type { Stalk } from "../../../src/core/plant/plant.ts";

function createSegment(...branches: (Stalk | null)[]): Stalk {
  return { angle: 20, width: 0.1, length: 2, curve: 0, branches };
}

test("listStalkSegmentsWithPaths is in pre-order, and an empty slot keeps its sibling's number", () => {
  const stalk = createSegment(createSegment(null, createSegment()), createSegment());
  const entries = listStalkSegmentsWithPaths(stalk);
  expect(entries.map(({ path }) => path)).toEqual([[], [1], [1, 2], [2]]);
  expect(entries[3].segment).toBe(stalk.branches[1]);
});

test("findFreeBranchIndex returns the first empty slot", () => {
  const branch = createSegment();
  expect(findFreeBranchIndex(createSegment())).toBe(0);
  expect(findFreeBranchIndex(createSegment(null, branch))).toBe(0);
  expect(findFreeBranchIndex(createSegment(branch))).toBe(1);
  expect(findFreeBranchIndex(createSegment(branch, branch))).toBeUndefined();
});

test.each([
  { siblingAngle: 20, expectedAngle: -35 },
  { siblingAngle: -20, expectedAngle: 35 },
])(
  "withNewBranch leans away from a sibling at $siblingAngle degrees",
  ({ siblingAngle, expectedAngle }) => {
    const sibling = { ...createSegment(), angle: siblingAngle };
    const segment = createSegment(sibling);
    expect(withNewBranch(segment, 1).branches).toMatchObject([
      sibling,
      { angle: expectedAngle, length: 1.1 },
    ]);
    expect(segment.branches).toEqual([sibling]);
  },
);
