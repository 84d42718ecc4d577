import { expect, test } from "vitest";
import { buildMesh, PRESETS, parsePlant } from "../../src/index.ts";
import { computeAmbientVisibility } from "../../src/render/occlusion.ts";

const QUALITY = { axisCount: 16, texelCount: 10_000 };

/** Creates an upward-facing square for each `[halfWidth, height]`, centred on the Y axis. */
function createSquares(
  ...squares: [number, number][]
): Parameters<typeof computeAmbientVisibility>[0] {
  const corners = [
    [-1, -1],
    [-1, 1],
    [1, 1],
    [1, -1],
  ];
  return {
    positions: Float32Array.from(
      squares.flatMap(([halfWidth, height]) =>
        corners.flatMap(([x, z]) => [x * halfWidth, height, z * halfWidth]),
      ),
    ),
    normals: Float32Array.from(squares.flatMap(() => corners.flatMap(() => [0, 1, 0]))),
    indices: Uint16Array.from(
      squares.flatMap((_, square) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * square + corner)),
    ),
  };
}

test("a surface does not occlude itself", () => {
  for (const visibility of computeAmbientVisibility(createSquares([1, 0], [0.3, 0]), QUALITY)) {
    expect(visibility).toBeCloseTo(1, 5);
  }
});

test.each([
  ["front", 0.05, 0],
  ["back", -0.05, 1],
])("an occluder darkens only the %s face, which is toward it", (_, height, side) => {
  const visibility = computeAmbientVisibility(createSquares([0.1, 0], [1, height]), QUALITY);
  expect(visibility[side]).toBeLessThan(0.2);
  expect(visibility[1 - side]).toBeCloseTo(1, 5);
});

test("a mesh that is one point is not occluded", () => {
  expect([...computeAmbientVisibility(createSquares([0, 0]), QUALITY)]).toEqual(Array(8).fill(1));
});

test("a rose has both dark gaps and exposed petals", () => {
  const mesh = buildMesh(parsePlant(PRESETS.rose));
  const { vertexStart, vertexCount } = mesh.parts.petals;
  const visibility = computeAmbientVisibility(mesh, QUALITY)
    .subarray(2 * vertexStart, 2 * (vertexStart + vertexCount))
    .toSorted();
  expect(visibility[0]).toBeGreaterThanOrEqual(0);
  expect(visibility[Math.floor(0.25 * visibility.length)]).toBeLessThan(0.3);
  expect(visibility.at(-1)).toBeCloseTo(1, 1);
});
