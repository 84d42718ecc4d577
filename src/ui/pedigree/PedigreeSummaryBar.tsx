import { EyeOff, Sparkles } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useSessionState } from "../../app/hooks.ts";
import { formatCount, truncateName } from "../../core/plant/text.ts";
import { summarisePedigree } from "../../core/simulation/pedigree.ts";
import type { PlantId } from "../../core/simulation/specimen.ts";
import { getSpecimen } from "../../core/simulation/specimen-registry.ts";
import type { NodeSelectionProps } from "./PedigreeNode.tsx";

const MAX_LISTED_FOUNDER_COUNT = 3;

/** The counts of relatives of the plant with `id`, its founders, and the tree's legend. */
export function PedigreeSummaryBar({
  id,
  onSelect,
}: { id: PlantId } & NodeSelectionProps): ReactNode {
  const garden = useSessionState((state) => state.garden);
  const { ancestorCount, descendantCount, founderIds } = useMemo(
    () => summarisePedigree(garden, id),
    [garden, id],
  );
  const unlistedFounderCount = founderIds.length - MAX_LISTED_FOUNDER_COUNT;
  return (
    <div className="row small muted pedigree-summary">
      <span>
        {formatCount(ancestorCount, "ancestor")} and {formatCount(descendantCount, "descendant")}.
      </span>
      {founderIds.length > 0 && <span>Goes back to</span>}
      {founderIds.slice(0, MAX_LISTED_FOUNDER_COUNT).map((founderId) => (
        <button
          key={founderId}
          type="button"
          className="truncate"
          onClick={() => onSelect(founderId)}
        >
          {truncateName(getSpecimen(garden, founderId).name)}
        </button>
      ))}
      {unlistedFounderCount > 0 && <span>and {unlistedFounderCount} more</span>}
      <span className="pedigree-legend">
        <EyeOff size={12} aria-hidden /> carried unseen <Sparkles size={12} aria-hidden /> mutation
      </span>
    </div>
  );
}
