import { createCarriedAlleles, getFirstAllele } from "../plant/genotype.ts";
import { findLimitViolation } from "../plant/limits.ts";
import type { Flower, Plant, Ring, Stalk } from "../plant/plant.ts";
import { FLOWER_TRAITS, RING_TRAITS, STALK_TRAITS } from "../plant/traits.ts";
import { isList, type ListNode, type SyntaxNode } from "./brackets.ts";
import { ParseError } from "./errors.ts";
import { readNotes } from "./parse-notes.ts";
import {
  assertMaxAtomCount,
  readAllele,
  readColour,
  readTrait,
  throwParseError,
  toKeyword,
} from "./values.ts";

const STALK_SYNTAX = "(angle,width,length,curve)";
const RING_SYNTAX = "(shape,size,count,colour,colourVariation)";
const FLOWER_SYNTAX = "(head,centreSize,colour,rings…)";

function readList(parent: ListNode, index: number, fieldLabel: string, expected: string): ListNode {
  const node = parent.items[index];
  return isList(node) ? node : throwParseError(parent, index, fieldLabel, expected);
}

function isEmptyList(node: SyntaxNode): boolean {
  return isList(node) && node.items.length === 0;
}

/** Reads the items from `startIndex` onward, which must be lists, and drops every `()`. */
function readRemainingLists(
  parent: ListNode,
  startIndex: number,
  fieldLabel: string,
  expected: string,
): ListNode[] {
  return parent.items
    .slice(startIndex)
    .map((_, index) => readList(parent, startIndex + index, fieldLabel, expected))
    .filter((list) => !isEmptyList(list));
}

function readBranches(list: ListNode, startIndex: number): (Stalk | null)[] {
  const branches: (Stalk | null)[] = [];
  const lastIndex = list.items.findLastIndex((node) => !isEmptyList(node));
  for (let index = startIndex; index <= lastIndex; index++) {
    const branch = readList(list, index, "A branch", `${STALK_SYNTAX} or ()`);
    if (branches.length === 2) {
      throw new ParseError(
        branch.offset,
        "Found a third branch: expected at most two on a segment.",
      );
    }
    branches.push(isEmptyList(branch) ? null : readStalk(branch));
  }
  return branches;
}

function readStalk(list: ListNode): Stalk {
  assertMaxAtomCount(list, 4, "a segment's angle, width, length and curve");
  return {
    angle: readTrait(list, 0, STALK_TRAITS.angle),
    width: readTrait(list, 1, STALK_TRAITS.width),
    length: readTrait(list, 2, STALK_TRAITS.length),
    curve: readTrait(list, 3, STALK_TRAITS.curve),
    branches: readBranches(list, 4),
  };
}

function readRing(list: ListNode): Ring {
  assertMaxAtomCount(list, isList(list.items[3]) ? 4 : 5, `a ring's ${RING_SYNTAX}`);
  const ring = {
    shape: readAllele(list, 0, "Petal shape", "shape"),
    size: readTrait(list, 1, RING_TRAITS.size),
    count: readTrait(list, 2, RING_TRAITS.count),
    colour: readAllele(list, 3, "Petal colour", "colour"),
    colourVariation: readTrait(list, 4, RING_TRAITS.colourVariation),
  };
  if (list.items.length > 5) throwParseError(list, 5, "The value after colour variation", '")"');
  return ring;
}

function readFlower(list: ListNode): Flower {
  // A number in the colour's position is the fractional part of a value with a decimal comma.
  const maxAtomCount = /^[\d.]/.test(toKeyword(list.items[2])) ? 2 : 3;
  assertMaxAtomCount(list, maxAtomCount, `a flower's ${FLOWER_SYNTAX}`);
  const head = readAllele(list, 0, "Head", "head");
  const centreSize = readTrait(list, 1, FLOWER_TRAITS.centreSize);
  const centreColour = readColour(list, 2, "Centre colour");
  const rings = readRemainingLists(list, 3, "A ring", RING_SYNTAX).map(readRing);
  if (rings.length === 0) {
    rings.push({ shape: "oval", size: 0.3, count: 0, colour: centreColour, colourVariation: 0 });
  }
  return { head, centreSize, centreColour, rings };
}

/** Reads the stalk, whose root branches are either inside it or in a separate list after it. */
function readRootStalk(list: ListNode): { stalk: Stalk; flowerIndex: number } {
  const stalk = readStalk(readList(list, 0, "The stalk", STALK_SYNTAX));
  const nextList = readList(list, 1, "The flower", FLOWER_SYNTAX);
  const isBranchList =
    isEmptyList(nextList) || (isList(nextList.items[0]) && list.items.length > 2);
  if (!isBranchList) return { stalk, flowerIndex: 1 };
  const branches = readBranches(nextList, 0);
  if (branches.length === 0) return { stalk, flowerIndex: 2 };
  if (stalk.branches.length > 0) {
    throw new ParseError(
      nextList.offset,
      "Branches are given both in the stalk and after it: keep one.",
    );
  }
  return { stalk: { ...stalk, branches }, flowerIndex: 2 };
}

/** Converts the syntax tree of one plant to a valid `Plant`. Throws `ParseError`. */
export function readPlant(list: ListNode): Plant {
  const { stalk, flowerIndex } = readRootStalk(list);
  const flower = readFlower(readList(list, flowerIndex, "The flower", FLOWER_SYNTAX));
  const limitViolation = findLimitViolation({ stalk, flower });
  if (limitViolation) throw new ParseError(list.offset, limitViolation);
  const { firstAlleles, secondAlleles, form } = readNotes(
    readRemainingLists(list, flowerIndex + 1, "A note", "brackets, as in (stem,wavy)"),
  );
  const plant = { stalk, flower, ...firstAlleles, carried: {}, form };
  plant.carried = createCarriedAlleles((gene) => {
    const first = getFirstAllele(plant, gene);
    const second = secondAlleles[gene];
    return { alleles: [first, second?.allele ?? first], mode: second?.mode ?? "hides" };
  });
  return plant;
}
