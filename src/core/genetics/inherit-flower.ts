import { roundToThousandths } from "../math/scalar.ts";
import type { Allele } from "../plant/genes.ts";
import { getFirstAllele, getStoredAllele, syncRingAlleleWithMainRing } from "../plant/genotype.ts";
import { LIMITS } from "../plant/limits.ts";
import type { Flower, Plant, Ring } from "../plant/plant.ts";
import { FLOWER_TRAITS, RING_TRAITS } from "../plant/traits.ts";
import { type GeneExpressions, getExpressedAllele } from "./assemble-plant.ts";
import {
  type BreedingContext,
  createTraitContext,
  defineTraitRandomStream,
  pickParent,
  type TraitInheritanceContext,
} from "./context.ts";
import { perturbShade, perturbTrait } from "./noise.ts";

/**
 * The probabilities of gaining and of losing an inner ring, at the default noise. A flower with one
 * ring cannot lose it, so equal values would raise the mean number of rings.
 */
const RING_GAIN_PROBABILITY = 0.03;
const RING_LOSS_PROBABILITY = 0.04;

const FLOWER_TRAIT_RANDOM_STREAMS = {
  shape: defineTraitRandomStream("ring.shape", "flower"),
  size: defineTraitRandomStream("ring.size", RING_TRAITS.size.lock),
  count: defineTraitRandomStream("ring.count", RING_TRAITS.count.lock),
  colour: defineTraitRandomStream("ring.colour", "colour"),
  colourVariation: defineTraitRandomStream(
    "ring.colourVariation",
    RING_TRAITS.colourVariation.lock,
  ),
  rings: defineTraitRandomStream("flower.rings", "flower"),
  centreSize: defineTraitRandomStream("flower.centreSize", FLOWER_TRAITS.centreSize.lock),
  centreColour: defineTraitRandomStream("flower.centreColour", "colour"),
};

/** One context for each property of a ring, shared by all rings of the flower. */
type RingInheritanceContexts = Readonly<Record<keyof Ring, TraitInheritanceContext>>;

/** Returns the ring at `depth`, which is 0 for the main ring and increases inward. */
function getRingAtDepth({ flower: { rings } }: Plant, depth: number): Ring | undefined {
  return rings[rings.length - 1 - depth];
}

/** Picks a parent that has a ring at `depth`. Under a lock, neither may have one. */
function pickRingParent(context: TraitInheritanceContext, depth: number): Plant {
  const parent = pickParent(context);
  if (getRingAtDepth(parent, depth)) return parent;
  return context.parents.find((candidate) => getRingAtDepth(candidate, depth)) ?? parent;
}

function getNearestRing(plant: Plant, depth: number): Ring {
  return getRingAtDepth(plant, depth) ?? plant.flower.rings[0];
}

/** Creates a smaller ring with fewer petals that fits inside `outerRing`. */
export function createInnerRing(outerRing: Ring): Ring {
  const size = roundToThousandths(Math.max(outerRing.size * 0.72, RING_TRAITS.size.min));
  return { ...outerRing, size, count: Math.ceil(outerRing.count * 0.75) };
}

/** A ring that matched its parent's main ring follows the child's expressed allele. */
function inheritRingAllele<G extends "shape" | "colour">(
  contexts: RingInheritanceContexts,
  gene: G,
  expressions: GeneExpressions,
  depth: number,
): Allele<G> {
  const expressedAllele = getExpressedAllele(expressions, gene);
  if (depth === 0) return expressedAllele;
  const parent = pickRingParent(contexts[gene], depth);
  const ringAllele = getStoredAllele(getNearestRing(parent, depth), gene);
  return syncRingAlleleWithMainRing(ringAllele, getFirstAllele(parent, gene), expressedAllele);
}

function inheritRing(
  contexts: RingInheritanceContexts,
  expressions: GeneExpressions,
  depth: number,
  sizeWeight: number,
): Ring {
  const inheritNumber = (name: keyof typeof RING_TRAITS, weight: number = 1): number => {
    const value = getNearestRing(pickRingParent(contexts[name], depth), depth)[name];
    return perturbTrait(value, RING_TRAITS[name], contexts[name], value * weight);
  };
  const shape = inheritRingAllele(contexts, "shape", expressions, depth);
  const colour = inheritRingAllele(contexts, "colour", expressions, depth);
  return {
    shape,
    // The typical size of an inner ring is smaller than that of an outer one.
    size: inheritNumber("size", sizeWeight * (1 + depth / 8)),
    count: inheritNumber("count"),
    // The main ring's colour is the gene's allele, which already has its noise.
    colour: depth === 0 ? colour : perturbShade(colour, contexts.colour),
    colourVariation: inheritNumber("colourVariation"),
  };
}

/**
 * Rings are matched by depth. Their number comes from one parent: deciding for each ring would
 * average the parents, and a population would lose its single and its double flowers.
 */
function inheritRings(
  context: BreedingContext,
  expressions: GeneExpressions,
  sizeWeight: number,
): Ring[] {
  const contexts: RingInheritanceContexts = {
    shape: createTraitContext(context, FLOWER_TRAIT_RANDOM_STREAMS.shape),
    size: createTraitContext(context, FLOWER_TRAIT_RANDOM_STREAMS.size),
    count: createTraitContext(context, FLOWER_TRAIT_RANDOM_STREAMS.count),
    colour: createTraitContext(context, FLOWER_TRAIT_RANDOM_STREAMS.colour),
    colourVariation: createTraitContext(context, FLOWER_TRAIT_RANDOM_STREAMS.colourVariation),
  };
  const { parents, rng, strength } = createTraitContext(context, FLOWER_TRAIT_RANDOM_STREAMS.rings);
  const rings: Ring[] = [];
  for (let depth = rng.pick(parents).flower.rings.length - 1; depth >= 0; depth--) {
    rings.push(inheritRing(contexts, expressions, depth, sizeWeight));
  }
  const sample = rng.next();
  if (sample < RING_GAIN_PROBABILITY * strength) {
    if (rings.length < LIMITS.rings) rings.unshift(createInnerRing(rings[0]));
  } else if (sample < (RING_GAIN_PROBABILITY + RING_LOSS_PROBABILITY) * strength) {
    if (rings.length > 1) rings.shift();
  }
  return rings;
}

/** Inherits the flower of a child whose stalk has `flowerCount` terminal segments. */
export function inheritFlower(
  context: BreedingContext,
  expressions: GeneExpressions,
  flowerCount: number,
): Flower {
  // Weights sizes against their typical range: the more flowers, the smaller a typical one.
  const sizeWeight = Math.sqrt((flowerCount + 2) / 3);
  const rings = inheritRings(context, expressions, sizeWeight);
  const sizeContext = createTraitContext(context, FLOWER_TRAIT_RANDOM_STREAMS.centreSize);
  const colourContext = createTraitContext(context, FLOWER_TRAIT_RANDOM_STREAMS.centreColour);
  const { centreSize } = pickParent(sizeContext).flower;
  return {
    head: getExpressedAllele(expressions, "head"),
    centreSize: perturbTrait(
      centreSize,
      FLOWER_TRAITS.centreSize,
      sizeContext,
      centreSize * sizeWeight,
    ),
    centreColour: perturbShade(pickParent(colourContext).flower.centreColour, colourContext),
    rings,
  };
}
