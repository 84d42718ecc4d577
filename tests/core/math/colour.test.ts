import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  COLOUR_FAMILIES,
  FAMILY_COLOURS,
  getColourFamily,
  mixColours,
  parseColour,
  shiftShade,
  toHex,
  toLinearRgb,
  transferShade,
} from "../../../src/core/math/colour.ts";
import { assertProperty } from "../../plants.ts";

const channelArbitrary = fc.integer({ min: 0, max: 1000 }).map((value) => value / 1000);
const colourArbitrary = fc.tuple(channelArbitrary, channelArbitrary, channelArbitrary);

test.each(COLOUR_FAMILIES)("the CSS colour %s and its petal shade are in that family", (family) => {
  expect(getColourFamily(parseColour(family))).toBe(family);
  expect(getColourFamily(FAMILY_COLOURS[family])).toBe(family);
});

test.each(
  Object.entries({
    red: "crimson maroon darkred firebrick",
    orange: "darkorange coral",
    yellow: "gold khaki",
    green: "lime forestgreen #cff703",
    cyan: "turquoise teal",
    blue: "navy skyblue royalblue cornflowerblue",
    purple: "violet indigo orchid rebeccapurple",
    pink: "hotpink deeppink lightpink salmon",
    white: "ivory snow",
  }),
)("CSS names for shades of %s are in that family", (family, names) => {
  for (const name of names.split(" "))
    expect([name, getColourFamily(parseColour(name))]).toEqual([name, family]);
});

test.each([
  ["red", "white", "pink"],
  ["red", "yellow", "orange"],
  ["red", "blue", "purple"],
  ["blue", "yellow", "green"],
])("%s and %s mix to %s", (a, b, expectedFamily) => {
  expect(getColourFamily(mixColours(parseColour(a), parseColour(b)))).toBe(expectedFamily);
  expect(getColourFamily(mixColours(FAMILY_COLOURS[a], FAMILY_COLOURS[b]))).toBe(expectedFamily);
});

test("mixColours is commutative and stays in gamut", async () => {
  await assertProperty(2000, colourArbitrary, colourArbitrary, (a, b) => {
    expect(mixColours(a, b)).toEqual(mixColours(b, a));
    expect(mixColours(a, b).every((value) => value >= 0 && value <= 1)).toBe(true);
  });
});

test("shiftShade and transferShade preserve the family", async () => {
  await assertProperty(2000, colourArbitrary, colourArbitrary, colourArbitrary, (a, b, c) => {
    expect(getColourFamily(shiftShade(a, [b[0] * 90 - 45, b[1] - 0.5, b[2] - 0.5], 2))).toBe(
      getColourFamily(a),
    );
    if (getColourFamily(a) === getColourFamily(b))
      expect(getColourFamily(transferShade(a, b, c))).toBe(getColourFamily(c));
  });
});

test("hex colours parse and print, and invalid ones are rejected", () => {
  expect(parseColour("#FF8000")).toEqual([1, 0.502, 0]);
  expect(toHex(parseColour("#0a7fc3"))).toBe("#0a7fc3");
  for (const invalidText of ["#12", "#gg0000", "constructor", ""])
    expect(parseColour(invalidText)).toBeUndefined();
});

test("sRGB 0.5 is 0.214 in linear light", () => {
  expect(toLinearRgb([0, 0.5, 1])).toEqual([0, expect.closeTo(0.214, 3), 1]);
});
