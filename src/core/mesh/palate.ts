import { smoothstep, TAU } from "../math/scalar.ts";
import type { PetalLayout } from "../morphology/petal-layout.ts";
import { type GridMesh, UV_OFFSET, VERTEX_STRIDE } from "./grid-mesh.ts";

/** The radius of a closed mouth, in petal lengths, and the height of its slit, in those radii. */
const COROLLA_MOUTH_RADIUS_RATIO = 0.13;
const COROLLA_MOUTH_HEIGHT_RATIO = 0.4;
/** How far the palate swells forward, in petal lengths. */
const PALATE_SWELLING_RATIO = 0.14;

/** Flattens the mouth of a fused petal's tube until the lips meet, and swells the palate. */
export function closeCorollaMouth(
  { vertexData }: GridMesh,
  { yaw, length, baseRadius, mouthClosure: closure = 0 }: PetalLayout,
  petalCount: number,
): void {
  const tubeRadius = baseRadius + COROLLA_MOUTH_RADIUS_RATIO * length;
  for (let offset = 0; offset < vertexData.length; offset += VERTEX_STRIDE) {
    const azimuth = yaw + ((vertexData[offset + UV_OFFSET] - 0.5) * TAU) / petalCount;
    const v = vertexData[offset + UV_OFFSET + 1];
    const weight = closure * smoothstep(0.3, 0.6, v);
    const shift = weight * tubeRadius * (COROLLA_MOUTH_HEIGHT_RATIO - Math.sin(azimuth));
    const swelling =
      smoothstep(0.45, 0.68, v) *
      smoothstep(0.95, 0.68, v) *
      smoothstep(0.4, -0.7, Math.sin(azimuth));
    vertexData[offset + 1] += closure * PALATE_SWELLING_RATIO * length * swelling;
    vertexData[offset] += shift * Math.sin(yaw);
    vertexData[offset + 2] += shift * Math.cos(yaw);
  }
}
