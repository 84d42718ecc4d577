import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import {
  breed,
  createRng,
  odds,
  PRESETS,
  parsePlant,
  plantLink,
  printPlant,
  randomPlant,
} from "../../src/index.ts";
import { createSimplePlant, createSimplePlantString, SAMPLE_STRING } from "../plants.ts";
import { CLI_PATH, runCli } from "./run-cli.ts";

const temporaryDirectory = mkdtempSync(join(tmpdir(), "windflower-"));
afterAll(() => rmSync(temporaryDirectory, { recursive: true }));
const CARRIER_STRING = createSimplePlantString("red", "(hides,colour,white)");

test("random prints the library's wild plants for a seed, and others without one", () => {
  const rng = createRng(7);
  const { lines, stderr } = runCli(["random", "--count", "2", "--seed", "7"]);
  expect([lines, stderr]).toEqual([[randomPlant(rng), randomPlant(rng)].map(printPlant), ""]);
  expect(runCli(["random"]).stdout).not.toBe(runCli(["random"]).stdout);
});

test("check takes a string, a file, a preset, a link and standard input", () => {
  const file = join(temporaryDirectory, "mine (1,2).txt");
  writeFileSync(file, `\ufeffRosé: ${SAMPLE_STRING}\r\n`, "utf16le");
  const link = plantLink("https://example.org/", {
    plant: parsePlant(SAMPLE_STRING),
    name: "linked",
  });
  const descriptions = runCli(
    ["check", SAMPLE_STRING, file, "Sample", link, "-", "--json"],
    SAMPLE_STRING,
  ).lines.map((line) => JSON.parse(line));
  expect(descriptions.map(({ name }) => name)).toEqual([
    undefined,
    "Rosé",
    "sample",
    "linked",
    undefined,
  ]);
  for (const description of descriptions) {
    expect(description).toMatchObject({
      segments: 5,
      flowers: 3,
      petals: 66,
      plant: printPlant(parsePlant(SAMPLE_STRING)),
    });
  }
});

