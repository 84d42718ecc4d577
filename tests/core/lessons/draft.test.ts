import { expect, test } from "vitest";
import { resolveRules } from "../../../src/core/genetics/rules.ts";
import {
  addDraftPlant,
  createLessonFromDraft,
  EMPTY_LESSON_DRAFT,
  findDraftProblem,
  type LessonDraft,
  removeDraftPlant,
  replaceAllele,
  updateDraftPlant,
} from "../../../src/core/lessons/draft.ts";
import { parsePlant } from "../../../src/core/notation/read.ts";
import { GENE_TABLE, GENES } from "../../../src/core/plant/genes.ts";
import { describeGene } from "../../../src/core/plant/phenotype.ts";
import { createSimplePlant } from "../../plants.ts";

const CARRIER = createSimplePlant("red", "(hides,colour,white)");

test("a draft's plants are expressed under its rules", () => {
  const draft = addDraftPlant(
    { ...EMPTY_LESSON_DRAFT, rules: resolveRules({ ties: "blend" }) },
    CARRIER,
    "Ruby",
  );
  const [{ plantString }] = createLessonFromDraft(draft).plants;
  expect(describeGene(parsePlant(plantString), "colour").shows).toBe("red+white");
});

test("a prediction keeps its parents when another plant is removed", () => {
  const draft = ["flower1", "Ruby", "Ruby"].reduce(
    (previous, name) => addDraftPlant(previous, CARRIER, name),
    EMPTY_LESSON_DRAFT,
  );
  expect(draft.plants.map(({ name }) => name)).toEqual(["Plant A", "Ruby", "Plant B"]);
  const withPrediction: LessonDraft = { ...draft, predictionParentKeys: [2, 3] };
  const listTasksWithout = (key: number) =>
    createLessonFromDraft(removeDraftPlant(withPrediction, key)).tasks;
  expect(listTasksWithout(1)).toEqual([{ type: "predict", parents: [0, 1] }]);
  expect(listTasksWithout(2)).toEqual([{ type: "write" }]);
});

test("a draft needs a title and at least one plant, each with a name", () => {
  const draft = addDraftPlant(EMPTY_LESSON_DRAFT, CARRIER, "Ruby");
  expect(findDraftProblem(draft)).toBeUndefined();
  expect(findDraftProblem({ ...draft, title: " " })).toBe("Give the lesson a title.");
  expect(findDraftProblem(EMPTY_LESSON_DRAFT)).toBe("Add at least one plant.");
  expect(findDraftProblem(updateDraftPlant(draft, 1, { name: "" }))).toBe(
    "Give every plant a name.",
  );
});

test.each(GENES)("every allele of %s can be set by name", (gene) => {
  for (const alleleName of GENE_TABLE[gene].alleleNames) {
    const plant = replaceAllele(replaceAllele(CARRIER, gene, 0, alleleName), gene, 1, alleleName);
    expect(describeGene(plant, gene).alleles).toEqual([alleleName, alleleName]);
  }
});
