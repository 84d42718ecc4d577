import type { Rgb } from "../math/colour.ts";
import type { Frame } from "../morphology/frame.ts";
import {
  BUD_POSITION_OFFSET,
  COLOUR_OFFSET,
  type GridMesh,
  NORMAL_OFFSET,
  UV_OFFSET,
  VERTEX_STRIDE,
} from "./grid-mesh.ts";
import { writeIndices } from "./index-buffer.ts";
import type { GridMeshInstance, InstancedGrid } from "./instancing.ts";
import {
  MESH_PARTS,
  type MeshPart,
  type PartRange,
  type PlantMesh,
  selectIndexArrayType,
} from "./plant-mesh.ts";
import type { SurfaceVertexRange } from "./surface.ts";

/** Below this many values, a loop is faster than calls of `copyWithin`. */
const MIN_BLOCK_COPY_LENGTH = 128;

type MeshArrays = Omit<PlantMesh, "parts" | "surfaces">;

/** Allocates every array in one buffer, because allocation dominates the cost of a small mesh. */
export function allocateMeshArrays(
  vertexCount: number,
  indexCount: number,
  gridCount: number,
  includeBuds: boolean,
): MeshArrays {
  const IndexArray = selectIndexArrayType(vertexCount);
  const gridsByteOffset = 4 * vertexCount * (includeBuds ? 14 : 11);
  const indicesByteOffset = gridsByteOffset + 4 * gridCount;
  const buffer = new ArrayBuffer(indicesByteOffset + IndexArray.BYTES_PER_ELEMENT * indexCount);
  const createAttribute = (firstComponent: number, componentCount: number): Float32Array =>
    new Float32Array(buffer, 4 * firstComponent * vertexCount, componentCount * vertexCount);
  return {
    positions: createAttribute(0, 3),
    normals: createAttribute(3, 3),
    colors: createAttribute(6, 3),
    uvs: createAttribute(9, 2),
    buds: createAttribute(11, includeBuds ? 3 : 0),
    grids: new Uint16Array(buffer, gridsByteOffset, 2 * gridCount),
    indices: new IndexArray(buffer, indicesByteOffset, indexCount),
  };
}

/**
 * A stalk may be written to curve into the ground, and then lies along it instead. This equals
 * `Math.max(height, 0)`, without its branches for NaN and -0.
 */
function clampToGround(height: number): number {
  return 0.5 * (height + Math.abs(height));
}

/**
 * Writes the positions, normals and bud positions of `gridMesh`, transformed by `localFrame` and
 * then `parentFrame`. This is the mesher's hot loop, so it uses scalars and allocates nothing.
 */
