import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COLOUR_NOTES, NUMERIC_NOTES } from "../../../src/core/plant/traits.ts";

const manualLines = readFileSync("docs/plant-strings.md", "utf8").replace(/ +/g, " ").split("\n");

test.each(Object.entries({ ...NUMERIC_NOTES, ...COLOUR_NOTES }))(
  "the manual gives the range, default and lock of %s",
  (name, trait) => {
    const expectedCells =
      "min" in trait
        ? `${trait.min} to ${trait.max} | ${trait.defaultValue}`
        : `(${trait.defaultValue})`;
    expect(manualLines.find((line) => line.startsWith(`| \`${name}\` |`))).toContain(
      ` ${expectedCells} | ${trait.lock} |`,
    );
  },
);
