import { createArray } from "../math/array.ts";
import type { Rgb } from "../math/colour.ts";
import { clamp, lerp, TAU } from "../math/scalar.ts";

import type { Whorl } from "../morphology/corolla.ts";
import type { Frame } from "../morphology/frame.ts";
import { hashToSignedUnit, JITTER_CHANNELS } from "../morphology/jitter.ts";
import {
  computeJitteredPetalFrame,
  computePetalFrameFromLayout,
  computePomponPetalFrame,
  scaleTowardLip,
} from "../morphology/petal-frames.ts";
import {
  computePetalDisorder,
  createRadialLayout,
  DORSAL_YAW,
  layOutSpiralPetals,
  type PetalLayout,
} from "../morphology/petal-layout.ts";
import { layOutZygomorphicPetals } from "../morphology/zygomorphy.ts";
import type { Plant } from "../plant/plant.ts";
import { getFlatPetal } from "./flat-petal.ts";
import type { FlowerMeshContext } from "./flower-context.ts";
import type { GridMesh } from "./grid-mesh.ts";
import type { GridMeshInstance, InstancedGrid } from "./instancing.ts";
import { createPetalColours, paintPetal } from "./petal-colours.ts";
import { selectPetalGridSize } from "./petal-grid.ts";
import { computeOverlapRatio, createPetalMesh, type PetalParameters } from "./petal-mesh.ts";
import { PETAL_SHAPES } from "./petal-shapes.ts";

/** Separates the jitter indices of different whorls. */
const JITTER_INDEX_OFFSET_PER_WHORL = 211;
/** Petals are merged until each has this many triangles, unless too few would remain. */
const MIN_PETAL_TRIANGLE_COUNT = 3;
const MIN_MERGED_PETAL_COUNT = 18;
/** Each petal gets this many triangles, if possible, before the rest are shared by area. */
const RESERVED_TRIANGLES_PER_PETAL = 12;

/** A whorl has several differently shaped petals only if each has this many triangles. */
const MIN_TRIANGLES_FOR_PETAL_VARIANTS = 48;
const MAX_PETAL_VARIANT_COUNT = 5;
/** A coarser petal covers too few pixels for jitter to show. */
const MIN_JITTERED_PETAL_TRIANGLE_COUNT = 6;
/** From this value of `roll`, the whorls of a radial flower form one spiral. */
const MIN_PETAL_ROLL_FOR_SPIRAL_LAYOUT = 0.25;
/** A whorl with more petals is meshed as radial, because each petal would need its own grid. */
const MAX_INDIVIDUAL_PETAL_COUNT = 40;

/** One whorl, as it is drawn within the triangle budget. */
interface WhorlPlan {
  readonly whorl: Whorl;
  readonly whorlIndex: number;
  readonly petalCount: number;
  /** The number of petals in the whorls inside this one. */
  readonly firstIndex: number;
  /** The maximum triangle count of each petal. */
  readonly triangleBudget: number;
}

/** Selects a darker, paler or hue-shifted variant of `colour` by hashing `jitterIndex`. */
function selectPetalTint(colour: Rgb, jitterIndex: number): Rgb {
  const { 0: red, 1: green, 2: blue } = colour;
  const selector = hashToSignedUnit(jitterIndex, JITTER_CHANNELS.petalTint);
  if (selector < -0.3) return [0.15 * red, 0.15 * green, 0.15 * blue];
  if (selector < 0.4) return [lerp(red, 1, 0.25), lerp(green, 1, 0.25), lerp(blue, 1, 0.25)];
  return [lerp(red, blue, 0.2), lerp(green, red, 0.2), lerp(blue, green, 0.2)];
}

/** Returns half of a petal's width, when the whorl's ring is drawn with `petalCount` petals. */
function computePetalHalfWidth(plant: Plant, whorl: Whorl, petalCount: number): number {
  const { ring, baseRadius, sphericalZone } = whorl;
  const { halfWidthRatio } = PETAL_SHAPES[ring.shape];
  // A ring of few narrow petals is widened, so that every bred flower has a well-filled corolla.
  const fillScale = clamp((1.3 / (ring.count * halfWidthRatio)) ** 0.7, 1, 2.1);
  const unmergedHalfWidth = ring.size * halfWidthRatio * fillScale * plant.form.petalwidth;
  const halfWidth = unmergedHalfWidth * (ring.count / petalCount) ** (sphericalZone ? 0.5 : 0.85);
  // The upper bounds limit the overlap to about three layers of petals.
  if (!sphericalZone) return Math.min(halfWidth, (9 * (baseRadius + 0.5 * ring.size)) / petalCount);
  const areaFractionPerPetal = (sphericalZone[1] - sphericalZone[0]) / petalCount;
  const maxHalfWidth = 1.9 * ring.size * Math.sqrt(areaFractionPerPetal);
  return clamp(halfWidth, 0.45 * maxHalfWidth, maxHalfWidth);
}

