import type { Birth } from "../genetics/breed.ts";
import * as breeding from "../genetics/breed.ts";
import * as expression from "../genetics/expression.ts";
import { type PartialRules, resolveRules } from "../genetics/rules.ts";
import { parseColour } from "../math/colour.ts";
import type { Rng } from "../math/rng.ts";
import { throwArgumentError } from "../plant/arguments.ts";
import { InputError } from "../plant/errors.ts";
import {
  type Allele,
  type ColourGene,
  type Gene,
  isColourGene,
  type Pair,
} from "../plant/genes.ts";
import type { Plant } from "../plant/plant.ts";
import { assertPlant, findAlleleProblem } from "../plant/validate.ts";
import { assertParents, assertRng, parseGeneArgument } from "./arguments.ts";

/**
 * Breeds a child as `breed` does, and also reports its inherited alleles and mutations.
 *
 * @param first - The first parent, from which locked parts are copied.
 * @param second - The second parent, or `first` again for self-pollination.
 * @param rng - The source of randomness. Exactly two values are drawn from it.
 * @param rules - Any subset of the rules. Those from `resolveRules` are not validated again.
 * @returns The child and its birth record.
 * @throws {@link InputError} If an argument is invalid. The message names the parameter.
 * @example
 * const { plant, mutations } = conceive(first, second, rng, resolveRules({ mutation: 0.1 }));
 */
export function conceive(first: Plant, second: Plant, rng: Rng, rules?: PartialRules): Birth {
  assertParents(first, second);
  assertRng(rng);
  return breeding.conceive(first, second, rng, resolveRules(rules));
}

/**
 * Breeds one child of two plants.
 *
 * @param first - The first parent, from which locked parts are copied.
 * @param second - The second parent, or `first` again for self-pollination.
 * @param rng - The source of randomness. Exactly two values are drawn from it.
 * @param rules - Any subset of the rules. The rest are those of `DEFAULT_RULES`.
 * @returns A valid plant within `LIMITS`. The parents are not modified.
 * @throws {@link InputError} If an argument is invalid. The message names the parameter.
 * @example
 * const rng = createRng(1);
 * const child = breed(parsePlant(PRESETS.rose), randomPlant(rng), rng, { locks: ["stalk"] });
 */
export function breed(first: Plant, second: Plant, rng: Rng, rules?: PartialRules): Plant {
  return conceive(first, second, rng, rules).plant;
}

/** Reads text as a plant string does: names in any letter case, and CSS colours. */
function parseAlleleArgument(gene: Gene, value: unknown, index: number): Allele {
  let allele = value;
  if (typeof value === "string") {
    allele = isColourGene(gene) ? (parseColour(value) ?? value) : value.toLowerCase();
  }
  const problem = findAlleleProblem(gene, allele);
  if (problem) throw new InputError(`alleles[${index}] is invalid. ${problem}`);
  return allele as Allele;
}

/**
 * Replaces both alleles of one gene, and decides by the rules which is expressed.
 *
 * @param plant - The plant to copy. It is not modified.
 * @param gene - The gene to set.
 * @param alleles - Two alleles in any order: names, or for `colour` also `[r, g, b]` or `#rrggbb`.
 * @param rng - Decides a tie. Exactly one value is drawn from it.
 * @param rules - Any subset of the rules. Locks are ignored.
 * @returns A plant with that genotype. Inner rings that matched the main ring follow it.
 * @throws {@link InputError} If an argument is invalid. The message names the parameter.
 * @example
 * const carrier = setAlleles(plant, "shape", ["heart", "oval"], createRng(1)); // shows oval
 */
export function setAlleles<G extends Gene>(
  plant: Plant,
  gene: G,
  alleles: Pair<Allele<G> | (G extends ColourGene ? string : never)>,
  rng: Rng,
  rules?: PartialRules,
): Plant {
  assertPlant("plant", plant);
  const geneName = parseGeneArgument("gene", gene);
  if (!Array.isArray(alleles) || alleles.length !== 2) {
    throwArgumentError("alleles", alleles, "a list of two alleles");
  }
  const genotype = [
    parseAlleleArgument(geneName, alleles[0], 0),
    parseAlleleArgument(geneName, alleles[1], 1),
  ] as const;
  assertRng(rng);
  return expression.setAlleles(plant, geneName, genotype, rng, resolveRules(rules));
}
