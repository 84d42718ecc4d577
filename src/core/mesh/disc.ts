import { createArray } from "../math/array.ts";
import type { Rgb } from "../math/colour.ts";
import { clamp, GOLDEN_ANGLE, lerp, smoothstep } from "../math/scalar.ts";
import { hashToSignedUnit, JITTER_CHANNELS } from "../morphology/jitter.ts";
import {
  allocateGridMesh,
  BUD_POSITION_OFFSET,
  type GridMesh,
  NORMAL_OFFSET,
  VERTEX_STRIDE,
  writeColour,
  writeUv,
  writeVector,
} from "./grid-mesh.ts";
import { createLatheMesh, fitLatheToBudget, getUnitCircle, type ProfilePoint } from "./lathe.ts";
import type { VertexArena } from "./vertex-arena.ts";

/** A disc floret is a pyramid with this many triangles: an apex vertex, then the base vertices. */
export const FLORET_SIDE_COUNT = 5;
export const MAX_FLORET_COUNT = 900;
const MAX_DOME_ROW_COUNT = 5;
const DISC_BUD_SCALE = 0.35;

/** The cosine and sine of each floret's angle about the flower's axis. */
const FLORET_DIRECTIONS = createArray(MAX_FLORET_COUNT, (index) => [
  Math.cos(index * GOLDEN_ANGLE),
  Math.sin(index * GOLDEN_ANGLE),
]);

const DISC_FLORET_TRIANGLE_INDICES = Uint32Array.from(
  { length: MAX_FLORET_COUNT * FLORET_SIDE_COUNT * 3 },
  (_, index) => {
    const triangle = Math.floor(index / 3);
    const corner = index % 3;
    const apexVertex = Math.floor(triangle / FLORET_SIDE_COUNT) * (FLORET_SIDE_COUNT + 1);
    return corner === 0
      ? apexVertex
      : apexVertex + 1 + ((triangle + 3 - corner) % FLORET_SIDE_COUNT);
  },
);

/** The ratio of height to `radius` decreases as `radius` increases. */
function computeDomeHeight(radius: number): number {
  return radius * lerp(0.62, 0.3, smoothstep(0.1, 0.5, radius));
}

/**
 * Creates the paraboloid at the centre of a flower, in the linear colour `colour * brightness`.
 * Returns undefined if `triangleBudget` is too small for a pyramid.
 */
export function createDomeMesh(
  arena: VertexArena,
  radius: number,
  colour: Rgb,
  brightness: number,
  triangleBudget: number,
): GridMesh | undefined {
  const height = computeDomeHeight(radius);
  const domeColour: Rgb = [colour[0] * brightness, colour[1] * brightness, colour[2] * brightness];
  const rowCount = clamp(Math.round(Math.sqrt(triangleBudget / 8)), 1, MAX_DOME_ROW_COUNT);
  const profile: ProfilePoint[] = [];
  for (let row = 0; row <= rowCount; row++) {
    const radiusFraction = Math.sin(((1 - row / rowCount) * Math.PI) / 2);
    profile.push([radius * radiusFraction, height * (1 - radiusFraction ** 2), domeColour]);
  }
  const lathe = fitLatheToBudget([profile], triangleBudget, 6 + 3 * rowCount);
  return lathe && createLatheMesh(arena, profile, lathe.sideCount, DISC_BUD_SCALE);
}

/**
 * Creates disc florets on the dome, one in each grid row. They follow Vogel's spiral: floret n is at
 * n golden angles, and at a radius proportional to the square root of n.
 */
export function createFloretsMesh(
  arena: VertexArena,
  discRadius: number,
  floretCount: number,
  colour: Rgb,
): GridMesh {
  const indices = DISC_FLORET_TRIANGLE_INDICES.subarray(0, floretCount * FLORET_SIDE_COUNT * 3);
  const gridMesh = allocateGridMesh(arena, FLORET_SIDE_COUNT + 1, floretCount, indices);
  const { vertexData } = gridMesh;
  const unitCircle = getUnitCircle(FLORET_SIDE_COUNT);
  const domeHeight = computeDomeHeight(discRadius);
  const nominalFloretRadius = (1.12 * discRadius) / Math.sqrt(floretCount);
  const pollenColour: Rgb = [lerp(colour[0], 1, 0.55), lerp(colour[1], 0.55, 0.5), colour[2]];
  for (let floret = 0, offset = 0; floret < floretCount; floret++) {
    const radiusFraction = Math.sqrt((floret + 0.5) / floretCount);
    const { 0: cos, 1: sin } = FLORET_DIRECTIONS[floret];
    const domeSlope = (2 * domeHeight * radiusFraction) / discRadius;
    const cosTilt = 1 / Math.sqrt(1 + domeSlope * domeSlope);
    const sinTilt = domeSlope * cosTilt;
    const floretRadius = nominalFloretRadius * lerp(0.85, 1.1, radiusFraction);
    const baseDistance = 0.95 * discRadius * radiusFraction;
    const baseHeight = domeHeight * (1.02 - 0.9 * radiusFraction * radiusFraction);
    // Outer florets mature first, so they are taller and have the pollen colour at the apex.
    const maturity = smoothstep(0.62, 0.9, radiusFraction);
    // Open florets form a ring of uneven height. The younger ones inside it are still flat buds.
    const heightJitter = hashToSignedUnit(floret, JITTER_CHANNELS.stamenScale);
    const floretHeight = floretRadius * lerp(0.6, 1.7 + 0.7 * heightJitter, maturity);
    for (let column = 0; column <= FLORET_SIDE_COUNT; column++, offset += VERTEX_STRIDE) {
      const isApex = column === 0;
      const radial = isApex ? 0 : unitCircle[2 * column];
      const tangential = isApex ? 0 : unitCircle[2 * column + 1];
      const apexHeight = isApex ? floretHeight : 0;
      const distance = baseDistance + radial * floretRadius * cosTilt + apexHeight * sinTilt;
      const x = distance * cos - tangential * floretRadius * sin;
      const y = baseHeight - radial * floretRadius * sinTilt + apexHeight * cosTilt;
      const z = distance * sin + tangential * floretRadius * cos;
      writeVector(vertexData, offset, x, y, z);
      writeVector(
        vertexData,
        offset + BUD_POSITION_OFFSET,
        x * DISC_BUD_SCALE,
        y * DISC_BUD_SCALE,
        z * DISC_BUD_SCALE,
      );
      const lateralWeight = isApex ? 0 : 0.6;
      const axialWeight = isApex ? 1 : 0.8;
      const normalRadial = axialWeight * sinTilt + lateralWeight * radial * cosTilt;
      const normalTangential = lateralWeight * tangential;
      const normalX = normalRadial * cos - normalTangential * sin;
      const normalY = axialWeight * cosTilt - lateralWeight * radial * sinTilt;
      const normalZ = normalRadial * sin + normalTangential * cos;
      writeVector(vertexData, offset + NORMAL_OFFSET, normalX, normalY, normalZ);
      const brightness = (isApex ? 1 : 0.5) * lerp(0.6, 1, radiusFraction);
      writeColour(vertexData, offset, colour, pollenColour, isApex ? maturity : 0, brightness);
      writeUv(vertexData, offset, 0.5 + 0.5 * radial, 0.5 + 0.5 * tangential);
    }
  }
  return gridMesh;
}
