import type { Rgb } from "../math/colour.ts";
import { clamp, lerp, smoothstep } from "../math/scalar.ts";
import {
  type BladeShape,
  getBladeNarrowness,
  getBladeWidestPointFraction,
  getToothDepth,
  MAX_ROUND_LOBE_COUNT,
  sampleBladeWidth,
  sampleLobeProfile,
} from "../morphology/leaf-blade.ts";
import { type BladeCurve, sampleMidrib } from "../morphology/leaf-layout.ts";
import {
  allocateGridMesh,
  applySurface,
  BUD_POSITION_OFFSET,
  COLOUR_OFFSET,
  type GridMesh,
  getGridIndices,
  NORMAL_OFFSET,
  VERTEX_STRIDE,
  writeColour,
  writeSmoothNormals,
  writeUv,
  writeVector,
} from "./grid-mesh.ts";
import type { MeshContext } from "./mesh-context.ts";
import { LEAF_SURFACES } from "./surface.ts";
import type { GridSize } from "./tessellation.ts";

/** The size of a blade in the bud morph target. */
const LEAF_BLADE_BUD_SCALE = 0.3;
/** A grid with fewer steps along the margin has no teeth, which would be too coarse. */
const MIN_MARGIN_STEPS_FOR_LEAF_TEETH = 9;
const MAX_PARALLEL_VEINED_WIDTH_RATIO = 0.26;
/** The angle that a round blade covers. The remainder is the sinus at its petiole. */
const ROUND_BLADE_SPAN_RADIANS = 5.9;
/** The least triangle count of a round blade: a fan of three. */
export const MIN_ROUND_BLADE_TRIANGLE_COUNT = 3;

/** The linear colours of variegation: a stripe on a midrib, and a ring on a round blade. */
const LEAF_STRIPE_COLOUR: Rgb = [0.55, 0.66, 0.5];
const LEAF_VARIEGATION_RING_COLOUR: Rgb = [0.035, 0.028, 0.012];
const VARIEGATION_RING_RADIUS_FRACTION = 0.6;

/** Selects the grid of a blade with a midrib. Its first and last rows are collapsed if it is coarse. */
function selectBladeGrid(shape: BladeShape, triangleBudget: number): GridSize {
  const hasFineMargin = shape.lobeCount > 0 || shape.teeth > 0.05;
  const minBudgetForFiveColumns = hasFineMargin ? 150 : 80;
  let columnCount = triangleBudget >= 12 ? 3 : 2;
  if (triangleBudget >= minBudgetForFiveColumns && (shape.widthRatio > 0.1 || triangleBudget > 200))
    columnCount = 5;
  // Deep teeth are fewer than shallow ones.
  const toothedStepCount = 2 * Math.round(lerp(19, 8, shape.teeth));
  const smoothStepCount = hasFineMargin ? toothedStepCount : 16;
  const maxStepCount = shape.lobeCount > 0 ? 8 * shape.lobeCount : smoothStepCount;
  const affordableStepCount = Math.floor(triangleBudget / (2 * (columnCount - 1))) + 1;
  let stepCount = clamp(affordableStepCount, 2, maxStepCount);
  // Each sinus and each lobe's tip must be on a row.
  const period = 2 * shape.lobeCount;
  if (period > 0 && stepCount > period) stepCount -= stepCount % period;
  return { columnCount, rowCount: stepCount + 1 };
}

/** Copies the normals of row `srcRow` to the collapsed row `dstRow`, whose own are undefined. */
function copyRowNormals(
  { columnCount, vertexData }: GridMesh,
  dstRow: number,
  srcRow: number,
): void {
  for (let column = 0; column < columnCount; column++) {
    const src = (srcRow * columnCount + column) * VERTEX_STRIDE + NORMAL_OFFSET;
    const dst = (dstRow * columnCount + column) * VERTEX_STRIDE + NORMAL_OFFSET;
    writeVector(vertexData, dst, vertexData[src], vertexData[src + 1], vertexData[src + 2]);
  }
}

/** Writes a vertex of a blade. `youngWeight` blends its colour toward that of young growth. */
function writeBladeVertex(
  { palette }: MeshContext,
  vertexData: Float32Array,
  offset: number,
  x: number,
  y: number,
  z: number,
  youngWeight: number,
): void {
  writeVector(vertexData, offset, x, y, z);
  writeVector(
    vertexData,
    offset + BUD_POSITION_OFFSET,
    LEAF_BLADE_BUD_SCALE * x,
    LEAF_BLADE_BUD_SCALE * y,
    LEAF_BLADE_BUD_SCALE * z,
  );
  writeColour(vertexData, offset, palette.leafColour, palette.youngGrowthColour, youngWeight, 0.9);
}

