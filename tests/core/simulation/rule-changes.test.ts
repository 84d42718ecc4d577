import { expect, test } from "vitest";
import { punnett } from "../../../src/core/genetics/odds.ts";
import { DEFAULT_RULES, DOMINANCE_TIE_RULES } from "../../../src/core/genetics/rules.ts";
import { createGarden } from "../../../src/core/simulation/create-garden.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import { getSpecimen } from "../../../src/core/simulation/specimen-registry.ts";
import { createSimplePlant } from "../../plants.ts";
import { roundTripGarden } from "./helpers.ts";

test("keepFounders leaves the founders unchanged under every rule for ties", () => {
  const garden = createGarden({ seed: 1 });
  const getFounders = () => ["flower1", "flower2"].map((id) => getSpecimen(garden, id).plant);
  const expectedFounders = getFounders();
  for (const ties of DOMINANCE_TIE_RULES.toReversed()) {
    executeCommand(garden, { type: "setRules", rules: { ties }, keepFounders: true });
    expect(getFounders()).toEqual(expectedFounders);
  }
});

test("a rule about other alleles keeps a founder's edit", () => {
  const garden = createGarden({ seed: 1 });
  const plant = createSimplePlant("white", "(hides,colour,red)");
  executeCommand(garden, { type: "editPlant", id: "flower1", plant });
  const recessive = { ...DEFAULT_RULES.recessive, colour: ["white", "yellow"] };
  executeCommand(garden, { type: "setRules", rules: { recessive } });
  expect(getSpecimen(garden, "flower1").plant).toEqual(plant);
});

test.each([
  ["cleared", []],
  ["default", DEFAULT_RULES.recessive.colour],
])("%s recessive colours are the same after blend, a reload and coin", (_, colour) => {
  let garden = createGarden({ seed: 1 });
  const recessive = { ...DEFAULT_RULES.recessive, colour };
  executeCommand(garden, { type: "setRules", rules: { recessive } });
  for (const ties of ["blend", "stripe", "coin"] as const) {
    executeCommand(garden, { type: "setRules", rules: { ties } });
    garden = roundTripGarden(garden);
  }
  expect(garden.settings.rules.recessive).toEqual(recessive);
});

test("the headings of a locked gene name the genotype that every cell has", () => {
  const carrier = createSimplePlant("red", "(hides,colour,white)");
  const square = punnett(carrier, createSimplePlant("blue"), ["colour"], { locks: ["colour"] });
  expect(square.rows.flat()).toEqual(["red/white", "red/white"]);
  expect(square.columns.flat()).toEqual(["none", "none"]);
  expect(square.cells.flat().map(({ genotype }) => genotype)).toEqual(Array(4).fill("red/white"));
});
