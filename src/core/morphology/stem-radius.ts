import { clamp } from "../math/scalar.ts";
import type { Plant } from "../plant/plant.ts";
import { estimateFlowerRadius } from "./flower-dimensions.ts";
import type { Bone } from "./skeleton.ts";

/** Returns the stem's radius at the ground. */
export function computeStemBaseRadius(plant: Plant): number {
  return 0.58 * plant.stalk.width;
}

/** Returns the stem's radius at the end of `bone`, sized for its widest branch or its flower. */
export function computeStemEndRadius(plant: Plant, { stalk }: Bone): number {
  const radius = stalk.width / 2;
  let maxBranchRadius = 0;
  for (const branch of stalk.branches) {
    if (branch) maxBranchRadius = Math.max(maxBranchRadius, branch.width / 2);
  }
  if (maxBranchRadius > 0) return Math.max(0.62 * radius, 1.05 * maxBranchRadius);
  return clamp(0.12 * estimateFlowerRadius(plant), 0.45 * radius, 0.68 * radius);
}
