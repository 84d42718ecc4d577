import { Hand, type LucideIcon, Wind } from "lucide-react";
import type { ReactNode } from "react";
import { useSpecimen } from "../../app/hooks.ts";
import type { PlantId, Pollinator } from "../../core/simulation/specimen.ts";
import { BeeIcon } from "../primitives/icons.ts";
import { type NodeSelectionProps, PedigreeNode } from "./PedigreeNode.tsx";

const POLLINATOR_ICONS: Record<Pollinator, LucideIcon> = { bee: BeeIcon, wind: Wind, hand: Hand };

interface AncestorTreeProps extends NodeSelectionProps {
  readonly id: PlantId;
  /** The number of generations to render, which bounds the cost of a deep pedigree. */
  readonly maxDepth: number;
}

/** The parents of the plant with `id`, and recursively their parents. */
export function AncestorTree({ id, maxDepth, onSelect }: AncestorTreeProps): ReactNode {
  const birth = useSpecimen(id)?.birth;
  if (!birth) return null;
  if (maxDepth === 0) {
    return <span className="tree-continuation" title="The family goes further back" />;
  }
  const [firstParent, secondParent] = birth.parents;
  const isSelfed = firstParent.id === secondParent.id;
  const PollinatorIcon = POLLINATOR_ICONS[birth.pollinator];
  const crossLabel = `${isSelfed ? "Selfed" : "Crossed"} by ${birth.pollinator}`;
  return (
    <>
      <ul className="tree-level parents">
        {(isSelfed ? [firstParent] : birth.parents).map((parent) => (
          <li key={parent.id}>
            <AncestorTree id={parent.id} maxDepth={maxDepth - 1} onSelect={onSelect} />
            <PedigreeNode {...parent} onSelect={onSelect} />
          </li>
        ))}
      </ul>
      <span className="tree-connector">
        <span role="img" aria-label={crossLabel} title={crossLabel}>
          <PollinatorIcon size={14} aria-hidden />
          {isSelfed && <small>self</small>}
        </span>
      </span>
    </>
  );
}
