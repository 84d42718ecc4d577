import { FrontSide, IcosahedronGeometry, type Mesh, Vector3 } from "three";
import type { Rgb } from "../../core/math/colour.ts";
import { createRng, type Rng } from "../../core/math/rng.ts";
import { lerp, TAU } from "../../core/math/scalar.ts";
import type { Vec3 } from "../../core/math/vector.ts";
import { FlatMeshBuilder, type Triple } from "./flat-mesh-builder.ts";

/** The depth of the rock below the tiles, as a fraction of the island's size. */
export const ROCK_DEPTH_RATIO = 0.72;
/** The world y of the rock's top face. */
export const ROCK_TOP_Y = -0.16;

const VERTICES_PER_ROCK_RING = 44;
const BOULDER_COUNT = 14;
const ROCK_TOP_FACE_COLOUR: Rgb = [0.012, 0.012, 0.01];
const BOULDER_COLOUR: Rgb = [0.12, 0.125, 0.22];
const BOULDER_MOSS_COLOUR: Rgb = [0.05, 0.11, 0.06];

/** A horizontal cross-section. Both sizes are fractions of the whole rock; `colour` is linear. */
interface RockCrossSection {
  readonly width: number;
  readonly depth: number;
  readonly colour: Rgb;
}

const ROCK_CROSS_SECTIONS: readonly RockCrossSection[] = [
  { width: 0.995, depth: 0, colour: [0.06, 0.036, 0.028] },
  { width: 1, depth: 0.05, colour: [0.1, 0.06, 0.045] },
  { width: 0.97, depth: 0.12, colour: [0.17, 0.115, 0.1] },
  { width: 0.95, depth: 0.2, colour: [0.15, 0.125, 0.15] },
  { width: 0.85, depth: 0.3, colour: [0.14, 0.13, 0.2] },
  { width: 0.8, depth: 0.42, colour: [0.12, 0.125, 0.22] },
  { width: 0.62, depth: 0.54, colour: [0.1, 0.115, 0.24] },
  { width: 0.5, depth: 0.68, colour: [0.09, 0.105, 0.25] },
  { width: 0.28, depth: 0.84, colour: [0.08, 0.1, 0.27] },
  { width: 0, depth: 1, colour: [0.08, 0.1, 0.3] },
];

/** Adds a triangle whose colour is `colour` at a random brightness. */
function addRockFace(
  builder: FlatMeshBuilder,
  vertices: Triple<Vec3>,
  colour: Rgb,
  rng: Rng,
): void {
  const brightness = rng.range(0.78, 1.18);
  const faceColour: Rgb = [colour[0] * brightness, colour[1] * brightness, colour[2] * brightness];
  builder.addTriangle(vertices, [faceColour, faceColour, faceColour]);
}

/** The outline is square directly under the tiles, and rounder and noisier with depth. */
function createRingVertices(
  { width, depth }: RockCrossSection,
  islandSize: number,
  ridgeOffsets: readonly number[],
  rng: Rng,
): Vec3[] {
  const roughness = Math.min(1, 5 * depth) * Math.min(1, 4 * width);
  return ridgeOffsets.map((ridgeOffset, index) => {
    const angle =
      TAU * (1 / 8 + (index + 0.35 * roughness * rng.range(-1, 1)) / VERTICES_PER_ROCK_RING);
    const squareRadius = 1 / Math.max(Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle)));
    const outlineRadius = lerp(squareRadius, 1.05, Math.min(1, 1.3 * depth));
    const noiseFactor = 1 + roughness * (0.09 * ridgeOffset + rng.range(-0.05, 0.03));
    const radius = (islandSize / 2) * width * outlineRadius * noiseFactor;
    const vertexDepth = depth + roughness * (0.03 * ridgeOffset + rng.range(-0.03, 0.03));
    const y = ROCK_TOP_Y - vertexDepth * ROCK_DEPTH_RATIO * islandSize;
    return [radius * Math.cos(angle), y, radius * Math.sin(angle)];
  });
}

function addMainRock(builder: FlatMeshBuilder, islandSize: number, rng: Rng): void {
  const ridgeOffsets = Array.from(
    { length: VERTICES_PER_ROCK_RING },
    (_, index) => Math.sin(index * 1.14) * rng.range(0.3, 1),
  );
  const rings = ROCK_CROSS_SECTIONS.map((ring) =>
    createRingVertices(ring, islandSize, ridgeOffsets, rng),
  );
  const topCentre: Vec3 = [0, ROCK_TOP_Y, 0];
  for (let index = 0; index < VERTICES_PER_ROCK_RING; index++) {
    const nextIndex = (index + 1) % VERTICES_PER_ROCK_RING;
    addRockFace(
      builder,
      [topCentre, rings[0][nextIndex], rings[0][index]],
      ROCK_TOP_FACE_COLOUR,
      rng,
    );
    for (let ringIndex = 1; ringIndex < rings.length; ringIndex++) {
      const [upper, lower] = [rings[ringIndex - 1], rings[ringIndex]];
      const upperColour = ROCK_CROSS_SECTIONS[ringIndex - 1].colour;
      const { width, colour: lowerColour } = ROCK_CROSS_SECTIONS[ringIndex];
      addRockFace(builder, [upper[index], upper[nextIndex], lower[index]], upperColour, rng);
      if (width === 0) continue;
      addRockFace(builder, [upper[nextIndex], lower[nextIndex], lower[index]], lowerColour, rng);
    }
  }
}

function addBoulder(builder: FlatMeshBuilder, centre: Vec3, radius: number, rng: Rng): void {
  const positions = new IcosahedronGeometry(1, 0).getAttribute("position");
  const noiseAxis = new Vector3(rng.normal(), rng.normal(), rng.normal());
  const getVertex = (index: number): Vec3 => {
    const point = new Vector3().fromBufferAttribute(positions, index);
    point.multiplyScalar(radius * (1 + 0.25 * Math.sin(4 * point.dot(noiseAxis))));
    const verticalScale = point.y > 0 ? 0.6 : 1.4;
    return [centre[0] + point.x, centre[1] + point.y * verticalScale, centre[2] + point.z];
  };
  for (let index = 0; index < positions.count; index += 3) {
    const vertices = [getVertex(index), getVertex(index + 1), getVertex(index + 2)] as const;
    const isTopFace = vertices.every(([, y]) => y > centre[1] - 0.1 * radius);
    addRockFace(builder, vertices, isTopFace ? BOULDER_MOSS_COLOUR : BOULDER_COLOUR, rng);
  }
}

/** Creates the island's underside and the floating boulders around it, centred on the y axis. */
export function createRockMesh(islandSize: number): Mesh {
  const rng = createRng("rock");
  const builder = new FlatMeshBuilder();
  addMainRock(builder, islandSize, rng);
  for (let index = 0; index < BOULDER_COUNT; index++) {
    const angle = (TAU * (index + rng.next())) / BOULDER_COUNT;
    const distance = islandSize * rng.range(0.6, 0.78);
    const y = -islandSize * rng.range(0.2, 0.42);
    const centre: Vec3 = [distance * Math.cos(angle), y, distance * Math.sin(angle)];
    addBoulder(builder, centre, islandSize * lerp(0.008, 0.04, rng.next() ** 2), rng);
  }
  return builder.toMesh(FrontSide);
}
