import { Command } from "commander";
import { generateBirths } from "../core/genetics/trial.ts";
import { printPlant } from "../core/notation/print.ts";
import { writeChunks, writeLines } from "./io.ts";
import {
  addRuleOptions,
  createCountOption,
  createRandomSeed,
  createSeedOption,
  type RuleOptions,
  resolveRuleOptions,
} from "./options.ts";
import { loadParents, PLANT_ARGUMENT_HELP } from "./plant-arguments.ts";
import { trackProgress } from "./progress.ts";

interface BreedOptions extends RuleOptions {
  readonly count: number;
  readonly seed?: string;
  readonly csv?: boolean;
}

async function breedAndPrintChildren(
  firstArgument: string,
  secondArgument: string,
  options: BreedOptions,
): Promise<void> {
  const { count, seed = createRandomSeed() } = options;
  const rules = resolveRuleOptions(options);
  const [first, second] = await loadParents(firstArgument, secondArgument);
  const trialOptions = { first: first.plant, second: second.plant, rules, count, seed };
  const births = trackProgress(generateBirths(trialOptions), count);
  if (!options.csv) return writeLines(births.map(({ plant }) => printPlant(plant)));
  const { generateBirthCsvRows, generateCsvChunks } = await import("../core/formats/csv.ts");
  const rows = generateBirthCsvRows(births, first.name ?? "first", second.name ?? "second");
  return writeChunks(generateCsvChunks(rows));
}

export function createBreedCommand(): Command {
  const command = new Command("breed")
    .description("print children of two plants")
    .argument("<PLANT>", PLANT_ARGUMENT_HELP)
    .argument("<SECOND_PARENT>", "the second parent, or the first again to self-pollinate it")
    .addOption(createCountOption("the number of children"))
    .addOption(createSeedOption())
    .option("--csv", "print a table with a row for each child");
  return addRuleOptions(command).action(breedAndPrintChildren);
}
