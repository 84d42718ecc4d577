import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  printLessonFile,
  printPackedLessonFile,
  readLessonFile,
} from "../../../../src/core/formats/lesson/file.ts";
import { parsePlant } from "../../../../src/core/notation/read.ts";
import { InputError } from "../../../../src/core/plant/errors.ts";
import { describeGene } from "../../../../src/core/plant/phenotype.ts";
import { createSimplePlantString } from "../../../plants.ts";
import { createLessonDriver } from "../../lessons/lesson-driver.ts";
import { VERSION_1_FILE } from "./fixtures.ts";

const RECORD = JSON.parse(VERSION_1_FILE);

test("every key of a version 1 file is read", () => {
  const { lesson } = readLessonFile(VERSION_1_FILE);
  expect(lesson).toMatchObject({
    title: "Zoë’s roses",
    question: "Does Ruby breed true?",
    rules: {
      noise: 0.1,
      mutation: 0,
      recessive: { colour: ["white"], shape: ["heart"], head: [] },
    },
    countedGenes: ["colour"],
    isWindOnly: false,
    tasks: [
      { type: "mystery", plantIndices: [0] },
      {
        type: "predict",
        parents: [0, 1],
        prompt: "What will grow?",
        explanation: "Half and half.",
      },
      { type: "target", matchMode: "genes", par: 2 },
      { type: "select", plantIndex: 1, generationCount: 3 },
      { type: "write" },
    ],
  });
  expect(describeGene(parsePlant(lesson.plants[0].plantString), "colour").alleles).toEqual([
    "red",
    "white",
  ]);
});

test("a printed file reads back as the same lesson with the same id", () => {
  const entry = readLessonFile(VERSION_1_FILE);
  expect(readLessonFile(printLessonFile(entry.lesson))).toEqual(entry);
});

test("a packed file shows nothing of the lesson, and reads back with the same id", () => {
  const entry = readLessonFile(VERSION_1_FILE);
  const text = printPackedLessonFile(entry.lesson);
  expect(text).not.toMatch(/hides|white|Ruby|Half and half/);
  expect(readLessonFile(text)).toEqual(entry);
});

test("a packed file that was edited is refused with its cause", () => {
  const record = JSON.parse(printPackedLessonFile(readLessonFile(VERSION_1_FILE).lesson));
  const readChanged = (change: object) => readLessonFile(JSON.stringify({ ...record, ...change }));
  expect(() => readChanged({ packed: record.packed.slice(0, -9) })).toThrow('"packed" is damaged');
  expect(() => readChanged({ title: "Peas" })).toThrow('"title" is unknown');
  expect(() => readChanged({ version: 2 })).toThrow("newer Windflower");
});

test("Unicode normalisation, whitespace and a code fence do not change a lesson", () => {
  for (const text of [
    VERSION_1_FILE.normalize("NFD"),
    VERSION_1_FILE.replace("s roses", "s\u00a0roses\\n"),
    `\`\`\`json\n${VERSION_1_FILE}\`\`\`\n`,
  ]) {
    expect(readLessonFile(text)).toEqual(readLessonFile(VERSION_1_FILE));
  }
});

test("pupils get the same plants and rules, and different seedlings", () => {
  const [first, second] = ["one", "other"].map((seed) =>
    createLessonDriver(readLessonFile(VERSION_1_FILE), seed),
  );
  expect([...first.garden.specimens]).toEqual([...second.garden.specimens]);
  expect(first.garden.settings).toEqual(second.garden.settings);
  expect(first.breedLitter("flower1", "flower2")).not.toEqual(
    second.breedLitter("flower1", "flower2"),
  );
});

describe("an invalid or impossible lesson is refused with its cause", () => {
  const withTarget = (plant: string, judged = "genes") => ({
    tasks: [{ type: "target", plant, judged }],
  });
  test.each([
    [{ version: 2, novelty: 1 }, "newer Windflower, with format version 2"],
    [{ version: undefined }, '"version" is missing: expected 1.'],
    [{ format: "windflower garden" }, /"format" has .*: expected "windflower lesson"/],
    [{ title: " " }, /"title" has .*: expected text of 1 to 80 characters/],
    [{ questoin: "?" }, '"questoin" is unknown'],
    [{ genes: ["scent"] }, /"genes\[0\]" has .*scent.*: expected .*colour/],
    [{ rules: { noise: 7 } }, 'Rule "noise"'],
    [{ plants: [{ name: "A", plant: "((0,0.06" }] }, '"plants[0].plant" is not one plant'],
    [{ plants: [{ name: "A", plant: "rose tulip" }] }, "It has 2 plants: expected 1."],
    [{ plants: Array(13).fill(RECORD.plants[0]) }, "a list of 1 to 12"],
    [{ plants: [RECORD.plants[0], RECORD.plants[0]] }, "Two plants are called Ruby"],
    [{ tasks: [{ type: "mystery", plants: [2] }] }, "the plants run from 0 to 1"],
    [{ tasks: [{ type: "predict", parents: ["seedling", 0] }] }, "does not follow a prediction"],
    [{ tasks: [RECORD.tasks[1], RECORD.tasks[0]] }, "would give away Ruby"],
    [{ tasks: [{ type: "mystery", plants: [1] }] }, "can hide nothing"],
    [{ rules: { recessive: { colour: ["red", "blue"] } } }, "Ruby would not hide"],
    [withTarget(createSimplePlantString("blue")), 'colour allele "blue"'],
    [withTarget(createSimplePlantString("red")), "Ruby already looks like the target"],
    [
      withTarget(createSimplePlantString("red", "(stripes,colour,white)")),
      "These rules cannot give",
    ],
    [
      withTarget(createSimplePlantString("white").replace("gold", "black"), "everything"),
      "a black centre",
    ],
  ])("%j", (change, expectedMessage) => {
    expect(() => readLessonFile(JSON.stringify({ ...RECORD, ...change }))).toThrow(expectedMessage);
  });
});

test("a corrupted file either starts a lesson or throws InputError", async () => {
  const spliceArbitrary = fc.tuple(
    fc.nat(VERSION_1_FILE.length),
    fc.nat(6),
    fc.constantFrom("", "9", '"', "null", "[]", "-"),
  );
  await fc.assert(
    fc.property(spliceArbitrary, ([offset, deleteCount, insertion]) => {
      const text =
        VERSION_1_FILE.slice(0, offset) + insertion + VERSION_1_FILE.slice(offset + deleteCount);
      try {
        createLessonDriver(readLessonFile(text));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("the lesson file in the manual is valid", () => {
  const [, json] = /```json\n(.*?)```/s.exec(readFileSync("docs/teaching.md", "utf8")) ?? [];
  expect(readLessonFile(json).lesson.tasks.map(({ type }) => type)).toEqual(["mystery", "predict"]);
});
