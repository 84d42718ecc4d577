import { toLinearRgb } from "../math/colour.ts";
import { lerp } from "../math/scalar.ts";
import { buildMorphology } from "../morphology/morphology.ts";
import { assertOptions } from "../plant/arguments.ts";
import type { Plant } from "../plant/plant.ts";
import { assertPlant } from "../plant/validate.ts";
import { assembleMesh } from "./assemble.ts";
import { buildFlowerHeads } from "./flower-heads.ts";
import { countTriangles } from "./instancing.ts";
import { buildLeaves } from "./leaves.ts";
import type { FoliagePalette, MeshContext } from "./mesh-context.ts";
import { DETAIL_LEVELS, type Detail, type PlantMesh } from "./plant-mesh.ts";
import { buildStemsWithinBudget } from "./stem-budget.ts";
import { TESSELLATION_BY_DETAIL } from "./tessellation.ts";
import { VertexArena } from "./vertex-arena.ts";

/**
 * Options for {@link buildMesh}.
 *
 * @example
 * ```ts
 * const options: MeshOptions = { detail: "medium", buds: true };
 * ```
 */
export interface MeshOptions {
  /**
   * The level of detail.
   * @defaultValue `"high"`
   */
  readonly detail?: Detail;
  /**
   * Whether to fill {@link PlantMesh.buds}, the morph target for growth.
   * @defaultValue `false`
   */
  readonly buds?: boolean;
}

/** Flowers get at least this fraction of the triangle limit, however many stems and leaves there are. */
const MIN_FLOWER_BUDGET_FRACTION = 0.25;

/** Shared by all calls, which is safe because `buildMesh` is synchronous and copies its result. */
const arena = new VertexArena();

function createFoliagePalette(plant: Plant): FoliagePalette {
  const leafColour = toLinearRgb(plant.form.leafcolour);
  const [red, green, blue] = leafColour;
  return {
    leafColour,
    youngGrowthColour: [lerp(red, 0.5, 0.22), lerp(green, 0.65, 0.28), blue],
    oldStemColour: [1.05 * red, 0.7 * green, 0.75 * blue],
  };
}

/**
 * Builds the triangle mesh of a plant. The same arguments always give the same mesh.
 *
 * @param plant - The plant, as returned by `parsePlant`, `breed` or `randomPlant`.
 * @param options - The level of detail, and whether to include bud positions.
 * @returns Newly allocated arrays, in string units, with Y up and the plant's base at the origin.
 * @throws {@link InputError} If `plant` is invalid, or `options` has an unknown key or a bad value.
 *
 * @example
 * ```ts
 * import { buildMesh, PRESETS, parsePlant } from "windflower";
 *
 * const mesh = buildMesh(parsePlant(PRESETS.tulip), { detail: "medium" });
 * console.log(`${mesh.indices.length / 3} triangles`);
 * ```
 */
export function buildMesh(plant: Plant, options: MeshOptions = {}): PlantMesh {
  assertPlant("plant", plant);
  assertOptions(options, { detail: DETAIL_LEVELS, buds: "boolean" });
  const { detail = "high", buds = false } = options;
  const morphology = buildMorphology(plant);
  arena.reset();
  const context: MeshContext = {
    plant,
    morphology,
    tessellation: TESSELLATION_BY_DETAIL[detail],
    palette: createFoliagePalette(plant),
    arena,
  };
  const { paths: stemPaths, grids: stems } = buildStemsWithinBudget(context);
  const leaves = buildLeaves(context, stemPaths);
  const { maxTriangleCount } = context.tessellation;
  const remainingCount = maxTriangleCount - countTriangles(stems) - countTriangles(leaves);
  const minFlowerCount = MIN_FLOWER_BUDGET_FRACTION * maxTriangleCount;
  const flowers = buildFlowerHeads(context, stemPaths, Math.max(remainingCount, minFlowerCount));
  return assembleMesh(
    {
      stem: stems.concat(flowers.stem),
      leaves: leaves.concat(flowers.leaves),
      petals: flowers.petals,
      centres: flowers.centres,
    },
    buds,
  );
}
