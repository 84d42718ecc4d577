// The commands, flags, exports and examples in the manual of release 0.1.0. They are copied here,
// not read from docs/, so that editing the manual cannot hide a breaking change.
import { execFile } from "node:child_process";
import { mkdtempDisposableSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import { printLessonFile, readLessonFile } from "../../src/core/formats/lesson/file.ts";
import * as library from "../../src/index.ts";
import { CLI_PATH, readFixture } from "./fixtures.ts";

const EXPORT_NAMES = `DEFAULT_RULES GENES InputError LIMITS PRESETS PlantStringError breed buildMesh
  chiSquare conceive createRng decodeText describePlant jointOdds odds parsePlant plantLink
  plantProblem printPlant printPlants punnett randomPlant readPlantLink readPlants resolveRules
  setAlleles toGlb`.split(/\s+/);

const TYPE_NAMES = `Birth Chances Detail Family Fit Flower Gene GlbOptions Head Lock Mutation
  NamedPlant Odds PartialRules Plant PlantDescription PlantMesh Punnett Rgb Ring Rng Rules Shape
  Stalk Stem Ties`.split(/\s+/);

const PRESET_NAMES = "daisy sunflower tulip poppy rose dahlia bluebell daffodil sample".split(" ");

const CSV_COLUMNS = `child first_parent second_parent mutations colour colour_genotype shape
  shape_genotype head head_genotype stem stem_genotype segments flowers petals height petal_size
  centre_size plant`.split(/\s+/);

const RULE_FLAGS = `--noise 0.25 --mutation 0.01 --ties blend --lock stalk,leaves,flower,colour
  --recessive colour=white,shape=heart`;

const CARRIER =
  "((0,0.06,2,10),(saucer,0.15,gold,(oval,0.5,8,red,0.1)),(hides,colour,white),(hides,shape,heart))";

const SCENARIO = `{
  "seed": 1,
  "bees": 0,
  "seconds": 20,
  "rules": { "noise": 0 },
  "plants": [{ "tile": [0, 0], "plant": "poppy" }, { "tile": [5, 5], "plant": "daisy" }],
  "strokes": [{ "at": 2, "path": [[0, 0], [2, 1], [5, 5]] }]
}`;

const LESSON = {
  format: "windflower lesson",
  version: 1,
  title: "Does Ruby breed true?",
  plants: [
    { name: "Ruby", plant: "((0,0.06,2,10),(1,0.15,gold,(1,0.5,8,red,0.1)),(hides,colour,white))" },
    { name: "Snow", plant: "((0,0.06,2,10),(1,0.15,gold,(1,0.5,8,white,0.1)))" },
  ],
  tasks: [
    { type: "mystery", plants: [0], ask: "What does Ruby hide?" },
    { type: "predict", parents: [0, 0], moral: "A carrier, selfed, gives 3 to 1." },
  ],
};

describe.concurrent("the command", () => {
  const directory = mkdtempDisposableSync(join(tmpdir(), "windflower-"));
  afterAll(() => directory.remove());

  /** Runs `windflower` commands joined by `|`, and returns the output lines of the last. */
  async function runPipeline(pipeline: string): Promise<string[]> {
    let output = "";
    for (const command of pipeline.split("|")) {
      const args = command.trim().split(/\s+/).slice(1);
      const run = promisify(execFile)(process.execPath, [CLI_PATH, ...args], {
        cwd: directory.path,
      });
      run.child.stdin?.end(output || undefined);
      output = (await run).stdout;
    }
    return output.trimEnd().split(/\r?\n/);
  }

  async function runJsonPipeline(pipeline: string) {
    return (await runPipeline(pipeline)).map((line) => JSON.parse(line));
  }

  test("has the flags for serving", async () => {
    expect((await runPipeline("windflower --help")).join("\n")).toMatch(/--port\b.*--open\b/s);
  });

  test("pipes random into breed and check", async () => {
    const lines = await runPipeline(
      "windflower random --count 2 | windflower breed - - --count 12 | windflower check -",
    );
    expect(lines.filter((line) => line.includes("segment"))).toHaveLength(12);
  });

  test("pipes breed into export", async () => {
    const results = await runJsonPipeline(
      "windflower breed rose rose --count 20 | windflower export - -o roses",
    );
    expect(results).toHaveLength(20);
    expect(readdirSync(join(directory.path, "roses"))).toHaveLength(20);
  });

  test("exports one plant to a file", async () => {
    await runPipeline("windflower export tulip -o tulip.glb --detail medium");
    expect(readFileSync(join(directory.path, "tulip.glb")).toString("latin1", 0, 4)).toBe("glTF");
  });

  test("prints Punnett squares, as text and as the JSON of odds", async () => {
    expect((await runPipeline("windflower odds rose daisy")).join("\n")).toContain("shows: 1 red");
    const [rose, daisy] = [library.PRESETS.rose, library.PRESETS.daisy].map((text) =>
      library.parsePlant(text),
    );
    expect(
      await runJsonPipeline("windflower odds rose daisy --recessive none --ties stripe --json"),
    ).toEqual([library.odds(rose, daisy, { recessive: {}, ties: "stripe" })]);
  });

  test("describes every preset as JSON", async () => {
    const descriptions = await runJsonPipeline(`windflower check ${PRESET_NAMES.join(" ")} --json`);
    expect(descriptions.map(({ name }) => name)).toEqual(PRESET_NAMES);
    const plant = library.parsePlant(descriptions[0].plant);
    expect(descriptions[0]).toMatchObject(library.describePlant(plant));
  });

  test("takes a word as a seed and every rule, and writes every CSV column", async () => {
    const [header, ...rows] = await runPipeline(
      `windflower random --count 2 --seed word | windflower breed - - --count 3 --seed 1 ${RULE_FLAGS} --csv`,
    );
    expect(header.trim().split(",")).toEqual(expect.arrayContaining(CSV_COLUMNS));
    expect(rows).toHaveLength(3);
    expect(await runJsonPipeline(`windflower odds rose daisy ${RULE_FLAGS} --json`)).toHaveLength(
      1,
    );
  });

  test("simulates the example scenario", async () => {
    writeFileSync(join(directory.path, "scenario.json"), SCENARIO);
    const events = await runJsonPipeline("windflower simulate scenario.json --seed 1 --seconds 20");
    expect(events).toEqual(
      expect.arrayContaining(
        [
          { type: "planted", id: "flower1", tile: [0, 0], plant: expect.any(String) },
          { type: "pollinated", flower: "flower2", from: "flower1", by: "wind" },
          { type: "seed", flower: "flower2" },
          { type: "answer", text: expect.any(String), worked: true },
          {
            type: "birth",
            id: "flower3",
            parents: ["flower1", "flower2"],
            by: "wind",
            tile: expect.any(Array),
            plant: expect.any(String),
          },
        ].map((event) => ({ t: expect.any(Number), ...event })),
      ),
    );
  });

  test("exits with status 2 for bad input", async () => {
    await expect(runPipeline("windflower check ((0,1,")).rejects.toMatchObject({
      code: 2,
      stdout: "",
    });
  });
});

describe("the library", () => {
  const { breed, createRng, odds, parsePlant, PRESETS, printPlant, randomPlant } = library;
  const carrier = parsePlant(CARRIER);

  test("has every export and preset", () => {
    expect(Object.keys(library)).toEqual(expect.arrayContaining(EXPORT_NAMES));
    expect(Object.keys(PRESETS)).toEqual(expect.arrayContaining(PRESET_NAMES));
    const source = readFileSync(new URL("../../src/index.ts", import.meta.url), "utf8");
    const exportLists = source.match(/export (type )?\{[^}]*\}/g)?.join() ?? "";
    for (const name of TYPE_NAMES) expect(exportLists).toMatch(new RegExp(`\\b${name}\\s*[,}]`));
  });

  test("runs the example", () => {
    const rng = createRng(1);
    const rose = parsePlant(PRESETS.rose);
    const child = breed(rose, randomPlant(rng), rng, { locks: ["stalk"] });
    expect(parsePlant(printPlant(child))).toEqual(child);
    expect(child.stalk).toEqual(rose.stalk);
    const probabilities = Object.values(odds(child, child).colour.phenotypes);
    expect(probabilities.reduce((sum, probability) => sum + probability)).toBeCloseTo(1);
  });

  test("reads and prints plants, lists and links", () => {
    const namedPlant = { plant: carrier, name: "Ruby" };
    const bytes = new TextEncoder().encode(library.printPlants([namedPlant]));
    expect(library.readPlants(library.decodeText(bytes))).toEqual([namedPlant]);
    const link = library.plantLink("https://example.org/", namedPlant);
    expect(library.readPlantLink(link)).toEqual(namedPlant);
    expect(library.plantProblem(carrier)).toBeUndefined();
  });

  test("throws the documented errors", () => {
    expect(() => parsePlant("((0,1,")).toThrow(library.PlantStringError);
    expect(() => parsePlant("((0,1,")).toThrow(
      expect.objectContaining({ line: 1, column: expect.any(Number) }),
    );
    expect(() => library.resolveRules({ noise: 2 })).toThrow(library.InputError);
    expect(library.PlantStringError.prototype).toBeInstanceOf(library.InputError);
  });

  test("returns the documented members", async () => {
    const rules = library.resolveRules({ recessive: { colour: ["white"] }, locks: ["stalk"] });
    const birth = library.conceive(carrier, carrier, createRng(1), rules);
    expect(Object.keys(birth)).toEqual(expect.arrayContaining(["plant", "gave", "mutations"]));
    const edited = library.setAlleles(carrier, "head", ["ball", "cup"], createRng(1));
    expect(library.describePlant(edited).genes.head).toEqual({
      alleles: ["ball", "cup"],
      shows: "cup",
    });
    const mesh = library.buildMesh(carrier, { detail: "low" });
    for (const key of ["positions", "normals", "colors", "uvs", "indices"] as const) {
      expect(mesh[key].length, key).toBeGreaterThan(0);
    }
    expect(await library.toGlb(carrier, { detail: "low", name: "Ruby" })).toBeInstanceOf(
      Uint8Array,
    );
  });

  test("returns the values that release 0.1.0 returned for unseeded calls", () => {
    expect({
      parsePlant: carrier,
      describePlant: library.describePlant(carrier),
      odds: odds(carrier, carrier),
      jointOdds: library.jointOdds(carrier, carrier, ["colour", "shape"]),
      punnett: library.punnett(carrier, carrier, ["colour"]),
      chiSquare: library.chiSquare([30, 10], [3, 1]),
      // The default mutation rate was 0.01 in that release.
      DEFAULT_RULES: library.resolveRules({ ...library.DEFAULT_RULES, mutation: 0.01 }),
      LIMITS: library.LIMITS,
    }).toMatchObject(JSON.parse(readFixture("version-1.library-results.json")));
  });

  test("reads the example lesson file", () => {
    const { lesson } = readLessonFile(JSON.stringify(LESSON));
    expect(JSON.parse(printLessonFile(lesson))).toMatchObject({
      title: LESSON.title,
      tasks: LESSON.tasks,
    });
  });
});
