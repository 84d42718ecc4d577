import type { GridMesh } from "./grid-mesh.ts";
import type { PlantMesh } from "./plant-mesh.ts";

/** Below this many indices, creating a 32-bit view costs more than it saves. */
const MIN_PAIRED_INDEX_COUNT = 256;

/** Sets each of `values` from `start` to `end` to the one `period` before it, plus `increment`. */
function extrapolateValues(
  values: PlantMesh["indices"],
  start: number,
  end: number,
  period: number,
  increment: number,
): void {
  for (let dst = start; dst < end; dst++) values[dst] = (values[dst - period] + increment) | 0;
}

/** Writes the indices of `copyCount` consecutive copies of a grid, whose first vertex is `baseVertex`. */
export function writeIndices(
  dstIndices: PlantMesh["indices"],
  dstStart: number,
  { indices, columnCount, rowCount }: GridMesh,
  baseVertex: number,
  copyCount: number,
): void {
  if (copyCount === 0) return;
  const { length } = indices;
  for (let src = 0, dst = dstStart; src < length; src += 3, dst += 3) {
    dstIndices[dst] = (indices[src] + baseVertex) | 0;
    dstIndices[dst + 1] = (indices[src + 1] + baseVertex) | 0;
    dstIndices[dst + 2] = (indices[src + 2] + baseVertex) | 0;
  }
  const vertexCount = columnCount * rowCount;
  const end = dstStart + copyCount * length;
  let scalarStart = dstStart + length;
  if (dstIndices instanceof Uint16Array && (copyCount - 2) * length >= MIN_PAIRED_INDEX_COUNT) {
    // Two copies span a whole number of 32-bit words, so one addition then offsets two indices.
    const firstWord = Math.ceil(dstStart / 2) + length;
    extrapolateValues(dstIndices, scalarStart, 2 * firstWord, length, vertexCount);
    const words = new Uint32Array(dstIndices.buffer, dstIndices.byteOffset, end >> 1);
    extrapolateValues(words, firstWord, words.length, length, (2 * vertexCount * 0x1_0001) | 0);
    scalarStart = 2 * words.length;
  }
  extrapolateValues(dstIndices, scalarStart, end, length, vertexCount);
}
