// After an intended change to the geometry, regenerate the fingerprints with `npm run test:update`.
import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { buildMesh, type PlantMesh } from "../../src/index.ts";
import { FIXED_PLANTS, getFixturePath, readFixture } from "./fixtures.ts";

type PartRange = PlantMesh["parts"]["stem"];

/** Smooth normals lag behind tight folds, so a few triangles of a correct mesh disagree. */
const MIN_AGREEING_AREA_FRACTION = 0.8;

/** Absorbs rounding and reordered arithmetic. Plants are about 3 units tall. */
const FINGERPRINT_TOLERANCE = 0.001;

const VERTEX_ATTRIBUTE_SIZES = { positions: 3, normals: 3, colors: 3, uvs: 2, buds: 3 } as const;
const AXES = [0, 1, 2];

/** The area of a part, and the area whose vertex normals point to the counter-clockwise side. */
function measureAreas(
  { positions, normals, indices }: PlantMesh,
  { indexStart, indexCount }: PartRange,
): { totalArea: number; agreeingArea: number } {
  let totalArea = 0;
  let agreeingArea = 0;
  for (let index = indexStart; index < indexStart + indexCount; index += 3) {
    const [a, b, c] = AXES.map((corner) => 3 * indices[index + corner]);
    const [ux, uy, uz] = AXES.map((axis) => positions[b + axis] - positions[a + axis]);
    const [vx, vy, vz] = AXES.map((axis) => positions[c + axis] - positions[a + axis]);
    const [nx, ny, nz] = AXES.map(
      (axis) => normals[a + axis] + normals[b + axis] + normals[c + axis],
    );
    const [x, y, z] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
    const area = Math.hypot(x, y, z) / 2;
    totalArea += area;
    if (x * nx + y * ny + z * nz > 0) agreeingArea += area;
  }
  return { totalArea, agreeingArea };
}

/** The mean of each component of an attribute over a part, then each root mean square. */
function computeMoments(values: Float32Array, size: number, range: PartRange): number[] {
  const sums = new Array<number>(size).fill(0);
  const squareSums = new Array<number>(size).fill(0);
  const end = size * (range.vertexStart + range.vertexCount);
  for (let index = size * range.vertexStart; index < end; index++) {
    sums[index % size] += values[index];
    squareSums[index % size] += values[index] ** 2;
  }
  const count = Math.max(range.vertexCount, 1);
  return [...sums.map((sum) => sum / count), ...squareSums.map((sum) => Math.sqrt(sum / count))];
}

/** Maps labels such as `petals normals` to statistics that do not depend on vertex order. */
function computeFingerprint(mesh: PlantMesh): [label: string, values: number[]][] {
  return Object.entries(mesh.parts).flatMap(([part, range]): [string, number[]][] => [
    [`${part} size`, [range.vertexCount, range.indexCount, measureAreas(mesh, range).totalArea]],
    ...Object.entries(VERTEX_ATTRIBUTE_SIZES).map(([attribute, size]): [string, number[]] => [
      `${part} ${attribute}`,
      computeMoments(mesh[attribute as keyof typeof VERTEX_ATTRIBUTE_SIZES], size, range),
    ]),
  ]);
}

function readFingerprints(fixtureName: string): Map<string, number[]> {
  const text = existsSync(getFixturePath(fixtureName)) ? readFixture(fixtureName) : "";
  const rows = text.split("\n").map((line) => line.split(": "));
  return new Map(rows.map(([label, values = ""]) => [label, values.split(" ").map(Number)]));
}

/** Returns `expected` if `actual` is within tolerance of it, so that the snapshot is unchanged. */
function snapToExpected(actual: number, expected: number = Number.NaN): number {
  const isClose = Math.abs(actual - expected) <= FINGERPRINT_TOLERANCE;
  return isClose ? expected : Number(actual.toFixed(4));
}

describe.each(["high", "medium", "low"] as const)("at %s detail", (detail) => {
  const meshes = [...FIXED_PLANTS].map(([name, plant]) => ({
    name,
    mesh: buildMesh(plant, { detail, buds: true }),
  }));

  test("normals agree with the triangle winding in every part", () => {
    for (const { name, mesh } of meshes) {
      for (const [part, range] of Object.entries(mesh.parts)) {
        const { totalArea, agreeingArea } = measureAreas(mesh, range);
        expect(agreeingArea, `${name} ${part}`).toBeGreaterThanOrEqual(
          MIN_AGREEING_AREA_FRACTION * totalArea,
        );
      }
    }
  });

  test("the geometry matches its fingerprint", async () => {
    const fixtureName = `golden/mesh-${detail}.txt`;
    const expected = readFingerprints(fixtureName);
    const lines = meshes.flatMap(({ name, mesh }) =>
      computeFingerprint(mesh).map(([partLabel, values]) => {
        const label = `${name} ${partLabel}`;
        const snapped = values.map((value, index) =>
          snapToExpected(value, expected.get(label)?.[index]),
        );
        return `${label}: ${snapped.join(" ")}\n`;
      }),
    );
    await expect(lines.join("")).toMatchFileSnapshot(getFixturePath(fixtureName));
  });
});
