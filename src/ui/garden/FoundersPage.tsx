import "./garden.css";
import { Sprout } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useGardenDispatch } from "../../app/garden-dispatch.ts";
import { usePermissions, useSession, useSessionState, useSpecimen } from "../../app/hooks.ts";
import {
  type Allele,
  GENE_TABLE,
  GENES,
  type Gene,
  isFlowerGene,
  isSameAllele,
  type Pair,
} from "../../core/plant/genes.ts";
import { getVisibleGeneDescriptions } from "../../core/simulation/gene-view.ts";
import { FOUNDER_IDS, type Specimen } from "../../core/simulation/specimen.ts";
import { AlleleChip } from "../plant/AlleleChip.tsx";
import { PlantThumbnail } from "../plant/PlantThumbnail.tsx";
import { PunnettSquare } from "../plant/PunnettSquare.tsx";
import { relocatePlants } from "../plant/plant-actions.ts";
import { Button } from "../primitives/Button.tsx";
import { ColourField } from "../primitives/ColourField.tsx";
import { EmptyState } from "../primitives/feedback.tsx";
import { SegmentedControl } from "../primitives/fields.tsx";
import { SelectField } from "../primitives/inputs.tsx";
import { createSelectOptions, toCapitalisedOptions } from "../primitives/options.ts";
import { FounderChildCounts } from "./FounderChildCounts.tsx";

/** The fields that edit a founder's two alleles of `gene`. */
function FounderFields({ specimen, gene }: { specimen: Specimen; gene: Gene }): ReactNode {
  const session = useSession();
  const dispatchToGarden = useGardenDispatch();
  const { id, name, plant, location } = specimen;
  const { alleles, phenotype } = getVisibleGeneDescriptions(usePermissions(), specimen)[gene];
  const [enteredAlleles, setEnteredAlleles] = useState<Pair<Allele> | null>(null);
  if (!alleles) return null;
  // `alleles` has the expressed allele first, but the fields keep the order that was entered.
  const isOrderSwapped =
    enteredAlleles &&
    isSameAllele(enteredAlleles[0], alleles[1]) &&
    isSameAllele(enteredAlleles[1], alleles[0]);
  const fieldAlleles = isOrderSwapped ? enteredAlleles : alleles;

  const handleAlleleChange = (alleleIndex: number, allele: Allele): void => {
    const nextAlleles: Pair<Allele> =
      alleleIndex === 0 ? [allele, fieldAlleles[1]] : [fieldAlleles[0], allele];
    const command = { type: "setAlleles", id, gene, alleles: nextAlleles } as const;
    if (dispatchToGarden(command)) setEnteredAlleles(nextAlleles);
  };

  return (
    <fieldset className="founder-fields" aria-label={name}>
      <div className="founder-header">
        <PlantThumbnail plant={plant} framing={isFlowerGene(gene) ? "flower" : "plant"} size={64} />
        <div>
          <h3 className="truncate">{name}</h3>
          <AlleleChip alleleName={phenotype} />
        </div>
      </div>
      {["first", "second"].map((ordinal, alleleIndex) => {
        const value = fieldAlleles[alleleIndex];
        const fieldProps = {
          label: `${ordinal} ${gene} allele of ${name}`,
          hideLabel: true,
          onChange: (allele: unknown): void => handleAlleleChange(alleleIndex, allele as Allele),
        };
        return typeof value === "string" ? (
          <SelectField
            key={ordinal}
            {...fieldProps}
            options={createSelectOptions(GENE_TABLE[gene].alleleNames)}
            value={value}
          />
        ) : (
          <ColourField key={ordinal} {...fieldProps} value={value} />
        );
      })}
      {location !== "island" && (
        <Button icon={Sprout} onClick={() => relocatePlants(session, "plant", [id])}>
          Regrow
        </Button>
      )}
    </fieldset>
  );
}

/** Edits the alleles of the two founders, and shows the Punnett square of their cross. */
export default function FoundersPage(): ReactNode {
  const first = useSpecimen(FOUNDER_IDS[0]);
  const second = useSpecimen(FOUNDER_IDS[1]);
  const [gene, setGene] = useState<Gene>(GENES[0]);
  const genes = useMemo(() => [gene], [gene]);
  const rules = useSessionState(({ settings }) => settings.rules);
  if (!first || !second) {
    return (
      <EmptyState icon={Sprout}>The first two plants of a garden are its founders.</EmptyState>
    );
  }
  return (
    <>
      <SegmentedControl
        label="Gene"
        className="gene-switch"
        options={toCapitalisedOptions(GENES)}
        value={gene}
        onChange={setGene}
      />
      <div className="founder-list">
        <FounderFields key={`first ${gene}`} specimen={first} gene={gene} />
        <FounderFields key={`second ${gene}`} specimen={second} gene={gene} />
      </div>
      <h3>Their children</h3>
      <PunnettSquare
        first={first.plant}
        second={second.plant}
        names={[first.name, second.name]}
        genes={genes}
        rules={rules}
      />
      <FounderChildCounts gene={gene} />
    </>
  );
}
