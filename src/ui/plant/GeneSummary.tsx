import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { usePermissions } from "../../app/hooks.ts";
import { GENES, type Gene, isImplicitAllele } from "../../core/plant/genes.ts";
import {
  getVisibleGeneDescriptions,
  type PlantWithOptionalId,
} from "../../core/simulation/gene-view.ts";
import { ColourSwatch } from "./ColourSwatch.tsx";

interface GeneSummaryProps extends PlantWithOptionalId {
  /** The genes whose phenotypes are listed. Hidden alleles are listed for all genes. */
  readonly genes?: readonly Gene[];
}

/** A compact alternative to `GeneChips`: a line of phenotypes and a line of hidden alleles. */
export function GeneSummary({ plant, id, genes = GENES }: GeneSummaryProps): ReactNode {
  const geneViews = getVisibleGeneDescriptions(usePermissions(), { plant, id });
  const phenotypeText = genes
    .filter((gene) => !isImplicitAllele(gene, geneViews[gene].phenotype))
    .map((gene) => geneViews[gene].phenotype)
    .join(", ");
  const hiddenAlleleText = GENES.some((gene) => !geneViews[gene].alleleNames)
    ? "unknown"
    : GENES.flatMap((gene) => geneViews[gene].hiddenAlleleName ?? []).join(", ");
  return (
    <>
      <span className="gene-summary-line truncate" title={phenotypeText}>
        {genes.map((gene) => (
          <ColourSwatch key={gene} alleleName={geneViews[gene].phenotype} />
        ))}
        {phenotypeText}
      </span>
      {hiddenAlleleText && (
        <span
          className="gene-summary-line truncate hidden-allele"
          title={`Hides ${hiddenAlleleText}`}
        >
          <EyeOff size={12} aria-hidden />
          <span className="visually-hidden"> hides </span>
          {hiddenAlleleText}
        </span>
      )}
    </>
  );
}
