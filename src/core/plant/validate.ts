import { formatRange, isInRange, type NumericRange, UNIT_RANGE } from "../math/range.ts";
import { assertString, describeValue, throwArgumentError } from "./arguments.ts";
import { formatAlternatives, InputError } from "./errors.ts";
import { EXPRESSION_MODES, GENE_TABLE, GENES, type Gene, isColourGene } from "./genes.ts";
import { getCarriedAllele, getFirstAllele, getStoredAllele } from "./genotype.ts";
import { findLimitViolation, formatLimitMessage, LIMITS } from "./limits.ts";
import type { CarriedAllele, NamedPlant, Plant, Stalk } from "./plant.ts";
import {
  COLOUR_NOTE_NAMES,
  FLOWER_TRAITS,
  NUMERIC_NOTES,
  type NumericTrait,
  RING_TRAITS,
  STALK_TRAITS,
} from "./traits.ts";

/** A message, or undefined for a valid value. The checks allocate nothing until one fails. */
type ValidationMessage = string | undefined;
type TraitList = readonly (Required<NumericRange> & { key: string; label: string })[];

/** Gives every entry the same object shape, which keeps property access fast. */
function listTraits(traits: Record<string, NumericTrait>): TraitList {
  return Object.entries(traits).map(([key, { label, min, max, isInteger = false }]) => ({
    key,
    label,
    min,
    max,
    isInteger,
  }));
}

const STALK_TRAIT_LIST = listTraits(STALK_TRAITS);
const FLOWER_TRAIT_LIST = listTraits(FLOWER_TRAITS);
const RING_TRAIT_LIST = listTraits(RING_TRAITS);
const NOTE_TRAIT_LIST = listTraits(NUMERIC_NOTES);

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function formatProblem(subject: string, value: unknown, expected: string): string {
  return `${subject} is ${describeValue(value)}: expected ${expected}.`;
}

function findNumberProblem(subject: string, values: unknown, traits: TraitList): ValidationMessage {
  if (!isObject(values)) return formatProblem(subject, values, "an object");
  for (const trait of traits) {
    const value = values[trait.key];
    if (typeof value !== "number" || !isInRange(value, trait)) {
      return formatProblem(trait.label, value, formatRange(trait));
    }
  }
}

function isColourChannelValue(value: unknown): boolean {
  return typeof value === "number" && value >= 0 && value <= 1;
}

function findColourProblem(colour: unknown): ValidationMessage {
  const isTriple = Array.isArray(colour) && colour.length === 3;
  if (
    isTriple &&
    isColourChannelValue(colour[0]) &&
    isColourChannelValue(colour[1]) &&
    isColourChannelValue(colour[2])
  )
    return;
  const text = isTriple ? `(${colour.map(describeValue)})` : describeValue(colour);
  return `A colour is ${text}: expected red, green and blue, each ${formatRange(UNIT_RANGE)}.`;
}

function findStalkProblem(stalk: Stalk, depth: number): ValidationMessage {
  if (depth > LIMITS.depth) return formatLimitMessage("depth");
  const problem = findNumberProblem("A segment of stalk", stalk, STALK_TRAIT_LIST);
  if (problem) return problem;
  const { branches } = stalk;
  if (!Array.isArray(branches)) return formatProblem("branches", branches, "a list");
  if (branches.length > 2) return `A segment has ${branches.length} branches: expected at most 2.`;
  if (branches.at(-1) === null) {
    return "A segment's branches end with null: expected a branch after an empty position.";
  }
  for (const branch of branches) {
    const branchProblem = branch === null ? undefined : findStalkProblem(branch, depth + 1);
    if (branchProblem) return branchProblem;
  }
}

function findFlowerProblem({ flower }: Plant): ValidationMessage {
  let problem =
    findNumberProblem("flower", flower, FLOWER_TRAIT_LIST) ??
    findColourProblem(flower.centreColour);
  if (problem) return problem;
  const { rings } = flower;
  if (!Array.isArray(rings)) return formatProblem("flower.rings", rings, "a list");
  if (rings.length === 0) return "flower.rings is empty: expected a ring, whose count may be 0.";
  for (const ring of rings) problem ??= findNumberProblem("A ring", ring, RING_TRAIT_LIST);
  return problem;
}

