import { expect, test } from "vitest";
import { cross, dot } from "../../../src/core/math/vector.ts";
import { computeFlowerPoses } from "../../../src/core/morphology/flower-poses.ts";
import { buildMorphology } from "../../../src/core/morphology/morphology.ts";
import { computeStalkHeight } from "../../../src/core/morphology/skeleton.ts";
import { buildMesh, describePlant, PRESETS, parsePlant } from "../../../src/index.ts";
import { assertProperty, plantArbitrary } from "../../plants.ts";

const FLOWER_STRING = "(flat,0.1,gold,(oval,0.3,8,red,0))";

test("each flower has one orthonormal, right-handed pose", async () => {
  await assertProperty(100, plantArbitrary, (plant) => {
    const flowerPoses = computeFlowerPoses(plant);
    expect(flowerPoses).toHaveLength(describePlant(plant).flowers);
    for (const { xAxis, yAxis, zAxis } of flowerPoses) {
      expect(dot(xAxis, yAxis)).toBeCloseTo(0);
      expect(dot(cross(xAxis, yAxis), zAxis)).toBeCloseTo(1);
    }
  });
});

// A plant with hundreds of florets has no triangles to spare for their pedicels.
const FEW_FLOWERED_PRESETS = Object.entries(PRESETS).filter(
  ([, plantString]) => describePlant(parsePlant(plantString)).flowers <= 200,
);

test.each(FEW_FLOWERED_PRESETS)("each flower pose of %s is at a stem tip", (_, plantString) => {
  const plant = parsePlant(plantString);
  const { positions, parts } = buildMesh(plant);
  const stemPositionKeys = Array.from({ length: parts.stem.vertexCount }, (_, vertex) =>
    positions.subarray(3 * vertex, 3 * vertex + 3).join(),
  );
  for (const { origin } of computeFlowerPoses(plant)) {
    expect(stemPositionKeys).toContain(Float32Array.from(origin).join());
  }
});

test("leaves are on the longest axis in decreasing size, and bracts are on side branches", () => {
  const stalk = "(0,0.08,1,0,(30,0.05,0.5,0),(-30,0.05,3,0))";
  const plant = parsePlant(`(${stalk},${FLOWER_STRING},(leaves,3),(climb,1))`);
  const { bones, leafNodes } = buildMorphology(plant);
  expect(leafNodes.map(({ bone }) => bones.indexOf(bone))).toEqual([0, 2, 2, 1]);
  expect(leafNodes[1].scale).toBeLessThan(leafNodes[0].scale);
  expect(leafNodes[2].scale).toBeLessThan(leafNodes[1].scale);
});

test("the height of a semicircular stalk is its radius", () => {
  const plant = parsePlant(`((0,0.1,3,180),${FLOWER_STRING})`);
  expect(computeStalkHeight(plant)).toBeCloseTo(3 / Math.PI);
});
