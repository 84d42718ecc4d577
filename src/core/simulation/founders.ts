import { expressGenotype, setAlleles } from "../genetics/expression.ts";
import { randomPlant } from "../genetics/random-plant.ts";
import type { Rules } from "../genetics/rules.ts";
import { FAMILY_COLOURS, type Family, getColourFamily, type Rgb } from "../math/colour.ts";
import type { Rng } from "../math/rng.ts";
import { roundToThousandths } from "../math/scalar.ts";
import { computeHeads } from "../morphology/heads.ts";
import { computeStalkHeight } from "../morphology/skeleton.ts";
import { GENES, type Gene, type Pair } from "../plant/genes.ts";
import { getAlleles, withAlleles } from "../plant/genotype.ts";
import { getMainRing, type Plant, type Shape, type Stalk } from "../plant/plant.ts";

/** Sizes are in plant-string units, chosen so that founders are prominent in the initial view. */
const FOUNDER_HEIGHT = 3.55;
const MIN_HEAD_RADIUS = 0.4;
/** A stalk that is lengthened by more than this factor looks too thin. */
const MAX_STALK_SCALE = 1.3;
/** Keeps the lowest florets of a long cluster high enough to be seen over other plants. */
const MIN_STALK_HEIGHT = 2.3;
/** Pairs of dominant colours that contrast with leaves and with each other. */
const CONTRASTING_COLOUR_PAIRS: readonly Pair<Family>[] = [
  ["red", "yellow"],
  ["pink", "yellow"],
  ["purple", "yellow"],
  ["purple", "orange"],
  ["pink", "orange"],
  ["red", "purple"],
];
/** The recessive colours that contrast with the night sky. */
const HIDDEN_COLOUR_FAMILIES: readonly Family[] = ["white", "blue"];

interface FounderCriteria {
  readonly colourFamily: Family;
  readonly hiddenColour: Rgb;
  readonly maxHeadCount: number;
  readonly excludedShape?: Shape;
}

function scaleStalkLength(stalk: Stalk, scale: number): Stalk {
  const branches = stalk.branches.map((branch) => branch && scaleStalkLength(branch, scale));
  return { ...stalk, length: roundToThousandths(stalk.length * scale), branches };
}

/** Samples random plants until one meets `criteria`, and scales it to `FOUNDER_HEIGHT`. */
function generateFounder(rng: Rng, criteria: FounderCriteria): Plant {
  for (;;) {
    const plant = randomPlant(rng);
    const { colour, shape } = getMainRing(plant);
    if (getColourFamily(colour) !== criteria.colourFamily || shape === criteria.excludedShape)
      continue;
    const heads = computeHeads(plant);
    if (heads.length > criteria.maxHeadCount) continue;
    const spheres = heads.flatMap((head) => head.spheres);
    // The radius of one disc with the area that a head shows from the side.
    const headRadius = Math.hypot(...heads[0].spheres.map(({ radius }) => radius));
    const height = Math.max(...spheres.map(({ centre, radius }) => centre[1] + radius));
    const stalkHeight = computeStalkHeight(plant);
    const scale = 1 + (FOUNDER_HEIGHT - height) / stalkHeight;
    if (
      headRadius < MIN_HEAD_RADIUS ||
      scale > MAX_STALK_SCALE ||
      scale * stalkHeight < MIN_STALK_HEIGHT
    )
      continue;
    // `scale` is rounded because the last bits of `Math.sin` differ between JavaScript engines.
    const stalk = scaleStalkLength(plant.stalk, Math.round(20 * scale) / 20);
    return withAlleles({ ...plant, stalk }, "colour", [colour, criteria.hiddenColour]);
  }
}

/** Generates two plants of contrasting colours that carry the same recessive colour allele. */
export function generateFounders(rng: Rng): [Plant, Plant] {
  const hiddenColour = FAMILY_COLOURS[rng.pick(HIDDEN_COLOUR_FAMILIES)];
  const families = rng.pick(CONTRASTING_COLOUR_PAIRS);
  const [firstFamily, secondFamily] = rng.pick([families, families.toReversed()]);
  // The head counts are limited because children of two highly branched plants have small heads.
  const first = generateFounder(rng, {
    colourFamily: firstFamily,
    hiddenColour,
    maxHeadCount: 3,
  });
  const second = generateFounder(rng, {
    colourFamily: secondFamily,
    hiddenColour,
    maxHeadCount: 1,
    excludedShape: getMainRing(first).shape,
  });
  return [first, second];
}

/** Recomputes the phenotype of each gene whose alleles the two sets of rules express differently. */
export function reapplyDominance(
  plant: Plant,
  previousRules: Rules,
  rules: Rules,
  rng: Rng,
): Plant {
  const serialiseExpressions = (gene: Gene, appliedRules: Rules): string =>
    JSON.stringify(expressGenotype(gene, getAlleles(plant, gene), appliedRules));
  const changedGenes = GENES.filter(
    (gene) => serialiseExpressions(gene, previousRules) !== serialiseExpressions(gene, rules),
  );
  return changedGenes.reduce(
    (current, gene) => setAlleles(current, gene, getAlleles(current, gene), rng, rules),
    plant,
  );
}
