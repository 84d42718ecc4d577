import { createArray } from "../math/array.ts";
import { clamp, lerp, TAU } from "../math/scalar.ts";
import { createFrameFromYawPitch, ORIGIN } from "../morphology/frame.ts";
import type { PetalLayout } from "../morphology/petal-layout.ts";
import {
  blendSlopeCurves,
  type PetalSlopeCurve,
  sampleSlopeCurve,
} from "../morphology/slope-curve.ts";
import { getMainRing } from "../plant/plant.ts";
import { getFlatPetal } from "./flat-petal.ts";
import type { FlowerMeshContext } from "./flower-context.ts";
import { createUntintedInstance, IDENTITY_INSTANCES, type InstancedGrid } from "./instancing.ts";
import { createLatheMesh, fitLatheToBudget, type ProfilePoint } from "./lathe.ts";
import { createSepalColours, paintPetal } from "./petal-colours.ts";
import { selectPetalGridSize } from "./petal-grid.ts";
import { createPetalMesh } from "./petal-mesh.ts";
import { PETAL_SHAPES } from "./petal-shapes.ts";

const RECEPTACLE_BUD_SCALE = 0.6;
/** A triangular frustum. */
const MIN_RECEPTACLE_TRIANGLE_COUNT = 6;
const MAX_RECEPTACLE_SIDE_COUNT = 12;
const MIN_SEPAL_TRIANGLE_COUNT = 3;
const MAX_SEPAL_TRIANGLE_COUNT = 30;
const SMOOTH_SEPAL_MARGIN = { ruffle: 0, crumple: 0, roll: 0, notch: 0 } as const;
/** The slopes of sepals that clasp a floral tube. */
const CLASPING_SEPAL_SLOPES: PetalSlopeCurve = [55, 74, 84, 80, 72, 60];
/** The slopes of sepals that must not pierce the banner of a keeled flower. */
const KEELED_FLOWER_SEPAL_SLOPES: PetalSlopeCurve = [35, 15, 0, -5, -5, -5];

/** Builds the receptacle and the calyx tube, with at most `triangleBudget` triangles a flower. */
export function buildReceptacles(
  { corolla, receptacle, palette, arena, receptacleFrames }: FlowerMeshContext,
  triangleBudget: number,
): InstancedGrid[] {
  if (triangleBudget < MIN_RECEPTACLE_TRIANGLE_COUNT) return [];
  const { baseRadius, topRadius, height, calyxLength } = receptacle;
  const { leafColour, youngGrowthColour } = palette;
  const basePoint: ProfilePoint = [0.9 * baseRadius, -height - 0.5 * baseRadius, youngGrowthColour];
  const rimPoint: ProfilePoint = [
    (corolla.tubeLength > 0 ? 0.75 : 1.04) * topRadius,
    0,
    leafColour,
  ];
  const capPoint: ProfilePoint = [0, 0.01 * topRadius, leafColour];
  const flankPoints: ProfilePoint[] =
    calyxLength > topRadius
      ? [
          [0.95 * topRadius, -0.85 * height, leafColour],
          [1.08 * topRadius, -0.5 * height, youngGrowthColour],
        ]
      : [[0.25 * baseRadius + 0.7 * topRadius, -0.5 * height, youngGrowthColour]];
  const profiles = [
    [basePoint, ...flankPoints, rimPoint, capPoint],
    [basePoint, rimPoint],
  ];
  const lathe = fitLatheToBudget(profiles, triangleBudget, MAX_RECEPTACLE_SIDE_COUNT);
  if (!lathe) return [];
  const gridMesh = createLatheMesh(arena, lathe.profile, lathe.sideCount, RECEPTACLE_BUD_SCALE);
  return [{ gridMesh, instances: IDENTITY_INSTANCES, parentFrames: receptacleFrames }];
}

/** Builds a whorl of sepals below the petals, with at most `triangleBudget` triangles a flower. */
export function buildSepals(context: FlowerMeshContext, triangleBudget: number): InstancedGrid[] {
  const { plant, corolla, receptacle, closure, palette, arena, receptacleFrames } = context;
  const lengthRatio = plant.form.sepals;
  if (lengthRatio === 0) return [];
  const { topRadius, height, calyxLength } = receptacle;
  const petalLength = getMainRing(plant).size;
  const length = lengthRatio * (0.9 * petalLength + topRadius) * lerp(1, 0.85, closure);
  const sepalCount = clamp(Math.round((7 * topRadius) / length), 5, 14);
  const sepalBudget = Math.min(triangleBudget / sepalCount, MAX_SEPAL_TRIANGLE_COUNT);
  if (sepalBudget < MIN_SEPAL_TRIANGLE_COUNT) return [];
  const isClasping = corolla.tubeLength > 0.5 * length || plant.symmetry === "lipped";
  const guideSlopes = isClasping
    ? CLASPING_SEPAL_SLOPES
    : plant.symmetry === "keeled"
      ? blendSlopeCurves(KEELED_FLOWER_SEPAL_SLOPES, corolla.outerSlopes, closure ** 4)
      : corolla.outerSlopes;
  const guideLength = corolla.whorls.at(-1)?.ring.size ?? petalLength;
  // A sepal follows the outer petals. Once they open, it is increasingly reflexed toward its tip.
  const reflexDegrees = (isClasping ? 50 : 130) * lengthRatio * (1 - closure);
  const slopes = guideSlopes.map((_, index) => {
    const v = index / (guideSlopes.length - 1);
    const guideSlope = sampleSlopeCurve(guideSlopes, (v * length) / guideLength);
    return guideSlope - (isClasping ? 20 : 9) * (1 - 0.7 * closure) - reflexDegrees * v * v;
  });
  const layout: PetalLayout = {
    role: "radial",
    yaw: 0,
    slopes,
    length,
    baseRadius: (isClasping || closure > 0.5 ? 1.05 : 0.9) * topRadius,
    baseHeight: -0.15 * (height - calyxLength) - 0.025 * petalLength,
    // In bud, the sepals must clear the petals that they enclose.
    radialScale: 1 + 0.12 * closure,
    fusedFraction: 0,
    widthScale: 1,
    wrap: 1,
    cup: 0.2 * (1 - closure),
    imbrication: 1 - closure,
    constriction: 0,
  };
  const gridSize = selectPetalGridSize(sepalBudget, PETAL_SHAPES.triangle.gridAspect, false);
  const flatPetal = getFlatPetal("triangle", gridSize, false);
  const shapedMesh = createPetalMesh(arena, {
    flatPetal,
    layout,

    halfWidth: lerp(
      Math.min(0.3 * length, 0.06 * petalLength + 0.3 * topRadius),
      0.32 * length,
      closure ** 2,
    ),
    petalCount: sepalCount,
    margin: SMOOTH_SEPAL_MARGIN,
    seed: 0,
  });
  const gridMesh = paintPetal(shapedMesh, createSepalColours(palette), flatPetal.ribs);
  const instances = createArray(sepalCount, (index) =>
    createUntintedInstance(createFrameFromYawPitch((TAU * index) / sepalCount, 0, ORIGIN, 1)),
  );
  return [{ gridMesh, instances, parentFrames: receptacleFrames }];
}
