import { describe, expect, test } from "vitest";
import { addScaledVectors, cross, type Vec3 } from "../../../src/core/math/vector.ts";
import { buildMesh, type Plant, type PlantMesh, PRESETS, parsePlant } from "../../../src/index.ts";
import {
  createPresetCrosses,
  createWildLines,
  PRESET_PLANTS,
} from "../morphology/cluster-fixtures.ts";

const AXES = [0, 1, 2];
const SAMPLE_TIMEOUT_MS = 60_000;
// Markings are in the vertex colours only at low detail, so they are left out of the comparison.
const CLUSTERED_PRESETS = Object.entries(PRESETS)
  .map(([name, text]): [string, Plant] => [name, { ...parsePlant(text), marking: "plain" }])
  .filter(([, plant]) => plant.inflorescence !== "solitary");

interface PetalSummary {
  readonly min: number[];
  readonly max: number[];
  /** Weighted by area, and gamma-encoded so that differences are perceptual. */
  readonly meanColour: number[];
}

function summarisePetals({ positions, colors, indices, parts }: PlantMesh): PetalSummary {
  const { indexStart, indexCount } = parts.petals;
  const min = AXES.map(() => Infinity);
  const max = AXES.map(() => -Infinity);
  const colourSums = AXES.map(() => 0);
  let totalArea = 0;
  for (let index = indexStart; index < indexStart + indexCount; index += 3) {
    const offsets = AXES.map((corner) => 3 * indices[index + corner]);
    const [a, b, c] = offsets.map(
      (offset): Vec3 => [positions[offset], positions[offset + 1], positions[offset + 2]],
    );
    const area = Math.hypot(...cross(addScaledVectors(b, 1, a, -1), addScaledVectors(c, 1, a, -1)));
    totalArea += area;
    for (const axis of AXES) {
      min[axis] = Math.min(min[axis], a[axis], b[axis], c[axis]);
      max[axis] = Math.max(max[axis], a[axis], b[axis], c[axis]);
      for (const offset of offsets) colourSums[axis] += (area * colors[offset + axis]) / 3;
    }
  }
  return { min, max, meanColour: colourSums.map((sum) => (sum / totalArea) ** (1 / 2.2)) };
}

describe.each([
  ["high", 40_000],
  ["medium", 4000],
  ["low", 400],
] as const)("at %s detail", { timeout: SAMPLE_TIMEOUT_MS }, (detail, maxTriangleCount) => {
  const countMaxTriangles = (plants: readonly Plant[]): number =>
    Math.max(...plants.map((plant) => buildMesh(plant, { detail }).indices.length / 3));

  test(`presets, their crosses and wild lines have at most ${maxTriangleCount} triangles`, () => {
    const plants = [...PRESET_PLANTS, ...createPresetCrosses(120), ...createWildLines(12)];
    expect(countMaxTriangles(plants)).toBeLessThanOrEqual(maxTriangleCount);
  });

  test(`the largest clump of the largest clusters has at most ${maxTriangleCount} triangles`, () => {
    const plants = PRESET_PLANTS.map(
      (plant): Plant => ({
        ...plant,
        inflorescence: "panicle",
        form: { ...plant.form, florets: 400, stems: 16 },
      }),
    );
    expect(countMaxTriangles(plants)).toBeLessThanOrEqual(maxTriangleCount);
  });
});

test.each(CLUSTERED_PRESETS)(
  "coarser levels keep the outline and colour of the clusters of %s",
  (_, plant) => {
    const expected = summarisePetals(buildMesh(plant));
    const tolerance = 0.1 * expected.max[1];
    for (const detail of ["medium", "low"] as const) {
      const { min, max, meanColour } = summarisePetals(buildMesh(plant, { detail }));
      for (const axis of AXES) {
        expect(Math.abs(min[axis] - expected.min[axis]), `${detail} min ${axis}`).toBeLessThan(
          tolerance,
        );
        expect(Math.abs(max[axis] - expected.max[axis]), `${detail} max ${axis}`).toBeLessThan(
          tolerance,
        );
        expect(
          Math.abs(meanColour[axis] - expected.meanColour[axis]),
          `${detail} channel ${axis}`,
        ).toBeLessThan(0.15);
      }
    }
  },
);

test("a distant dense cluster is one hull", () => {
  const { parts, grids } = buildMesh(parsePlant(PRESETS.allium), { detail: "low" });
  expect(parts.centres.vertexCount).toBe(0);
  expect(parts.petals.vertexCount).toBe(grids[grids.length - 2] * grids[grids.length - 1]);
});
