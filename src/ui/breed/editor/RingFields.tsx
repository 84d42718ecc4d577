import { type ReactNode, useState } from "react";
import { createInnerRing } from "../../../core/genetics/inherit-flower.ts";
import { GENE_TABLE, GENES, type Gene, isColourGene } from "../../../core/plant/genes.ts";
import { LIMITS } from "../../../core/plant/limits.ts";
import type { Ring } from "../../../core/plant/plant.ts";
import { RING_TRAITS } from "../../../core/plant/traits.ts";
import { ColourField } from "../../primitives/ColourField.tsx";
import { SelectField } from "../../primitives/inputs.tsx";
import { createSelectOptions } from "../../primitives/options.ts";
import { PartSelector } from "./PartSelector.tsx";
import type { PlantFieldsProps } from "./plant-fields-props.ts";
import { TraitFields } from "./TraitFields.tsx";

type RingGene = Gene & keyof Ring;

const RING_GENES = GENES.filter((gene): gene is RingGene => GENE_TABLE[gene].location === "ring");

interface RingAlleleFieldProps {
  readonly gene: RingGene;
  readonly ring: Ring;
  readonly onChange: (ring: Ring) => void;
}

function RingAlleleField({ gene, ring, onChange }: RingAlleleFieldProps): ReactNode {
  const label = `Petal ${gene}`;
  const setAllele = (allele: unknown): void => onChange({ ...ring, [gene]: allele });
  return isColourGene(gene) ? (
    <ColourField label={label} value={ring[gene]} onChange={setAllele} />
  ) : (
    <SelectField<string>
      label={label}
      options={createSelectOptions(GENE_TABLE[gene].alleleNames)}
      value={ring[gene]}
      onChange={setAllele}
    />
  );
}

export function RingFields({ plant, onChange }: PlantFieldsProps): ReactNode {
  const { rings } = plant.flower;
  // Ring numbers count inward from the main ring, so that adding a ring renumbers no other.
  const [selectedNumber, setSelectedNumber] = useState(0);
  const ringNumber = Math.min(selectedNumber, rings.length - 1);
  const ringIndex = rings.length - 1 - ringNumber;
  const ring = rings[ringIndex];
  const setRings = (nextRings: readonly Ring[]): boolean =>
    onChange({ ...plant, flower: { ...plant.flower, rings: nextRings } });
  const setRing = (nextRing: Ring): boolean => setRings(rings.with(ringIndex, nextRing));
  const addRing = (): void => {
    if (setRings([createInnerRing(rings[0]), ...rings])) setSelectedNumber(rings.length);
  };
  return (
    <>
      <PartSelector
        label="Ring"
        partNoun="ring"
        options={rings.map((_, value) => ({
          value,
          label: value ? `Inner ring ${value}` : "Main ring",
        }))}
        value={ringNumber}
        onChange={setSelectedNumber}
        onAdd={rings.length < LIMITS.rings ? addRing : undefined}
        onRemove={rings.length > 1 ? () => setRings(rings.toSpliced(ringIndex, 1)) : undefined}
      />
      <TraitFields traits={RING_TRAITS} values={ring} onChange={setRing} />
      <div className="editor-field-pair">
        {RING_GENES.map((gene) => (
          <RingAlleleField key={gene} gene={gene} ring={ring} onChange={setRing} />
        ))}
      </div>
    </>
  );
}
