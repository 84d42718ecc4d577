import { describe, expect, test } from "vitest";
import {
  measureGroundOverlap,
  measureHeadOverlap,
} from "../../../src/core/morphology/head-overlap.ts";
import { computeHeads } from "../../../src/core/morphology/heads.ts";
import { buildMorphology } from "../../../src/core/morphology/morphology.ts";
import { buildMesh, describePlant, type Plant, parsePlant } from "../../../src/index.ts";
import { createSimplePlant } from "../../plants.ts";
import { createPresetCrosses, createWildLines } from "./cluster-fixtures.ts";
import { measureWorstIntersection } from "./head-intersection.ts";

const FLOWER_STRING = "(flat,0.1,gold,(oval,0.5,12,red,0))";
const SAMPLE_TIMEOUT_MS = 60_000;
/** The version 1 bluebell, whose raceme is written as branches. */
const BRANCHED_BLUEBELL_STRING =
  "((-6,0.05,1.25,6,(0,0.04,0.36,8,(0,0.036,0.34,12,(0,0.032,0.33,20,(0,0.028,0.32,28,(0,0.024,0.3,26,(0,0.02,0.14,20),(60,0.016,0.03,10)),(70,0.016,0.04,10)),(70,0.016,0.05,10)),(-55,0.016,0.1,-20)),(55,0.016,0.14,20)),(-55,0.016,0.14,-20)),(bell,0.025,(0.95,0.92,0.75),(triangle,0.38,6,(0.3,0.3,0.92),0.1)),(twist,0),(nod,30))";

function measureMinHeight(plant: Plant): number {
  const { positions } = buildMesh(plant, { detail: "medium" });
  return positions.reduce(
    (min, value, index) => (index % 3 === 1 ? Math.min(min, value) : min),
    Infinity,
  );
}

describe.each([
  ["crosses of presets", () => createPresetCrosses(300)],
  ["wild lines at generation 20", () => createWildLines(30)],
])("among 300 %s", { timeout: SAMPLE_TIMEOUT_MS }, (_, createPlants) => {
  const plants = createPlants();

  test("under 1% have a head with a quarter of its petals in another head", () => {
    // Medium detail is a fast first test for any contact.
    const intersectingCount = plants
      .filter((plant) => measureWorstIntersection(plant, "medium") > 0)
      .filter((plant) => measureWorstIntersection(plant) >= 0.25).length;
    expect(intersectingCount / plants.length).toBeLessThan(0.01);
  });

  test("no vertex is under the ground, and no head is flattened against it", () => {
    expect(Math.min(...plants.map(measureMinHeight))).toBeGreaterThanOrEqual(0);
    const overlaps = plants.flatMap((plant) =>
      computeHeads(plant).map(({ spheres }) => measureGroundOverlap(spheres)),
    );
    expect(Math.max(...overlaps)).toBeLessThan(0.1);
  });
});

test("the intersection measure detects heads that cannot be separated", () => {
  const createFork = (depth: number): string =>
    `(0,0.01,0.01,0${depth > 0 ? `,${createFork(depth - 1)}`.repeat(2) : ""})`;
  const plant = parsePlant(`((0,0.05,2,0,${createFork(6)},${createFork(6)}),${FLOWER_STRING})`);
  expect(measureWorstIntersection(plant, "medium")).toBeGreaterThan(0.25);
});

test("two heads on coincident branches move apart at nearly full size", () => {
  const [first, second] = computeHeads(
    parsePlant(`((0,0.05,1,0,(0,0.04,1,0),(0,0.04,1,0)),${FLOWER_STRING})`),
  );
  expect(measureHeadOverlap(first.spheres, second.spheres)).toBeLessThan(0.02);
  expect(Math.min(first.scale, second.scale)).toBeGreaterThan(0.8);
});

test("large flowers on a version 1 branched raceme do not intersect", () => {
  const { stalk } = parsePlant(BRANCHED_BLUEBELL_STRING);
  expect(measureWorstIntersection({ ...createSimplePlant(), stalk })).toBeLessThan(0.25);
});

test("a head that would hang into the ground is lifted clear of it", () => {
  const [head] = computeHeads(parsePlant(`((0,0.05,0.5,0),${FLOWER_STRING},(nod,150))`));
  expect(measureGroundOverlap(head.spheres)).toBeLessThan(0.02);
});

test("a branch that is written to end under the ground stays above it, at the same plant height", () => {
  const plant = parsePlant(`((0,0.05,1,0,(0,0.04,1,0),(150,0.04,3,0)),${FLOWER_STRING})`);
  expect(buildMorphology(plant).bones[2].end.position[1]).toBeGreaterThan(0);
  expect(describePlant(plant).height).toBe(2);
});

test("each stem of a clump starts on the ground and bears its own flower", () => {
  const plant = createSimplePlant("red", "(stems,5)");
  const roots = buildMorphology(plant).bones.filter(({ parent }) => parent === null);
  expect(roots.map(({ start }) => start.position[1])).toEqual([0, 0, 0, 0, 0]);
  expect(describePlant(plant)).toMatchObject({ segments: 1, flowers: 5, petals: 40 });
});

test("a clump of a much-branched stalk shows fewer stems", () => {
  const plant = parsePlant(BRANCHED_BLUEBELL_STRING.replace("(twist,0)", "(stems,16)"));
  expect(describePlant(plant).flowers).toBe(2 * 7);
});

test.each([
  [0.2, 0],
  [0.3, 1],
  [0.6, 2],
  [0.9, 3],
])(
  "a solitary plant with (buds,%d) has %d side buds, which are not counted as flowers",
  (buds, expectedCount) => {
    const plant = createSimplePlant("red", `(buds,${buds})`);
    expect(buildMorphology(plant).sideBuds).toHaveLength(expectedCount);
    expect(describePlant(plant).flowers).toBe(1);
  },
);
