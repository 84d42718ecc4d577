import * as fc from "fast-check";
import { expect, test } from "vitest";
import { describePetalColour, getRingColours } from "../../../src/core/plant/phenotype.ts";
import { NUMERIC_NOTES } from "../../../src/core/plant/traits.ts";
import {
  describePlant,
  PlantStringError,
  parsePlant,
  plantProblem,
  printPlant,
} from "../../../src/index.ts";
import {
  assertProperty,
  createSimplePlant,
  createSimplePlantString,
  plantArbitrary,
  plantStringArbitrary,
  SAMPLE_STRING,
} from "../../plants.ts";

const FLOWER_STRING = "(1,0.2,(1,1,0),(1,0.4,5,(1,0,0),0))";
const normalisePlantString = (text) => printPlant(parsePlant(text));

test("the sample has 5 segments, 3 flowers and 66 petals", () => {
  expect(describePlant(parsePlant(SAMPLE_STRING))).toMatchObject({
    segments: 5,
    flowers: 3,
    petals: 66,
  });
});

test("the sample prints with the same numbers in the same nesting", () => {
  expect(normalisePlantString(SAMPLE_STRING)).toBe(
    SAMPLE_STRING.replace(/[\d.]+/g, (number) => String(Number(number))),
  );
});

test("describePlant gives a carrier's alleles and phenotypes", () => {
  const { genes, height } = describePlant(
    parsePlant(
      "((0,0.06,2,0),(saucer,0.15,gold,(oval,0.5,8,red,0.1)),(hides,colour,white),(hides,shape,heart))",
    ),
  );
  expect(height).toBe(2);
  expect(genes).toEqual({
    colour: { alleles: ["red", "white"], shows: "red" },
    shape: { alleles: ["heart", "oval"], shows: "oval" },
    head: { alleles: ["saucer", "saucer"], shows: "saucer" },
    stem: { alleles: ["smooth", "smooth"], shows: "smooth" },
    inflorescence: { alleles: ["solitary", "solitary"], shows: "solitary" },
    symmetry: { alleles: ["radial", "radial"], shows: "radial" },
    marking: { alleles: ["plain", "plain"], shows: "plain" },
    leaf: { alleles: ["simple", "simple"], shows: "simple" },
  });
});

test("branches in a separate list are the root's branches", () => {
  const plantString = `((0,0.1,1,0,(30,0.1,1,0),(-30,0.1,1,0)),${FLOWER_STRING})`;
  expect(normalisePlantString(`((0,0.1,1,0),((30,0.1,1,0),(-30,0.1,1,0)),${FLOWER_STRING})`)).toBe(
    plantString,
  );
  expect(normalisePlantString(`((0,0.1,1,0,(30,0.1,1,0),(-30,0.1,1,0)),(),${FLOWER_STRING})`)).toBe(
    plantString,
  );
});

test("() is kept before a branch and dropped elsewhere", () => {
  const plantString = `((0,0.1,1,0,(),(30,0.1,1,0)),${FLOWER_STRING})`;
  expect(normalisePlantString(plantString)).toBe(plantString);
  expect(
    normalisePlantString(
      `((0,0.1,1,0,(30,0.1,1,0,(),()),()),(1,0.2,(1,1,0),(),(1,0.4,5,(1,0,0),0),()))`,
    ),
  ).toBe(`((0,0.1,1,0,(30,0.1,1,0)),${FLOWER_STRING})`);
});

test("a flower with no ring gets one of no petals, oval and of the centre's colour", () => {
  expect(parsePlant("((0,0.1,1,0),(0,0.2,blue))").flower.rings).toMatchObject([
    { shape: "oval", count: 0, colour: [0, 0, 1] },
  ]);
});

test("numbers are kept to three decimals", () => {
  expect(normalisePlantString(`((-0.0004,0.12345,1.9996,0),${FLOWER_STRING})`)).toBe(
    `((0,0.123,2,0),${FLOWER_STRING})`,
  );
});

