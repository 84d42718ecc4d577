import { GOLDEN_ANGLE } from "../core/math/scalar.ts";
import { cross, normalise, type Vec3 } from "../core/math/vector.ts";
import type { PlantMesh } from "../core/mesh/plant-mesh.ts";

/** The cost of ambient occlusion is about proportional to `axisCount`. */
export interface OcclusionQuality {
  /** The number of axes along which the mesh is rasterised. Each tests two opposite directions. */
  readonly axisCount: number;
  /** The approximate number of texels in each depth map. */
  readonly texelCount: number;
}

type OccludingMesh = Pick<PlantMesh, "positions" | "normals" | "indices">;

/** The greatest and least depth of a mesh along one axis, interleaved for each texel. */
interface DepthMap {
  readonly width: number;
  readonly depths: Float32Array;
}

/** Light that grazes a surface adds little, and its depth test is unreliable. */
const MIN_LIGHT_INCIDENCE_COSINE = 0.15;
/** In texels. It hides the difference between a vertex's tangent plane and its triangles. */
const DEPTH_BIAS = 0.25;
/** An occluder this far away, in string units, has lost half of `DISTANT_OCCLUDER_TRANSMITTANCE`. */
const OCCLUSION_FALLOFF_DISTANCE = 0.35;
/** The fraction of light that is scattered around a very distant occluder. */
const DISTANT_OCCLUDER_TRANSMITTANCE = 0.5;

/** Returns an orthonormal basis whose third vectors, over every `index`, cover a hemisphere evenly. */
function createAxisBasis(index: number, axisCount: number): readonly [Vec3, Vec3, Vec3] {
  const y = (index + 0.5) / axisCount;
  const radius = Math.sqrt(1 - y * y);
  const azimuth = index * GOLDEN_ANGLE;
  const axis: Vec3 = [radius * Math.cos(azimuth), y, radius * Math.sin(azimuth)];
  const right = normalise(cross([0, 1, 0], axis));
  return [right, cross(axis, right), axis];
}

/** Writes each vector of `src` to `dst` in the coordinates of `basis`. */
function changeBasis(src: Float32Array, dst: Float32Array, basis: readonly Vec3[]): void {
  const [[m00, m01, m02], [m10, m11, m12], [m20, m21, m22]] = basis;
  for (let offset = 0; offset < src.length; offset += 3) {
    const x = src[offset];
    const y = src[offset + 1];
    const z = src[offset + 2];
    dst[offset] = m00 * x + m01 * y + m02 * z;
    dst[offset + 1] = m10 * x + m11 * y + m12 * z;
    dst[offset + 2] = m20 * x + m21 * y + m22 * z;
  }
}

/** Rescales `points` in place to texels, in a map of about `texelCount` whose centres are integers. */
function fitToTexels(
  points: Float32Array,
  texelCount: number,
): { width: number; height: number; texelSize: number } {
  let minX = Infinity;
  let minY = Infinity;
  let maxX = -Infinity;
  let maxY = -Infinity;
  for (let offset = 0; offset < points.length; offset += 3) {
    const x = points[offset];
    const y = points[offset + 1];
    if (x < minX) minX = x;
    if (x > maxX) maxX = x;
    if (y < minY) minY = y;
    if (y > maxY) maxY = y;
  }
  // The padding keeps the map's size bounded for a mesh that projects to a line or a point.
  const padding = 0.02 * (maxX - minX + maxY - minY) + 1e-4;
  const texelSize = Math.sqrt(((maxX - minX + padding) * (maxY - minY + padding)) / texelCount);
  const scale = 1 / texelSize;
  for (let offset = 0; offset < points.length; offset += 3) {
    points[offset] = (points[offset] - minX) * scale;
    points[offset + 1] = (points[offset + 1] - minY) * scale;
    points[offset + 2] *= scale;
  }
  const width = Math.ceil((maxX - minX) * scale) + 2;
  return { width, height: Math.ceil((maxY - minY) * scale) + 2, texelSize };
}

