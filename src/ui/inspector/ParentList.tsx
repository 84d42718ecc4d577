import type { ReactNode } from "react";
import { useSpecimen } from "../../app/hooks.ts";
import type { ParentSnapshot, PlantId, Specimen } from "../../core/simulation/specimen.ts";
import { PlantThumbnail } from "../plant/PlantThumbnail.tsx";

interface ParentListProps {
  readonly specimen: Specimen;
  /** If present, each parent is a button that calls it. */
  readonly onSelect?: (id: PlantId) => void;
}

interface ParentTagProps extends Pick<ParentListProps, "onSelect"> {
  readonly parent: ParentSnapshot;
}

function ParentTag({ parent, onSelect }: ParentTagProps): ReactNode {
  const name = useSpecimen(parent.id)?.name;
  const Element = onSelect ? "button" : "span";
  return (
    <Element className="parent-tag" onClick={onSelect && (() => onSelect(parent.id))}>
      <PlantThumbnail plant={parent.plant} framing="flower" size={30} label="" />
      <span className="truncate">{name}</span>
    </Element>
  );
}

/** The parents of `specimen`, drawn as they were at the time of the cross. */
export function ParentList({ specimen, onSelect }: ParentListProps): ReactNode {
  if (!specimen.birth) return null;
  const [firstParent, secondParent] = specimen.birth.parents;
  return (
    <p className="parent-list">
      <span className="visually-hidden">Parents: </span>
      <ParentTag parent={firstParent} onSelect={onSelect} />
      <span className="muted">×</span>
      <ParentTag parent={secondParent} onSelect={onSelect} />
    </p>
  );
}
