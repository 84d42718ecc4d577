import { type ReactNode, useState } from "react";
import { useSessionState } from "../../app/hooks.ts";
import { formatCount } from "../../core/plant/text.ts";
import { getChildIds } from "../../core/simulation/pedigree.ts";
import type { PlantId } from "../../core/simulation/specimen.ts";
import { getSpecimen } from "../../core/simulation/specimen-registry.ts";
import { Button } from "../primitives/Button.tsx";
import { type NodeSelectionProps, PedigreeNode } from "./PedigreeNode.tsx";

interface ChildListProps extends NodeSelectionProps {
  readonly parentId: PlantId;
  readonly pageSize: number;
}

/** The children of `parentId`, one page at a time. */
export function ChildList({ parentId, pageSize, onSelect }: ChildListProps): ReactNode {
  const garden = useSessionState((state) => state.garden);
  const childCount = useSessionState(() => getChildIds(garden, parentId).length);
  const [startIndex, setStartIndex] = useState(0);
  if (childCount === 0) return null;
  const endIndex = Math.min(startIndex + pageSize, childCount);
  const remainingCount = childCount - endIndex;
  return (
    <>
      <span className="tree-connector" />
      <ul className="tree-level children" aria-label="Children">
        {getChildIds(garden, parentId)
          .slice(startIndex, endIndex)
          .map((id) => {
            const grandchildCount = getChildIds(garden, id).length;
            return (
              <li key={id}>
                <PedigreeNode id={id} plant={getSpecimen(garden, id).plant} onSelect={onSelect} />
                {grandchildCount > 0 && (
                  <>
                    <span className="tree-continuation" />
                    <span className="child-count small muted">
                      {formatCount(grandchildCount, "child", "children")}
                    </span>
                  </>
                )}
              </li>
            );
          })}
        {childCount > pageSize && (
          <li>
            <Button
              className="next-page-button"
              onClick={() => setStartIndex(remainingCount > 0 ? endIndex : 0)}
            >
              {remainingCount > 0 ? `${remainingCount.toLocaleString("en")} more` : "First ones"}
            </Button>
          </li>
        )}
      </ul>
    </>
  );
}
