import { createArray } from "../math/array.ts";
import type { Rgb } from "../math/colour.ts";
import { clamp, lerp, smoothstep } from "../math/scalar.ts";
import type { ClusterShape } from "../morphology/cluster-shape.ts";
import { FLORET_STAGES, type FloretStage } from "../morphology/floret-age.ts";
import { computeFlorets, type Floret, measureOccupiedRachisLength } from "../morphology/florets.ts";
import { computeSolitaryPose } from "../morphology/flower-poses.ts";
import type { Rachis } from "../morphology/rachis.ts";
import { countShownParts, isClustered } from "../plant/shown-parts.ts";
import {
  buildClusterHull,
  computeClusterHullColour,
  MAX_HULL_TRIANGLE_COUNT,
  MIN_HULL_TRIANGLE_COUNT,
} from "./cluster-hull.ts";
import {
  buildPedicelTube,
  buildRachisTube,
  countTubeTriangles,
  type TubeSize,
} from "./cluster-stalks.ts";
import { computeFloretShades } from "./floret-shades.ts";
import { buildFlowers } from "./flower.ts";
import { countTriangles, type InstancedGrid } from "./instancing.ts";
import type { MeshContext } from "./mesh-context.ts";
import { getMeanPetalColour } from "./petal-colours.ts";
import type { MeshPart } from "./plant-mesh.ts";
import { interpolateCrossSection, type StemPath, type StemPaths } from "./stem-path.ts";

export type GridsByPart = Record<MeshPart, InstancedGrid[]>;

/** The fewest triangles in which `buildFlowers` draws a flower. */
const MIN_FLOWER_TRIANGLE_COUNT = 4;
/** With fewer triangles than this for each floret, florets cannot hide the gaps between them. */
const MIN_FLORET_TRIANGLE_COUNT = 10;
/** If the budget allows fewer florets than this in each head, or under a quarter of them, only the hull is drawn. */
const MIN_RETAINED_FLORET_COUNT = 14;
/** The triangles that a flower gets at each stage, relative to an open one. */
const TRIANGLE_WEIGHT_BY_STAGE: Record<FloretStage, number> = {
  bud: 0.35,
  opening: 0.8,
  open: 1,
  faded: 0.8,
};
/** Each side bud adds this fraction of the smallest budget, for itself and its stalk. */
const SIDE_BUD_BUDGET_FRACTION = 0.2;
/** The numbers of petals on a plant that get the smallest and the largest triangle budget. */
const PETAL_COUNT_AT_MIN_TRIANGLE_BUDGET = 10;
const PETAL_COUNT_AT_MAX_TRIANGLE_BUDGET = 1200;
/** From fine to coarse. */
const FLORET_PEDICEL_SIZES: readonly TubeSize[] = [
  { sideCount: 5, segmentCount: 6 },
  { sideCount: 3, segmentCount: 4 },
  { sideCount: 3, segmentCount: 2 },
  { sideCount: 3, segmentCount: 1 },
];
/** The fraction of a cluster's triangles that its pedicels and its rachises may use. */
const RACHIS_BUDGET_FRACTION = 0.15;
const PEDICEL_BUDGET_FRACTION = 0.14;
/** The hull beneath florets: its size, and its brightness in their shadow. */
const CLUSTER_CORE_RADIUS_SCALE = 0.68;
const CLUSTER_CORE_BRIGHTNESS = 0.7;

/** A fully ruffled and crumpled petal needs the triangles of this many more smooth ones. */
const RUFFLED_PETAL_TRIANGLE_WEIGHT = 30;

/** Selects `count` evenly spaced items, or all of them if there are no more than that. */
function selectEvenly<T>(items: readonly T[], count: number): readonly T[] {
  if (items.length <= count) return items;
  return createArray(count, (index) => items[Math.floor(((index + 0.5) * items.length) / count)]);
}

