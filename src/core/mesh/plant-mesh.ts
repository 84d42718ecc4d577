import type { SurfaceVertexRange } from "./surface.ts";

/** From the finest to the coarsest. */
export const DETAIL_LEVELS = ["high", "medium", "low"] as const;

/**
 * A level of detail. A random plant averages about 14,500 triangles at `"high"`, 1,750 at
 * `"medium"` and 180 at `"low"`.
 *
 * @example
 * ```ts
 * const detail: Detail = distance > 20 ? "low" : "high";
 * const mesh = buildMesh(plant, { detail });
 * ```
 */
export type Detail = (typeof DETAIL_LEVELS)[number];

/** In the order in which they are stored. Receptacles and sepals belong to `"leaves"`. */
export const MESH_PARTS = ["stem", "leaves", "petals", "centres"] as const;
export type MeshPart = (typeof MESH_PARTS)[number];

/** The range of one part in a mesh's arrays. Its indices refer only to its own vertices. */
export interface PartRange {
  /** The index of the part's first vertex. */
  readonly vertexStart: number;
  readonly vertexCount: number;
  /** The offset of the part's first element in `indices`. */
  readonly indexStart: number;
  /** Three for each triangle. */
  readonly indexCount: number;
}

/**
 * An indexed triangle mesh, in string units, with Y up and the plant's base at the origin. Petals
 * and leaves are single surfaces, so they need a double-sided material. All arrays are views of one
 * `ArrayBuffer`.
 *
 * @example
 * ```ts
 * const { positions, parts } = buildMesh(parsePlant(PRESETS.rose));
 * const { vertexStart, vertexCount } = parts.petals;
 * const petalPositions = positions.subarray(3 * vertexStart, 3 * (vertexStart + vertexCount));
 * ```
 */
export interface PlantMesh {
  /** X, Y and Z for each vertex. */
  readonly positions: Float32Array;
  /** A unit vector for each vertex. */
  readonly normals: Float32Array;
  /** Linear red, green and blue for each vertex, from 0 to 1. */
  readonly colors: Float32Array;
  /** U across and V along each petal, leaf and stem segment, from 0 to 1. */
  readonly uvs: Float32Array;
  /** Three vertex indices for each triangle. 16-bit if there are at most 65,535 vertices. */
  readonly indices: Uint16Array | Uint32Array;
  /**
   * A morph target: X, Y and Z for each vertex while leaves are furled and flowers are in bud.
   * Empty unless the option `buds` is true.
   */
  readonly buds: Float32Array;
  /** The ranges of `stem`, `leaves`, `petals` and `centres`. A range can be empty. */
  readonly parts: Readonly<Record<MeshPart, PartRange>>;
  /**
   * The column count and row count of each vertex grid, in storage order. The grids cover every
   * vertex in row-major order, and no triangle spans two grids.
   */
  readonly grids: Uint16Array;
  /**
   * The marking, relief and sheen of each run of vertices, in storage order. A marking is finer than
   * the grids, so it is not in `colors`, except at `"low"` detail, where its local mean is.
   */
  readonly surfaces: readonly SurfaceVertexRange[];
}

/** Selects the narrowest index type. WebGL and glTF reserve the 16-bit index 65,535. */
export function selectIndexArrayType(
  vertexCount: number,
): Uint16ArrayConstructor | Uint32ArrayConstructor {
  return vertexCount <= 65_535 ? Uint16Array : Uint32Array;
}