function findFormProblem({ form }: Plant): ValidationMessage {
  let problem = findNumberProblem("form", form, NOTE_TRAIT_LIST);
  for (const name of COLOUR_NOTE_NAMES) problem ??= findColourProblem(form[name]);
  return problem;
}

export function findAlleleProblem(gene: Gene, allele: unknown): ValidationMessage {
  if (isColourGene(gene)) return findColourProblem(allele);
  const { alleleNames } = GENE_TABLE[gene];
  if (alleleNames.includes(allele as string)) return;
  return formatProblem(`An allele of ${gene}`, allele, formatAlternatives(alleleNames));
}

function findGeneProblem(plant: Plant, gene: Gene): ValidationMessage {
  const { location, canCoexpress } = GENE_TABLE[gene];
  let problem: ValidationMessage;
  if (location === "ring") {
    for (const ring of plant.flower.rings) {
      problem ??= findAlleleProblem(gene, getStoredAllele(ring, gene));
    }
  } else problem = findAlleleProblem(gene, getFirstAllele(plant, gene));
  const entry = plant.carried[gene];
  if (problem || entry === undefined) return problem;
  if (canCoexpress && !EXPRESSION_MODES.includes((entry as CarriedAllele)?.mode)) {
    const expected = `{ mode, allele } with the mode ${formatAlternatives(EXPRESSION_MODES)}`;
    return formatProblem(`carried.${gene}`, entry, expected);
  }
  return findAlleleProblem(gene, getCarriedAllele(plant, gene));
}

/** Recognises the values that are commonly passed instead of a plant. */
function findTypeProblem(parameter: string, value: unknown): ValidationMessage {
  if (isObject(value) && "stalk" in value) return;
  if (isObject(value) && "plant" in value) {
    return `${parameter} is not a Plant but has one: pass its member "plant".`;
  }
  const source = typeof value === "string" ? "parsePlant(text)" : "the result of parsePlant";
  return formatProblem(parameter, value, `a Plant, such as ${source}`);
}

/**
 * Validates a plant that was built or edited in code. Parsed and bred plants are always valid.
 *
 * @param plant - The plant to check against its type, the trait ranges, the allele names and `LIMITS`.
 * @returns A message for the first error, or `undefined` if `plant` is valid.
 * @example
 * plantProblem({ ...plant, stalk: { ...plant.stalk, width: 3 } });
 * // "Stem width is 3: expected a number from 0.001 to 2."
 */
export function plantProblem(plant: Plant): string | undefined {
  // Each check assumes that those before it passed.
  let problem =
    findTypeProblem("plant", plant) ??
    findStalkProblem(plant.stalk, 0) ??
    findFlowerProblem(plant) ??
    findLimitViolation(plant) ??
    findFormProblem(plant) ??
    (isObject(plant.carried) ? undefined : formatProblem("carried", plant.carried, "an object"));
  for (const gene of GENES) problem ??= findGeneProblem(plant, gene);
  return problem;
}

/** Plants are immutable, so a parent that is bred many times is validated once. */
const VALIDATED_PLANTS = new WeakSet<Plant>();

/** Throws an `InputError` that names `parameter` unless `plant` is valid. */
export function assertPlant(parameter: string, plant: Plant): void {
  if (VALIDATED_PLANTS.has(plant)) return;
  const problem = plantProblem(plant);
  if (problem) {
    throw new InputError(
      findTypeProblem(parameter, plant) ?? `${parameter} is invalid. ${problem}`,
    );
  }
  VALIDATED_PLANTS.add(plant);
}

export function assertNamedPlant(parameter: string, namedPlant: NamedPlant): void {
  if (!isObject(namedPlant) || !("plant" in namedPlant)) {
    throwArgumentError(parameter, namedPlant, "{ plant, name }, where name is optional");
  }
  assertPlant(`${parameter}.plant`, namedPlant.plant);
  assertString(`${parameter}.name`, namedPlant.name ?? "");
}
