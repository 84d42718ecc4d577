#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { InputError } from "../core/plant/errors.ts";
import { createBreedCommand } from "./breed.ts";
import { createCheckCommand } from "./check.ts";
import { createExportCommand } from "./export.ts";
import { sanitiseForTerminal } from "./io.ts";
import { createOddsCommand } from "./odds.ts";
import { createRandomCommand } from "./random.ts";
import { addServeAction } from "./serve.ts";
import { createSimulateCommand } from "./simulate.ts";

const INVALID_INPUT_EXIT_CODE = 2;

function createProgram(): Command {
  const { version } = createRequire(import.meta.url)("windflower/package.json");
  const program = new Command("windflower")
    .description("A 3D plant breeder. With no command, it serves the page on this machine.")
    .version(version)
    .helpCommand(true)
    .enablePositionalOptions()
    .configureOutput({
      outputError: (text, write) => write(text.replace(/^error:/, "windflower:")),
    })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : INVALID_INPUT_EXIT_CODE));
  const commands = [
    createRandomCommand(),
    createCheckCommand(),
    createBreedCommand(),
    createOddsCommand(),
    createExportCommand(),
    createSimulateCommand(),
  ];
  for (const command of commands) program.addCommand(command.copyInheritedSettings(program));
  return addServeAction(program);
}

/** EPIPE means that a consumer such as `head` has closed the pipe. Files must still be written. */
function handleStdoutError(error: NodeJS.ErrnoException): void {
  if (error.code === "EPIPE") return;
  console.error(`windflower: Cannot write to standard output: ${error.message}`);
  process.exit(1);
}

process.stdout.on("error", handleStdoutError);
try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`windflower: ${sanitiseForTerminal(error.message)}`);
  process.exitCode = INVALID_INPUT_EXIT_CODE;
}
