// These tests run against a simulated later release. Its rules have a new key and a list for a new
// gene, and its defaults, presets and random generator differ. The pinned ids are from 0.1.0.
import { expect, test, vi } from "vitest";
import {
  parseLessonDraft,
  serialiseLessonDraft,
} from "../../../../src/core/formats/lesson/draft-record.ts";
import { printLessonFile, readLessonFile } from "../../../../src/core/formats/lesson/file.ts";
import { createSimplePlantString } from "../../../plants.ts";
import { VERSION_1_FILE, VERSION_1_PROFILE } from "./fixtures.ts";

type LooseRules = Record<string, unknown> & { recessive?: Record<string, string[]> };

const { laterDefaults, resolveLaterRules } = await vi.hoisted(async () => {
  const { resolveRules } = await import("../../../../src/core/genetics/rules.ts");
  const laterDefaults = { crossover: 0.125, scent: ["none"] };
  const resolveLaterRules = ({
    crossover = laterDefaults.crossover,
    ...rules
  }: LooseRules = {}) => {
    const { scent = laterDefaults.scent, ...recessive } = rules.recessive ?? { stem: ["wavy"] };
    const resolved = resolveRules({ noise: 0.9, ties: "stripe", ...rules, recessive });
    return { crossover, ...resolved, recessive: { scent, ...resolved.recessive } };
  };
  return { laterDefaults, resolveLaterRules };
});

vi.mock("../../../../src/core/genetics/rules.ts", async (importOriginal) => ({
  ...(await importOriginal<object>()),
  resolveRules: resolveLaterRules,
}));

vi.mock("../../../../src/core/formats/rules-record.ts", () => ({
  serialiseRules: (rules: LooseRules) => rules,
  deserialiseRules: (record: LooseRules, defaults: LooseRules) =>
    resolveLaterRules({ ...defaults, ...record }),
}));

vi.mock("../../../../src/core/plant/genes.ts", async (importOriginal) => {
  const genes = await importOriginal<typeof import("../../../../src/core/plant/genes.ts")>();
  const mapGenes = (getValue: (gene: string) => unknown) => ({
    scent: getValue("scent"),
    ...genes.mapGenes(getValue),
  });
  return { ...genes, mapGenes };
});

vi.mock("../../../../src/core/plant/presets.ts", () => ({
  PRESETS: { rose: "((0,0.06,2,10),(saucer,0.15,gold,(oval,0.5,8,blue,0.1)))" },
}));

vi.mock("../../../../src/core/math/rng.ts", () => ({}));

function readLessonWith(changes: object) {
  const record = {
    format: "windflower lesson",
    version: 1,
    title: "Peas 🌱",
    plants: [{ name: "Ruby", plant: createSimplePlantString("red") }],
    tasks: [{ type: "write" }],
  };
  return readLessonFile(JSON.stringify({ ...record, ...changes }));
}

test.each([
  ["own-i09msx1hyxkm919qyl7x1pc757t", {}],
  ["own-q34qxwi85yahxqcntqulifk", { rules: {} }],
  ["own-1c11f2s1x9u9vblu15cetwv2ck", { rules: { ties: "blend" } }],
  [
    "own-16kldm71eusie41q2w2bs1c7ah7w",
    {
      rules: {
        locks: ["stalk"],
        recessive: { stem: ["wavy"], color: ["Red"] },
        mutation: 0.5,
        noise: 0,
      },
      windOnly: false,
      genes: ["stem", "head"],
      question: "Why?",
    },
  ],
  [
    "own-c11fvhvatysi1mr4tfl23de6g",
    {
      tasks: [
        {
          moral: "",
          ask: "Breed it.",
          par: 3,
          plant: createSimplePlantString("red", "(stem,wavy)"),
          type: "target",
        },
      ],
      rules: { mutation: 0.1 },
    },
  ],
  ["own-sn8s8s1g99gfq14jytjl1h4ftfs", { plants: [{ name: "Rose", plant: "rose" }] }],
])("%s is still the id of %j", (expectedId, changes) => {
  expect(readLessonWith(changes).id).toBe(expectedId);
});

test("a version 1 lesson keeps the version 1 defaults, and gets the defaults of later rules", () => {
  expect(readLessonWith({}).lesson.rules).toMatchObject({
    noise: 0.25,
    ties: "coin",
    crossover: 0.125,
    recessive: { stem: ["thorny"], scent: ["none"] },
  });
});

test("writing a version 1 lesson or draft again adds no later rule or gene", () => {
  const { id, lesson } = readLessonFile(VERSION_1_FILE);
  expect(id).toBe("own-1h1m300dpr2wl1gnv31ro2pyda");
  expect(readLessonFile(printLessonFile(lesson)).id).toBe(id);
  const draftText = VERSION_1_PROFILE.localStorage["windflower.draft"];
  expect(serialiseLessonDraft(parseLessonDraft(draftText))).toBe(draftText);
});

test("a later rule or gene that the teacher set is part of the id, and is written again", () => {
  const entries = [
    { recessive: {} },
    { recessive: {}, crossover: 0.5 },
    { recessive: { scent: [] } },
  ].map((rules) => readLessonWith({ rules }));
  expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
  for (const entry of entries) expect(readLessonFile(printLessonFile(entry.lesson))).toEqual(entry);
});

test("changing a later default changes no id, whether or not the teacher wrote that rule", ({
  onTestFinished,
}) => {
  const listIds = () =>
    [{}, { crossover: 0.125 }, { crossover: 0.25 }, { recessive: { scent: ["none"] } }].map(
      (rules) => readLessonWith({ rules }).id,
    );
  const expectedIds = listIds();
  const originalDefaults = { ...laterDefaults };
  onTestFinished(() => void Object.assign(laterDefaults, originalDefaults));
  Object.assign(laterDefaults, { crossover: 0.25, scent: [] });
  expect(listIds()).toEqual(expectedIds);
});
