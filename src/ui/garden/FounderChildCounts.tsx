import type { ReactNode } from "react";
import { useSessionState } from "../../app/hooks.ts";
import type { Gene } from "../../core/plant/genes.ts";
import { formatCount } from "../../core/plant/text.ts";
import { countFounderChildren } from "../../core/simulation/founder-children.ts";

/** Says which plants the founders' Punnett square covers, and how those have turned out. */
export function FounderChildCounts({ gene }: { gene: Gene }): ReactNode {
  useSessionState(({ revision }) => revision);
  const counts = [
    ...countFounderChildren(
      useSessionState(({ garden }) => garden),
      gene,
    ),
  ];
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const list = counts.map(([phenotype, count]) => `${count} ${phenotype}`).join(", ");
  return (
    <p className="small muted">
      The square covers only the children of these two as they are now, not their grandchildren.{" "}
      {total === 0
        ? "They have had none yet."
        : `They have had ${formatCount(total, "seedling")}: ${list}.`}
    </p>
  );
}