function rasteriseTriangles(
  { width, depths }: DepthMap,
  points: Float32Array,
  indices: OccludingMesh["indices"],
): void {
  for (let index = 0; index < indices.length; index += 3) {
    const a = 3 * indices[index];
    const b = 3 * indices[index + 1];
    const c = 3 * indices[index + 2];
    const ax = points[a];
    const bx = points[b];
    const cx = points[c];
    // Coordinates are not negative, so truncation rounds down. A texel on a left or lower edge is out.
    const minX = Math.min(ax | 0, bx | 0, cx | 0) + 1;
    const maxX = Math.max(ax | 0, bx | 0, cx | 0);
    if (minX > maxX) continue;
    const ay = points[a + 1];
    const by = points[b + 1];
    const cy = points[c + 1];
    const minY = Math.min(ay | 0, by | 0, cy | 0) + 1;
    const maxY = Math.max(ay | 0, by | 0, cy | 0);
    if (minY > maxY) continue;
    const area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
    if (area === 0) continue;
    const scale = 1 / area;
    const az = points[a + 2];
    const depthToB = points[b + 2] - az;
    const depthToC = points[c + 2] - az;
    const stepB = (cy - ay) * scale;
    const stepC = (ay - by) * scale;
    for (let y = minY; y <= maxY; y++) {
      let weightB = (minX - ax) * stepB - (y - ay) * (cx - ax) * scale;
      let weightC = (minX - ax) * stepC + (y - ay) * (bx - ax) * scale;
      for (let x = minX; x <= maxX; x++, weightB += stepB, weightC += stepC) {
        if (weightB < 0 || weightC < 0 || weightB + weightC > 1) continue;
        const depth = az + weightB * depthToB + weightC * depthToC;
        const offset = 2 * (y * width + x);
        if (depth > depths[offset]) depths[offset] = depth;
        if (depth < depths[offset + 1]) depths[offset + 1] = depth;
      }
    }
  }
}

/** Returns the fraction of light that passes an occluder `gap` away. All lengths are in texels. */
function computeTransmittance(gap: number, falloffDistance: number): number {
  if (gap <= 0) return 1;
  const scatteredLight = (DISTANT_OCCLUDER_TRANSMITTANCE * gap) / (gap + falloffDistance);
  return gap >= DEPTH_BIAS ? scatteredLight : Math.max(1 - gap / DEPTH_BIAS, scatteredLight);
}

/** Adds to three `sums` for each vertex: its front's light, its back's light, and their weight. */
function accumulateLight(
  sums: Float32Array,
  { width, depths }: DepthMap,
  points: Float32Array,
  normals: Float32Array,
  falloffDistance: number,
): void {
  for (let offset = 0; offset < points.length; offset += 3) {
    const cosine = normals[offset + 2];
    const weight = Math.abs(cosine);
    if (weight < MIN_LIGHT_INCIDENCE_COSINE) continue;
    const x = points[offset];
    const y = points[offset + 1];
    const column = (x + 0.5) | 0;
    const row = (y + 0.5) | 0;
    // The depth of the tangent plane at the texel's centre, so that a slope does not shade itself.
    const secant = 1 / cosine;
    const depth =
      points[offset + 2] -
      (normals[offset] * (column - x) + normals[offset + 1] * (row - y)) * secant;
    const bias = DEPTH_BIAS * Math.abs(secant);
    const texel = 2 * (row * width + column);
    const forwardSide = cosine > 0 ? 0 : 1;
    sums[offset + forwardSide] +=
      weight * computeTransmittance(depths[texel] - depth - bias, falloffDistance);
    sums[offset + 1 - forwardSide] +=
      weight * computeTransmittance(depth - depths[texel + 1] - bias, falloffDistance);
    sums[offset + 2] += weight;
  }
}

/**
 * Computes ambient occlusion from depth maps of `mesh`, which resolve the gaps between thin petals.
 *
 * @returns Two values for each vertex: the fraction of ambient light that reaches its front face,
 * and its back face.
 */
export function computeAmbientVisibility(
  { positions, normals, indices }: OccludingMesh,
  { axisCount, texelCount }: OcclusionQuality,
): Float32Array {
  const vertexCount = positions.length / 3;
  const sums = new Float32Array(positions.length);
  const points = new Float32Array(positions.length);
  const rotatedNormals = new Float32Array(positions.length);
  let depths = new Float32Array(0);
  for (let axisIndex = 0; axisIndex < axisCount; axisIndex++) {
    const basis = createAxisBasis(axisIndex, axisCount);
    changeBasis(positions, points, basis);
    changeBasis(normals, rotatedNormals, basis);
    const { width, height, texelSize } = fitToTexels(points, texelCount);
    const depthCount = 2 * width * height;
    if (depths.length < depthCount) depths = new Float32Array(Math.ceil(1.2 * depthCount));
    for (let offset = 0; offset < depthCount; offset += 2) {
      depths[offset] = -Infinity;
      depths[offset + 1] = Infinity;
    }
    rasteriseTriangles({ width, depths }, points, indices);
    accumulateLight(
      sums,
      { width, depths },
      points,
      rotatedNormals,
      OCCLUSION_FALLOFF_DISTANCE / texelSize,
    );
  }
  const visibility = new Float32Array(2 * vertexCount);
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    const totalWeight = sums[3 * vertex + 2];
    visibility[2 * vertex] = totalWeight > 0 ? sums[3 * vertex] / totalWeight : 1;
    visibility[2 * vertex + 1] = totalWeight > 0 ? sums[3 * vertex + 1] / totalWeight : 1;
  }
  return visibility;
}
