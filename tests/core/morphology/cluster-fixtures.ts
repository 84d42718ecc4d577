import {
  breed,
  createRng,
  type Plant,
  PRESETS,
  parsePlant,
  randomPlant,
} from "../../../src/index.ts";

export const CLUSTER_ALLELES = ["spike", "raceme", "umbel", "corymb", "panicle"] as const;
export const PRESET_PLANTS: readonly Plant[] = Object.values(PRESETS).map((text) =>
  parsePlant(text),
);

const POPULATION_SIZE = 10;

/** Breeds `count` children, each of two presets that are drawn at random. */
export function createPresetCrosses(count: number): Plant[] {
  const rng = createRng(13);
  return Array.from({ length: count }, () =>
    breed(rng.pick(PRESET_PLANTS), rng.pick(PRESET_PLANTS), rng),
  );
}

/** Returns generation 20 of `lineCount` populations of wild plants that mate at random. */
export function createWildLines(lineCount: number): Plant[] {
  const rng = createRng(20);
  return Array.from({ length: lineCount }).flatMap(() => {
    let population = Array.from({ length: POPULATION_SIZE }, () => randomPlant(rng));
    for (let generation = 0; generation < 20; generation++) {
      const parents = population;
      population = parents.map(() => breed(rng.pick(parents), rng.pick(parents), rng));
    }
    return population;
  });
}
