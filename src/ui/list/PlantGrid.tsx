import { SearchX, Star } from "lucide-react";
import { type ReactNode, type RefObject, useLayoutEffect, useRef, useState } from "react";
import { useSpecimen } from "../../app/hooks.ts";
import { GENES, isColourGene } from "../../core/plant/genes.ts";
import type { PlantList } from "../../core/simulation/search.ts";
import type { PlantId } from "../../core/simulation/specimen.ts";
import { GeneChips } from "../plant/GeneChips.tsx";
import { PlantThumbnail } from "../plant/PlantThumbnail.tsx";
import { EmptyState } from "../primitives/feedback.tsx";
import { useVirtualRows } from "./useVirtualRows.ts";

const MIN_COLUMN_WIDTH_PX = 104;
const CAPTION_HEIGHT_PX = 50;
/** The caption has room for one chip, which names the colour for players who cannot see it. */
const CAPTION_GENES = GENES.filter(isColourGene).slice(0, 1);

function useClientWidth(elementRef: RefObject<HTMLElement | null>): number {
  const [widthPx, setWidthPx] = useState(0);
  useLayoutEffect(() => {
    const element = elementRef.current;
    if (!element) return;
    const updateWidth = (): void => setWidthPx(element.clientWidth);
    const observer = new ResizeObserver(updateWidth);
    updateWidth();
    observer.observe(element);
    return () => observer.disconnect();
  }, [elementRef]);
  return widthPx;
}

function PlantCard({ id, onSelect }: { id: PlantId; onSelect: (id: PlantId) => void }): ReactNode {
  const specimen = useSpecimen(id);
  if (!specimen) return null;
  return (
    <>
      <button type="button" className="plant-card" onClick={() => onSelect(id)}>
        <PlantThumbnail plant={specimen.plant} label="" />
        {specimen.starred && <Star size={14} className="starred" aria-hidden />}
        <span className="truncate">{specimen.name}</span>
      </button>
      <GeneChips plant={specimen.plant} id={id} genes={CAPTION_GENES} only="shown" />
    </>
  );
}

interface PlantGridProps {
  readonly label: string;
  readonly list: PlantList;
  readonly onSelect: (id: PlantId) => void;
}

/** A virtualised grid of thumbnails, from which one plant is selected. */
export function PlantGrid({ label, list, onSelect }: PlantGridProps): ReactNode {
  const containerRef = useRef<HTMLDivElement>(null);
  const widthPx = useClientWidth(containerRef);
  const plantCount = list.getCount();
  const columnCount = Math.max(1, Math.floor(widthPx / MIN_COLUMN_WIDTH_PX));
  const rowCount = Math.ceil(plantCount / columnCount);
  const rowHeightPx = Math.round(widthPx / columnCount) + CAPTION_HEIGHT_PX;
  const { rowIndices, spaceBeforePx } = useVirtualRows(containerRef, rowCount, rowHeightPx);
  const plantIndices = rowIndices
    .flatMap((row) =>
      Array.from({ length: columnCount }, (_, column) => row * columnCount + column),
    )
    .filter((index) => index < plantCount);
  const style = {
    height: rowCount * rowHeightPx,
    paddingTop: spaceBeforePx,
    gridTemplateColumns: `repeat(${columnCount}, minmax(0, 1fr))`,
    gridAutoRows: rowHeightPx,
  };
  return (
    <div ref={containerRef} className="scroll-container">
      <ul aria-label={label} className="plant-grid" style={style}>
        {plantIndices.map((index) => (
          <li key={list.getId(index)} aria-setsize={plantCount} aria-posinset={index + 1}>
            <PlantCard id={list.getId(index)} onSelect={onSelect} />
          </li>
        ))}
      </ul>
      {plantCount === 0 && <EmptyState icon={SearchX}>No plants here.</EmptyState>}
    </div>
  );
}
