import { clamp } from "../math/scalar.ts";
import { countParts, countPetalsPerFlower, LIMITS } from "./limits.ts";
import type { Plant } from "./plant.ts";

/** A clump shows only as many stems as keep its total of segments within this. */
export const MAX_CLUMP_SEGMENT_COUNT = 32;
/** Inflorescences show only as many florets as keep the plant's total of flowers within this. */
export const MAX_FLOWER_COUNT = 2000;
/** A solitary plant has one side bud for each such step of `form.buds`. */
const BUDS_NOTE_STEP = 0.3;

/** The numbers of parts after `form.stems` and `form.florets` are applied, within the limits. */
export interface ShownPartCounts {
  readonly stemCount: number;
  /** A head is what a terminal segment bears: one flower, or one inflorescence. */
  readonly headCount: number;
  /** The number of flowers in each head, including those in bud. */
  readonly floretCount: number;
  readonly flowerCount: number;
  readonly petalCount: number;
}

export function isClustered(plant: Plant): boolean {
  return plant.inflorescence !== "solitary";
}

/** Counts the parts that are drawn. `countParts` counts those that are written in the string. */
export function countShownParts(plant: Plant): ShownPartCounts {
  const { segments, flowers: headsPerStem } = countParts(plant);
  const petalsPerFlower = countPetalsPerFlower(plant);
  const maxFlowerCount = Math.min(MAX_FLOWER_COUNT, LIMITS.petals / petalsPerFlower);
  const maxStemCount = Math.min(MAX_CLUMP_SEGMENT_COUNT / segments, maxFlowerCount / headsPerStem);
  const stemCount = clamp(Math.floor(maxStemCount), 1, plant.form.stems);
  const headCount = stemCount * headsPerStem;
  const floretCount = isClustered(plant)
    ? clamp(Math.floor(maxFlowerCount / headCount), 1, plant.form.florets)
    : 1;
  const flowerCount = headCount * floretCount;
  return {
    stemCount,
    headCount,
    floretCount,
    flowerCount,
    petalCount: flowerCount * petalsPerFlower,
  };
}

/** Returns the number of side buds that `form.buds` gives a solitary plant. */
export function countSideBuds({ form }: Plant): number {
  return Math.floor(form.buds / BUDS_NOTE_STEP + 1e-9);
}
