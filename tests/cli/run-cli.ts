import { spawnSync } from "node:child_process";
import { join } from "node:path";

/** The command's entry point, which Node runs from source. */
export const CLI_PATH = join(import.meta.dirname, "../../src/cli/main.ts");

interface CliResult {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
  readonly lines: string[];
}

export function runCli(args: readonly string[], input: string = ""): CliResult {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI_PATH, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  return { status, stdout, stderr, lines: stdout.split("\n").slice(0, -1) };
}
