import type { Rgb } from "../math/colour.ts";
import type { Morphology } from "../morphology/morphology.ts";
import type { Plant } from "../plant/plant.ts";
import type { Tessellation } from "./tessellation.ts";
import type { VertexArena } from "./vertex-arena.ts";

/** The linear colours of stems, leaves and sepals, derived from `form.leafcolour`. */
export interface FoliagePalette {
  readonly leafColour: Rgb;
  readonly youngGrowthColour: Rgb;
  readonly oldStemColour: Rgb;
}

/** The inputs and temporary memory of one `buildMesh` call. */
export interface MeshContext {
  readonly plant: Plant;
  readonly morphology: Morphology;
  readonly tessellation: Tessellation;
  readonly palette: FoliagePalette;
  readonly arena: VertexArena;
}
