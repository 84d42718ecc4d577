import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import {
  createRng,
  decodeText,
  InputError,
  PRESETS,
  parsePlant,
  plantLink,
  printPlant,
  randomPlant,
  readPlants,
  toGlb,
} from "../../../src/index.ts";
import { assertProperty, createSimplePlantString } from "../../plants.ts";

const RED = createSimplePlantString();
const WHITE = createSimplePlantString("white");
const [red, white, rose, tulip] = [RED, WHITE, PRESETS.rose, PRESETS.tulip].map((text) =>
  parsePlant(text),
);
const RUBY = { plant: red, name: "Ruby" };
const SNOW = { plant: white, name: "Snow" };

const createLink = (plant, name = undefined) =>
  plantLink("https://example.org/a/", { plant, name });
const wrapLines = (text, width, prefix = "") =>
  text.replace(new RegExp(`.{1,${width}}`, "g"), `${prefix}$&\n`);
const toFullwidth = (text) =>
  text.replace(/[(),:]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));

describe("lists", () => {
  test.each([
    ["fullwidth punctuation", `Ruby: ${RED}\n${toFullwidth(`Snow:${WHITE}`)}`],
    ["names above", `Ruby:\n${RED}\n\nSnow:\n${WHITE}\n`],
    ["named links", `Ruby: ${createLink(red)}\nSnow: ${createLink(white)}`],
    ["a title", `Rose x daisy (20, seed 1)\nRuby: ${RED}\nSnow: ${WHITE}`],
    [
      "numbered Markdown",
      `1. **Ruby**: \`${RED}\`\n2. **Snow:** ${WHITE.replace(/[()]/g, "\\$&")}`,
    ],
    ["names after", `${RED}\tRuby\n${WHITE} - Snow`],
    ["row numbers", `1\tRuby\t${RED}\n2\tSnow\t${WHITE}`],
    ["dashes", `Ruby - ${RED}\nSnow – ${WHITE}`],
    ["a name column", `name,plant\nRuby,"${RED}"\nSnow,"${WHITE}"`],
    ["unquoted cells", `name,plant,note\nRuby,${RED},x\nSnow,${WHITE},y`],
    [
      "semicolons",
      `Bed 3\r\n\r\nPlant;Colour;Name\r\n${RED};red;Ruby\r\n;;\r\n${WHITE};white;Snow`,
    ],
    ["a table with no header", `Ruby,"${RED}"\nSnow;${WHITE}`],
    [
      "a Markdown table",
      `| Name | Plant |\n| --- | --- |\n| **Ruby** | ${RED} |\n| Snow | ${WHITE} |`,
    ],
    ["names under the header plant", `plant\tstring\nRuby\t${RED}\nSnow\t${WHITE}`],
    ["two tables joined", `name,plant\nRuby,"${RED}"\nname,plant\nSnow,"${WHITE}"`],
    ["a JSON object", JSON.stringify({ Ruby: RED, Snow: WHITE, title: "rose" })],
    [
      "JSON with the name last",
      JSON.stringify(
        [
          { plant: RED, name: "Ruby" },
          { plant: WHITE, name: "Snow" },
        ],
        null,
        2,
      ),
    ],
  ])("%s give the plants with their names", (_, text) => {
    expect(readPlants(text)).toStrictEqual([RUBY, SNOW]);
  });

  test("presets are read among strings", () => {
    expect(readPlants(`rose\nMum: tulip\nRuby: ${RED}`)).toStrictEqual([
      { plant: rose, name: "rose" },
      { plant: tulip, name: "Mum" },
      RUBY,
    ]);
  });

  test('presets joined by "and" are read', () => {
    expect(readPlants("rose and tulip").map(({ name }) => name)).toEqual(["rose", "tulip"]);
  });

  test("a preset's name in prose or in a mail header is not a plant", () => {
    const text = `Subject: rose\nHi Rose,\nthe tulip is lovely.\nRuby: ${RED}\nThanks, Daisy`;
    expect(readPlants(text)).toStrictEqual([RUBY]);
  });

  test.each([
    [`name\tcolour\tplant\nRuby\tred\t${RED}\n\twhite\t${WHITE}`],
    [`Ruby\tred\t${RED}\n\twhite\t${WHITE}`],
  ])("a row with an empty name gives a plant with no name", (text) => {
    expect(readPlants(text)).toStrictEqual([RUBY, { plant: white }]);
  });

  test("a name in a decomposed Unicode form is composed", () => {
    for (const text of [`Rose\u0301: ${RED}`, `name,plant\n Rose\u0301 ,"${RED}"`]) {
      expect(readPlants(text)).toStrictEqual([{ plant: red, name: "Rosé" }]);
    }
  });

  test("a heading above several plants names none of them", () => {
    expect(readPlants(`Roses:\n${RED}\n${WHITE}`)).toStrictEqual([
      { plant: red },
      { plant: white },
    ]);
  });

  test("a quoted mail that wraps a string inside a value gives the plant", () => {
    const text = `You wrote:\n${wrapLines(printPlant(tulip), 62, "> ")}`;
    expect(readPlants(text)).toStrictEqual([{ plant: tulip }]);
  });

  test("a Markdown link whose text is its URL is one plant, and two links on two lines are two", () => {
    const link = createLink(red, "Ruby");
    expect(readPlants(`[${link}](${link})`)).toStrictEqual([RUBY]);
    expect(readPlants(`${link}\n${link}`)).toStrictEqual([RUBY, RUBY]);
  });

  test("a garden file gives each of its plants once", () => {
    const text = readFileSync("tests/fixtures/version-1.garden.json", "utf8");
    expect(readPlants(text).map(({ plant, name }) => [name, printPlant(plant)])).toEqual(
      JSON.parse(text).plants.map(({ plant, name }) => [name, plant]),
    );
    expect(() => readPlants(text.slice(0, -200))).toThrow(/cut off/);
  });

  test("a GLB model gives its one plant and name", async () => {
    const bytes = await toGlb(red, { detail: "low", name: "Ruby" });
    expect(readPlants(decodeText(bytes))).toStrictEqual([RUBY]);
  });
});