test("check prints hidden alleles, and removes control characters from a name", () => {
  const { stdout } = runCli(["check", "-"], `a\u001b[2Jb: ${CARRIER_STRING}`);
  expect(stdout).toMatch(/^a \[2Jb: 1 segment, 1 flower, 8 petals.*colour red hiding white/);
});

test("breed follows its rules as the library does, with parents from a pipe", () => {
  const rng = createRng(3);
  const rules = {
    noise: 0.5,
    mutation: 0.2,
    ties: "stripe",
    locks: ["stalk", "leaves"],
    recessive: { colour: ["blue", "red"], shape: ["oval"] },
  };
  const flags =
    "--noise .5 --mutation 0.2 --ties stripe --lock stalk,leaves --recessive color=blue,colour=red --recessive shape=oval";
  const { lines } = runCli(
    `breed - - --count 30 --seed 3 ${flags}`.split(" "),
    `${CARRIER_STRING}\n${SAMPLE_STRING}`,
  );
  expect(lines).toEqual(
    Array.from({ length: 30 }, () =>
      printPlant(breed(parsePlant(CARRIER_STRING), parsePlant(SAMPLE_STRING), rng, rules)),
    ),
  );
});

test("breed --csv has the same children as breed, and can be piped to check", () => {
  const args = ["breed", "rose", "tulip", "--count", "5", "--seed", "1"];
  const { stdout, lines } = runCli([...args, "--csv"]);
  expect(lines).toHaveLength(6);
  expect(lines[1]).toMatch(/^1,rose,tulip,/);
  const pipedStrings = runCli(["check", "-", "--json"], stdout).lines.map(
    (line) => JSON.parse(line).plant,
  );
  expect(pipedStrings).toEqual(runCli(args).lines);
});

test("odds prints squares, or the library's odds as JSON", () => {
  expect(runCli(["odds", CARRIER_STRING, CARRIER_STRING]).stdout).toContain(
    "shows: 3/4 red, 1/4 white",
  );
  const { stdout } = runCli([
    "odds",
    CARRIER_STRING,
    createSimplePlantString("white"),
    "--recessive",
    "none",
    "--json",
  ]);
  expect(JSON.parse(stdout)).toEqual(
    odds(parsePlant(CARRIER_STRING), createSimplePlant("white"), { recessive: {} }),
  );
  expect(JSON.parse(stdout).colour.phenotypes).toEqual({ white: 0.75, red: 0.25 });
});

test("only --recessive none empties the list of a supplementary gene that is not named", () => {
  const carrier = createSimplePlantString("red", "(marking,spotted)", "(hides,marking,plain)");
  const getMarkingOdds = (recessive: string) =>
    JSON.parse(runCli(["odds", carrier, carrier, "--recessive", recessive, "--json"]).stdout)
      .marking.phenotypes;
  expect(getMarkingOdds("colour=white")).toEqual({ spotted: 0.75, plain: 0.25 });
  expect(getMarkingOdds("none")).toEqual({ spotted: 0.5, plain: 0.5 });
});

test("odds prints a square for a supplementary gene only if a parent has another allele", () => {
  const { stdout } = runCli([
    "odds",
    CARRIER_STRING,
    createSimplePlantString("red", "(leaf,lobed)"),
  ]);
  expect(stdout.match(/^\w+$/gm)).toEqual(["colour", "shape", "head", "stem", "leaf"]);
});

test("export writes 20 different models, and a second run overwrites none", () => {
  const outputDirectory = join(temporaryDirectory, "roses");
  const { stdout } = runCli("breed rose rose --count 20 --seed 1".split(" "));
  expect(
    runCli(["export", "-", "-o", outputDirectory, "--detail", "low"], stdout).lines,
  ).toHaveLength(20);
  expect(
    new Set(
      readdirSync(outputDirectory).map((file) =>
        readFileSync(join(outputDirectory, file), "latin1"),
      ),
    ).size,
  ).toBe(20);
  runCli(["export", "-", "-o", outputDirectory, "--detail", "low"], stdout);
  expect(readdirSync(outputDirectory)).toHaveLength(40);
});

test("export writes one plant to the file that is named", () => {
  const file = join(temporaryDirectory, "new", "tulip.glb");
  expect(runCli(["export", "tulip", "-o", file]).status).toBe(0);
  const model = readFileSync(file, "latin1");
  expect([model.slice(0, 4), model.includes(printPlant(parsePlant(PRESETS.tulip)))]).toEqual([
    "glTF",
    true,
  ]);
});

test.each([
  [["frob"], /Unknown command "frob"/],
  [["--port", "http"], /0 to 65535/],
  [["check", "missing.txt"], /no file "missing.txt"/],
  [["check", SAMPLE_STRING.slice(0, 60)], /Line 1, column 61.*cut off/],
  [["check", "-"], /Plant 2, line 2/, `${SAMPLE_STRING}\n${createSimplePlantString("rde")}`],
  [["random", "--count", "1.5"], /whole number/],
  [["random", "--count", "1.000"], /no thousands separator, as in 1000/],
  [["simulate", "--seconds", "3,600"], /no thousands separator, as in 3600/],
  [["export", "rose", "tulip", "-o", "-"], /-o DIRECTORY/],
  [["export", "rose", "-o", join(temporaryDirectory, "rose.gbl")], /extension .gbl/],
  [["breed", "rose"], /missing required argument 'SECOND_PARENT'/],
  [["odds", "rose"], /missing required argument 'SECOND_PARENT'/],
  [["check", "."], /is a directory/],
  [["breed", "rose", "-"], /holds 2 plants/, `${SAMPLE_STRING}\n${SAMPLE_STRING}`],
  [["breed", "rose", "rose", "--noise", ""], /0 to 1/],
  [["breed", "rose", "rose", "--lock", "roots"], /"roots"/],
  [["odds", "rose", "rose", "--recessive", "white"], /colour=white/],
  [["export", "rose", "tulip", "-o", join(temporaryDirectory, "two.glb")], /-o DIRECTORY/],
  [["export", "rose", "-o", join(temporaryDirectory, "rose.obj")], /FILE.glb/],
])("%j gets a message, no output and status 2", (args, message, input = "") => {
  const { status, stdout, stderr } = runCli(args, input);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("breed streams a billion children, and exits with 0 when the pipe closes", async () => {
  const child = spawn(process.execPath, [CLI_PATH, "breed", "rose", "daisy", "--count", "1e9"]);
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect([...(await once(child, "close")), stderr]).toEqual([0, null, ""]);
});
