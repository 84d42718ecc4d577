import type { Rgb } from "../math/colour.ts";
import { TAU } from "../math/scalar.ts";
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
import { memoise } from "./memoise.ts";
import type { VertexArena } from "./vertex-arena.ts";

/** One point on the profile of a surface of revolution, with its linear colour. */
export type ProfilePoint = readonly [radius: number, height: number, colour: Rgb];

function createUnitCircle(sideCount: number): Float64Array {
  return Float64Array.from({ length: 2 * sideCount + 2 }, (_, index) => {
    const angle = (TAU * ((index >> 1) % sideCount)) / sideCount;
    return index % 2 === 0 ? Math.cos(angle) : Math.sin(angle);
  });
}

/** Returns `sideCount + 1` cosine and sine pairs. The last equals the first, to close the seam. */
export const getUnitCircle = memoise(createUnitCircle);

/** Revolves `profile`, listed from the bottom up, about Y. Bud positions are scaled by `budScale`. */
export function createLatheMesh(
  arena: VertexArena,
  profile: readonly ProfilePoint[],
  sideCount: number,
  budScale: number,
): GridMesh {
  const lastRow = profile.length - 1;
  const indices = getGridIndices(sideCount + 1, profile.length, false, profile[lastRow][0] === 0);
  const gridMesh = allocateGridMesh(arena, sideCount + 1, profile.length, indices);
  const { vertexData } = gridMesh;
  const unitCircle = getUnitCircle(sideCount);
  for (let row = 0, offset = 0; row <= lastRow; row++) {
    const { 0: radius, 1: height, 2: colour } = profile[row];
    const previousPoint = profile[Math.max(row - 1, 0)];
    const nextPoint = profile[Math.min(row + 1, lastRow)];
    const heightDelta = nextPoint[1] - previousPoint[1];
    const radiusDelta = nextPoint[0] - previousPoint[0];
    const chordLength = Math.sqrt(heightDelta * heightDelta + radiusDelta * radiusDelta);
    const normalRadial = chordLength > 0 ? heightDelta / chordLength : 0;
    const normalY = chordLength > 0 ? -radiusDelta / chordLength : 1;
    for (let column = 0; column <= sideCount; column++, offset += VERTEX_STRIDE) {
      const cos = unitCircle[2 * column];
      const sin = -unitCircle[2 * column + 1];
      const x = cos * radius;
      const z = sin * radius;
      writeVector(vertexData, offset, x, height, z);
      writeVector(
        vertexData,
        offset + NORMAL_OFFSET,
        cos * normalRadial,
        normalY,
        sin * normalRadial,
      );
      writeVector(
        vertexData,
        offset + BUD_POSITION_OFFSET,
        x * budScale,
        height * budScale,
        z * budScale,
      );
      writeColour(vertexData, offset, colour, colour, 0, 1);
      writeUv(vertexData, offset, column / sideCount, row / lastRow);
    }
  }
  return gridMesh;
}

const MIN_SIDE_COUNT = 3;

/** Returns the triangle count of each side of the lathe mesh of `profile`. */
function countTrianglesPerSide(profile: readonly ProfilePoint[]): number {
  return 2 * (profile.length - 1) - (profile[profile.length - 1][0] === 0 ? 1 : 0);
}

/**
 * Selects one of `profiles`, listed from fine to coarse, and a side count that together fit
 * `triangleBudget`. Returns undefined if the coarsest does not fit with three sides.
 */
export function fitLatheToBudget(
  profiles: readonly (readonly ProfilePoint[])[],
  triangleBudget: number,
  maxSideCount: number,
): { profile: readonly ProfilePoint[]; sideCount: number } | undefined {
  for (let index = 0; index < profiles.length; index++) {
    const profile = profiles[index];
    const sideCount = Math.min(
      maxSideCount,
      Math.floor(triangleBudget / countTrianglesPerSide(profile)),
    );
    // A finer profile is worth its rows only if enough sides remain for a round cross-section.
    const minSideCount = index === profiles.length - 1 ? MIN_SIDE_COUNT : Math.min(maxSideCount, 5);
    if (sideCount >= minSideCount) return { profile, sideCount };
  }
  return undefined;
}

/** Bends a slender lathe mesh toward +X, by adding `curvature * y * y` to each X coordinate. */
export function bendLatheMesh({ vertexData }: GridMesh, curvature: number): void {
  for (let offset = 0; offset < vertexData.length; offset += VERTEX_STRIDE) {
    vertexData[offset] += curvature * vertexData[offset + 1] ** 2;
  }
}
