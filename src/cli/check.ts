import { Command } from "commander";
import { describePlant } from "../core/genetics/describe-plant.ts";
import { printPlant } from "../core/notation/print.ts";
import { GENES } from "../core/plant/genes.ts";
import { getHiddenAlleleName, isImplicitGenotype } from "../core/plant/phenotype.ts";
import type { NamedPlant } from "../core/plant/plant.ts";
import { formatCount } from "../core/plant/text.ts";
import { sanitiseForTerminal, writeLines } from "./io.ts";
import { loadPlants, PLANT_ARGUMENT_HELP } from "./plant-arguments.ts";
import { trackProgress } from "./progress.ts";

function formatAsJson({ plant, name }: NamedPlant): string {
  return JSON.stringify({ name, ...describePlant(plant), plant: printPlant(plant) });
}

function formatAsText({ plant, name }: NamedPlant): string {
  const { segments, flowers, petals, height, genes } = describePlant(plant);
  const partCounts = [
    formatCount(segments, "segment"),
    formatCount(flowers, "flower"),
    formatCount(petals, "petal"),
  ];
  const geneSummaries = GENES.filter((gene) => !isImplicitGenotype(plant, gene)).map((gene) => {
    const hiddenAllele = getHiddenAlleleName(plant, gene);
    return `${gene} ${genes[gene].shows}${hiddenAllele ? ` hiding ${hiddenAllele}` : ""}`;
  });
  const prefix = name ? `${sanitiseForTerminal(name)}: ` : "";
  return `${prefix}${partCounts.join(", ")}, height ${height}; ${geneSummaries.join(", ")}`;
}

async function printPlantDescriptions(
  plantArguments: string[],
  { json }: { json?: boolean },
): Promise<void> {
  const plants = await loadPlants(plantArguments);
  await writeLines(trackProgress(plants, plants.length).map(json ? formatAsJson : formatAsText));
}

export function createCheckCommand(): Command {
  return new Command("check")
    .description("describe each plant")
    .argument("<PLANT...>", PLANT_ARGUMENT_HELP)
    .option("--json", "print a JSON object for each plant")
    .action(printPlantDescriptions);
}