/** Returns one layout for each petal if they differ, or undefined if all have `baseLayout`. */
function layOutIndividualPetals(
  { plant, corolla: { whorls }, closure }: FlowerMeshContext,
  { whorl, whorlIndex, petalCount, firstIndex, triangleBudget }: WhorlPlan,
  baseLayout: PetalLayout,
): PetalLayout[] | undefined {
  if (whorl.sphericalZone) return undefined;
  if (plant.symmetry !== "radial" && petalCount <= MAX_INDIVIDUAL_PETAL_COUNT) {
    const position = { whorlIndex, whorlCount: whorls.length };
    return layOutZygomorphicPetals(plant, baseLayout, position, petalCount, 1 - closure);
  }
  const isSpiral =
    plant.form.roll >= MIN_PETAL_ROLL_FOR_SPIRAL_LAYOUT &&
    whorls.length > 2 &&
    whorl.fusedFraction === 0 &&
    triangleBudget >= MIN_TRIANGLES_FOR_PETAL_VARIANTS;
  if (!isSpiral) return undefined;
  const neighbours = [
    whorls[whorlIndex - 1] ?? whorl,
    whorl,
    whorls[whorlIndex + 1] ?? whorl,
  ] as const;
  return layOutSpiralPetals(baseLayout, neighbours, firstIndex, petalCount);
}

/** Shares triangles among free petals by area. Fused petals need equal grids to meet at seams. */
function allocateTrianglesToPetals(layouts: readonly PetalLayout[], meanBudget: number): number[] {
  const areas = layouts.map(({ length, widthScale, seams }) =>
    seams ? 1 : length * length * widthScale,
  );
  const meanArea = areas.reduce((sum, area) => sum + area, 0) / areas.length;
  const minBudget = Math.min(meanBudget, RESERVED_TRIANGLES_PER_PETAL);
  return areas.map((area) => minBudget + ((meanBudget - minBudget) * area) / meanArea);
}

/** Jitter decreases with overlap, so that neat petals do not intersect. Crumpled ones may. */
function computeJitterAmount(
  { plant, closure }: FlowerMeshContext,
  parameters: PetalParameters,
): number {
  const { petalCount } = parameters;
  const neatJitter = clamp(
    1.7 - 0.7 * computeOverlapRatio(parameters),
    petalCount > 12 ? 0.7 : 0.2,
    1,
  );
  return (neatJitter + 2.4 * computePetalDisorder(plant.form, petalCount)) * (1 - closure);
}

