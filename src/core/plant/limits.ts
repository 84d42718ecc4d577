import type { Plant, Stalk } from "./plant.ts";

/**
 * The size limits that the parser, the validator and breeding enforce.
 *
 * @example
 * const isTooLarge = file.size > LIMITS.fileBytes;
 */
export const LIMITS = {
  /** Maximum length of one plant's text. */
  plantBytes: 64 * 1024,
  /** Maximum length of a file or a pasted text. */
  fileBytes: 32 * 1024 * 1024,
  /** Maximum levels of branches above the root segment. */
  depth: 16,
  /** Maximum segments on a plant. */
  segments: 511,
  /** Maximum rings on a flower. */
  rings: 8,
  /** Maximum petals on a plant, over all of its flowers. */
  petals: 20_000,
} as const;

const LIMIT_MESSAGES: Record<keyof typeof LIMITS, string> = {
  plantBytes: `The plant is too long: the limit is ${LIMITS.plantBytes / 2 ** 10} KiB a plant`,
  fileBytes: `The text is too long: the limit is ${LIMITS.fileBytes / 2 ** 20} MiB a file`,
  depth: `Branches are nested too deep: the depth limit is ${LIMITS.depth}`,
  segments: `Too many segments: the limit is ${LIMITS.segments} segments on a plant`,
  rings: `Too many rings: the limit is ${LIMITS.rings} rings on a flower`,
  petals: `Too many petals: the limit is ${LIMITS.petals.toLocaleString("en")} petals on a plant`,
};

/** Returns the error message for exceeding `limit`, with `actualValue` if it is known. */
export function formatLimitMessage(limit: keyof typeof LIMITS, actualValue?: number): string {
  const suffix = actualValue ? `, and this has ${actualValue.toLocaleString("en")}` : "";
  return `${LIMIT_MESSAGES[limit]}${suffix}.`;
}

export interface PartCounts {
  segments: number;
  flowers: number;
  petals: number;
  depth: number;
}

export function countPetalsPerFlower({ flower }: Pick<Plant, "flower">): number {
  return flower.rings.reduce((sum, ring) => sum + ring.count, 0);
}

export function countParts(plant: Pick<Plant, "stalk" | "flower">): PartCounts {
  const counts = { segments: 0, flowers: 0, petals: 0, depth: 0 };
  const visitSegment = (segment: Stalk, depth: number): void => {
    counts.segments++;
    if (depth > counts.depth) counts.depth = depth;
    if (segment.branches.length === 0) counts.flowers++;
    // One level past the limit is enough to reject the plant, and cannot overflow the stack.
    if (depth > LIMITS.depth) return;
    for (const branch of segment.branches) if (branch) visitSegment(branch, depth + 1);
  };
  visitSegment(plant.stalk, 0);
  counts.petals = counts.flowers * countPetalsPerFlower(plant);
  return counts;
}

/** Returns the message for the first size limit that `plant` exceeds, if there is one. */
export function findLimitViolation(plant: Pick<Plant, "stalk" | "flower">): string | undefined {
  const { depth, segments, petals } = countParts(plant);
  const ringCount = plant.flower.rings.length;
  if (depth > LIMITS.depth) return formatLimitMessage("depth", depth);
  if (segments > LIMITS.segments) return formatLimitMessage("segments", segments);
  if (ringCount > LIMITS.rings) return formatLimitMessage("rings", ringCount);
  if (petals > LIMITS.petals) return formatLimitMessage("petals", petals);
}
