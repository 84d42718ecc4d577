import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import type { NumericRange } from "../core/math/range.ts";
import { formatAlternatives, InputError, quoteText } from "../core/plant/errors.ts";
import { createNumberOption } from "./options.ts";

/** Browser storage is per origin, so the server never falls back to another port. */
const DEFAULT_PORT = 4810;
const PORT_RANGE: NumericRange = { min: 0, max: 65_535, isInteger: true };
/** `dist/page`, relative to the compiled file in `dist/lib/cli`. */
const PAGE_DIRECTORY = join(import.meta.dirname, "../../page");

interface ServeOptions {
  readonly port: number;
  readonly open?: boolean;
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import("open");
  const reportFailure = (): void => console.error(`Cannot start a browser: open ${url} manually.`);
  await open(url).then((browser) => browser.on("error", reportFailure), reportFailure);
}

async function servePage({ port, open }: ServeOptions): Promise<void> {
  if (!existsSync(PAGE_DIRECTORY))
    throw new InputError("The page is not built: run npm run build.");
  const { startPageServer } = await import("./page-server.ts");
  const { url, server } = await startPageServer(PAGE_DIRECTORY, port);
  const isInteractive = process.stderr.isTTY;
  console.log(url);
  if (!server) console.error("Windflower is already running at this address.");
  else if (isInteractive) console.error("Windflower is running at this address. Ctrl+C stops it.");
  if (open || (!server && isInteractive)) await openBrowser(url);
}

/** Makes serving the page the action of `program` when no subcommand is given. */
export function addServeAction(program: Command): Command {
  return program
    .addOption(
      createNumberOption("--port <N>", "the port to serve the page on", PORT_RANGE).default(
        DEFAULT_PORT,
      ),
    )
    .option("--open", "open the page in a browser")
    .allowExcessArguments()
    .action((options: ServeOptions, { args }: Command) => {
      if (args.length === 0) return servePage(options);
      const commandNames = formatAlternatives(program.commands.map((command) => command.name()));
      throw new InputError(`Unknown command ${quoteText(args[0])}: expected ${commandNames}.`);
    });
}
