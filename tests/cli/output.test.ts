import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposableSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PRESETS, parsePlant, toGlb } from "../../src/index.ts";
import { CLI_PATH, runCli } from "./run-cli.ts";

const createTemporaryDirectory = () => mkdtempDisposableSync(join(tmpdir(), "windflower-"));

test("export writes every model after its standard output is closed", async () => {
  using directory = createTemporaryDirectory();
  const args = ["export", ...Array(10).fill("tulip"), "--detail", "low", "-o", directory.path];
  const child = spawn(process.execPath, [CLI_PATH, ...args]);
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(readdirSync(directory.path)).toHaveLength(10);
});

test("export -o - writes the model to standard output", async () => {
  using directory = createTemporaryDirectory();
  const args = [CLI_PATH, "export", "tulip", "--detail", "low", "-o", "-"];
  const { stdout } = spawnSync(process.execPath, args, { cwd: directory.path });
  const expectedBytes = await toGlb(parsePlant(PRESETS.tulip), { detail: "low", name: "tulip" });
  expect(stdout.equals(expectedBytes)).toBe(true);
  expect(readdirSync(directory.path)).toEqual([]);
});

test("a write that fails part-way keeps the old file and leaves no other", () => {
  using directory = createTemporaryDirectory();
  const path = join(directory.path, "keep.glb");
  writeFileSync(path, "old model");
  // A limit on file size fails a write as a full disk does.
  const command = [process.execPath, CLI_PATH, "export", "rose", "-o", path];
  const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 8 && exec "$@"', "sh", ...command]);
  expect([status, String(stderr)]).toEqual([2, expect.stringMatching(/Cannot write .*keep.glb/)]);
  expect(readFileSync(path, "utf8")).toBe("old model");
  expect(readdirSync(directory.path)).toEqual(["keep.glb"]);
});

test("odds lists the mutants when mutation is on", () => {
  expect(runCli(["odds", "rose", "rose", "--mutation", "0.1"]).stdout).toContain(
    "shows: 81% red, 19% mutants",
  );
});

test("simulate numbers more births than its heap could hold", () => {
  const scenario = { seed: 1, size: 8, bees: 32, makeRoom: true, seconds: 3000 };
  const { status, stdout } = spawnSync(
    process.execPath,
    ["--max-old-space-size=40", CLI_PATH, "simulate", "-"],
    { input: JSON.stringify(scenario), encoding: "utf8", maxBuffer: 2 ** 27 },
  );
  const ids = stdout.match(/(?<="type":"birth","id":")\w+/g) ?? [];
  expect(status).toBe(0);
  expect(ids.length).toBeGreaterThan(10_000);
  expect(ids.at(-1)).toBe(`flower${ids.length + 2}`);
});