describe("errors", () => {
  test("a stray bracket is reported at its position", () => {
    const text = "((0,0.06,2,10),(cup,0.15,gold)),(oval,0.7,8,red,0.1)))";
    expect(() => readPlants(text)).toThrow(/^Line 1, column 31: .*bracket too many/);
  });

  test.each([
    ["a misspelt preset", `Mum: tulp\nRuby: ${RED}`, /"tulp".*Did you mean tulip/],
    ["an unknown word in a list of presets", "rose\nturnip\ntulip", /line 2.*"turnip"/],
    ["a count of presets", "3 roses\ndaisy", /count in "3 roses"/],
    ["a preset with a multiplier", "tulip\nrose x3", /count in "rose x3"/],
    ["the end of a string", `${RED}\n${WHITE.slice(-12)}`, /outside any plant/],
    [
      "words in a plant cell",
      `name,plant\nRuby,"${RED}"\nSnow,lost it`,
      /"Snow", line 3.*"lost it"/,
    ],
    ["an empty plant cell", `name,plant\nRuby,"${RED}"\nSnow,`, /"Snow", line 3.*missing/],
    [
      "a bad value in a cell",
      `name,plant\nRuby,"${RED.replace("red", "rde")}"`,
      /line 2, column 5\d/,
    ],
    ["a truncated link", `${createLink(red).slice(0, -9)}\nSnow and more: ${WHITE}`, /cut off/],
  ])("%s is an error", (_, text, message) => {
    expect(() => readPlants(text)).toThrow(message);
  });

  test.each([
    ["Windows-1252", Buffer.from(`Rosé: ${RED}`, "latin1"), /Windows-1252.*as UTF-8/],
    ["UTF-16 with no byte-order mark", Buffer.from(RED, "utf16le"), /as UTF-8/],
    ["a workbook", zipSync({ "xl/workbook.xml": new Uint8Array(1) }), /\.xlsx.*CSV/],
    ["a truncated model", Buffer.from("glTF\x02\0\0\0"), /cut off/],
  ])("%s is refused with its cause", (_, bytes, message) => {
    expect(() => decodeText(bytes)).toThrow(message);
  });
});

describe("a plant among other plants and prose", () => {
  const FORMS = [
    (plant, name) => `${name}: ${printPlant(plant)}`,
    (plant, name) => `${name}:\n${printPlant(plant)}\n`,
    (plant, name) => `${name}\tred\t${printPlant(plant)}`,
    (plant, name) => `${name},"${printPlant(plant)}"`,
    (plant, name) => `| ${name} | ${printPlant(plant)} |`,
    (plant, name) => `- ${name}: ${toFullwidth(printPlant(plant))}`,
    (plant, name) => `${name}: ${printPlant(plant).replace(/[()]/g, "\\$&")}`,
    (plant, name) =>
      `${name}: ${printPlant(plant).replace(/[(),]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)}`,
    (plant, name) => `${name}: ${printPlant(plant).replace(/.{7}/g, "$&\u200b")}`,
    (plant, name, width) => `${name}: ${wrapLines(printPlant(plant), width)}`,
    (plant, name, width) => `> ${name}:\n${wrapLines(printPlant(plant), width, "> ")}`,
    (plant, name) => JSON.stringify({ plant: printPlant(plant), name }),
    (plant, name) => `${name}: <${createLink(plant)}>`,
    (plant, name) => `[${createLink(plant, name)}](${createLink(plant, name)})`,
    (plant, name) => createLink(plant, name).replaceAll("_", "\\_"),
    (plant, name, width) => wrapLines(createLink(plant, name), width, "> "),
  ];
  const neighbours = fc.array(
    fc.constantFrom(
      "",
      "Dear all (and Sam),",
      "My best one so far :((",
      "Rose x daisy (20, seed 1)",
      "// a comment",
      "daisy",
      `Snow: ${WHITE}`,
      `Snow: ${createLink(white)}`,
    ),
    { maxLength: 3 },
  );
  const names = fc.constantFrom("Ruby", "Aunt May's", "Rosé 2", "白玫瑰", "rose");

  test("in any accepted form it is read with its name, and so are the others", async () => {
    const arbitraries = [
      fc.nat(),
      names,
      fc.constantFrom(...FORMS),
      fc.integer({ min: 9, max: 80 }),
    ];
    await assertProperty(600, ...arbitraries, neighbours, neighbours, (...values) => {
      const [seed, name, printForm, width, before, after] = values;
      const plant = randomPlant(createRng(seed));
      const readLines = (lines) =>
        lines.filter((line) => /^daisy|^Snow/.test(line)).flatMap((line) => readPlants(line));
      const text = [...before, printForm(plant, name, width), ...after].join("\n");
      expect(readPlants(text)).toEqual([
        ...readLines(before),
        { plant, name },
        ...readLines(after),
      ]);
    });
  });

  test("with any part of its string deleted, it is read or refused, and never dropped", async () => {
    await assertProperty(600, fc.nat(), fc.nat(150), fc.nat(150), (seed, start, length) => {
      const string = printPlant(randomPlant(createRng(seed)));
      const damaged = string.slice(0, start) + string.slice(start + length);
      try {
        const plants = readPlants(`Snow: ${WHITE}\n${damaged}\nSnow: ${WHITE}`);
        expect(plants).toHaveLength(3);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    });
  });
});