test("default notes and equal second alleles are not printed", () => {
  const defaultNotes = Object.entries(NUMERIC_NOTES).map(
    ([name, trait]) => `(${name},${trait.defaultValue})`,
  );
  expect(
    createSimplePlant(
      "red",
      "(stem,smooth)",
      "(hides,colour,#f00)",
      "(hides,head,1)",
      ...defaultNotes,
    ),
  ).toStrictEqual(createSimplePlant());
  expect(printPlant(createSimplePlant())).toBe(
    "((0,0.06,2,10),(1,0.15,(1,0.843,0),(1,0.5,8,(1,0,0),0.1)))",
  );
});

test("blends and stripes apply to rings of the main ring's family only", () => {
  const rings = "(1,0.2,5,yellow,0),(1,0.3,5,red,0),(1,0.4,5,red,0)";
  const getDisplayedColours = (note) => {
    const plant = parsePlant(`((0,0.1,1,0),(1,0.1,gold,${rings}),(${note},colour,white))`);
    return [
      describePetalColour(plant),
      ...plant.flower.rings.map((ring) => getRingColours(plant, ring)),
    ];
  };
  const [red, pink, yellow, white] = [
    [1, 0, 0],
    // Half saturated, at a hue of 344 degrees.
    [1, 0.5, 0.633],
    [1, 1, 0],
    [1, 1, 1],
  ];
  expect(getDisplayedColours("hides")).toEqual(["red", [yellow, null], [red, null], [red, null]]);
  expect(getDisplayedColours("blends")).toEqual([
    "pink",
    [yellow, null],
    [pink, null],
    [pink, null],
  ]);
  expect(getDisplayedColours("stripes")).toEqual([
    "red and white striped",
    [yellow, null],
    [red, white],
    [red, white],
  ]);
});

test("any plant survives printPlant and parsePlant", async () => {
  await assertProperty(500, plantArbitrary, (plant) => {
    expect(plantProblem(plant)).toBeUndefined();
    expect(printPlant(plant)).not.toMatch(/\s/);
    expect(parsePlant(printPlant(plant))).toStrictEqual(plant);
  });
});

test("corrupted text gives a valid plant or a PlantStringError with a position", async () => {
  const insertionArbitrary = fc.oneof(
    fc.constantFrom("", "(", ")", ",", "()", "((", "-", "e9", "\n", "//", '"', "__proto__", "NaN"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const editsArbitrary = fc.array(fc.tuple(fc.nat(), fc.nat(12), insertionArbitrary), {
    minLength: 1,
    maxLength: 3,
  });
  let rejectedCount = 0;
  await assertProperty(4000, plantStringArbitrary, editsArbitrary, (plantString, edits) => {
    const text = edits.reduce((editedText, [position, length, insertion]) => {
      const offset = position % editedText.length;
      return editedText.slice(0, offset) + insertion + editedText.slice(offset + length);
    }, plantString);
    let plant = createSimplePlant();
    try {
      plant = parsePlant(text);
    } catch (error) {
      rejectedCount++;
      expect(error).toBeInstanceOf(PlantStringError);
      expect(Math.min(error.line, error.column)).toBeGreaterThanOrEqual(1);
    }
    expect(plantProblem(plant)).toBeUndefined();
  });
  expect(rejectedCount).toBeGreaterThan(2000);
});

test("every proper prefix of a plant string is rejected", () => {
  const text = createSimplePlantString("red", "(hides,colour,white)");
  for (let end = 0; end < text.length; end++) {
    expect(() => parsePlant(text.slice(0, end))).toThrow(PlantStringError);
  }
});

test.each([
  [(plant) => ({ ...plant, stalk: { ...plant.stalk, width: Number.NaN } }), "width is NaN"],
  [(plant) => ({ ...plant, stalk: { ...plant.stalk, branches: [null] } }), "empty position"],
  [(plant) => ({ ...plant, flower: { ...plant.flower, rings: [] } }), "flower.rings is empty"],
  [(plant) => ({ ...plant, flower: { ...plant.flower, centreColour: [0, 2, 0] } }), "(0,2,0)"],
  [(plant) => ({ ...plant, carried: { head: "bowl" } }), '"bowl"'],
  [(plant) => ({ ...plant, form: { ...plant.form, leaves: 2.5 } }), "whole number"],
])(
  "plantProblem reports the error in a plant built in code (%#)",
  (makeInvalid, expectedMessage) => {
    expect(plantProblem(makeInvalid(createSimplePlant()))).toContain(expectedMessage);
  },
);
