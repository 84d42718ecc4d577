import { Command } from "commander";
import { printEventLine } from "../core/formats/event-line.ts";
import { readScenario, SCENARIO_SECONDS_RANGE } from "../core/formats/scenario.ts";
import { isSimulationEvent } from "../core/simulation/events.ts";
import { runScenario, type Scenario } from "../core/simulation/scenario.ts";
import { toTicks } from "../core/simulation/time.ts";
import { readTextInput, writeLines } from "./io.ts";
import { createNumberOption, createRandomSeed, createSeedOption } from "./options.ts";
import { trackProgress } from "./progress.ts";

async function simulateAndPrintEvents(
  scenarioPath: string | undefined,
  overrides: Partial<Pick<Scenario, "seed" | "seconds">>,
): Promise<void> {
  const scenarioText = scenarioPath === undefined ? "{}" : await readTextInput(scenarioPath);
  const scenario = { ...readScenario(scenarioText, createRandomSeed()), ...overrides };
  const eventsByTick = trackProgress(runScenario(scenario), toTicks(scenario.seconds) + 1);
  await writeLines(
    eventsByTick.flatMap((events) => events.filter(isSimulationEvent)).map(printEventLine),
  );
}

export function createSimulateCommand(): Command {
  const secondsHelp = "the simulated duration (default: the scenario's, or 60)";
  return new Command("simulate")
    .description("run a garden with no window and print its events")
    .argument("[SCENARIO.json]", "plants, bees, rules and strokes of wind; - for standard input")
    .addOption(createSeedOption())
    .addOption(createNumberOption("--seconds <N>", secondsHelp, SCENARIO_SECONDS_RANGE))
    .action(simulateAndPrintEvents);
}
