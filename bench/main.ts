// `npm run bench [NAME...]` runs the named benchmarks, or all of them.
import { benchmarkBreeding } from "./breeding.ts";
import { benchmarkCommand } from "./command.ts";
import { benchmarkFeatures } from "./features.ts";
import { benchmarkGarden } from "./garden.ts";
import { benchmarkMeshing } from "./meshing.ts";
import { benchmarkPage } from "./page.ts";
import { benchmarkPanels } from "./panels.ts";
import { benchmarkWind } from "./wind.ts";

const BENCHMARKS: Record<string, () => Promise<void>> = {
  meshing: benchmarkMeshing,
  breeding: benchmarkBreeding,
  wind: benchmarkWind,
  garden: benchmarkGarden,
  command: benchmarkCommand,
  panels: benchmarkPanels,
  page: benchmarkPage,
  features: benchmarkFeatures,
};

const allNames = Object.keys(BENCHMARKS);
const requestedNames = process.argv.slice(2);
const unknownName = requestedNames.find((name) => !allNames.includes(name));
if (unknownName !== undefined) {
  throw new Error(`Unknown benchmark "${unknownName}": expected one of ${allNames.join(", ")}.`);
}
for (const name of requestedNames.length > 0 ? requestedNames : allNames) await BENCHMARKS[name]();
