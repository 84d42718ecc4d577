import { expect, test } from "vitest";
import { buildMesh, PRESETS, parsePlant } from "../../src/index.ts";
import { createPlantGeometry } from "../../src/render/plant-geometry.ts";

test("a geometry has the triangles of its mesh, and only the vertices that they use", () => {
  const mesh = buildMesh(parsePlant(PRESETS.daisy), { detail: "low" });
  const geometry = createPlantGeometry(mesh);
  const { position, uv } = geometry.attributes;
  expect(position.count).toBe(new Set(mesh.indices).size);
  expect(position.count).toBeLessThan(mesh.positions.length / 3);
  const indices = geometry.index?.array ?? [];
  expect(indices).toHaveLength(mesh.indices.length);
  mesh.indices.forEach((srcVertex, offset) => {
    const vertex = indices[offset];
    expect(position.array.subarray(3 * vertex, 3 * vertex + 3)).toEqual(
      mesh.positions.subarray(3 * srcVertex, 3 * srcVertex + 3),
    );
    expect(uv.getY(vertex)).toBeCloseTo(mesh.uvs[2 * srcVertex + 1], 4);
  });
});
