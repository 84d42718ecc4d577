import "./punnett.css";
import { type ReactNode, useMemo } from "react";
import {
  computeMendelianOdds,
  formatFraction,
  getMutantProbability,
  type PunnettCell,
  punnett,
} from "../../core/genetics/odds.ts";
import { isGeneLocked, type Rules } from "../../core/genetics/rules.ts";
import { type Gene, isFlowerGene, type Pair } from "../../core/plant/genes.ts";
import { describeGene } from "../../core/plant/phenotype.ts";
import type { Plant } from "../../core/plant/plant.ts";
import { truncateName } from "../../core/plant/text.ts";
import { AlleleLabel } from "./AlleleLabel.tsx";
import { OddsList } from "./OddsList.tsx";
import { PlantThumbnail } from "./PlantThumbnail.tsx";
import { withIndices } from "./with-indices.ts";

interface GameteHeaderProps {
  readonly alleleNames: readonly string[];
  readonly scope: "row" | "col";
}

function GameteHeader({ alleleNames, scope }: GameteHeaderProps): ReactNode {
  return (
    <th scope={scope}>
      <span className="gamete">
        {withIndices(alleleNames).map(({ item: alleleName, index }) => (
          <AlleleLabel key={index} name={alleleName} />
        ))}
      </span>
    </th>
  );
}

function OffspringCell({ cell, genes }: { cell: PunnettCell; genes: readonly Gene[] }): ReactNode {
  const { genotype, outcomes } = cell;
  const framing = genes.every(isFlowerGene) ? "flower" : "plant";
  // Ties are resolved independently for each gene, so one line for each gene covers all outcomes.
  const formatPhenotypes = (gene: Gene): string =>
    [...new Set(outcomes.map(({ plant }) => describeGene(plant, gene).shows))].join(" or ");
  return (
    <td>
      <div className={`punnett-thumbnails outcome-count-${outcomes.length}`}>
        {outcomes.map(({ phenotype, plant }) => (
          <PlantThumbnail key={phenotype} plant={plant} framing={framing} label="" />
        ))}
      </div>
      {genes.map((gene) => (
        <p key={gene} className="punnett-phenotype">
          {formatPhenotypes(gene)}
        </p>
      ))}
      {outcomes.length > 1 && (
        <p className="statistic">{formatFraction(outcomes[0].probability)} each</p>
      )}
      <p className="muted">
        {withIndices(genotype.split(/(?<=\/)/)).map(({ item: unbreakableText, index }) => (
          <span key={index}>
            {unbreakableText}
            <wbr />
          </span>
        ))}
      </p>
    </td>
  );
}

interface PunnettSquareProps {
  readonly first: Plant;
  readonly second: Plant;
  readonly genes: readonly Gene[];
  readonly rules: Rules;
  /** The names of `first` and `second`. */
  readonly names?: Pair<string>;
}

/** The square for one or two genes, and its exact odds. It ignores a lesson's concealment. */
export function PunnettSquare(props: PunnettSquareProps): ReactNode {
  const { first, second, genes, rules, names } = props;
  const square = useMemo(() => punnett(first, second, genes, rules), [first, second, genes, rules]);
  const { phenotypes, genotypes } = computeMendelianOdds(first, second, genes, rules);
  const mutantProbability = getMutantProbability(genes, rules);
  const [firstName, secondName] = names?.map(truncateName) ?? ["The first parent", "the second"];
  const lockedGenes = genes.filter((gene) => isGeneLocked(gene, rules));
  return (
    <div className="stack">
      <table className={`punnett gene-count-${genes.length}`} aria-label="Punnett square">
        <thead>
          <tr>
            <td />
            {withIndices(square.columns).map(({ item: alleleNames, index }) => (
              <GameteHeader key={index} alleleNames={alleleNames} scope="col" />
            ))}
          </tr>
        </thead>
        <tbody>
          {withIndices(square.cells).map(({ item: rowCells, index: rowIndex }) => (
            <tr key={rowIndex}>
              <GameteHeader alleleNames={square.rows[rowIndex]} scope="row" />
              {withIndices(rowCells).map(({ item: cell, index: columnIndex }) => (
                <OffspringCell key={columnIndex} cell={cell} genes={genes} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <OddsList title="What shows" chances={phenotypes} mutantProbability={mutantProbability} />
      <OddsList title="Genotypes" chances={genotypes} mutantProbability={mutantProbability} />
      <p className="small muted punnett-note">
        {firstName} gives the alleles down the side, and {secondName} those along the top. Every
        cell is equally likely.
        {lockedGenes.length > 0 &&
          ` Locked, and so copied from the first parent: ${lockedGenes.join(" and ")}.`}
        {mutantProbability > 0 &&
          " The square and the fractions are of children with no mutation, and the percentages of all children."}
      </p>
    </div>
  );
}
