import { expect, test } from "vitest";
import * as library from "../../../src/index.ts";

const { createRng, describePlant, InputError, PRESETS, parsePlant, plantProblem } = library;
const rose = parsePlant(PRESETS.rose);
const rng = createRng(1);
const bytes = new TextEncoder().encode(PRESETS.rose);
const namedRose = { plant: rose, name: "Ruby" };
const pageUrl = "https://example.org/";
const withStalk = (change: object) => ({ ...rose, stalk: { ...rose.stalk, ...change } });
const withFlower = (change: object) => ({ ...rose, flower: { ...rose.flower, ...change } });
const cyclicPlant = withStalk({ branches: [] });
(cyclicPlant.stalk.branches as unknown[]).push(cyclicPlant.stalk);

type InvalidCall = [functionName: string, args: unknown[], expectedMessage: string];

// biome-ignore format: one table row per line
const INVALID_CALLS: InvalidCall[] = [
  ["createRng", [], "seed is undefined"],
  ["createRng", [null], "seed is null"],
  ["createRng", [Number.NaN], "seed is NaN"],
  ["createRng", [{ seed: 1 }], "seed is an object"],
  ["createRng", [Math.random], "seed is a function"],
  ["randomPlant", [], "rng is undefined"],
  ["randomPlant", [1], "rng is 1"],
  ["randomPlant", [Math.random], "rng is a function"],
  ["randomPlant", [{ seed: 1 }], "rng is an object"],
  ["parsePlant", [], "text is undefined"],
  ["parsePlant", [rose], "text is an object"],
  ["parsePlant", [bytes], "text is an instance of Uint8Array: expected a string, such as decodeText"],
  ["parsePlant", [[PRESETS.rose]], "text is a list"],
  ["readPlants", [null], "text is null"],
  ["readPlants", [bytes], "text is an instance of Uint8Array"],
  ["readPlants", [Promise.resolve("rose")], "text is an instance of Promise"],
  ["decodeText", [], "bytes is undefined"],
  ["decodeText", ["plants.txt"], 'bytes is "plants.txt"'],
  ["decodeText", [bytes.buffer], "bytes is an instance of ArrayBuffer"],
  ["decodeText", [[40, 41]], "bytes is a list"],
  ["printPlant", [], "plant is undefined"],
  ["printPlant", [PRESETS.rose], "expected a Plant, such as parsePlant(text)"],
  ["printPlant", [namedRose], 'plant is not a Plant but has one: pass its member "plant"'],
  ["printPlant", [[rose]], "plant is a list"],
  ["printPlant", [withStalk({ length: Number.NaN })], "plant is invalid. Stem length is NaN"],
  ["printPlant", [withStalk({ length: "2" })], 'Stem length is "2"'],
  ["printPlant", [withStalk({ branches: undefined })], "branches is undefined"],
  ["printPlant", [withStalk({ branches: [undefined] })], "A segment of stalk is undefined"],
  ["printPlant", [withFlower({ head: "star" })], 'An allele of head is "star"'],
  ["printPlant", [withFlower({ centreColour: "red" })], 'A colour is "red"'],
  ["printPlant", [withFlower({ centreColour: [255, 0, 0] })], "A colour is (255,0,0)"],
  ["printPlant", [withFlower({ rings: [] })], "flower.rings is empty"],
  ["printPlant", [withFlower({ rings: [null] })], "A ring is null"],
  ["printPlant", [{ stalk: rose.stalk }], "flower is undefined"],
  ["printPlant", [{ ...rose, form: { leaves: 3 } }], "is undefined: expected a number"],
  ["printPlant", [{ ...rose, form: undefined }], "form is undefined"],
  ["printPlant", [{ ...rose, carried: undefined }], "carried is undefined"],
  ["printPlant", [{ ...rose, carried: { colour: "white" } }], 'carried.colour is "white"'],
  ["printPlant", [cyclicPlant], "nested too deep"],
  ["printPlants", [namedRose], "plants is an object"],
  ["printPlants", [[rose]], "plants[0] is an object: expected { plant, name }"],
  ["printPlants", [[namedRose, { plant: "rose" }]], 'plants[1].plant is "rose"'],
  ["printPlants", [[{ plant: rose, name: 7 }]], "plants[0].name is 7"],
  ["describePlant", ["rose"], 'plant is "rose"'],
  ["describePlant", [{}], "plant is an object"],
  ["breed", [PRESETS.rose, rose, rng], "first is "],
  ["breed", [rose, namedRose, rng], "second is not a Plant"],
  ["breed", [rose, rng], "second is an object"],
  ["breed", [rose, rose], "rng is undefined"],
  ["breed", [rose, rose, 1], "rng is 1"],
  ["breed", [rose, rose, { noise: 0 }], "rng is an object"],
  ["breed", [rose, withStalk({ width: 3 }), rng], "second is invalid. Stem width is 3"],
  ["breed", [rose, rose, rng, 0.5], '"rules" has 0.5'],
  ["breed", [rose, rose, rng, { seed: 1 }], 'Unknown rule "seed"'],
  ["conceive", [undefined, rose, rng], "first is undefined"],
  ["conceive", [rose, rose, rng, { mutation: 5 }], '"mutation" has 5'],
  ["conceive", [rose, rose, rng, { ...library.resolveRules({}), noise: -1 }], '"noise" has -1'],
  ["resolveRules", ["blend"], '"rules" has "blend"'],
  ["resolveRules", [new Map([["noise", 0]])], '"rules" has an instance of Map'],
  ["resolveRules", [{ recessive: ["white"] }], '"recessive" has a list'],
  ["setAlleles", ["rose", "head", ["cup", "cup"], rng], 'plant is "rose"'],
  ["setAlleles", [rose, "petals", ["cup", "cup"], rng], 'gene is "petals"'],
  ["setAlleles", [rose, "head", "cup", rng], 'alleles is "cup"'],
  ["setAlleles", [rose, "head", ["cup"], rng], "alleles is a list of length 1"],
  ["setAlleles", [rose, "head", ["cup", "heart"], rng], "alleles[1] is invalid"],
  ["setAlleles", [rose, "colour", [1, 0, 0], rng], "alleles is a list of length 3"],
  ["setAlleles", [rose, "colour", ["rde", "white"], rng], "alleles[0] is invalid"],
  ["setAlleles", [rose, "colour", ["red", [255, 0, 0]], rng], "alleles[1] is invalid"],
  ["setAlleles", [rose, "head", ["cup", "ball"]], "rng is undefined"],
  ["odds", ["rose", "rose"], 'first is "rose"'],
  ["odds", [rose], "second is undefined"],
  ["odds", [rose, rose, "colour"], '"rules" has "colour"'],
  ["jointOdds", [rose, rose], "genes is undefined"],
  ["jointOdds", [rose, rose, "colour"], 'genes is "colour"'],
  ["jointOdds", [rose, rose, []], "genes is a list of length 0"],
  ["jointOdds", [rose, rose, ["head", "head"]], "expected a list of different genes"],
  ["jointOdds", [rose, rose, ["head", "height"]], 'genes[1] is "height"'],
  ["punnett", [rose, null, ["head"]], "second is null"],
  ["punnett", [rose, rose, { ties: "blend" }], "genes is an object"],
  ["chiSquare", [[705, 224, 100], [3, 1]], "ratio is a list of length 2: expected the length of counts, 3"],
  ["chiSquare", [[705, 224]], "ratio is undefined"],
  ["chiSquare", [[705, 224], "3:1"], 'ratio is "3:1"'],
  ["chiSquare", [{ red: 705, white: 224 }, [3, 1]], "counts is an object"],
  ["chiSquare", [["705", "224"], [3, 1]], 'counts[0] is "705"'],
  ["chiSquare", [[705, -1], [3, 1]], "counts[1] is -1"],
  ["chiSquare", [[], []], "counts is a list of length 0"],
  ["chiSquare", [[705, 224], [0, 0]], "ratio is a list of length 2: expected at least one number above 0"],
  ["buildMesh", ["rose"], 'plant is "rose"'],
  ["buildMesh", [rose, "low"], 'options is "low"'],
  ["buildMesh", [rose, { quality: "low" }], 'options has the unknown key "quality"'],
  ["buildMesh", [rose, { detail: 0 }], "options.detail is 0"],
  ["buildMesh", [rose, { buds: "false" }], 'options.buds is "false"'],
  ["toGlb", [namedRose], "plant is not a Plant"],
  ["toGlb", [rose, "rose.glb"], 'options is "rose.glb"'],
  ["toGlb", [rose, null], "options is null"],
  ["toGlb", [rose, { scale: 2 }], 'options has the unknown key "scale"'],
  ["toGlb", [rose, { name: 7 }], "options.name is 7"],
  ["plantLink", [namedRose], "pageUrl is an object"],
  ["plantLink", [pageUrl, rose], "namedPlant is an object"],
  ["plantLink", [pageUrl, { plant: PRESETS.rose }], "namedPlant.plant is "],
  ["readPlantLink", [], "link is undefined"],
  ["readPlantLink", [new URL(pageUrl)], "link is an instance of URL"],
  ["int", [], "count is undefined"],
  ["range", [5], "max is undefined"],
  ["chance", [50], "probability is 50"],
  ["pick", [[]], "items is a list of length 0"],
];

