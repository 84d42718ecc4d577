import type { ReactNode } from "react";
import { GENE_TABLE, GENES, type Gene, type Pair } from "../../core/plant/genes.ts";
import { Select } from "../primitives/fields.tsx";

const GENE_OPTIONS = GENES.map((gene) => ({ value: gene, label: GENE_TABLE[gene].label }));

interface GeneSelectorProps {
  readonly labels: Pair<string>;
  readonly genes: readonly Gene[];
  readonly onChange: (genes: readonly Gene[]) => void;
}

/** Selects one gene, or two different genes. */
export function GeneSelector({ labels, genes, onChange }: GeneSelectorProps): ReactNode {
  const [firstGene] = genes;
  const secondGene = genes.at(1) ?? "none";
  const selectGenes = (first: Gene, second: Gene | "none"): void =>
    onChange(second === "none" || second === first ? [first] : [first, second]);
  return (
    <div className="field-pair">
      <Select
        label={labels[0]}
        options={GENE_OPTIONS}
        value={firstGene}
        onChange={(gene) => selectGenes(gene, secondGene)}
      />
      <Select<Gene | "none">
        label={labels[1]}
        options={[
          { value: "none", label: "none" },
          ...GENE_OPTIONS.filter(({ value }) => value !== firstGene),
        ]}
        value={secondGene}
        onChange={(gene) => selectGenes(firstGene, gene)}
      />
    </div>
  );
}
