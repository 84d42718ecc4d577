import type { RandomSource, Rng } from "../math/rng.ts";
import { Substreams } from "../math/substreams.ts";
import { type Gene, type GeneExpression, mapGenes } from "../plant/genes.ts";
import { countParts } from "../plant/limits.ts";
import type { Plant } from "../plant/plant.ts";
import { DEFAULT_FORM } from "../plant/traits.ts";
import { assemblePlant, getExpressedAllele } from "./assemble-plant.ts";
import { expressGenotype } from "./expression.ts";
import { fitFloretCount } from "./fit-floret-count.ts";
import { sampleInflorescenceTraits } from "./random-cluster.ts";
import { sampleCorollaNotes } from "./random-corolla.ts";
import { sampleFlower } from "./random-flower.ts";
import { sampleLeafNotes } from "./random-foliage.ts";
import { sampleClusterHabit, sampleGrowthHabit } from "./random-stalk.ts";
import { sampleWildAllele } from "./random-values.ts";
import { DEFAULT_RULES } from "./rules.ts";

function sampleGeneExpression(gene: Gene, rng: RandomSource): GeneExpression {
  const alleles = [sampleWildAllele(gene, rng), sampleWildAllele(gene, rng)] as const;
  return rng.pick(expressGenotype(gene, alleles, DEFAULT_RULES));
}

/** Creates a wild plant. Draws exactly two values from `rng`. */
export function randomPlant(rng: Rng): Plant {
  const streams = new Substreams(rng);
  const expressions = mapGenes((gene) => sampleGeneExpression(gene, streams.create(gene)));
  const inflorescence = getExpressedAllele(expressions, "inflorescence");
  const symmetry = getExpressedAllele(expressions, "symmetry");
  const habitRng = streams.create("stalk.habit");
  const { stalk, flowerRadius, stalkNotes } =
    inflorescence === "solitary"
      ? sampleGrowthHabit(habitRng)
      : sampleClusterHabit(inflorescence !== "umbel" && inflorescence !== "corymb", habitRng);
  const flowerOptions = {
    head: getExpressedAllele(expressions, "head"),
    shape: getExpressedAllele(expressions, "shape"),
    colour: getExpressedAllele(expressions, "colour"),
    radius: flowerRadius,
    isFloret: inflorescence !== "solitary",
    isRadial: symmetry === "radial",
  };
  const { flower, petalNotes } = sampleFlower(flowerOptions, streams);
  const stemCount = stalkNotes.stems ?? 1;
  const { flowers, petals } = countParts({ stalk, flower });
  // A flower with a lip faces sideways.
  const nod = streams.create("nod").range(12, 48) + (symmetry === "radial" ? 0 : 12);
  const form = {
    ...DEFAULT_FORM,
    nod: Math.round(nod),
    ...stalkNotes,
    ...(inflorescence !== "solitary" &&
      sampleInflorescenceTraits(inflorescence, stemCount * flowers, petals / flowers, streams)),
    ...sampleLeafNotes(getExpressedAllele(expressions, "leaf"), stemCount, streams),
    ...petalNotes,
    ...sampleCorollaNotes(flower, symmetry, getExpressedAllele(expressions, "marking"), streams),
  };
  const plant = assemblePlant({ stalk, flower, form }, expressions);
  // A hidden inflorescence gets a floret count that suits this plant's branches and flower.
  if (inflorescence === "solitary" && plant.carried.inflorescence) {
    form.florets = fitFloretCount(plant, []);
  }
  return plant;
}
