import { expect, test } from "vitest";
import { generateBirthCsvRows, toCsv } from "../../../src/core/formats/csv.ts";
import { generateBirths } from "../../../src/core/genetics/trial.ts";
import { describePlant, parsePlant, resolveRules } from "../../../src/index.ts";
import { createSimplePlant } from "../../plants.ts";

test("formula prefixes are escaped, separators are quoted and accents are kept", () => {
  expect(toCsv([["=1+1", "@a", "-b", -2, "Rosé", 'a,"b"', "x;=1", "<b>x</b>", undefined]])).toBe(
    `\ufeff'=1+1,'@a,'-b,-2,Rosé,"a,""b""","x;'=1",<b>x</b>,\r\n`,
  );
});

test.each([
  ["x;=1+1;y", `"x;'=1+1;y"`],
  ["x\t+1\t@a", `"x\t'+1\t'@a"`],
  ["x\n=1+1", `"x\n'=1+1"`],
  ['x; "=1', `"x;' ""=1"`],
  [" =1", "' =1"],
  ["＝1", "'＝1"],
  ["3:1", "'3:1"],
  ["9 : 3 : 3 : 1", "'9 : 3 : 3 : 1"],
  ["1/4", "'1/4"],
  ["a;1:2:1;b", `"a;'1:2:1;b"`],
  ["about 3:1", "about 3:1"],
  ["3:1 red", "3:1 red"],
  ["12", "12"],
  ["red; white", `"red; white"`],
  ["(0,-6,=)", `"(0,-6,=)"`],
])("the text %j is written as %j", (text, expected) => {
  expect(toCsv([[1, text]])).toBe(`\ufeff1,${expected}\r\n`);
});

test("each child has a row, whose cells agree with its plant string", () => {
  const carrier = createSimplePlant("red", "(hides,colour,white)");
  const trialOptions = {
    first: carrier,
    second: carrier,
    rules: resolveRules({ mutation: 0.1 }),
    count: 300,
    seed: 1,
  };
  const [header, ...lines] = toCsv(generateBirthCsvRows(generateBirths(trialOptions), "a", "b"))
    .trim()
    .split("\r\n");
  const parseCells = (line) =>
    Array.from(line.matchAll(/(?:^|,)(?:"([^"]*)"|([^,]*))/g), (cell) => cell[1] ?? cell[2]);
  const rows = lines.map((line) =>
    Object.fromEntries(parseCells(line).map((cell, index) => [header.split(",")[index], cell])),
  );
  expect(rows.map((row) => Number(row.child))).toEqual(
    Array.from({ length: 300 }, (_, index) => index + 1),
  );
  for (const row of rows) {
    const { genes, petals } = describePlant(parsePlant(row.plant));
    expect([row.colour, row.colour_genotype, row.petals]).toEqual([
      genes.colour.shows,
      genes.colour.alleles.join("/"),
      `${petals}`,
    ]);
    if (row.stem_genotype !== "smooth/smooth") expect(row.mutations).toContain("stem smooth to");
  }
});
