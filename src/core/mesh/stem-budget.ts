import { addScaledVectors, dot, normalise } from "../math/vector.ts";
import { createFrameFromYAxis } from "../morphology/frame.ts";
import {
  countTriangles,
  createUntintedInstance,
  type InstancedGrid,
  PLANT_SPACE_FRAMES,
} from "./instancing.ts";
import { createLatheMesh, type ProfilePoint } from "./lathe.ts";
import type { MeshContext } from "./mesh-context.ts";
import { computeStemPaths, type StemPaths } from "./stem-path.ts";
import { buildStems } from "./stems.ts";
import type { Tessellation } from "./tessellation.ts";
import { buildThorns } from "./thorns.ts";

export interface StemGeometry {
  readonly paths: StemPaths;
  readonly grids: readonly InstancedGrid[];
}

/** Stems may use this fraction of the triangle limit. A single stem uses much less. */
const MAX_STEM_BUDGET_FRACTION = 0.3;
/** A straight piece of stem is a triangular prism, or else a pyramid with half as many triangles. */
const PRISM_TRIANGLE_COUNT = 6;
const PYRAMID_TRIANGLE_COUNT = 3;

/** Returns `tessellation` with about half as many stem triangles, or null if there is none coarser. */
function coarsenStems(tessellation: Tessellation): Tessellation | null {
  const { stemSideCount, stemRowCount, rowCountPerWave, smallOrganSideCount } = tessellation;
  if (stemSideCount === 3 && stemRowCount === 1 && rowCountPerWave === 0) return null;
  const isCoarse = stemRowCount <= 3;
  return {
    ...tessellation,
    stemSideCount: Math.max(3, stemSideCount - 2),
    stemRowCount: Math.ceil(stemRowCount / 2),
    rowCountPerWave: isCoarse ? 0 : Math.min(rowCountPerWave, 4),
    smallOrganSideCount: isCoarse ? 0 : Math.min(smallOrganSideCount, 3),
  };
}

/** Replaces each path, in order and while `triangleBudget` lasts, with one straight piece. */
function buildStraightStems(
  { arena, palette }: MeshContext,
  paths: StemPaths,
  triangleBudget: number,
): InstancedGrid {
  let totalLength = 0;
  let totalRadius = 0;
  const retainedPaths = [...paths.values()].slice(0, triangleBudget / PYRAMID_TRIANGLE_COUNT);
  const instances = retainedPaths.flatMap((path) => {
    const { position, radius } = path[0];
    const chord = addScaledVectors(path[path.length - 1].position, 1, position, -1);
    const length = Math.sqrt(dot(chord, chord));
    if (length === 0) return [];
    totalLength += length;
    totalRadius += radius;
    return createUntintedInstance(
      createFrameFromYAxis(normalise(chord), [0.6, 0.01, 0.8], position, length),
    );
  });
  const radius = totalRadius / totalLength;
  const isPrism = PRISM_TRIANGLE_COUNT * instances.length <= triangleBudget;
  const profile: ProfilePoint[] = [
    [isPrism ? radius : 1.6 * radius, 0, palette.leafColour],
    [isPrism ? 0.7 * radius : 0, 1, palette.youngGrowthColour],
  ];
  return {
    gridMesh: createLatheMesh(arena, profile, 3, 1),
    instances,
    parentFrames: PLANT_SPACE_FRAMES,
  };
}

/** Builds stems and thorns, more coarsely than `context` says if there are too many for the limit. */
export function buildStemsWithinBudget(context: MeshContext): StemGeometry {
  const { tessellation } = context;
  const triangleBudget = MAX_STEM_BUDGET_FRACTION * tessellation.maxTriangleCount;
  const paths = computeStemPaths(context);
  const grids = [...buildStems(context, paths), ...buildThorns(context, paths)];
  if (countTriangles(grids) <= triangleBudget) return { paths, grids };
  const coarserTessellation = coarsenStems(tessellation);
  return coarserTessellation
    ? buildStemsWithinBudget({ ...context, tessellation: coarserTessellation })
    : { paths, grids: [buildStraightStems(context, paths, triangleBudget)] };
}
