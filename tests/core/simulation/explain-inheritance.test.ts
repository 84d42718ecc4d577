import { expect, test } from "vitest";
import { DEFAULT_RULES, type PartialRules } from "../../../src/core/genetics/rules.ts";
import type { Plant } from "../../../src/core/plant/plant.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import { explainInheritance } from "../../../src/core/simulation/explain-inheritance.ts";
import type { Garden } from "../../../src/core/simulation/garden.ts";
import { DEFAULT_PERMISSIONS } from "../../../src/core/simulation/settings.ts";
import { getSpecimen } from "../../../src/core/simulation/specimen-registry.ts";
import { createSimplePlant } from "../../plants.ts";
import {
  createBreedingGarden,
  createConcealingPermissions,
  crossIntoBank,
} from "./pedigree-fixtures.ts";

const RED = createSimplePlant("red");
const WHITE = createSimplePlant("white");

function explainColour(
  garden: Garden,
  id: string,
  permissions = DEFAULT_PERMISSIONS,
): string | null {
  const settings = { rules: DEFAULT_RULES, permissions };
  return explainInheritance(getSpecimen(garden, id), "colour", settings, String);
}

function explainChildColour(parents: readonly Plant[], rules: PartialRules = {}): string | null {
  const garden = createBreedingGarden(parents, rules);
  return explainColour(garden, crossIntoBank(garden)[0]);
}

test("names the source of each allele, in either parent order", () => {
  expect(explainChildColour([RED, WHITE])).toBe("red from flower1 hides white from flower2");
  expect(explainChildColour([WHITE, RED])).toBe("red from flower2 hides white from flower1");
});

test("names no source when either parent can have given the allele", () => {
  const carrier = createSimplePlant("red", "(hides,colour,white)");
  const garden = createBreedingGarden([carrier, carrier]);
  const explanations = crossIntoBank(garden, undefined, 40).map((id) => explainColour(garden, id));
  expect(new Set(explanations)).toEqual(
    new Set([
      "red from flower1 and red from flower2",
      "red from one parent hides white from the other",
      "white from flower1 and white from flower2",
    ]),
  );
});

test("describes dominance ties, blends, stripes, locks and mutations", () => {
  const parents = [RED, WHITE];
  expect(explainChildColour([RED, createSimplePlant("yellow")])).toMatch(
    /, by the toss of a coin$/,
  );
  expect(explainChildColour(parents, { ties: "blend" })).toMatch(/ blends with .* into pink$/);
  expect(explainChildColour(parents, { ties: "stripe" })).toMatch(/ is striped with /);
  expect(explainChildColour(parents, { locks: ["colour"] })).toBe("locked, so copied from flower1");
  const mutantExplanation = explainChildColour(parents, { mutation: 1 });
  expect(mutantExplanation).toContain("mutated from flower1’s red");
  expect(mutantExplanation).toContain("mutated from flower2’s white");
});

test("names no source for a homozygous founder or an edited allele", () => {
  const garden = createBreedingGarden([RED, WHITE]);
  const [id] = crossIntoBank(garden);
  const plant = createSimplePlant("yellow", "(hides,colour,white)");
  executeCommand(garden, { type: "editPlant", id, plant });
  expect(explainColour(garden, id)).toBe("yellow hides white");
  expect(explainColour(garden, "flower1")).toBe("both alleles are red");
});

test("reveals no allele of a concealed plant or of a concealed parent", () => {
  const garden = createBreedingGarden([RED, WHITE]);
  const [id] = crossIntoBank(garden);
  expect(explainColour(garden, id, createConcealingPermissions())).toBeNull();
  expect(explainColour(garden, id, createConcealingPermissions(id))).toBe("red hides white");
});

test("mentions no coin for a tie that was pasted or edited", () => {
  const plant = createSimplePlant("red", "(hides,colour,yellow)");
  const garden = createBreedingGarden([RED, createSimplePlant("yellow"), plant]);
  expect(explainColour(garden, "flower3")).toBe("red hides yellow");
  const id = crossIntoBank(garden, undefined, 20).find((childId) =>
    explainColour(garden, childId).startsWith("yellow"),
  );
  executeCommand(garden, { type: "editPlant", id, plant });
  expect(explainColour(garden, id)).toBe("red hides yellow");
});
