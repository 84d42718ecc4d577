// Installs the package outside the checkout, from a tarball and from git, and uses it there.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempDisposableSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const PAGE_ONLY_PACKAGES = ["react", "react-dom", "three", "@react-three", "zustand", "vite"];

const CONSUMER_SOURCE = `
import { breed, buildMesh, createRng, describePlant, odds, type Plant, PlantStringError,
  parsePlant, printPlant, randomPlant, toGlb } from "windflower";
const rng = createRng(1);
const child: Plant = breed(randomPlant(rng), parsePlant(printPlant(randomPlant(rng))), rng, { noise: 0 });
const model: Uint8Array = await toGlb(child, { detail: "low" });
const sizes: number[] = [model.length, describePlant(child).segments, buildMesh(child).indices.length,
  Object.keys(odds(child, child).colour.phenotypes).length, PlantStringError.name.length];
if (!sizes.every((size) => size > 0)) throw new Error(String(sizes));
// @ts-expect-error: "mix" is not a valid value of ties
export const breedWithInvalidRules = () => breed(child, child, rng, { ties: "mix" });
`;

function runCommand(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

async function checkServing(command: string): Promise<void> {
  const server = spawn(command, ["--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const signal = AbortSignal.timeout(30_000);
    const [pageUrl] = await once(createInterface(server.stdout), "line", { signal });
    const html = await (await fetch(pageUrl)).text();
    const scriptPath = /<script[^>]+src="([^"]+)"/.exec(html)?.[1];
    assert(scriptPath, `The page at ${pageUrl} has no <script src>.`);
    const script = await fetch(new URL(scriptPath, pageUrl));
    assert.match(script.headers.get("content-type") ?? "", /javascript/);
    await script.arrayBuffer();
  } finally {
    server.kill();
  }
}

async function checkInstall(directory: string, source: string): Promise<void> {
  mkdirSync(directory);
  writeFileSync(join(directory, "package.json"), '{"private":true,"type":"module"}');
  runCommand(directory, "npm", "install", "--no-audit", "--no-fund", "--allow-git=root", source);
  for (const name of PAGE_ONLY_PACKAGES)
    assert(!existsSync(join(directory, "node_modules", name)), name);

  const command = join(directory, "node_modules/.bin/windflower");
  const runWindflower = (commandLine: string): string =>
    runCommand(directory, command, ...commandLine.split(" "));
  assert.match(runWindflower("random --seed 1"), /^\(\(/);
  assert.equal(JSON.parse(runWindflower("check sample --json")).petals, 66);
  assert.match(runWindflower("breed rose tulip --csv"), /\n1,rose,tulip,/);
  assert.match(runWindflower("odds rose rose"), /shows: 1 red/);
  assert.match(runWindflower("simulate --seed 1 --seconds 30"), /"type":"birth"/);
  runWindflower("export rose -o rose.glb");
  assert(existsSync(join(directory, "rose.glb")));
  await checkServing(command);

  writeFileSync(join(directory, "use.ts"), CONSUMER_SOURCE);
  const options = "--strict --module nodenext --target es2023 use.ts".split(" ");
  runCommand(directory, resolve("node_modules/.bin/tsc"), ...options);
  runCommand(directory, process.execPath, "use.js");
  console.log(`The package works when installed from ${source}`);
}

/** Commits the working tree, uncommitted changes included, in `directory`. Returns its git URL. */
function createSnapshotRepository(directory: string): string {
  const files = runCommand(
    ".",
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const file of files.split("\0").filter(existsSync)) cpSync(file, join(directory, file));
  runCommand(directory, "git", "init", "--quiet");
  runCommand(directory, "git", "add", "--all");
  const author = ["-c", "user.name=check", "-c", "user.email=check@example.invalid"];
  runCommand(
    directory,
    "git",
    ...author,
    "commit",
    "--quiet",
    "--no-gpg-sign",
    "--message",
    "Snapshot",
  );
  return `git+${pathToFileURL(directory)}`;
}

/** Packs a checkout that has no node_modules, as a build server would. Returns the tarball's path. */
function packFreshCheckout(directory: string): string {
  const packOutput = execFileSync("npm", ["pack", "--silent"], {
    cwd: directory,
    encoding: "utf8",
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const { mode } = statSync(join(directory, "dist/lib/cli/main.js"));
  assert(process.platform === "win32" || mode & 0o100, "The built command is not executable.");
  const [tarballName] = packOutput.trim().split("\n").slice(-1);
  return join(directory, tarballName);
}

using temporaryDirectory = mkdtempDisposableSync(join(tmpdir(), "windflower-"));
const repositoryDirectory = join(temporaryDirectory.path, "repository");
const repositoryUrl = createSnapshotRepository(repositoryDirectory);
const tarballPath = packFreshCheckout(repositoryDirectory);
await checkInstall(join(temporaryDirectory.path, "from-tarball"), tarballPath);
await checkInstall(join(temporaryDirectory.path, "from-git"), repositoryUrl);
