import { createArray } from "../math/array.ts";
import { lerp, smoothstep } from "../math/scalar.ts";
import { type Frame, IDENTITY_FRAME, transformPoint, turnFrame } from "../morphology/frame.ts";
import { type LeafLayout, sampleLeafStalkFrame } from "../morphology/leaf-layout.ts";
import {
  allocateGridMesh,
  BUD_POSITION_OFFSET,
  type GridMesh,
  getGridIndices,
  NORMAL_OFFSET,
  VERTEX_STRIDE,
  writeColour,
  writeUv,
  writeVector,
} from "./grid-mesh.ts";
import { getUnitCircle } from "./lathe.ts";
import type { MeshContext } from "./mesh-context.ts";

/** The radii of a petiole at its base and at its end, in leaf lengths. */
const PETIOLE_BASE_AND_TIP_RADII = [0.02, 0.009] as const;
const TENDRIL_RADIUS = 0.009;
const TENDRIL_STEP_COUNT = 18;
const TUBE_SIDE_COUNT = 3;
const TRIANGLES_PER_TUBE_STEP = 2 * TUBE_SIDE_COUNT;
export const TENDRIL_TRIANGLE_COUNT = TENDRIL_STEP_COUNT * TRIANGLES_PER_TUBE_STEP;

/** Creates a tube along the X axes of `sections`, whose scales are its radii. */
function createTube({ arena, palette }: MeshContext, sections: readonly Frame[]): GridMesh {
  const gridMesh = allocateGridMesh(arena, TUBE_SIDE_COUNT + 1, sections.length);
  const { vertexData } = gridMesh;
  const unitCircle = getUnitCircle(TUBE_SIDE_COUNT);
  let offset = 0;
  for (const [row, { origin, yAxis, zAxis, scale }] of sections.entries()) {
    for (let column = 0; column <= TUBE_SIDE_COUNT; column++, offset += VERTEX_STRIDE) {
      for (let axis = 0; axis < 3; axis++) {
        const normal =
          yAxis[axis] * unitCircle[2 * column] + zAxis[axis] * unitCircle[2 * column + 1];
        const position = origin[axis] + scale * normal;
        vertexData[offset + axis] = position;
        vertexData[offset + BUD_POSITION_OFFSET + axis] = position;
        vertexData[offset + NORMAL_OFFSET + axis] = normal;
      }
      writeColour(vertexData, offset, palette.leafColour, palette.youngGrowthColour, 0.7, 1);
      writeUv(vertexData, offset, column / TUBE_SIDE_COUNT, row / (sections.length - 1));
    }
  }
  return gridMesh;
}

/** Creates one flat triangle from the node to the end of `stalk`. */
function createPetioleTriangle(
  { arena, palette }: MeshContext,
  stalk: LeafLayout["stalk"],
): GridMesh {
  const gridMesh = allocateGridMesh(arena, 2, 2, getGridIndices(2, 2, true, false));
  const { vertexData } = gridMesh;
  const { origin, yAxis } = sampleLeafStalkFrame(stalk, stalk.length, 1);
  for (let index = 0, offset = 0; index < 4; index++, offset += VERTEX_STRIDE) {
    const [u, v] = [index % 2, Math.floor(index / 2)];
    const z = v * (2 * u - 1) * PETIOLE_BASE_AND_TIP_RADII[0];
    writeVector(vertexData, offset, v * origin[0], v * origin[1], z);
    writeVector(vertexData, offset + BUD_POSITION_OFFSET, v * origin[0], v * origin[1], z);
    writeVector(vertexData, offset + NORMAL_OFFSET, ...yAxis);
    writeColour(vertexData, offset, palette.leafColour, palette.youngGrowthColour, 0.7, 1);
    writeUv(vertexData, offset, u, v);
  }
  return gridMesh;
}

/** Creates the petiole and rachis of a leaf, with from 1 to `triangleBudget` triangles. */
export function createLeafStalkMesh(
  context: MeshContext,
  stalk: LeafLayout["stalk"],
  triangleBudget: number,
): GridMesh {
  const idealStepCount = Math.ceil(1 + 4 * stalk.bendRadians * Math.min(stalk.length, 1.5));
  const stepCount = Math.min(Math.floor(triangleBudget / TRIANGLES_PER_TUBE_STEP), idealStepCount);
  if (stepCount < 1) return createPetioleTriangle(context, stalk);
  const sections = createArray(stepCount + 1, (step) => {
    const fraction = step / stepCount;
    return sampleLeafStalkFrame(
      stalk,
      fraction * stalk.length,
      lerp(...PETIOLE_BASE_AND_TIP_RADII, Math.sqrt(fraction)),
    );
  });
  return createTube(context, sections);
}

/** Creates a tendril of length 1 that starts along +X and ends in a coil. */
export function createTendrilMesh(context: MeshContext): GridMesh {
  const sections: Frame[] = [{ ...IDENTITY_FRAME, scale: TENDRIL_RADIUS }];
  for (let step = 1; step <= TENDRIL_STEP_COUNT; step++) {
    const coiling = smoothstep(0, 0.7, step / TENDRIL_STEP_COUNT);
    const previous = sections[step - 1];
    const origin = transformPoint({ ...previous, scale: 1 }, [lerp(0.13, 0.045, coiling), 0, 0]);
    const turned = turnFrame(previous, 0, 0.95 * coiling, 0.2 * coiling);
    sections.push({ ...turned, origin, scale: TENDRIL_RADIUS * (1 - 0.4 * coiling) });
  }
  return createTube(context, sections);
}
