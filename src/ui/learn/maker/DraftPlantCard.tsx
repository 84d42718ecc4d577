import { Trash2 } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { applyExpressionRules } from "../../../core/lessons/apply-rules.ts";
import { replaceAllele } from "../../../core/lessons/draft.ts";
import { GENE_TABLE, getAlleleName } from "../../../core/plant/genes.ts";
import { getAlleles } from "../../../core/plant/genotype.ts";
import type { Plant } from "../../../core/plant/plant.ts";
import { PlantThumbnail } from "../../plant/PlantThumbnail.tsx";
import { IconButton } from "../../primitives/Button.tsx";
import { SelectField } from "../../primitives/inputs.tsx";
import { createSelectOptions } from "../../primitives/options.ts";
import { useLessonDraft } from "./draft-store.ts";

interface DraftPlantCardProps {
  readonly label: string;
  readonly plant: Plant;
  readonly onChange: (plant: Plant) => void;
  readonly onRemove: () => void;
  /** Rendered beside the remove button. */
  readonly heading: ReactNode;
  readonly children?: ReactNode;
}

/** Shows `plant` as the draft's rules express it, with a field for each allele of a counted gene. */
export function DraftPlantCard(props: DraftPlantCardProps): ReactNode {
  const { label, plant, onChange, onRemove, heading, children } = props;
  const { rules, countedGenes } = useLessonDraft().draft;
  const expressedPlant = useMemo(() => applyExpressionRules(plant, rules), [plant, rules]);
  return (
    <fieldset className="card maker-plant" aria-label={label}>
      <PlantThumbnail plant={expressedPlant} />
      <div className="field">
        <div className="maker-plant-header">
          {heading}
          <IconButton icon={Trash2} label={`Take ${label} out`} onClick={onRemove} />
        </div>
        {countedGenes.map((gene) => (
          <div key={gene} className="field-pair">
            {([0, 1] as const).map((alleleIndex) => (
              <SelectField
                key={alleleIndex}
                hideLabel
                label={`${alleleIndex === 0 ? "First" : "Second"} ${GENE_TABLE[gene].label} allele`}
                options={createSelectOptions(GENE_TABLE[gene].alleleNames)}
                value={getAlleleName(getAlleles(plant, gene)[alleleIndex])}
                onChange={(alleleName) =>
                  onChange(replaceAllele(plant, gene, alleleIndex, alleleName))
                }
              />
            ))}
          </div>
        ))}
        {children}
      </div>
    </fieldset>
  );
}
