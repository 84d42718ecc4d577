import type { ReactNode } from "react";
import { usePermissions, useSessionState } from "../../app/hooks.ts";
import type { Gene } from "../../core/plant/genes.ts";
import { capitalise, truncateName } from "../../core/plant/text.ts";
import { explainInheritance } from "../../core/simulation/explain-inheritance.ts";
import { getVisibleGeneDescriptions, listNotableGenes } from "../../core/simulation/gene-view.ts";
import type { PlantId, Specimen } from "../../core/simulation/specimen.ts";
import { getSpecimen } from "../../core/simulation/specimen-registry.ts";
import { AlleleChip } from "../plant/AlleleChip.tsx";

/** A disclosure whose summary explains the first gene of the table, and whose body has the rest. */
function InheritanceExplanation({
  specimen,
  genes,
}: {
  specimen: Specimen;
  genes: readonly Gene[];
}): ReactNode {
  const garden = useSessionState((state) => state.garden);
  const settings = useSessionState((state) => state.settings);
  // The explanations contain the parents' names, so a rename must cause a re-render.
  useSessionState(() =>
    specimen.birth?.parents.map(({ id }) => garden.specimens.get(id)?.name).join(),
  );
  const getPlantName = (id: PlantId): string => truncateName(getSpecimen(garden, id).name);
  const [firstEntry, ...otherEntries] = genes.map((gene) => ({
    gene,
    explanation: explainInheritance(specimen, gene, settings, getPlantName),
  }));
  if (!firstEntry.explanation) return null;
  return (
    <details className="inheritance-explanation small">
      <summary>{capitalise(firstEntry.explanation)}.</summary>
      {otherEntries.map(
        ({ gene, explanation }) =>
          explanation && (
            <p key={gene}>
              {capitalise(gene)}: {explanation}.
            </p>
          ),
      )}
    </details>
  );
}

/** The phenotype and hidden allele of each gene, and how they were inherited. */
export function GeneList({ specimen }: { specimen: Specimen }): ReactNode {
  const permissions = usePermissions();
  const geneViews = getVisibleGeneDescriptions(permissions, specimen);
  const genes = listNotableGenes(geneViews);
  return (
    <>
      <dl className="gene-list">
        {genes.map((gene) => {
          const { phenotype, hiddenAlleleName, alleles } = geneViews[gene];
          return (
            <div key={gene}>
              <dt className="overline">{gene}</dt>
              <dd className="chip-list">
                <AlleleChip alleleName={phenotype} />
                {hiddenAlleleName && <AlleleChip alleleName={hiddenAlleleName} isHidden />}
                {!alleles && <AlleleChip alleleName="unknown" isHidden />}
              </dd>
            </div>
          );
        })}
      </dl>
      <InheritanceExplanation specimen={specimen} genes={genes} />
    </>
  );
}
