import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  decodeText,
  describePlant,
  PlantStringError,
  parsePlant,
  printPlants,
  readPlants,
} from "../../../src/index.ts";
import {
  assertProperty,
  createChainString,
  createFullTreeString,
  createSimplePlant,
  createSimplePlantString,
  SAMPLE_STRING,
} from "../../plants.ts";

const RED_STRING = createSimplePlantString();
const BLUE_STRING = createSimplePlantString("blue");

function captureReadError(text) {
  try {
    readPlants(text);
  } catch (error) {
    expect(error).toBeInstanceOf(PlantStringError);
    return error;
  }
  throw new Error("readPlants returned: expected it to throw.");
}

describe("pasted text", () => {
  test.each([
    ["spaces and tabs", RED_STRING.replace(/[(),]/g, " \t$&\u00a0")],
    ["Windows lines", RED_STRING.replaceAll(",", ",\r\n  ")],
    ["old Mac lines", `// mine\r${RED_STRING.replaceAll(",", ",\r")}`],
    [
      "comments",
      `// ${BLUE_STRING}\n( // stalk\n${RED_STRING.slice(1).replace("),", "),\n// (1,2)\n")} // was (0,1,0)`,
    ],
    [
      "other spellings of numbers",
      "((-0.0,6e-2,+2,1E1),(1.0,.15,gold,(1,.50,8.,(1,\u22120,0),1e\u22121)))",
    ],
    ["trailing commas", RED_STRING.replaceAll(")", ",)")],
    ["capitals", RED_STRING.toUpperCase()],
    ["hex", createSimplePlantString("#FF0000")],
    ["color", createSimplePlantString("red", "(hides,color,red)")],
    ["quotes", `"${RED_STRING}"`],
    ["curly quotes", `“${RED_STRING}”`],
    ["backticks", `\`${RED_STRING}\``],
    ["a code fence", `\`\`\`text\n${RED_STRING}\n\`\`\``],
    ["prose", `My best one (so far) :((\n\n${RED_STRING} I hope you like it (really).`],
    ["invisible marks", `\ufeff${RED_STRING.replaceAll(",", ",\u200b")}`],
  ])("the result does not depend on %s", (_, text) => {
    expect(readPlants(text)).toStrictEqual([{ plant: createSimplePlant() }]);
  });

  test.each([
    [`Rosé 2: ${RED_STRING}`, "Rosé 2"],
    [`Title\nAunt May's\t${RED_STRING}`, "Aunt May's"],
    [`- best: \`${RED_STRING}\``, "best"],
    [`cross (1,2): ${RED_STRING}`, "cross (1,2)"],
    [`bed 3: left: ${RED_STRING}`, "bed 3: left"],
    [`"say ""hi"""\t"${RED_STRING}"`, 'say "hi"'],
    [JSON.stringify({ name: "((1,2", segments: 1, plant: RED_STRING }), "((1,2"],
    [JSON.stringify([{ name: "Rosé", genes: {}, plant: RED_STRING }], null, 2), "Rosé"],
    [`${JSON.stringify({ segments: 1, plant: RED_STRING })},`, undefined],
    [`best\tred\t12\t${RED_STRING}`, "best"],
    [`Here are my plants:\n${RED_STRING}`, undefined],
    [`\t${RED_STRING}`, undefined],
  ])("%j gives the name %j", (text, name) => {
    expect(readPlants(text)).toEqual([{ plant: createSimplePlant(), name }]);
  });

  test("a text holds any number of plants", () => {
    const plants = readPlants(
      `a: ${RED_STRING}, b: ${BLUE_STRING}\n\n${RED_STRING.replaceAll(",", ",\n")}${BLUE_STRING}`,
    );
    expect(
      plants.map(({ plant, name }) => [name, describePlant(plant).genes.colour.shows]),
    ).toEqual([
      ["a", "red"],
      ["b", "blue"],
      [undefined, "red"],
      [undefined, "blue"],
    ]);
  });

  test("any name survives printPlants and readPlants", async () => {
    const edgeCaseNames = fc.constantFrom(
      "// x",
      BLUE_STRING,
      "a: b",
      " x ",
      '"q"',
      "- y",
      "#plant=AQ",
      "a\nb",
      "=1+1",
      "x\\",
      "a\u2028b",
      "{}",
      "é".repeat(3000),
      "!".repeat(3000),
    );
    const name = fc.oneof(
      edgeCaseNames,
      fc.string({ unit: "grapheme", minLength: 1 }),
      fc.string({ minLength: 1 }),
    );
    await assertProperty(500, fc.array(name, { minLength: 1, maxLength: 4 }), (names) => {
      const plants = names.map((plantName) => ({ name: plantName, plant: createSimplePlant() }));
      expect(readPlants(printPlants(plants))).toEqual(plants);
    });
  });

  test("UTF-8 and UTF-16 with a byte-order mark give the same plants", () => {
    const text = `\ufeffRosé: ${RED_STRING}\r\n`;
    for (const bytes of [
      Buffer.from(text),
      Buffer.from(text, "utf16le"),
      Buffer.from(text, "utf16le").swap16(),
    ]) {
      expect(readPlants(decodeText(bytes))).toEqual([{ plant: createSimplePlant(), name: "Rosé" }]);
    }
  });

  test("a preset's name is read as the preset", () => {
    expect(readPlants(" Sample\n")).toEqual([{ plant: parsePlant(SAMPLE_STRING), name: "sample" }]);
  });

  test("a list of preset names is read, and rejected if one is unknown", () => {
    expect(readPlants("rose, Tulip\r\nrose").map(({ name }) => name)).toEqual([
      "rose",
      "tulip",
      "rose",
    ]);
    expect(() => readPlants("rose, turnip")).toThrow(PlantStringError);
  });
});