function writeTransformedVertices(
  { positions, normals, buds }: MeshArrays,
  firstVertex: number,
  { vertexData }: GridMesh,
  parentFrame: Frame,
  localFrame: Frame,
): void {
  const { xAxis: parentX, yAxis: parentY, zAxis: parentZ, scale: parentScale } = parentFrame;
  const { xAxis, yAxis, zAxis, origin } = localFrame;
  // `mRC` is row R, column C of the combined matrix. Column 3 is the translation.
  const m00 = parentX[0] * xAxis[0] + parentY[0] * xAxis[1] + parentZ[0] * xAxis[2];
  const m10 = parentX[1] * xAxis[0] + parentY[1] * xAxis[1] + parentZ[1] * xAxis[2];
  const m20 = parentX[2] * xAxis[0] + parentY[2] * xAxis[1] + parentZ[2] * xAxis[2];
  const m01 = parentX[0] * yAxis[0] + parentY[0] * yAxis[1] + parentZ[0] * yAxis[2];
  const m11 = parentX[1] * yAxis[0] + parentY[1] * yAxis[1] + parentZ[1] * yAxis[2];
  const m21 = parentX[2] * yAxis[0] + parentY[2] * yAxis[1] + parentZ[2] * yAxis[2];
  const m02 = parentX[0] * zAxis[0] + parentY[0] * zAxis[1] + parentZ[0] * zAxis[2];
  const m12 = parentX[1] * zAxis[0] + parentY[1] * zAxis[1] + parentZ[1] * zAxis[2];
  const m22 = parentX[2] * zAxis[0] + parentY[2] * zAxis[1] + parentZ[2] * zAxis[2];
  const offsetX = parentX[0] * origin[0] + parentY[0] * origin[1] + parentZ[0] * origin[2];
  const offsetY = parentX[1] * origin[0] + parentY[1] * origin[1] + parentZ[1] * origin[2];
  const offsetZ = parentX[2] * origin[0] + parentY[2] * origin[1] + parentZ[2] * origin[2];
  const m03 = parentFrame.origin[0] + parentScale * offsetX;
  const m13 = parentFrame.origin[1] + parentScale * offsetY;
  const m23 = parentFrame.origin[2] + parentScale * offsetZ;
  const scale = parentScale * localFrame.scale;

  const srcLength = vertexData.length;
  for (let src = 0, dst = 3 * firstVertex; src < srcLength; src += VERTEX_STRIDE, dst += 3) {
    let x = vertexData[src] * scale;
    let y = vertexData[src + 1] * scale;
    let z = vertexData[src + 2] * scale;
    positions[dst] = m03 + m00 * x + m01 * y + m02 * z;
    const height = m13 + m10 * x + m11 * y + m12 * z;
    positions[dst + 1] = clampToGround(height);
    positions[dst + 2] = m23 + m20 * x + m21 * y + m22 * z;
    x = vertexData[src + NORMAL_OFFSET];
    y = vertexData[src + NORMAL_OFFSET + 1];
    z = vertexData[src + NORMAL_OFFSET + 2];
    normals[dst] = m00 * x + m01 * y + m02 * z;
    normals[dst + 1] = m10 * x + m11 * y + m12 * z;
    normals[dst + 2] = m20 * x + m21 * y + m22 * z;
  }
  if (buds.length === 0) return;
  for (let src = 0, dst = 3 * firstVertex; src < srcLength; src += VERTEX_STRIDE, dst += 3) {
    const x = vertexData[src + BUD_POSITION_OFFSET] * scale;
    const y = vertexData[src + BUD_POSITION_OFFSET + 1] * scale;
    const z = vertexData[src + BUD_POSITION_OFFSET + 2] * scale;
    buds[dst] = m03 + m00 * x + m01 * y + m02 * z;
    const height = m13 + m10 * x + m11 * y + m12 * z;
    buds[dst + 1] = clampToGround(height);
    buds[dst + 2] = m23 + m20 * x + m21 * y + m22 * z;
  }
}

function writeTintedColours(
  colours: Float32Array,
  firstVertex: number,
  { vertexData }: GridMesh,
  { tint, tintWeight }: GridMeshInstance,
): void {
  const baseWeight = 1 - tintWeight;
  const red = tint[0] * tintWeight;
  const green = tint[1] * tintWeight;
  const blue = tint[2] * tintWeight;
  const srcLength = vertexData.length;
  for (let src = 0, dst = 3 * firstVertex; src < srcLength; src += VERTEX_STRIDE, dst += 3) {
    colours[dst] = vertexData[src + COLOUR_OFFSET] * baseWeight + red;
    colours[dst + 1] = vertexData[src + COLOUR_OFFSET + 1] * baseWeight + green;
    colours[dst + 2] = vertexData[src + COLOUR_OFFSET + 2] * baseWeight + blue;
  }
}

/** Multiplies each consecutive run of `runLength` vertices by its shade, up to a maximum of 1. */
function multiplyVertexColoursByShades(
  colours: Float32Array,
  firstVertex: number,
  runLength: number,
  shades: readonly Rgb[],
): void {
  let dst = 3 * firstVertex;
  for (const { 0: red, 1: green, 2: blue } of shades) {
    for (const end = dst + 3 * runLength; dst < end; dst += 3) {
      colours[dst] = Math.min(colours[dst] * red, 1);
      colours[dst + 1] = Math.min(colours[dst + 1] * green, 1);
      colours[dst + 2] = Math.min(colours[dst + 2] * blue, 1);
    }
  }
}

function copyUvs(uvs: Float32Array, firstVertex: number, { vertexData }: GridMesh): void {
  const srcLength = vertexData.length;
  for (let src = 0, dst = 2 * firstVertex; src < srcLength; src += VERTEX_STRIDE, dst += 2) {
    uvs[dst] = vertexData[src + UV_OFFSET];
    uvs[dst + 1] = vertexData[src + UV_OFFSET + 1];
  }
}

