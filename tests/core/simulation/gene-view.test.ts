import { expect, test } from "vitest";
import {
  getVisibleGeneDescriptions,
  stripConcealedAlleles,
} from "../../../src/core/simulation/gene-view.ts";
import { DEFAULT_PERMISSIONS } from "../../../src/core/simulation/settings.ts";
import { parsePlant, printPlant } from "../../../src/index.ts";

test("a concealed plant shows its phenotype and no hidden allele until it is revealed", () => {
  const visiblePart = "((0,0.06,2,10),(1,0.15,(1,1,0),(1,0.5,8,(1,0,0),0.1))";
  const plant = parsePlant(`${visiblePart},(hides,colour,white),(hides,shape,heart))`);
  const permissions = { ...DEFAULT_PERMISSIONS, concealAlleles: true, revealedIds: ["flower2"] };
  const concealedViews = getVisibleGeneDescriptions(permissions, { id: "flower1", plant });
  expect(JSON.stringify(concealedViews)).not.toMatch(/white|heart/);
  expect(printPlant(stripConcealedAlleles(permissions, { plant }))).toBe(`${visiblePart})`);
  expect(getVisibleGeneDescriptions(permissions, { id: "flower2", plant }).colour).toMatchObject({
    phenotype: "red",
    hiddenAlleleName: "white",
  });
});