describe("errors", () => {
  test("an error gives the position, the field, the actual value and the expected one", () => {
    const error = captureReadError(
      "// mine\r\n((0,0.06,2,10),\r\n (1,0.15,gold,(1,7.5,8,red,0.1)))",
    );
    expect(error).toMatchObject({ line: 3, column: 18 });
    expect(error.message).toBe(
      'Line 3, column 18: Petal size is "7.5": expected a number from 0.01 to 5.',
    );
  });

  test.each([
    ["a cut-off paste", SAMPLE_STRING.slice(0, 90), /cut off/],
    ["a paste with no beginning", SAMPLE_STRING.slice(12), /beginning cut off/],
    ["a cut-off line in a list", `${RED_STRING.slice(0, -1)}\n${BLUE_STRING}`, /cut off/],
    [
      "decimal commas",
      "((0,0,06,2,10),(1,0,15,gold,(1,0,5,8,red,0,1)))",
      /decimals written with commas/,
    ],
    ["decimal commas in a ring", RED_STRING.replace("0.5", "0,5"), /decimals written with commas/],
    [
      "decimal commas in a flower",
      RED_STRING.replace("0.15", "0,15"),
      /decimals written with commas/,
    ],
    [
      "decimal commas in a note",
      createSimplePlantString("red", "(leafsize,1,5)"),
      /decimals written with commas/,
    ],
    ["semicolons", "((0; 0,06; 2; 10);(1; 0,15; gold))", /separated by commas/],
    ["colours to 255", createSimplePlantString("(255,0,0)"), /red is "255".*0 to 255/],
    ["a misspelt colour", createSimplePlantString("yelow"), /Did you mean yellow/],
    ["an unknown note", createSimplePlantString("red", "(sparkle,1)"), /Unknown note "sparkle"/],
    [
      "a note named after an Object.prototype member",
      createSimplePlantString("red", "(constructor,1)"),
      /Unknown note/,
    ],
    [
      "two second alleles",
      createSimplePlantString("red", "(hides,colour,white)", "(blends,colour,blue)"),
      /twice/,
    ],
    ["blended shapes", createSimplePlantString("red", "(blends,shape,heart)"), /expected colour/],
    ["a value just out of range", RED_STRING.replace("0.06", "0.0009"), /width is "0.0009"/],
    ["a fractional petal count", RED_STRING.replace(",8,", ",8.5,"), /whole number/],
    ["a hex number", RED_STRING.replace(",8,", ",0x8,"), /"0x8"/],
    ["an unknown head", RED_STRING.replace("saucer", "6"), /code from 0 to 5/],
    ["a missing value", RED_STRING.replace(",10)", ")"), /Curve is missing/],
    ["a missing comma", RED_STRING.replace("2,10", "2 10"), /comma/],
    [
      "three branches",
      `((0,1,1,0,${createChainString(0)},${createChainString(0)},${createChainString(0)}),(0,0,red))`,
      /third branch/,
    ],
    [
      "branches both in the stalk and after it",
      `(${createChainString(1)},(${createChainString(0)}),(0,0,red))`,
      /both/,
    ],
    [
      "a note after the closing bracket",
      `${RED_STRING},(hides,colour,white))`,
      /outside any plant/,
    ],
    [
      "a truncated plant among valid ones",
      `${RED_STRING}\n${BLUE_STRING.slice(1)}\n${RED_STRING}`,
      /line 2.*outside any plant/,
    ],
    [
      "a truncated plant in a name's position",
      `${BLUE_STRING.slice(1)}\t${RED_STRING}`,
      /outside any plant/,
    ],
    ["no plant", "Dear all (and Sam)", /no plant/],
    ["nothing", "", /no plant/],
  ])("the message identifies %s", (_, text, message) => {
    expect(captureReadError(text).message).toMatch(message);
  });

  test("the message identifies the invalid plant of a list", () => {
    expect(
      captureReadError(`a: ${RED_STRING}\nb: ${createSimplePlantString("rde")}\n${BLUE_STRING}`)
        .message,
    ).toMatch(/^Plant 2 "b", line 2,/);
  });

  test("parsePlant rejects a second plant", () => {
    expect(() => parsePlant(`${RED_STRING}\n${BLUE_STRING}`)).toThrow(/Line 2.*second plant/);
  });
});

