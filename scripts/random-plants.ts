import { randomPlant } from "../src/core/genetics/random-plant.ts";
import { createRng } from "../src/core/math/rng.ts";
import type { Plant } from "../src/core/plant/plant.ts";

export function createRandomPlants(seed: number, count: number): Plant[] {
  const rng = createRng(seed);
  return Array.from({ length: count }, () => randomPlant(rng));
}
