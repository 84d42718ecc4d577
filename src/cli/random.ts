import { Command } from "commander";
import { randomPlant } from "../core/genetics/random-plant.ts";
import { createRng } from "../core/math/rng.ts";
import { printPlant } from "../core/notation/print.ts";
import { writeLines } from "./io.ts";
import { createCountOption, createRandomSeed, createSeedOption } from "./options.ts";
import { trackProgress } from "./progress.ts";

interface RandomOptions {
  readonly count: number;
  readonly seed?: string | number;
}

function* generatePlantStrings({
  count,
  seed = createRandomSeed(),
}: RandomOptions): Generator<string> {
  const rng = createRng(seed);
  for (let index = 0; index < count; index++) yield printPlant(randomPlant(rng));
}

export function createRandomCommand(): Command {
  return new Command("random")
    .description("print wild plants")
    .addOption(createCountOption("the number of plants"))
    .addOption(createSeedOption())
    .action((options: RandomOptions) =>
      writeLines(trackProgress(generatePlantStrings(options), options.count)),
    );
}
