import { describe, expect, test } from "vitest";
import {
  createAllele,
  GENE_TABLE,
  GENES,
  getAlleleName,
  getAlleleNames,
  NOTE_GENES,
} from "../../../src/core/plant/genes.ts";
import { getAlleles, withAlleles, withoutHiddenAlleles } from "../../../src/core/plant/genotype.ts";
import { getHiddenAlleleName, getPhenotypeName } from "../../../src/core/plant/phenotype.ts";
import { parsePlant, plantProblem, printPlant } from "../../../src/index.ts";
import { createSimplePlant } from "../../plants.ts";

describe.each(GENES)("the row of %s", (gene) => {
  const { alleleNames } = GENE_TABLE[gene];

  test("each allele has the name that it was created from", () => {
    expect(alleleNames.map((name) => getAlleleName(createAllele(gene, name)))).toEqual(alleleNames);
  });

  test("every ordered pair of alleles is stored, described, printed and parsed", () => {
    for (const first of alleleNames) {
      for (const second of alleleNames) {
        const alleles = [createAllele(gene, first), createAllele(gene, second)] as const;
        const plant = withAlleles(createSimplePlant(), gene, alleles);
        expect(plantProblem(plant)).toBeUndefined();
        expect(getAlleleNames(getAlleles(plant, gene))).toEqual([first, second]);
        expect(getPhenotypeName(plant, gene)).toBe(first);
        expect(getHiddenAlleleName(plant, gene)).toBe(first === second ? undefined : second);
        expect(parsePlant(printPlant(plant))).toStrictEqual(plant);
      }
    }
  });
});

test.each(NOTE_GENES)("%s has its default allele in a string with no note for it", (gene) => {
  const { defaultAllele } = GENE_TABLE[gene];
  expect(getAlleles(createSimplePlant(), gene)).toEqual([defaultAllele, defaultAllele]);
});

test("withoutHiddenAlleles keeps only co-expressed second alleles", () => {
  const hiddenShape = "(hides,shape,heart)";
  const carrier = createSimplePlant("red", "(hides,colour,white)", hiddenShape);
  expect(withoutHiddenAlleles(carrier)).toStrictEqual(createSimplePlant());
  const stripes = "(stripes,colour,white)";
  expect(withoutHiddenAlleles(createSimplePlant("red", stripes, hiddenShape))).toStrictEqual(
    createSimplePlant("red", stripes),
  );
});
