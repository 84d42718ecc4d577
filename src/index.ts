// The public API of the library. It loads in Node and in browsers, and uses no React, three or DOM.
// core/api validates the arguments of functions that the rest of the program calls unchecked.
export { breed, conceive, setAlleles } from "./core/api/breeding.ts";
export { chiSquare, jointOdds, odds, punnett } from "./core/api/odds.ts";
export { describePlant, printPlant, printPlants } from "./core/api/plants.ts";
export { createRng, randomPlant } from "./core/api/random.ts";
export { type GlbOptions, toGlb } from "./core/formats/glb.ts";
export { plantLink, readPlantLink } from "./core/formats/link.ts";
export { decodeText, readPlants } from "./core/formats/plant-input.ts";
export type { Birth } from "./core/genetics/breed.ts";
export type { PlantDescription } from "./core/genetics/describe-plant.ts";
export type { Mutation } from "./core/genetics/inherit-genes.ts";
export type { Chances, Odds, Punnett } from "./core/genetics/odds.ts";
export {
  DEFAULT_RULES,
  type PartialRules,
  type Rules,
  resolveRules,
  type Ties,
} from "./core/genetics/rules.ts";
export type { Fit } from "./core/genetics/statistics.ts";
export type { Family, Rgb } from "./core/math/colour.ts";
export type { Rng } from "./core/math/rng.ts";
export { buildMesh, type MeshOptions } from "./core/mesh/build-mesh.ts";
export type { Detail, PlantMesh } from "./core/mesh/plant-mesh.ts";
export { PlantStringError } from "./core/notation/errors.ts";
export { parsePlant } from "./core/notation/read.ts";
export { InputError } from "./core/plant/errors.ts";
export { GENES, type Gene } from "./core/plant/genes.ts";
export { LIMITS } from "./core/plant/limits.ts";
export type {
  Flower,
  Head,
  NamedPlant,
  Plant,
  Ring,
  Shape,
  Stalk,
  Stem,
} from "./core/plant/plant.ts";
export { PRESETS } from "./core/plant/presets.ts";
export type { Lock } from "./core/plant/traits.ts";
export { plantProblem } from "./core/plant/validate.ts";