/** Adds `flowers` to `grids` within `triangleBudget`. Each stage is shaped once, then instanced. */
function addFlowers(
  context: MeshContext,
  grids: GridsByPart,
  flowers: readonly Omit<Floret, "pedicel">[],
  triangleBudget: number,
): void {
  const retainedFlowers = selectEvenly(
    flowers,
    Math.floor(triangleBudget / MIN_FLOWER_TRIANGLE_COUNT),
  );
  let totalWeight = 0;
  for (const { stage } of retainedFlowers) totalWeight += TRIANGLE_WEIGHT_BY_STAGE[stage];
  const spareCount = triangleBudget - MIN_FLOWER_TRIANGLE_COUNT * retainedFlowers.length;
  for (const stage of FLORET_STAGES) {
    const poses = retainedFlowers
      .filter((flower) => flower.stage === stage)
      .map(({ pose }) => pose);
    if (poses.length === 0) continue;
    const extraCount = Math.floor((spareCount * TRIANGLE_WEIGHT_BY_STAGE[stage]) / totalWeight);
    const { leaves, petals, centres } = buildFlowers(context, poses, {
      stage,
      triangleBudget: MIN_FLOWER_TRIANGLE_COUNT + extraCount,
    });
    grids.leaves.push(...leaves);
    const parentShades = isClustered(context.plant)
      ? computeFloretShades(context.plant, poses)
      : undefined;
    for (const { gridMesh, instances, parentFrames } of petals) {
      grids.petals.push({ gridMesh, instances, parentFrames, parentShades });
    }
    grids.centres.push(...centres);
  }
}

function addSolitaryFlowers(
  context: MeshContext,
  grids: GridsByPart,
  stemPaths: StemPaths,
  triangleBudget: number,
): void {
  const { plant, morphology, tessellation, palette } = context;
  const { stemSideCount, stemRowCount } = tessellation;
  const { sideBuds } = morphology;
  const stalkSize = { sideCount: Math.max(3, stemSideCount - 2), segmentCount: stemRowCount + 1 };
  for (const { bone, lengthFraction, pedicel } of sideBuds) {
    // A wavy stem is displaced from its bone, so the stalk starts on the drawn path.
    const { position, radius } = interpolateCrossSection(
      stemPaths.get(bone) as StemPath,
      lengthFraction,
    );
    const curve = [position, pedicel[1], pedicel[2], pedicel[3]] as const;
    grids.stem.push(
      buildPedicelTube(context, curve, stalkSize, 0.6 * radius, palette.youngGrowthColour),
    );
  }
  const flowers = morphology.heads.map((head, index) => ({
    pose: computeSolitaryPose(plant, head, index),
    stage: "open" as const,
  }));
  addFlowers(
    context,
    grids,
    [...flowers, ...sideBuds],
    triangleBudget - countTriangles(grids.stem),
  );
}

function addRachises(
  context: MeshContext,
  grids: GridsByPart,
  shape: ClusterShape,
  floretsByHead: readonly (readonly Floret[])[],
  triangleBudget: number,
): void {
  const { morphology, tessellation } = context;
  const bendRadians = shape.rachisCurvature * shape.rachisLength;
  const size: TubeSize = {
    sideCount: tessellation.stemSideCount,
    segmentCount: Math.ceil(0.8 * tessellation.stemRowCount * (bendRadians + 0.1)),
  };
  const coarseSize: TubeSize = { sideCount: 3, segmentCount: Math.ceil(bendRadians + 0.1) };
  const fittingSize = [size, coarseSize].find(
    (candidate) => countTubeTriangles(candidate) * morphology.heads.length <= triangleBudget,
  );
  if (shape.rachisLength === 0 || !fittingSize) return;
  for (const [index, head] of morphology.heads.entries()) {
    const rachis = head.rachis as Rachis;
    const length = measureOccupiedRachisLength(rachis, floretsByHead[index]);
    grids.stem.push(buildRachisTube(context, rachis, length, fittingSize, head.pedicel.radius));
  }
}

function addFloretPedicels(
  context: MeshContext,
  grids: GridsByPart,
  shape: ClusterShape,
  florets: readonly Floret[],
  triangleBudget: number,
): void {
  const size = FLORET_PEDICEL_SIZES.find(
    (candidate) => countTubeTriangles(candidate) * florets.length <= triangleBudget,
  );
  if (!size) return;
  const stemRadius = context.morphology.heads[0].pedicel.radius;
  const radius = clamp(
    0.045 * shape.floretScale * shape.flower.radius,
    0.1 * stemRadius,
    0.55 * stemRadius,
  );
  // Pedicels take some of the petals' pigment, as those of bluebells and alliums do.
  const petalColour = getMeanPetalColour(context.plant);
  const pigmentWeight = lerp(0.25, 0.75, smoothstep(20, 150, shape.floretCount));
  const [red, green, blue] = context.palette.youngGrowthColour.map((value, channel) =>
    lerp(value, 0.6 * petalColour[channel], pigmentWeight),
  );
  for (const { pedicel } of florets) {
    grids.stem.push(buildPedicelTube(context, pedicel, size, radius, [red, green, blue]));
  }
}

