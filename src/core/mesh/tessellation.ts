import type { Detail } from "./plant-mesh.ts";

/** The dimensions of a vertex grid. */
export interface GridSize {
  readonly columnCount: number;
  readonly rowCount: number;
}

/** The parameters of one level of detail. A triangle budget covers all such organs on a plant. */
export interface Tessellation {
  /** The limit for the whole plant. */
  readonly maxTriangleCount: number;
  /** For a plant with few petals, and for one with very many. */
  readonly flowerTriangleBudgets: readonly [min: number, max: number];
  readonly stemSideCount: number;
  /** The row count of a typical segment without waves. */
  readonly stemRowCount: number;
  /** 0 draws wavy and zigzag stems without waves. */
  readonly rowCountPerWave: number;
  readonly leafTriangleBudget: number;
  /** How many postures the leaves have, up to `LEAF_VARIANT_COUNT`. Each is shaped once. */
  readonly leafVariantCount: number;
  /** For a leaf with one blade, and for a compound leaf. */
  readonly maxTrianglesPerLeaf: readonly [simple: number, compound: number];
  /** The resolution of thorns. 0 omits them. */
  readonly smallOrganSideCount: number;
}

export const TESSELLATION_BY_DETAIL: Record<Detail, Tessellation> = {
  high: {
    maxTriangleCount: 40_000,
    flowerTriangleBudgets: [6800, 34_000],
    stemSideCount: 8,
    stemRowCount: 10,
    rowCountPerWave: 8,
    leafTriangleBudget: 6000,
    leafVariantCount: 4,
    maxTrianglesPerLeaf: [300, 640],
    smallOrganSideCount: 5,
  },
  medium: {
    maxTriangleCount: 4000,
    flowerTriangleBudgets: [950, 2800],
    stemSideCount: 5,
    stemRowCount: 5,
    rowCountPerWave: 4,
    leafTriangleBudget: 800,
    leafVariantCount: 2,
    maxTrianglesPerLeaf: [32, 72],
    smallOrganSideCount: 3,
  },
  low: {
    maxTriangleCount: 400,
    flowerTriangleBudgets: [100, 200],
    stemSideCount: 3,
    stemRowCount: 1,
    rowCountPerWave: 0,
    leafTriangleBudget: 80,
    leafVariantCount: 1,
    maxTrianglesPerLeaf: [5, 11],
    smallOrganSideCount: 0,
  },
};

export function countGridTriangles({ columnCount, rowCount }: GridSize): number {
  return 2 * (columnCount - 1) * (rowCount - 1);
}
