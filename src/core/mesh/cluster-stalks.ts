import { createArray } from "../math/array.ts";
import type { Rgb } from "../math/colour.ts";
import { lerp } from "../math/scalar.ts";
import { addScaledVectors, cross, dot, normalise, type Vec3 } from "../math/vector.ts";
import type { Floret } from "../morphology/florets.ts";
import { getRachisPose, type Rachis } from "../morphology/rachis.ts";
import {
  allocateGridMesh,
  getGridIndices,
  VERTEX_STRIDE,
  writeColour,
  writeUv,
} from "./grid-mesh.ts";
import { IDENTITY_INSTANCES, type InstancedGrid, PLANT_SPACE_FRAMES } from "./instancing.ts";
import { getUnitCircle } from "./lathe.ts";
import type { MeshContext } from "./mesh-context.ts";
import { writeTubeVertex } from "./tube-vertex.ts";

/** The resolution of a thin tube. Its caps add `sideCount` triangles at each end. */
export interface TubeSize {
  readonly sideCount: number;
  readonly segmentCount: number;
}

export function countTubeTriangles({ sideCount, segmentCount }: TubeSize): number {
  return 2 * sideCount * (segmentCount + 1);
}

/** Builds a closed tube through `points`, tapering from `startRadius` to `endRadius`. */
function buildTube(
  { arena }: MeshContext,
  points: readonly Vec3[],
  sideCount: number,
  { 0: startRadius, 1: endRadius }: readonly [number, number],
  colour: Rgb,
): InstancedGrid {
  const lastIndex = points.length - 1;
  const rowCount = points.length + 2;
  const indices = getGridIndices(sideCount + 1, rowCount, true, true);
  const gridMesh = allocateGridMesh(arena, sideCount + 1, rowCount, indices);
  const { vertexData } = gridMesh;
  const unitCircle = getUnitCircle(sideCount);
  // Any direction that a stalk is unlikely to start in. It is then carried along the tube.
  let binormal: Vec3 = [0.6, -0.64, 0.48];
  for (let row = 0, offset = 0; row < rowCount; row++) {
    const index = Math.min(Math.max(row - 1, 0), lastIndex);
    const position = points[index];
    const previous = points[Math.max(index - 1, 0)];
    const chord = addScaledVectors(points[Math.min(index + 1, lastIndex)], 1, previous, -1);
    const tangent: Vec3 = dot(chord, chord) > 0 ? normalise(chord) : [0, 1, 0];
    const normal = normalise(cross(binormal, tangent));
    binormal = cross(tangent, normal);
    const isCap = row === 0 || row === rowCount - 1;
    const radius = isCap ? 0 : lerp(startRadius, endRadius, index / lastIndex);
    for (let column = 0; column <= sideCount; column++, offset += VERTEX_STRIDE) {
      const cos = unitCircle[2 * column];
      const sin = unitCircle[2 * column + 1];
      writeTubeVertex(vertexData, offset, position, normal, binormal, radius, cos, sin);
      writeColour(vertexData, offset, colour, colour, 0, 1);
      writeUv(vertexData, offset, column / sideCount, index / lastIndex);
    }
  }
  return { gridMesh, instances: IDENTITY_INSTANCES, parentFrames: PLANT_SPACE_FRAMES };
}

function evaluateBezier({ 0: p0, 1: p1, 2: p2, 3: p3 }: Floret["pedicel"], t: number): Vec3 {
  const s = 1 - t;
  const firstHalf = addScaledVectors(p0, s * s * s, p1, 3 * s * s * t);
  return addScaledVectors(firstHalf, 1, addScaledVectors(p2, 3 * s * t * t, p3, t * t * t), 1);
}

/** Builds the tube along `curve`, the pedicel of a floret or the stalk of a side bud. */
export function buildPedicelTube(
  context: MeshContext,
  curve: Floret["pedicel"],
  { sideCount, segmentCount }: TubeSize,
  radius: number,
  colour: Rgb,
): InstancedGrid {
  const points: Vec3[] = [];
  for (let index = 0; index <= segmentCount; index++) {
    points.push(evaluateBezier(curve, index / segmentCount));
  }
  return buildTube(context, points, sideCount, [1.15 * radius, radius], colour);
}

/** Builds `length` of the axis of one inflorescence, which starts with the `baseRadius` of its stem. */
export function buildRachisTube(
  context: MeshContext,
  rachis: Rachis,
  length: number,
  { sideCount, segmentCount }: TubeSize,
  baseRadius: number,
): InstancedGrid {
  const points = createArray(
    segmentCount + 1,
    (index) => getRachisPose(rachis, (length * index) / segmentCount).position,
  );
  const colour = context.palette.youngGrowthColour;
  return buildTube(context, points, sideCount, [baseRadius, 0.35 * baseRadius], colour);
}
