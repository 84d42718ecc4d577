import { expect, test } from "vitest";
import { allocateGridMesh, getGridIndices } from "../../../src/core/mesh/grid-mesh.ts";
import { writeIndices } from "../../../src/core/mesh/index-buffer.ts";
import { VertexArena } from "../../../src/core/mesh/vertex-arena.ts";

const SENTINEL = 7;
const BASE_VERTEX = 60_000;

test.each([Uint16Array, Uint32Array])(
  "writeIndices offsets each copy and writes nothing else, at any alignment, in a $name",
  (IndexArray) => {
    // 9 indices, so that copies start alternately on and between 32-bit words.
    const gridMesh = allocateGridMesh(new VertexArena(), 2, 3, getGridIndices(2, 3, true, false));
    for (const dstStart of [0, 3, 6]) {
      for (const copyCount of [0, 1, 2, 3, 100, 101]) {
        const copies = Array.from({ length: copyCount }, (_, copy) =>
          [...gridMesh.indices].map((vertex) => BASE_VERTEX + 6 * copy + vertex),
        );
        const expected = [...new Array(dstStart).fill(SENTINEL), ...copies.flat(), SENTINEL];
        const indices = new IndexArray(expected.length).fill(SENTINEL);
        writeIndices(indices, dstStart, gridMesh, BASE_VERTEX, copyCount);
        expect([...indices]).toEqual(expected);
      }
    }
  },
);
