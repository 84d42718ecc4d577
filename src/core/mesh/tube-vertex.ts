import type { Vec3 } from "../math/vector.ts";
import { BUD_POSITION_OFFSET, type GridMesh, NORMAL_OFFSET, writeVector } from "./grid-mesh.ts";

/**
 * Writes the position, bud position and normal of one vertex of a tube's cross-section, at the angle
 * from `normal` toward `binormal` that has the cosine `cos` and the sine `sin`.
 */
export function writeTubeVertex(
  vertexData: GridMesh["vertexData"],
  offset: number,
  centre: Vec3,
  normal: Vec3,
  binormal: Vec3,
  radius: number,
  cos: number,
  sin: number,
): void {
  const normalX = normal[0] * cos + binormal[0] * sin;
  const normalY = normal[1] * cos + binormal[1] * sin;
  const normalZ = normal[2] * cos + binormal[2] * sin;
  const x = centre[0] + normalX * radius;
  const y = centre[1] + normalY * radius;
  const z = centre[2] + normalZ * radius;
  writeVector(vertexData, offset, x, y, z);
  writeVector(vertexData, offset + BUD_POSITION_OFFSET, x, y, z);
  writeVector(vertexData, offset + NORMAL_OFFSET, normalX, normalY, normalZ);
}