/** Blends the colour of the vertex at `offset` toward `colour` by `weight`. */
function variegateVertex(
  vertexData: Float32Array,
  offset: number,
  colour: Rgb,
  weight: number,
): void {
  for (let channel = 0; channel < 3; channel++) {
    const index = offset + COLOUR_OFFSET + channel;
    vertexData[index] = lerp(vertexData[index], colour[channel], weight);
  }
}

/** Returns the position along the midrib of row `row` of `stepCount + 1`. */
function getRowPositionAlongMidrib(shape: BladeShape, row: number, stepCount: number): number {
  const fraction = row / stepCount;
  if (stepCount === 2 && row === 1) return clamp(getBladeWidestPointFraction(shape), 0.4, 0.6);
  // Rows are denser at the ends, where the outline turns most.
  return lerp(fraction, smoothstep(0, 1, fraction), shape.lobeCount > 0 ? 0.15 : 0.55);
}

function createMidribBlade(
  context: MeshContext,
  shape: BladeShape,
  curve: BladeCurve,
  phase: number,
  triangleBudget: number,
): GridMesh {
  const { columnCount, rowCount } = selectBladeGrid(shape, triangleBudget);
  const stepCount = rowCount - 1;
  const indices = getGridIndices(columnCount, rowCount, true, true);
  const gridMesh = allocateGridMesh(context.arena, columnCount, rowCount, indices);
  const { vertexData } = gridMesh;
  const { widthRatio, lobeCount, sinusDepth } = shape;
  const narrowness = getBladeNarrowness(shape);
  const hasLobes = lobeCount > 0 && stepCount >= 2 * lobeCount;
  const hasTeeth = stepCount >= Math.max(MIN_MARGIN_STEPS_FOR_LEAF_TEETH, 6 * lobeCount);
  const toothDepth = hasTeeth ? getToothDepth(shape) : 0;
  // A grid that is too coarse for the outline keeps the blade's area instead.
  const areaScale = (hasLobes ? 1 : 1 - 0.45 * sinusDepth) * (1 + 1.4 / stepCount ** 2);
  const maxHalfWidth = 0.5 * widthRatio * areaScale;
  const heartDepth = 0.85 * smoothstep(0.25, 0, shape.widest);
  const lobeSweep = hasLobes ? 0.8 * sinusDepth : 0;
  const fold =
    lerp(0.42, 0.6, narrowness) * (1 + 0.3 * Math.sin(3 * phase)) * (1 - 0.4 * curve.rollRadians);
  const stripeWeight = 0.7 * context.plant.form.variegation;
  const waveAmplitude = stepCount > 6 ? lerp(0.2, 0.14, narrowness) : 0;

  for (let row = 0, offset = 0; row < rowCount; row++) {
    const v = getRowPositionAlongMidrib(shape, row, stepCount);
    const { origin, xAxis, yAxis, zAxis } = sampleMidrib(curve, v);
    const halfWidth = row === 0 ? 0 : maxHalfWidth * sampleBladeWidth(shape, v);
    // The last lobe is the blade's tip, so it has no sinus beyond it.
    const lobePosition = Math.min((lobeCount * row) / stepCount, lobeCount - 0.5);
    const lobeScale = hasLobes ? sampleLobeProfile(shape, lobePosition) : 1;
    const isNotch = row % 2 === 1;
    const toothWeight = toothDepth * smoothstep(0.05, 0.3, v);
    const margin = lobeScale * (isNotch ? 1 - toothWeight : 1);
    // Teeth point toward the tip, and the lobes of a heart point behind the base.
    const toothShift = isNotch ? 0 : (Math.min(8 * toothWeight, 0.75) * (1 - v * v)) / stepCount;
    const marginSweep = -heartDepth * smoothstep(0.5, 0, v);
    const leftWave = waveAmplitude * Math.sin(13 * v + phase);
    const rightWave = waveAmplitude * Math.sin(11 * v + 2.3 * phase + 2);
    for (let column = 0; column < columnCount; column++, offset += VERTEX_STRIDE) {
      const signedColumn = (2 * column) / (columnCount - 1) - 1;
      const isMargin = Math.abs(signedColumn) === 1;
      const signedU = isMargin
        ? signedColumn * margin
        : signedColumn * lobeScale * (1 - 0.7 * toothWeight);
      const edgeWeight = Math.abs(signedU);
      const across = signedU * halfWidth;
      const wave = (signedU < 0 ? leftWave : rightWave) * edgeWeight;
      const foldSlope = columnCount > 2 ? fold * (1.25 - 0.7 * v - 0.5 * edgeWeight) : 0;
      const height = Math.abs(across) * (foldSlope + wave);
      const along = Math.abs(across) * (lobeSweep + marginSweep) + (isMargin ? toothShift : 0);
      writeBladeVertex(
        context,
        vertexData,
        offset,
        origin[0] + xAxis[0] * along + yAxis[0] * height + zAxis[0] * across,
        origin[1] + xAxis[1] * along + yAxis[1] * height + zAxis[1] * across,
        origin[2] + yAxis[2] * height + zAxis[2] * across,
        0.1 + 0.6 * narrowness * smoothstep(0.3, 0, v) + 0.12 * v * edgeWeight,
      );
      if (signedColumn === 0) variegateVertex(vertexData, offset, LEAF_STRIPE_COLOUR, stripeWeight);
      writeUv(
        vertexData,
        offset,
        columnCount === 2 && halfWidth === 0 ? 0.5 : (signedU + 1) / 2,
        v,
      );
    }
  }
  writeSmoothNormals(gridMesh);
  copyRowNormals(gridMesh, 0, 1);
  copyRowNormals(gridMesh, stepCount, stepCount - 1);
  const hasParallelVeins =
    context.plant.leaf === "simple" &&
    shape.teeth < 0.05 &&
    (widthRatio < MAX_PARALLEL_VEINED_WIDTH_RATIO || context.plant.form.fan > 0.5);
  return applySurface(gridMesh, hasParallelVeins ? LEAF_SURFACES.parallel : LEAF_SURFACES.pinnate);
}