/**
 * Adds every inflorescence at the finest level that `triangleBudget` allows: all florets on their
 * pedicels, fewer and larger florets over a hull, or the hull alone.
 */
function addClusters(
  context: MeshContext,
  grids: GridsByPart,
  shape: ClusterShape,
  triangleBudget: number,
): void {
  const { plant, morphology } = context;
  const rachises = morphology.heads.map(({ rachis }) => rachis as Rachis);
  const budgetPerHead = triangleBudget / rachises.length;
  const affordableCount = (0.8 * budgetPerHead) / MIN_FLORET_TRIANGLE_COUNT;
  const petalColour = computeClusterHullColour(plant);
  if (
    affordableCount <
    clamp(MIN_RETAINED_FLORET_COUNT, 0.25 * shape.floretCount, 0.7 * shape.floretCount)
  ) {
    for (const rachis of selectEvenly(
      rachises,
      Math.floor(triangleBudget / MIN_HULL_TRIANGLE_COUNT),
    )) {
      grids.petals.push(buildClusterHull(context, rachis, petalColour, budgetPerHead, 1));
    }
    return;
  }
  const retainedCount =
    affordableCount < 0.7 * shape.floretCount ? Math.floor(affordableCount) : shape.floretCount;
  const isThinned = retainedCount < shape.floretCount;
  if (isThinned) {
    const [red, green, blue] = petalColour.map((value) => CLUSTER_CORE_BRIGHTNESS * value);
    const coreColour: Rgb = [red, green, blue];
    const coreBudget = Math.min(0.2 * budgetPerHead, MAX_HULL_TRIANGLE_COUNT);
    for (const rachis of rachises) {
      grids.petals.push(
        buildClusterHull(context, rachis, coreColour, coreBudget, CLUSTER_CORE_RADIUS_SCALE),
      );
    }
  }
  // Fewer florets are packed afresh and enlarged, so that they still cover the surface evenly.
  const enlargement = Math.min((shape.floretCount / retainedCount) ** 0.4, 2);
  const drawnShape = {
    ...shape,
    floretCount: retainedCount,
    floretScale: shape.floretScale * enlargement,
  };
  const floretsByHead = rachises.map((rachis, index) =>
    computeFlorets(plant, { ...rachis, shape: drawnShape }, index),
  );
  const florets = floretsByHead.flat();
  if (!isThinned) {
    addRachises(context, grids, shape, floretsByHead, RACHIS_BUDGET_FRACTION * triangleBudget);
    addFloretPedicels(context, grids, shape, florets, PEDICEL_BUDGET_FRACTION * triangleBudget);
  }
  addFlowers(
    context,
    grids,
    florets,
    triangleBudget - countTriangles([...grids.stem, ...grids.petals]),
  );
}

/** Builds all flowers, with the stalks that lie within their heads, in at most `maxTriangleCount`. */
export function buildFlowerHeads(
  context: MeshContext,
  stemPaths: StemPaths,
  maxTriangleCount: number,
): GridsByPart {
  const { heads } = context.morphology;
  const [minCount, maxCount] = context.tessellation.flowerTriangleBudgets;
  const grids: GridsByPart = { stem: [], leaves: [], petals: [], centres: [] };
  const shape = heads[0].rachis?.shape;
  // Each of many petals is small on screen, so the budget grows only with their logarithm.
  const { ruffle, crumple, roll } = context.plant.form;
  const foldWeight =
    1 + RUFFLED_PETAL_TRIANGLE_WEIGHT * (ruffle * crumple * crumple + 0.2 * roll * roll);
  const petalRatio = Math.max(
    (foldWeight * countShownParts(context.plant).petalCount) / PETAL_COUNT_AT_MIN_TRIANGLE_BUDGET,
    1,
  );
  const weight = Math.min(
    Math.log(petalRatio) /
      Math.log(PETAL_COUNT_AT_MAX_TRIANGLE_BUDGET / PETAL_COUNT_AT_MIN_TRIANGLE_BUDGET),
    1,
  );
  const preferredCount =
    lerp(minCount, maxCount, weight ** 3) +
    SIDE_BUD_BUDGET_FRACTION * minCount * context.morphology.sideBuds.length;
  const triangleBudget = Math.floor(Math.min(preferredCount, maxTriangleCount));
  if (shape) addClusters(context, grids, shape, triangleBudget);
  else addSolitaryFlowers(context, grids, stemPaths, triangleBudget);
  return grids;
}
