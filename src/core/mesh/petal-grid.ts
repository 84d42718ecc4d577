import { clamp } from "../math/scalar.ts";
import { countStripedColumns, MAX_ROWS_FOR_COLLAPSED_PETAL_BASE } from "./flat-petal.ts";

import { countGridTriangles, type GridSize } from "./tessellation.ts";

/** More cells than this add nothing that is visible, even in a close-up. */
const MAX_PETAL_TRIANGLE_COUNT = 900;
const MAX_PETAL_GRID_ROW_COUNT = 18;

/** The coarsest grids, from fine to coarse. The last has a single triangle. */
const COARSE_GRID_SIZES: readonly GridSize[] = [
  { columnCount: 5, rowCount: 4 },
  { columnCount: 4, rowCount: 4 },
  { columnCount: 3, rowCount: 5 },
  { columnCount: 3, rowCount: 4 },
  { columnCount: 4, rowCount: 3 },
  { columnCount: 3, rowCount: 3 },
  { columnCount: 2, rowCount: 3 },
  { columnCount: 2, rowCount: 2 },
];
/** From this many triangles, a grid's dimensions follow the petal's proportions. */
const MIN_FINE_PETAL_GRID_TRIANGLES = 32;

/** Returns the maximum triangle count of a petal that is meshed with `gridSize`. */
export function countPetalTriangles(gridSize: GridSize, isStriped: boolean): number {
  const { rowCount } = gridSize;
  const columnCount = isStriped ? countStripedColumns(gridSize.columnCount) : gridSize.columnCount;
  const omittedCount = rowCount <= MAX_ROWS_FOR_COLLAPSED_PETAL_BASE ? columnCount - 1 : 0;
  return countGridTriangles({ columnCount, rowCount }) - omittedCount;
}

/**
 * Selects the finest grid with at most `triangleBudget` triangles, or else a single triangle. It has
 * about `aspect` columns  for each row.
 */
export function selectPetalGridSize(
  triangleBudget: number,
  aspect: number,
  isStriped: boolean,
): GridSize {
  const cellCount = Math.min(triangleBudget, MAX_PETAL_TRIANGLE_COUNT) / 2;
  const ribGapCount = 2 * Math.max(2, Math.round(Math.sqrt(cellCount * aspect) / 2));
  const columnCount = ribGapCount + 1;
  const meshedColumnCount = isStriped ? countStripedColumns(columnCount) : columnCount;
  const rowCount = clamp(
    Math.floor(cellCount / (meshedColumnCount - 1)) + 1,
    1,
    MAX_PETAL_GRID_ROW_COUNT,
  );
  if (
    triangleBudget >= MIN_FINE_PETAL_GRID_TRIANGLES &&
    rowCount > MAX_ROWS_FOR_COLLAPSED_PETAL_BASE
  ) {
    return { columnCount, rowCount };
  }
  return (
    COARSE_GRID_SIZES.find(
      (gridSize) =>
        countPetalTriangles(gridSize, isStriped) <= triangleBudget &&
        (aspect > 1 || gridSize.columnCount <= 3),
    ) ?? COARSE_GRID_SIZES[COARSE_GRID_SIZES.length - 1]
  );
}
