import { type Rgb, toLinearRgb } from "../math/colour.ts";
import { clamp, lerp } from "../math/scalar.ts";
import { addScaledVectors, cross } from "../math/vector.ts";
import { sampleClusterSurface } from "../morphology/cluster-shape.ts";
import { getFloretAge, hasFloretAgeGradient } from "../morphology/floret-age.ts";
import {
  computeFacingAzimuth,
  getFloretCentrePose,
  getRadialDirection,
  type Rachis,
} from "../morphology/rachis.ts";
import type { Plant } from "../plant/plant.ts";
import {
  allocateGridMesh,
  BUD_POSITION_OFFSET,
  getGridIndices,
  NORMAL_OFFSET,
  VERTEX_STRIDE,
  writeColour,
  writeUv,
} from "./grid-mesh.ts";
import { IDENTITY_INSTANCES, type InstancedGrid, PLANT_SPACE_FRAMES } from "./instancing.ts";
import { getUnitCircle } from "./lathe.ts";
import type { MeshContext } from "./mesh-context.ts";
import { getMeanPetalColour } from "./petal-colours.ts";

/** Two triangular pyramids. */
export const MIN_HULL_TRIANGLE_COUNT = 6;
export const MAX_HULL_TRIANGLE_COUNT = 70;
/** Alternate vertices are darkened to this, for the shadows between florets. */
const FLORET_GAP_BRIGHTNESS = 0.75;
const CLUSTER_HULL_BUD_SCALE = 0.5;
/** The weight of the foliage colour where florets are in bud. */
const BUD_TINT_WEIGHT = 0.3;

/** The fractions of a floret's area that its tinted tips and its lip take up. */
const FLORET_TIP_AREA_FRACTION = 0.25;
const FLORET_LIP_AREA_FRACTION = 0.2;

/** Returns the linear colour of a cluster from a distance. */
export function computeClusterHullColour(plant: Plant): Rgb {
  const { tip, tipcolour, liptint, lipcolour } = plant.form;
  const tipColour = toLinearRgb(tipcolour);
  const lipColour = toLinearRgb(lipcolour);
  const lipWeight = plant.symmetry === "radial" ? 0 : FLORET_LIP_AREA_FRACTION * liptint * liptint;
  const [red, green, blue] = getMeanPetalColour(plant).map((value, channel) =>
    lerp(
      lerp(value, lipColour[channel], lipWeight),
      tipColour[channel],
      FLORET_TIP_AREA_FRACTION * tip * tip,
    ),
  );
  return [red, green, blue];
}

/**
 * Builds one closed surface with the outline of the inflorescence on `rachis`, in at most
 * `triangleBudget` triangles. `radiusScale` is 1 to replace the florets, or less to lie beneath them.
 */
export function buildClusterHull(
  { plant, palette, arena }: MeshContext,
  rachis: Rachis,
  colour: Rgb,
  triangleBudget: number,
  radiusScale: number,
): InstancedGrid {
  const { shape, scale } = rachis;
  const { profile, oneSidedness, isElongated } = shape;
  const quadCount = clamp(triangleBudget, MIN_HULL_TRIANGLE_COUNT, MAX_HULL_TRIANGLE_COUNT) / 2;
  const sideCount = Math.max(3, Math.floor(Math.sqrt(quadCount * (isElongated ? 1 : 1.6))));
  const ringCount = Math.floor(quadCount / sideCount);
  const rowCount = ringCount + 2;
  const indices = getGridIndices(sideCount + 1, rowCount, true, true);
  const gridMesh = allocateGridMesh(arena, sideCount + 1, rowCount, indices);
  const { vertexData } = gridMesh;
  const unitCircle = getUnitCircle(sideCount);
  // A polygon has the mean width of the circle whose perimeter it has.
  const polygonScale = Math.PI / (sideCount * Math.sin(Math.PI / sideCount));
  const widthScale =
    radiusScale * polygonScale * lerp(0.5, 1, shape.coverage) * (1 - 0.2 * oneSidedness);
  // Petals reach beyond the surface that the florets are packed on.
  const overhang = 0.4 * shape.floretScale * shape.flower.radius;
  const middleHeight = (profile[0].height + profile[profile.length - 1].height) / 2;
  const facingAzimuth = computeFacingAzimuth(rachis);
  for (let row = 0, offset = 0; row < rowCount; row++) {
    const isPole = row === 0 || row === rowCount - 1;
    const ringFraction = ringCount === 1 ? 0.4 : lerp(0.08, 0.9, (row - 1) / (ringCount - 1));
    const areaFraction = isPole ? Math.sign(row) : ringFraction;
    const point = sampleClusterSurface(shape, areaFraction);
    // The lower pole reaches down to the stem, because no pedicels join the two.
    const surfaceHeight = lerp(middleHeight, point.height, Math.sqrt(radiusScale));
    const height = row === 0 ? Math.min(surfaceHeight, 0) : surfaceHeight;
    const pose = getFloretCentrePose(rachis, height);
    const front = getRadialDirection(rachis, pose, facingAzimuth);
    const side = cross(pose.tangent, front);
    const centre = addScaledVectors(
      pose.position,
      1,
      front,
      0.4 * oneSidedness * point.radius * scale,
    );
    const radius = isPole ? 0 : (point.radius + overhang) * widthScale * scale;
    const tilt = isElongated ? 1.3 : point.tiltRadians;
    const normalTilt = isPole ? Math.PI * (1 - areaFraction) : tilt;
    const sinTilt = Math.sin(normalTilt);
    const cosTilt = Math.cos(normalTilt);
    const isInBud =
      hasFloretAgeGradient(plant) && getFloretAge(plant, areaFraction).stage === "bud";
    for (let column = 0; column <= sideCount; column++, offset += VERTEX_STRIDE) {
      for (let axis = 0; axis < 3; axis++) {
        const radial =
          front[axis] * unitCircle[2 * column] + side[axis] * unitCircle[2 * column + 1];
        vertexData[offset + axis] = centre[axis] + radial * radius;
        vertexData[offset + NORMAL_OFFSET + axis] = radial * sinTilt + pose.tangent[axis] * cosTilt;
        vertexData[offset + BUD_POSITION_OFFSET + axis] =
          pose.position[axis] + radial * CLUSTER_HULL_BUD_SCALE * radius;
      }
      writeColour(
        vertexData,
        offset,
        colour,
        palette.youngGrowthColour,
        isInBud ? BUD_TINT_WEIGHT : 0,
        (row + (column % sideCount)) % 2 === 0 ? 1 : FLORET_GAP_BRIGHTNESS,
      );
      writeUv(vertexData, offset, column / sideCount, row / (rowCount - 1));
    }
  }
  return { gridMesh, instances: IDENTITY_INSTANCES, parentFrames: PLANT_SPACE_FRAMES };
}
