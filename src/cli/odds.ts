import { Command } from "commander";
import { odds } from "../core/api/odds.ts";
import {
  type Chances,
  computeMendelianOdds,
  formatFraction,
  formatMultiGeneName,
  formatPercentage,
  getMutantProbability,
  type Punnett,
  type PunnettCell,
  punnett,
} from "../core/genetics/odds.ts";
import { isGeneLocked } from "../core/genetics/rules.ts";
import { GENES } from "../core/plant/genes.ts";
import { isImplicitGenotype } from "../core/plant/phenotype.ts";
import { writeLines } from "./io.ts";
import { addRuleOptions, type RuleOptions, resolveRuleOptions } from "./options.ts";
import { loadParents, PLANT_ARGUMENT_HELP } from "./plant-arguments.ts";

interface OddsOptions extends RuleOptions {
  readonly json?: boolean;
}

function formatPunnettCell({ genotype, outcomes }: PunnettCell): string {
  return `${genotype}: ${outcomes.map((outcome) => outcome.phenotype).join(" or ")}`;
}

function formatPunnettSquareLines({ rows, columns, cells }: Punnett): string[] {
  const table = [
    ["", ...columns.map(formatMultiGeneName)],
    ...cells.map((row, rowIndex) => [
      formatMultiGeneName(rows[rowIndex]),
      ...row.map(formatPunnettCell),
    ]),
  ];
  const columnWidths = table[0].map((_, column) =>
    Math.max(...table.map((row) => row[column].length)),
  );
  return table.map((row) =>
    `  ${row.map((cell, column) => cell.padEnd(columnWidths[column])).join(" | ")}`.trimEnd(),
  );
}

/** `chances` are of children with no mutation, so with mutants their fractions would be untrue. */
function formatChances(chances: Chances, mutantProbability: number): string {
  const entries = Object.entries(chances);
  if (mutantProbability === 0) {
    return entries
      .map(([name, probability]) => `${formatFraction(probability)} ${name}`)
      .join(", ");
  }
  const terms = entries.map(
    ([name, probability]) => `${formatPercentage(probability * (1 - mutantProbability))} ${name}`,
  );
  return [...terms, `${formatPercentage(mutantProbability)} mutants`].join(", ");
}

async function printOdds(
  firstArgument: string,
  secondArgument: string,
  options: OddsOptions,
): Promise<void> {
  const rules = resolveRuleOptions(options);
  const [{ plant: first }, { plant: second }] = await loadParents(firstArgument, secondArgument);
  if (options.json) return writeLines([JSON.stringify(odds(first, second, rules))]);
  const listedGenes = GENES.filter(
    (gene) => !(isImplicitGenotype(first, gene) && isImplicitGenotype(second, gene)),
  );
  const sections = listedGenes.map((gene) => {
    const square = punnett(first, second, [gene], rules);
    const { genotypes, phenotypes } = computeMendelianOdds(first, second, [gene], rules);
    const mutantProbability = getMutantProbability([gene], rules);
    return [
      gene,
      ...(isGeneLocked(gene, rules)
        ? ["  locked: copied from the first parent"]
        : formatPunnettSquareLines(square)),
      `  shows: ${formatChances(phenotypes, mutantProbability)}`,
      `  genotypes: ${formatChances(genotypes, mutantProbability)}`,
    ].join("\n");
  });
  return writeLines([sections.join("\n\n")]);
}

export function createOddsCommand(): Command {
  const command = new Command("odds")
    .description("print the Punnett squares of two plants")
    .argument("<PLANT>", PLANT_ARGUMENT_HELP)
    .argument("<SECOND_PARENT>", "the second parent")
    .option("--json", "print the odds as one JSON object");
  return addRuleOptions(command).action(printOdds);
}