describe("limits", () => {
  const createFlowerString = (ringCount, petalCount) =>
    `(0,0.1,red${`,(0,0.3,${petalCount},red,0)`.repeat(ringCount)})`;

  test("a plant at each limit is read", () => {
    expect(
      describePlant(parsePlant(`(${createFullTreeString(8)},${createFlowerString(1, 78)})`))
        .segments,
    ).toBe(511);
    expect(
      describePlant(parsePlant(`(${createChainString(16)},${createFlowerString(8, 200)})`)).petals,
    ).toBe(1600);
    expect(
      describePlant(parsePlant(`(${createFullTreeString(5)},${createFlowerString(5, 125)})`))
        .petals,
    ).toBe(20_000);
    expect(
      describePlant(
        parsePlant(`((0,1,1,0),(${createChainString(15)}),${createFlowerString(1, 1)})`),
      ).segments,
    ).toBe(17);
    expect(parsePlant(`${RED_STRING.slice(0, -1).padEnd(65_535)})`)).toEqual(createSimplePlant());
  });

  test.each([
    ["two million opening brackets", () => "(".repeat(2e6), /depth limit is 16/],
    [
      "branches 17 deep",
      () => `(${createChainString(17)},${createFlowerString(1, 1)})`,
      /depth limit is 16/,
    ],
    [
      "a billion petals",
      () => `(${createChainString(0)},${createFlowerString(1, 1e9)})`,
      /limit is 200 petals/,
    ],
    [
      "20,224 petals",
      () => `(${createFullTreeString(8)},${createFlowerString(1, 79)})`,
      /limit is 20,000 petals/,
    ],
    [
      "512 segments",
      () => `((0,1,1,0,${createFullTreeString(8)}),${createFlowerString(1, 1)})`,
      /limit is 511 segments/,
    ],
    [
      "nine rings",
      () => `(${createChainString(0)},${createFlowerString(9, 1)})`,
      /limit is 8 rings/,
    ],
    ["a plant past 64 KiB", () => `${RED_STRING.slice(0, -1).padEnd(65_536)})`, /64 KiB/],
    ["a text past 32 MiB", () => RED_STRING.padEnd(2 ** 25 + 1), /32 MiB/],
  ])("%s: rejected with the limit's name and value", (_, createText, message) => {
    expect(captureReadError(createText()).message).toMatch(message);
  });

  test.each(["( ", " ", '"', "(//", "((a", "(1", "(.", "\n", '{"', "\t", "//\n", '{"}\n'])(
    "two million of %j end in an error, not a hang",
    (fragment) => {
      expect(captureReadError(`(${fragment.repeat(2e6)}`).line).toBeGreaterThan(0);
    },
  );
});
