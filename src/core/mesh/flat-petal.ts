import { createArray } from "../math/array.ts";
import { lerp } from "../math/scalar.ts";
import type { Shape } from "../plant/plant.ts";
import { insertEntry } from "./memoise.ts";
import { PETAL_SHAPES, type PetalShape } from "./petal-shapes.ts";
import type { GridSize } from "./tessellation.ts";

/** One grid column of a petal, from base to tip. */
interface PetalGridColumn {
  /** From -1 to 1, before scaling by the width of a row. */
  readonly lateralPosition: number;
  /** As a fraction of the petal's length. */
  readonly length: number;
  /** 1 in the gap between two teeth of a fringe, and otherwise 0. */
  readonly toothGap: number;
  readonly isStripe: boolean;
}

/** A petal's vertex grid in two dimensions, before it is mapped onto the flower. */
export interface FlatPetal extends GridSize {
  /** One for each column. */
  readonly ribs: readonly PetalGridColumn[];
  /** One for each row: the fraction of every rib's length, from 0 to 1. */
  readonly rowFractions: readonly number[];
  /** One for each row: the width as a fraction of the maximum. */
  readonly rowWidths: readonly number[];
  /** Whether the ribs converge at the tip. */
  readonly isPointed: boolean;
}

/** A grid with at most this many rows omits the narrow triangles at its base. */
export const MAX_ROWS_FOR_COLLAPSED_PETAL_BASE = 3;
/** The width of such a base. It is not 0, so that its normals are defined. */
const COLLAPSED_PETAL_BASE_WIDTH = 0.02;

/** A striped petal has this many bands, of which the odd ones have the stripe colour. */
const STRIPE_BAND_COUNT = 5;

/** Returns the maximum column count of a petal with `columnCount` ribs after stripes are added. */
export function countStripedColumns(columnCount: number): number {
  return columnCount > 3 ? columnCount + STRIPE_BAND_COUNT - 1 : columnCount;
}

function createPetalGridColumns(
  { getRib, isFringed }: PetalShape,
  ribCount: number,
): PetalGridColumn[] {
  return createArray(ribCount, (column) => {
    const signedU = (2 * column) / (ribCount - 1) - 1;
    const [lateralPosition, length] = getRib(Math.abs(signedU));
    return {
      lateralPosition: lateralPosition * Math.sign(signedU),
      // With three ribs or fewer, their true lengths would turn a round tip into a point.
      length: ribCount > 3 ? length : lerp(length, 0.95, ribCount > 2 ? 0.55 : 1),
      toothGap: isFringed && ribCount > 3 ? column % 2 : 0,
      isStripe: false,
    };
  });
}

/** Marks the stripe ribs. The rib on each band boundary is duplicated, to give a sharp edge. */
function addStripes(ribs: readonly PetalGridColumn[]): PetalGridColumn[] {
  if (ribs.length <= 3) return ribs.map((rib, column) => ({ ...rib, isStripe: column === 1 }));
  const cellCount = ribs.length - 1;
  const isStripeCell = (cell: number): boolean =>
    Math.floor((STRIPE_BAND_COUNT * (cell + 0.5)) / cellCount) % 2 === 1;
  return ribs.flatMap((rib, column) => {
    const isLeftStripe = isStripeCell(Math.max(column - 1, 0));
    const isRightStripe = isStripeCell(Math.min(column, cellCount - 1));
    const rightRib = { ...rib, isStripe: isRightStripe };
    if (isLeftStripe === isRightStripe) return [rightRib];
    const lateralPosition = lerp(rib.lateralPosition, ribs[column - 1].lateralPosition, 0.06);
    return [{ ...rib, lateralPosition, isStripe: isLeftStripe }, rightRib];
  });
}

function createFlatPetal(shapeName: Shape, gridSize: GridSize, isStriped: boolean): FlatPetal {
  const { rowCount } = gridSize;
  const shape = PETAL_SHAPES[shapeName];
  const plainRibs = createPetalGridColumns(shape, gridSize.columnCount);
  const ribs = isStriped ? addStripes(plainRibs) : plainRibs;
  const rowFractions: number[] = [];
  const rowWidths: number[] = [];
  for (let row = 0; row < rowCount; row++) {
    const uniformV = row / (rowCount - 1);
    // Rows are denser near the margin, where the outline, ruffles and rolled edges curve most.
    const v = rowCount > 2 ? lerp(uniformV, Math.sin(uniformV * (Math.PI / 2)), 0.5) : uniformV;
    // A petal with two columns has a blunt tip, because tapering would lose too much area.
    const isBluntTip = plainRibs.length <= 2 && row === rowCount - 1;
    rowFractions.push(v);
    rowWidths.push(
      isBluntTip ? Math.max(0.6 * shape.getWidth(1), rowCount > 2 ? 0.3 : 1.15) : shape.getWidth(v),
    );
  }
  if (rowCount <= MAX_ROWS_FOR_COLLAPSED_PETAL_BASE) rowWidths[0] = COLLAPSED_PETAL_BASE_WIDTH;
  const { isPointed } = shape;
  return { columnCount: ribs.length, rowCount, ribs, rowFractions, rowWidths, isPointed };
}

const PETAL_SHAPE_NAMES = Object.keys(PETAL_SHAPES);
const flatPetalsByKey = new Map<number, FlatPetal>();

/** Returns the shared flat petal. Stripes add columns to those of `gridSize`. */
export function getFlatPetal(shapeName: Shape, gridSize: GridSize, isStriped: boolean): FlatPetal {
  const gridKey = 2 * (gridSize.columnCount * 1024 + gridSize.rowCount) + (isStriped ? 1 : 0);
  const key = gridKey * PETAL_SHAPE_NAMES.length + PETAL_SHAPE_NAMES.indexOf(shapeName);
  return (
    flatPetalsByKey.get(key) ??
    insertEntry(flatPetalsByKey, key, createFlatPetal(shapeName, gridSize, isStriped))
  );
}
