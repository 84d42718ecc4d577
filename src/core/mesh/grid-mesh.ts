import type { Rgb } from "../math/colour.ts";
import { insertEntry } from "./memoise.ts";
import { type OrganSurfaceDetail, PLAIN_SURFACE } from "./surface.ts";
import type { GridSize } from "./tessellation.ts";
import type { VertexArena } from "./vertex-arena.ts";

/** The layout of an interleaved vertex, in floats. The position is at offset 0. */
export const NORMAL_OFFSET = 3;
export const COLOUR_OFFSET = 6;
export const BUD_POSITION_OFFSET = 9;
export const UV_OFFSET = 12;
export const VERTEX_STRIDE = 14;

/** The geometry of one organ in local coordinates: a row-major grid of interleaved vertices. */
export interface GridMesh extends GridSize {
  readonly vertexData: Float32Array;
  readonly indices: Uint32Array;
  readonly surface: OrganSurfaceDetail;
}

/** A collapsed row has all of its vertices at one point, so its degenerate triangles are omitted. */
function triangulateGrid(
  columnCount: number,
  rowCount: number,
  isFirstRowCollapsed: boolean,
  isLastRowCollapsed: boolean,
): Uint32Array {
  const indices: number[] = [];
  for (let row = 0; row < rowCount - 1; row++) {
    for (let column = 0; column < columnCount - 1; column++) {
      const lower = row * columnCount + column;
      const upper = lower + columnCount;
      if (isFirstRowCollapsed && row === 0) {
        indices.push(lower, upper + 1, upper);
      } else if (isLastRowCollapsed && row === rowCount - 2) {
        indices.push(lower, lower + 1, upper);
      } else if (2 * column < columnCount - 1) {
        // Diagonals are mirrored about the middle column, so that both halves shade identically.
        indices.push(lower, lower + 1, upper, lower + 1, upper + 1, upper);
      } else {
        indices.push(lower, lower + 1, upper + 1, lower, upper + 1, upper);
      }
    }
  }
  return Uint32Array.from(indices);
}

const indicesByKey = new Map<number, Uint32Array>();

/** Returns the shared triangle indices of a grid. Front faces point along column axis × row axis. */
export function getGridIndices(
  columnCount: number,
  rowCount: number,
  isFirstRowCollapsed: boolean,
  isLastRowCollapsed: boolean,
): Uint32Array {
  const key =
    4 * (columnCount * 65_536 + rowCount) +
    (isFirstRowCollapsed ? 2 : 0) +
    (isLastRowCollapsed ? 1 : 0);
  return (
    indicesByKey.get(key) ??
    insertEntry(
      indicesByKey,
      key,
      triangulateGrid(columnCount, rowCount, isFirstRowCollapsed, isLastRowCollapsed),
    )
  );
}

/** Allocates a grid mesh. The caller must write every attribute of every vertex. */
export function allocateGridMesh(
  arena: VertexArena,
  columnCount: number,
  rowCount: number,
  indices: Uint32Array = getGridIndices(columnCount, rowCount, false, false),
): GridMesh {
  const vertexData = arena.allocateFloats(columnCount * rowCount * VERTEX_STRIDE);
  return { columnCount, rowCount, indices, vertexData, surface: PLAIN_SURFACE };
}

/** Returns a copy of a grid mesh with `surface`, and with the object shape of all the others. */
export function applySurface(
  { columnCount, rowCount, indices, vertexData }: GridMesh,
  surface: OrganSurfaceDetail,
): GridMesh {
  return { columnCount, rowCount, indices, vertexData, surface };
}

export function writeVector(
  vertexData: Float32Array,
  offset: number,
  x: number,
  y: number,
  z: number,
): void {
  vertexData[offset] = x;
  vertexData[offset + 1] = y;
  vertexData[offset + 2] = z;
}

/** Writes `lerp(baseColour, tint, tintWeight) * brightness` to the vertex at `vertexOffset`. */
export function writeColour(
  vertexData: Float32Array,
  vertexOffset: number,
  baseColour: Rgb,
  tint: Rgb,
  tintWeight: number,
  brightness: number,
): void {
  const offset = vertexOffset + COLOUR_OFFSET;
  vertexData[offset] = (baseColour[0] + (tint[0] - baseColour[0]) * tintWeight) * brightness;
  vertexData[offset + 1] = (baseColour[1] + (tint[1] - baseColour[1]) * tintWeight) * brightness;
  vertexData[offset + 2] = (baseColour[2] + (tint[2] - baseColour[2]) * tintWeight) * brightness;
}

export function writeUv(
  vertexData: Float32Array,
  vertexOffset: number,
  u: number,
  v: number,
): void {
  vertexData[vertexOffset + UV_OFFSET] = u;
  vertexData[vertexOffset + UV_OFFSET + 1] = v;
}

/** Writes each vertex normal from central differences of the adjacent positions. */
export function writeSmoothNormals({ columnCount, rowCount, vertexData }: GridMesh): void {
  const rowStride = columnCount * VERTEX_STRIDE;
  for (let row = 0, offset = 0; row < rowCount; row++) {
    for (let column = 0; column < columnCount; column++, offset += VERTEX_STRIDE) {
      const left = column > 0 ? offset - VERTEX_STRIDE : offset;
      const right = column < columnCount - 1 ? offset + VERTEX_STRIDE : offset;
      const lower = row > 0 ? offset - rowStride : offset;
      const upper = row < rowCount - 1 ? offset + rowStride : offset;
      const tangentX = vertexData[right] - vertexData[left];
      const tangentY = vertexData[right + 1] - vertexData[left + 1];
      const tangentZ = vertexData[right + 2] - vertexData[left + 2];
      const bitangentX = vertexData[upper] - vertexData[lower];
      const bitangentY = vertexData[upper + 1] - vertexData[lower + 1];
      const bitangentZ = vertexData[upper + 2] - vertexData[lower + 2];
      const x = tangentY * bitangentZ - tangentZ * bitangentY;
      const y = tangentZ * bitangentX - tangentX * bitangentZ;
      const z = tangentX * bitangentY - tangentY * bitangentX;
      const length = Math.sqrt(x * x + y * y + z * z);
      const normalOffset = offset + NORMAL_OFFSET;
      const scale = 1 / length;
      if (length > 0) writeVector(vertexData, normalOffset, x * scale, y * scale, z * scale);
      else writeVector(vertexData, normalOffset, 0, 1, 0);
    }
  }
}