/** Creates a polar grid about the end of the petiole: columns are angles, and rows are radii. */
function createRoundBlade(
  context: MeshContext,
  shape: BladeShape,
  curve: BladeCurve,
  phase: number,
  triangleBudget: number,
): GridMesh {
  const { lobeCount, sinusDepth, widthRatio } = shape;
  const ringCount = clamp(Math.floor(triangleBudget / (12 * lobeCount) + 0.5), 1, 3);
  const affordableStepCount = Math.floor(triangleBudget / (2 * ringCount - 1));
  const stepsPerLobe = 2 * Math.min(Math.floor(affordableStepCount / (2 * lobeCount)), 4);
  const stepCount =
    stepsPerLobe * lobeCount || Math.max(affordableStepCount, MIN_ROUND_BLADE_TRIANGLE_COUNT);
  const indices = getGridIndices(stepCount + 1, ringCount + 1, true, false);
  const gridMesh = allocateGridMesh(context.arena, stepCount + 1, ringCount + 1, indices);
  const { vertexData } = gridMesh;
  const toothDepth = stepsPerLobe >= 6 ? getToothDepth(shape) : 0;
  // A fan of few triangles needs a smaller span and a larger radius to keep the area of the circle.
  const span = Math.min(ROUND_BLADE_SPAN_RADIANS, 1.65 * stepCount);
  const radiusScale = 1 + 2.2 / stepCount ** 2;
  for (let column = 0; column <= stepCount; column++) {
    const angle = span * (column / stepCount - 0.5);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const lobePosition = (lobeCount * column) / stepCount;
    const lobeScale =
      stepsPerLobe > 0 ? sampleLobeProfile(shape, lobePosition) : 1 - 0.35 * sinusDepth;
    const isNotch = (column + stepsPerLobe / 2) % 2 === 1;
    const fullRadius = (0.58 + 0.1 * cos) * radiusScale;
    const pleat = -0.025 * Math.cos(2 * Math.PI * lobePosition) * Math.sign(stepsPerLobe);
    const wave = 0.09 * Math.sin(3 * angle + phase) + 0.04 * Math.sin(5 * angle + 2 * phase);
    for (let row = 0; row <= ringCount; row++) {
      const offset = (row * (stepCount + 1) + column) * VERTEX_STRIDE;
      const v = (row / ringCount) * lobeScale * (row === ringCount && isNotch ? 1 - toothDepth : 1);
      const radius = v * fullRadius;
      const height = radius * (0.38 - pleat + v * (wave - 0.22 - 0.16 * curve.bendRadians));
      const z = radius * sin * Math.min(widthRatio, 1.1);
      writeBladeVertex(context, vertexData, offset, radius * cos, height, z, 0.3 - 0.25 * v);
      const zoneWeight = smoothstep(
        0.35,
        0.05,
        Math.abs(row / ringCount - VARIEGATION_RING_RADIUS_FRACTION),
      );
      variegateVertex(
        vertexData,
        offset,
        LEAF_VARIEGATION_RING_COLOUR,
        zoneWeight * context.plant.form.variegation,
      );
      writeUv(vertexData, offset, 0.5 + (lobePosition - lobeCount / 2) / MAX_ROUND_LOBE_COUNT, v);
    }
  }
  writeSmoothNormals(gridMesh);
  return applySurface(gridMesh, LEAF_SURFACES.palmate);
}

/**
 * Creates a blade of length 1 along +X that faces +Y, with at most `triangleBudget` triangles if that
 * is 3 or more. `phase` (radians) varies its waves and its fold.
 */
export function createBladeMesh(
  context: MeshContext,
  shape: BladeShape,
  curve: BladeCurve,
  phase: number,
  triangleBudget: number,
): GridMesh {
  const createBlade = shape.isRound ? createRoundBlade : createMidribBlade;
  return createBlade(context, shape, curve, phase, triangleBudget);
}
