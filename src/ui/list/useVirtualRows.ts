import { useVirtualizer } from "@tanstack/react-virtual";
import { type RefObject, useLayoutEffect } from "react";

/** Rows rendered beyond each edge of the viewport, so that Tab always has a next row to focus. */
const OVERSCAN_ROW_COUNT = 3;

interface VirtualRows {
  /** The consecutive indices of the rows to render. */
  readonly rowIndices: readonly number[];
  /** The total height of the rows above those rendered. */
  readonly spaceBeforePx: number;
  readonly spaceAfterPx: number;
}

/** Virtualises `rowCount` rows of equal height inside the scroll container `containerRef`. */
export function useVirtualRows(
  containerRef: RefObject<HTMLElement | null>,
  rowCount: number,
  rowHeightPx: number,
): VirtualRows {
  const virtualizer = useVirtualizer({
    count: rowCount,
    getScrollElement: () => containerRef.current,
    estimateSize: () => rowHeightPx,
    overscan: OVERSCAN_ROW_COUNT,
  });
  // The virtualizer caches the results of `estimateSize` until `measure` is called.
  useLayoutEffect(() => virtualizer.measure(), [virtualizer, rowHeightPx]);
  const rows = virtualizer.getVirtualItems();
  return {
    rowIndices: rows.map(({ index }) => index),
    spaceBeforePx: rows[0]?.start ?? 0,
    spaceAfterPx: virtualizer.getTotalSize() - (rows.at(-1)?.end ?? 0),
  };
}
