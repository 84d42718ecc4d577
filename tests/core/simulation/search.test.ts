import { expect, test } from "vitest";
import { resolveRules } from "../../../src/core/genetics/rules.ts";
import { createRng } from "../../../src/core/math/rng.ts";
import { parsePlant } from "../../../src/core/notation/read.ts";
import { createAllele, GENE_TABLE, GENES } from "../../../src/core/plant/genes.ts";
import { withAlleles } from "../../../src/core/plant/genotype.ts";
import { createGarden } from "../../../src/core/simulation/create-garden.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import { drainEvents } from "../../../src/core/simulation/garden.ts";
import {
  countActiveFilters,
  EMPTY_SEARCH_QUERY,
  listPlantIds,
  searchPlants,
} from "../../../src/core/simulation/search.ts";
import { DEFAULT_PERMISSIONS } from "../../../src/core/simulation/settings.ts";

function createPlant(colour, hiddenColour?) {
  const note = hiddenColour ? `,(hides,colour,${hiddenColour})` : "";
  return parsePlant(`((0,0.06,2,10),(saucer,0.15,gold,(oval,0.5,8,${colour},0.1))${note})`);
}

const SPECIMEN_INPUTS = [
  { plant: createPlant("red", "white"), name: "Zoé 10" },
  { plant: createPlant("white"), name: "zoe 9" },
  { plant: createPlant("red"), name: "Anemone", starred: true },
];

function createSearchGarden(options = {}) {
  const rules = resolveRules({ mutation: 0 });
  return createGarden({ seed: 1, plants: SPECIMEN_INPUTS, rules, ...options });
}

function findIds(garden, query, location = "island") {
  return listPlantIds(searchPlants(garden, location, { ...EMPTY_SEARCH_QUERY, ...query }));
}

test.each([
  [{}, ["flower1", "flower2", "flower3"]],
  [{ text: " ZOE " }, ["flower1", "flower2"]],
  [{ text: "zoé red" }, ["flower1"]],
  [{ text: "flower2" }, ["flower2"]],
  [{ text: "oval tulip" }, []],
  [{ expressedAllele: "white" }, ["flower2"]],
  [{ hiddenAllele: "white" }, ["flower1"]],
  [{ isStarredOnly: true }, ["flower3"]],
  [{ sortOrder: "name" }, ["flower3", "flower2", "flower1"]],
  [{ sortOrder: "newest" }, ["flower3", "flower2", "flower1"]],
  [{ sortOrder: "newest", text: "red" }, ["flower3", "flower1"]],
  [{ sortOrder: "colour" }, ["flower1", "flower3", "flower2"]],
  [{ sortOrder: "starred" }, ["flower3", "flower1", "flower2"]],
])("the query %o returns %o", (query, expectedIds) => {
  expect(findIds(createSearchGarden(), query)).toEqual(expectedIds);
});

test("results are restricted to the location and the generation", () => {
  const garden = createSearchGarden();
  const parentIds = ["flower1", "flower2"];
  executeCommand(garden, { type: "crossPlants", parentIds, destination: "bank" });
  executeCommand(garden, { type: "removePlants", ids: ["flower2"] });
  expect(findIds(garden, { generation: 1 }, "bank")).toEqual(["flower4"]);
  expect(findIds(garden, { generation: 0 }, "bank")).toEqual([]);
  expect(findIds(garden, {}, "archived")).toEqual(["flower2"]);
});

test.each(GENES)("expressed and hidden alleles of the gene %s are searchable", (gene) => {
  const [expressedAllele, hiddenAllele] = GENE_TABLE[gene].alleleNames.slice(-2);
  const alleles = [expressedAllele, hiddenAllele].map((name) => createAllele(gene, name));
  const plant = withAlleles(createPlant("red"), gene, alleles, "hides");
  const garden = createSearchGarden({ plants: [{ plant }] });
  expect(findIds(garden, { expressedAllele, hiddenAllele })).toEqual(["flower1"]);
  expect(findIds(garden, { text: expressedAllele })).toEqual(["flower1"]);
  expect(findIds(garden, { hiddenAllele: expressedAllele })).toEqual([]);
});

test("a concealed allele matches no query until its plant is revealed", () => {
  const permissions = { ...DEFAULT_PERMISSIONS, concealAlleles: true };
  const garden = createSearchGarden({ permissions });
  expect(findIds(garden, { hiddenAllele: "white" })).toEqual([]);
  expect(findIds(garden, { text: "white" })).toEqual(["flower2"]);
  executeCommand(garden, { type: "configureGarden", permissions: { revealedIds: ["flower1"] } });
  expect(findIds(garden, { hiddenAllele: "white" })).toEqual(["flower1"]);
});

test("countActiveFilters counts generation 0, and neither text nor sortOrder", () => {
  expect(countActiveFilters({ ...EMPTY_SEARCH_QUERY, text: "a", sortOrder: "name" })).toBe(0);
  expect(countActiveFilters({ ...EMPTY_SEARCH_QUERY, generation: 0, isStarredOnly: true })).toBe(2);
});

test.each([
  { sortOrder: "name" },
  { sortOrder: "starred", hiddenAllele: "white" },
  { sortOrder: "colour", text: "a" },
  { isStarredOnly: true },
])("incrementally updated results equal a new search for %o", (query) => {
  const garden = createSearchGarden();
  const results = searchPlants(garden, "island", { ...EMPTY_SEARCH_QUERY, ...query });
  const rng = createRng(3);
  const pickId = () => rng.pick([...garden.specimens.keys()]);
  for (let commandIndex = 0; commandIndex < 400; commandIndex++) {
    const command = rng.pick([
      { type: "crossPlants", parentIds: [pickId(), pickId()] },
      { type: "renamePlant", id: pickId(), name: rng.pick(["a", "b", "ab"]) },
      { type: "setStarred", ids: [pickId(), pickId()], starred: rng.int(2) === 0 },
      { type: rng.pick(["bankPlants", "removePlants", "growPlants"]), ids: [pickId(), pickId()] },
    ]);
    executeCommand(garden, command);
    for (const event of drainEvents(garden)) {
      if (event.type === "specimenUpdated") results.updateSpecimen(event.previous, event.specimen);
    }
    expect(listPlantIds(results)).toEqual(findIds(garden, query));
  }
  expect(results.getCount()).toBeGreaterThan(3);
});