/** Repeats `length` values from `start` until there are `copyCount` copies, doubling each pass. */
function repeatRange(array: Float32Array, start: number, length: number, copyCount: number): void {
  if (length * copyCount < MIN_BLOCK_COPY_LENGTH) {
    for (let dst = start + length, end = start + length * copyCount; dst < end; dst++) {
      array[dst] = array[dst - length];
    }
    return;
  }
  for (let writtenCount = 1; writtenCount < copyCount; writtenCount *= 2) {
    const end = start + Math.min(writtenCount, copyCount - writtenCount) * length;
    array.copyWithin(start + writtenCount * length, start, end);
  }
}

/** UVs are the same in every instance, and so are colours unless tinted, so both are copied. */
function writeColoursAndUvs(
  { colors, uvs }: MeshArrays,
  firstVertex: number,
  { gridMesh, instances, parentFrames, parentShades }: InstancedGrid,
): void {
  const copyCount = instances.length * parentFrames.length;
  if (copyCount === 0) return;
  const vertexCount = gridMesh.columnCount * gridMesh.rowCount;
  const tintedCount = instances.some(({ tintWeight }) => tintWeight > 0) ? instances.length : 1;
  for (let index = 0; index < tintedCount; index++) {
    writeTintedColours(colors, firstVertex + index * vertexCount, gridMesh, instances[index]);
  }
  repeatRange(colors, 3 * firstVertex, 3 * vertexCount * tintedCount, copyCount / tintedCount);
  if (parentShades)
    multiplyVertexColoursByShades(
      colors,
      firstVertex,
      vertexCount * instances.length,
      parentShades,
    );
  copyUvs(uvs, firstVertex, gridMesh);
  repeatRange(uvs, 2 * firstVertex, 2 * vertexCount, copyCount);
}

/** Expands instanced grids into one mesh: counts the elements, allocates once, then fills. */
export function assembleMesh(
  gridsByPart: Readonly<Record<MeshPart, readonly InstancedGrid[]>>,
  includeBuds: boolean,
): PlantMesh {
  const parts = {} as Record<MeshPart, PartRange>;
  const surfaces: SurfaceVertexRange[] = [];
  let vertexCount = 0;
  let indexCount = 0;
  let gridCount = 0;
  for (const part of MESH_PARTS) {
    const vertexStart = vertexCount;
    const indexStart = indexCount;
    for (const { gridMesh, instances, parentFrames } of gridsByPart[part]) {
      const copyCount = instances.length * parentFrames.length;
      const rangeLength = copyCount * gridMesh.columnCount * gridMesh.rowCount;
      const { surface } = gridMesh;
      surfaces.push({ vertexStart: vertexCount, vertexCount: rangeLength, surface });
      vertexCount += rangeLength;
      indexCount += copyCount * gridMesh.indices.length;
      gridCount += copyCount;
    }
    parts[part] = {
      vertexStart,
      vertexCount: vertexCount - vertexStart,
      indexStart,
      indexCount: indexCount - indexStart,
    };
  }

  const arrays = allocateMeshArrays(vertexCount, indexCount, gridCount, includeBuds);
  const { positions, normals, colors, uvs, buds, grids, indices } = arrays;
  let vertexOffset = 0;
  let indexOffset = 0;
  let gridOffset = 0;
  for (const part of MESH_PARTS) {
    for (const instancedGrid of gridsByPart[part]) {
      const { gridMesh, instances, parentFrames } = instancedGrid;
      writeColoursAndUvs(arrays, vertexOffset, instancedGrid);
      const copyCount = instances.length * parentFrames.length;
      writeIndices(indices, indexOffset, gridMesh, vertexOffset, copyCount);
      indexOffset += copyCount * gridMesh.indices.length;
      for (const parentFrame of parentFrames) {
        for (const { frame } of instances) {
          writeTransformedVertices(arrays, vertexOffset, gridMesh, parentFrame, frame);
          grids[gridOffset++] = gridMesh.columnCount;
          grids[gridOffset++] = gridMesh.rowCount;
          vertexOffset += gridMesh.columnCount * gridMesh.rowCount;
        }
      }
    }
  }
  return { positions, normals, colors, uvs, buds, grids, indices, parts, surfaces };
}