const FUNCTIONS: Record<string, unknown> = { ...library, ...rng };

test.each(INVALID_CALLS)(
  "call %#, of %s, throws an InputError",
  async (name, args, expectedMessage) => {
    const callFunction = async () =>
      Reflect.apply(FUNCTIONS[name] as () => unknown, undefined, args);
    await expect(callFunction()).rejects.toBeInstanceOf(InputError);
    await expect(callFunction()).rejects.toThrow(expectedMessage);
  },
);

test("plantProblem describes a value that is not a plant", () => {
  expect(plantProblem(null as never)).toMatch(/^plant is null/);
  expect(plantProblem({ stalk: rose.stalk } as never)).toMatch(/^flower is undefined/);
});

test("setAlleles reads colour names, and takes any subset of the rules", () => {
  const plant = library.setAlleles(rose, "colour", ["white", "#F00"], rng, { ties: "stripe" });
  expect(plantProblem(plant)).toBeUndefined();
  expect(describePlant(plant).genes.colour.shows).toBe("red+white");
});

test("conceive takes any subset of the rules, or none", () => {
  expect(library.conceive(rose, rose, rng).mutations).toEqual([]);
  const { mutations } = library.conceive(rose, rose, rng, { mutation: 1 });
  expect(mutations).toHaveLength(2 * library.GENES.length);
});

test("a gene may be spelled color", () => {
  expect(library.jointOdds(rose, rose, ["Color" as never]).phenotypes).toEqual({ red: 1 });
});
