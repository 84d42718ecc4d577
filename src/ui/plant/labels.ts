import { countPetalsPerFlower } from "../../core/plant/limits.ts";
import { describePetalColour } from "../../core/plant/phenotype.ts";
import { getMainRing, type Plant } from "../../core/plant/plant.ts";
import { countShownParts } from "../../core/plant/shown-parts.ts";
import { formatCount } from "../../core/plant/text.ts";
import {
  FOUNDER_IDS,
  type Specimen,
  type SpecimenLocation,
} from "../../core/simulation/specimen.ts";

export const LOCATION_LABELS: Readonly<Record<SpecimenLocation, string>> = {
  island: "Garden",
  bank: "Seed bank",
  archived: "Pedigree",
};

const LOCATION_PHRASES: Readonly<Record<SpecimenLocation, string | null>> = {
  island: null,
  bank: "in the seed bank",
  archived: "no longer growing",
};

/** Describes the phenotype of `plant` in one phrase, which names no hidden allele. */
export function describeAppearance(plant: Plant): string {
  const { inflorescence, symmetry, marking, leaf, stem, flower } = plant;
  const { flowerCount, headCount } = countShownParts(plant);
  const flowerNoun = `${symmetry === "radial" ? "" : `${symmetry}, `}${flower.head} flower`;
  const markingPrefix = marking === "plain" ? "" : `${marking}, `;
  const petalNoun = `${markingPrefix}${describePetalColour(plant)}, ${getMainRing(plant).shape} petal`;
  return [
    `${formatCount(flowerCount, flowerNoun)} of ${formatCount(countPetalsPerFlower(plant), petalNoun)}`,
    inflorescence === "solitary" ? "" : `, in ${formatCount(headCount, inflorescence)}`,
    `, on a ${stem} stem`,
    leaf === "simple" ? "" : ` with ${leaf} leaves`,
  ].join("");
}

/** Returns a caption such as "Generation 2 · by bee · in the seed bank". */
export function describeOrigin({ id, birth, generation, location }: Specimen): string {
  const isFounder = FOUNDER_IDS.some((founderId) => founderId === id);
  const parentlessOrigin = isFounder ? "Founder" : "Added plant";
  const origin = birth ? `Generation ${generation} · by ${birth.pollinator}` : parentlessOrigin;
  const locationPhrase = LOCATION_PHRASES[location];
  return locationPhrase ? `${origin} · ${locationPhrase}` : origin;
}
