import type { ReactNode } from "react";
import { usePermissions } from "../../app/hooks.ts";
import { GENES, type Gene, isImplicitAllele } from "../../core/plant/genes.ts";
import {
  getVisibleGeneDescriptions,
  type PlantWithOptionalId,
} from "../../core/simulation/gene-view.ts";
import { AlleleChip } from "./AlleleChip.tsx";

interface GeneChipsProps extends PlantWithOptionalId {
  /** By default, all genes, but with no chip for a supplementary gene that shows its default. */
  readonly genes?: readonly Gene[];
  /** Limits the chips to phenotypes (`shown`) or to unexpressed alleles (`hidden`). */
  readonly only?: "shown" | "hidden";
}

/** A chip for each phenotype, then one for each hidden allele that no lesson conceals. */
export function GeneChips({ plant, id, genes, only }: GeneChipsProps): ReactNode {
  const geneViews = getVisibleGeneDescriptions(usePermissions(), { plant, id });
  const shownGenes =
    genes ?? GENES.filter((gene) => !isImplicitAllele(gene, geneViews[gene].phenotype));
  return (
    <span className="chip-list">
      {only !== "hidden" &&
        shownGenes.map((gene) => <AlleleChip key={gene} alleleName={geneViews[gene].phenotype} />)}
      {only !== "shown" &&
        (genes ?? GENES).map((gene) => {
          const alleleName = geneViews[gene].hiddenAlleleName;
          return alleleName && <AlleleChip key={gene} alleleName={alleleName} isHidden />;
        })}
    </span>
  );
}
