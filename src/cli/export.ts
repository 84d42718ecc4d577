import { mkdir, readdir, stat } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import { Command, Option } from "commander";
import { createFileNameGenerator } from "../core/formats/file-names.ts";
import { DETAIL_LEVELS, type Detail } from "../core/mesh/plant-mesh.ts";
import { printPlant } from "../core/notation/print.ts";
import { InputError } from "../core/plant/errors.ts";
import type { NamedPlant } from "../core/plant/plant.ts";
import { wrapSystemErrors, writeFileAtomically, writeLines, writeStdout } from "./io.ts";
import { loadPlants, PLANT_ARGUMENT_HELP } from "./plant-arguments.ts";
import { trackProgress } from "./progress.ts";

interface ExportOptions {
  readonly output: string;
  readonly detail: Detail;
}

const STDOUT_PATH = "-";

/** An output path with such an extension was meant as a file, unlike `roses.v2` or `2024.05`. */
const FILE_EXTENSION_PATTERN = /^\.(?=.*[a-z]{2})[a-z\d]{2,5}$/;

function assertSinglePlant({ length }: readonly NamedPlant[]): void {
  if (length === 1) return;
  throw new InputError(`Found ${length} plants, but a GLB file holds one: use -o DIRECTORY.`);
}

/** Creates the output directory and returns a path for each plant. Generated names are unused ones. */
async function prepareOutputPaths(
  plants: readonly NamedPlant[],
  output: string,
): Promise<string[]> {
  if (output === "") throw new InputError("--output is empty: expected FILE.glb or a directory.");
  const isDirectory =
    /[\\/]$/.test(output) || (await stat(output).catch(() => undefined))?.isDirectory();
  const extension = isDirectory ? "" : extname(output).toLowerCase();
  const isSingleFile = extension === ".glb";
  if (isSingleFile) assertSinglePlant(plants);
  else if (FILE_EXTENSION_PATTERN.test(extension)) {
    throw new InputError(
      `--output has the extension ${extension}: expected FILE.glb, or a directory such as ${output}/.`,
    );
  }
  const outputDirectory = isSingleFile ? dirname(output) : output;
  await wrapSystemErrors(
    `create the directory ${outputDirectory}`,
    mkdir(outputDirectory, { recursive: true }),
  );
  if (isSingleFile) return [output];
  const existingNames = await wrapSystemErrors(`read ${outputDirectory}`, readdir(outputDirectory));
  const generateFileName = createFileNameGenerator("glb", existingNames);
  return plants.map(({ name }) => join(outputDirectory, generateFileName(name)));
}

async function exportPlants(
  plantArguments: string[],
  { output, detail }: ExportOptions,
): Promise<void> {
  const plants = await loadPlants(plantArguments);
  const { toGlb } = await import("../core/formats/glb.ts");
  if (output === STDOUT_PATH) {
    assertSinglePlant(plants);
    if (process.stdout.isTTY) {
      throw new InputError(
        "--output is -, and standard output is a terminal: expected a pipe or a file.",
      );
    }
    await writeStdout(await toGlb(plants[0].plant, { detail, name: plants[0].name }));
    return;
  }
  const paths = await prepareOutputPaths(plants, output);
  for (const [index, { plant, name }] of trackProgress(plants.entries(), plants.length)) {
    const path = paths[index];
    const glbBytes = await toGlb(plant, { detail, name });
    await wrapSystemErrors(`write ${path}`, writeFileAtomically(path, glbBytes));
    await writeLines([JSON.stringify({ file: path, name, plant: printPlant(plant) })]);
  }
}

export function createExportCommand(): Command {
  return new Command("export")
    .description("write GLB models")
    .argument("<PLANT...>", PLANT_ARGUMENT_HELP)
    .requiredOption(
      "-o, --output <path>",
      "FILE.glb or - (standard output) for one plant, or a directory",
    )
    .addOption(
      new Option("--detail <D>", "the level of detail").choices(DETAIL_LEVELS).default("high"),
    )
    .action(exportPlants);
}
