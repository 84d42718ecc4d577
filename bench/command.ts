import { execSync, spawnSync } from "node:child_process";
import { closeSync, mkdtempDisposableSync, openSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { createRandomPlants } from "../scripts/random-plants.ts";
import { printPlant } from "../src/index.ts";

/** A module that prints the process's peak resident set size to stderr on exit, in kB. */
const PEAK_MEMORY_MODULE_URL =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

type CommandCase = [itemCount: number, createArguments: (itemCount: number) => string[]];

function measureCommand(commandArguments: string[]): { seconds: number; peakMegabytes: number } {
  const nullDescriptor = openSync(devNull, "w");
  const startMs = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--import", PEAK_MEMORY_MODULE_URL, "dist/lib/cli/main.js", ...commandArguments],
    { stdio: ["ignore", nullDescriptor, "pipe"], encoding: "utf8" },
  );
  const seconds = Number(((performance.now() - startMs) / 1000).toFixed(2));
  closeSync(nullDescriptor);
  if (status !== 0) {
    throw new Error(`"windflower ${commandArguments.join(" ")}" exited with ${status}: ${stderr}`);
  }
  return { seconds, peakMegabytes: Math.round(Number(stderr) / 1000) };
}

/** Measures each subcommand of the built command, including start-up, for 1, N and 10 N items. */
export async function benchmarkCommand(): Promise<void> {
  execSync("npm run build:lib");
  using temporaryDirectory = mkdtempDisposableSync(join(tmpdir(), "windflower-"));
  const writeInputFile = (fileName: string, text: string): string => {
    const path = join(temporaryDirectory.path, fileName);
    writeFileSync(path, text);
    return path;
  };
  const writePlantList = (count: number): string =>
    writeInputFile("plants.txt", createRandomPlants(count, count).map(printPlant).join("\n"));
  const breedArguments = ["breed", "rose", "bluebell", "--count"];
  const scenarioPath = writeInputFile(
    "scenario.json",
    JSON.stringify({ size: 16, bees: 8, makeRoom: true }),
  );
  const commandCases: Record<string, CommandCase> = {
    random: [10_000, (count) => ["random", "--count", `${count}`]],
    check: [5000, (count) => ["check", "--json", writePlantList(count)]],
    breed: [100_000, (count) => [...breedArguments, `${count}`]],
    "breed --csv": [10_000, (count) => [...breedArguments, `${count}`, "--csv"]],
    export: [
      100,
      (count) => [
        "export",
        writePlantList(count),
        "-o",
        join(temporaryDirectory.path, `models-${count}`),
      ],
    ],
    "simulate, in seconds": [1000, (count) => ["simulate", scenarioPath, "--seconds", `${count}`]],
  };
  const table: Record<string, object> = {};
  for (const [name, [itemCount, createArguments]] of Object.entries(commandCases)) {
    const [singleRun, smallRun, largeRun] = [1, itemCount, 10 * itemCount].map((count) =>
      measureCommand(createArguments(count)),
    );
    table[name] = {
      "s for 1": singleRun.seconds,
      N: itemCount,
      "s for N": smallRun.seconds,
      "s for 10 N": largeRun.seconds,
      "MB for N": smallRun.peakMegabytes,
      "MB for 10 N": largeRun.peakMegabytes,
    };
  }
  table.odds = { "s for 1": measureCommand(["odds", "rose", "bluebell"]).seconds };
  console.table(table);
}
