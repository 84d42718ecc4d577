import { Sparkles, Sprout } from "lucide-react";
import type { ReactNode } from "react";
import { useSession, useSpecimen } from "../../app/hooks.ts";
import { GENES, isColourGene } from "../../core/plant/genes.ts";
import type { ParentSnapshot, PlantId } from "../../core/simulation/specimen.ts";
import { GeneSummary } from "../plant/GeneSummary.tsx";
import { PlantThumbnail } from "../plant/PlantThumbnail.tsx";
import { relocatePlants } from "../plant/plant-actions.ts";
import { IconButton } from "../primitives/Button.tsx";
import { useMutationText } from "./useMutationText.ts";

const COLOUR_GENES = GENES.filter(isColourGene);

export interface NodeSelectionProps {
  readonly onSelect: (id: PlantId) => void;
}

/** One relative in the tree. For an ancestor, `plant` is its snapshot at the time of the cross. */
export function PedigreeNode({
  id,
  plant,
  onSelect,
}: ParentSnapshot & NodeSelectionProps): ReactNode {
  const session = useSession();
  const specimen = useSpecimen(id);
  const mutationText = useMutationText(specimen);
  if (!specimen) return null;
  const { name, location } = specimen;
  return (
    <div className={`pedigree-node location-${location}`}>
      <button type="button" onClick={() => onSelect(id)}>
        <PlantThumbnail plant={plant} framing="flower" label="" />
        <span className="pedigree-node-text">
          <strong className="truncate">{name}</strong>
          <GeneSummary id={id} plant={plant} genes={COLOUR_GENES} />
        </span>
        {mutationText && (
          <span className="mutation-badge" title={`Mutation: ${mutationText}`}>
            <Sparkles size={12} aria-hidden />
            <span className="visually-hidden">Mutation: {mutationText}</span>
          </span>
        )}
      </button>
      {location !== "island" && (
        <IconButton
          icon={Sprout}
          label={`Regrow ${name}`}
          className="regrow-button"
          onClick={() => relocatePlants(session, "plant", [id])}
        />
      )}
    </div>
  );
}