function buildWhorl(context: FlowerMeshContext, plan: WhorlPlan): InstancedGrid[] {
  const { plant, arena, corolla, corollaFrames } = context;
  const { whorl, whorlIndex, petalCount, triangleBudget } = plan;
  const { ring, sphericalZone } = whorl;
  const { form } = plant;
  const colours = createPetalColours(context, ring);
  const { baseColour, isStriped } = colours;
  const { gridAspect, isPointed } = PETAL_SHAPES[ring.shape];
  // Ruffles run across the tip of a blunt petal, and along the sides of a pointed one.
  const aspect =
    gridAspect * (isPointed ? 1 - 0.4 * form.ruffle : 1 + 0.9 * form.ruffle + 0.5 * form.notch);

  const halfWidth = computePetalHalfWidth(plant, whorl, petalCount);
  const baseLayout = createRadialLayout(plant, whorl, whorlIndex === corolla.whorls.length - 1);
  // Inner petals are held by those around them, so they have less room to roll back.
  const rollScale = lerp(0.1, 1, (whorlIndex + 1) / corolla.whorls.length);
  const crumple = form.crumple * lerp(1, rollScale, form.roll);
  const toParameters = (layout: PetalLayout, index: number, budget: number): PetalParameters => ({
    flatPetal: getFlatPetal(ring.shape, selectPetalGridSize(budget, aspect, isStriped), isStriped),
    layout,
    halfWidth: (halfWidth * layout.widthScale * layout.length) / ring.size,
    petalCount: sphericalZone ? 3 : petalCount,
    margin: {
      ruffle: form.ruffle * (layout.ruffleScale ?? 1),
      crumple,
      notch: form.notch,
      roll: form.roll * rollScale,
    },
    seed: plan.firstIndex + index,
  });
  const createGridMesh = (layout: PetalLayout, index: number, budget: number): GridMesh => {
    const parameters = toParameters(layout, index, budget);
    const roleColours =
      layout.role === "radial" ? colours : createPetalColours(context, ring, layout.role);
    return paintPetal(createPetalMesh(arena, parameters), roleColours, parameters.flatPetal.ribs);
  };
  const toJitterIndex = (index: number): number =>
    index + JITTER_INDEX_OFFSET_PER_WHORL * whorlIndex;
  const createInstance = (frame: Frame, index: number): GridMeshInstance => ({
    frame,
    tint: selectPetalTint(baseColour, toJitterIndex(index)),
    tintWeight:
      ring.colourVariation *
      Math.abs(hashToSignedUnit(toJitterIndex(index), JITTER_CHANNELS.petalTintWeight)),
  });

  const layouts = layOutIndividualPetals(context, plan, baseLayout);
  if (layouts) {
    const budgets = allocateTrianglesToPetals(layouts, triangleBudget);
    return layouts.map((layout, index) => ({
      gridMesh: createGridMesh(layout, index, budgets[index]),
      instances: [createInstance(computePetalFrameFromLayout(layout), index)],
      parentFrames: corollaFrames,
    }));
  }

  const isVaried = triangleBudget >= MIN_TRIANGLES_FOR_PETAL_VARIANTS && !sphericalZone;
  const variantCount = isVaried
    ? Math.min(
        petalCount,
        Math.ceil(MAX_PETAL_VARIANT_COUNT * Math.max(form.crumple, 0.7 * form.ruffle, 0.2)),
      )
    : 1;
  const isJittered =
    triangleBudget >= MIN_JITTERED_PETAL_TRIANGLE_COUNT &&
    whorl.fusedFraction === 0 &&
    !sphericalZone;
  const jitterAmount = isJittered
    ? computeJitterAmount(context, toParameters(baseLayout, 0, triangleBudget))
    : 0;
  // The outer whorl has a petal on the ventral side, and successive whorls alternate.
  const phase = -DORSAL_YAW + ((corolla.whorls.length - 1 - whorlIndex) * Math.PI) / petalCount;
  const instancesByVariant = createArray(variantCount, (): GridMeshInstance[] => []);
  for (let index = 0; index < petalCount; index++) {
    const frame = sphericalZone
      ? computePomponPetalFrame(whorl, sphericalZone, index, petalCount, plan.firstIndex)
      : computeJitteredPetalFrame(
          phase + (TAU * index) / petalCount,
          petalCount,
          toJitterIndex(index),
          jitterAmount,
        );
    instancesByVariant[index % variantCount].push(
      createInstance(scaleTowardLip(plant, frame), index),
    );
  }
  return instancesByVariant.map((instances, variant) => ({
    gridMesh: createGridMesh(baseLayout, variant, triangleBudget),
    instances,
    parentFrames: corollaFrames,
  }));
}

/** Shares `maxPetalCount` among `whorls`, from the outside in. A whorl can get none. */
function allocatePetalsToWhorls(whorls: readonly Whorl[], maxPetalCount: number): number[] {
  const totalPetalCount = whorls.reduce((sum, { ring }) => sum + ring.count, 0);
  const retainedFraction = Math.min(1, maxPetalCount / totalPetalCount);
  const petalCounts = whorls.map(() => 0);
  let remainingCount = maxPetalCount;
  for (let index = whorls.length - 1; index >= 0; index--) {
    const { count } = whorls[index].ring;
    const minCount = Math.min(count, index === whorls.length - 1 ? 4 : 2);
    petalCounts[index] = Math.min(
      remainingCount,
      Math.max(minCount, Math.round(count * retainedFraction)),
    );
    remainingCount -= petalCounts[index];
  }
  return petalCounts;
}

/** Builds the petals of each whorl, with at most `triangleBudget` triangles in each flower. */
export function buildPetals(context: FlowerMeshContext, triangleBudget: number): InstancedGrid[] {
  const { whorls } = context.corolla;
  const maxPetalCount = Math.floor(
    Math.max(
      triangleBudget / MIN_PETAL_TRIANGLE_COUNT,
      Math.min(triangleBudget, MIN_MERGED_PETAL_COUNT),
    ),
  );
  const petalCounts = allocatePetalsToWhorls(whorls, maxPetalCount);
  const petalBudget = triangleBudget / petalCounts.reduce((sum, count) => sum + count, 0);
  let firstIndex = 0;
  const grids: InstancedGrid[] = [];
  whorls.forEach((whorl, whorlIndex) => {
    const petalCount = petalCounts[whorlIndex];
    if (petalCount === 0) return;
    const plan = { whorl, whorlIndex, petalCount, firstIndex, triangleBudget: petalBudget };
    firstIndex += petalCount;
    for (const grid of buildWhorl(context, plan)) grids.push(grid);
  });
  return grids;
}
