import { DoubleSide, type Mesh } from "three";
import type { Rgb } from "../../core/math/colour.ts";
import { createRng, type Rng } from "../../core/math/rng.ts";
import { TAU } from "../../core/math/scalar.ts";
import type { Vec3 } from "../../core/math/vector.ts";
import {
  type IslandLayout,
  isSoilTile,
  type Point,
  type Tile,
} from "../../core/simulation/tiles.ts";
import { FlatMeshBuilder } from "./flat-mesh-builder.ts";

/** A larger island gets only ivy, because its grass tufts would be too small to see. */
const MAX_ISLAND_SIZE_WITH_TUFTS = 16;
const BLADES_PER_TUFT = 5;
const MAX_IVY_STRANDS_PER_EDGE = 80;
const GRASS_BASE_COLOUR: Rgb = [0.025, 0.075, 0.035];
const UP_NORMAL: Vec3 = [0, 1, 0];
/** The outward normal, in x and z, of each edge of the island. */
const ISLAND_EDGE_NORMALS: readonly Point[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

function addGrassTuft(builder: FlatMeshBuilder, [x, z]: Point, height: number, rng: Rng): void {
  const tipColour: Rgb = [rng.range(0.07, 0.17), rng.range(0.19, 0.27), 0.07];
  for (let bladeIndex = 0; bladeIndex < BLADES_PER_TUFT; bladeIndex++) {
    const angle = rng.range(0, TAU);
    const [offsetX, offsetZ] = [0.02 * Math.cos(angle), 0.02 * Math.sin(angle)];
    const spread = rng.range(1.5, 5);
    const tip: Vec3 = [x + spread * offsetX, height * rng.range(0.6, 1.1), z + spread * offsetZ];
    const baseLeft: Vec3 = [x + offsetX - offsetZ, -0.04, z + offsetZ + offsetX];
    const baseRight: Vec3 = [x + offsetX + offsetZ, -0.04, z + offsetZ - offsetX];
    builder.addTriangle(
      [baseLeft, baseRight, tip],
      [GRASS_BASE_COLOUR, GRASS_BASE_COLOUR, tipColour],
      UP_NORMAL,
    );
  }
}

/** Adds tufts along the border of a soil tile, or anywhere on a moss tile. */
function addTileTufts(builder: FlatMeshBuilder, [column, row]: Tile, isSoil: boolean): void {
  // Each tile has its own random stream, so painting one tile does not change the others.
  const rng = createRng(`${column} ${row}`);
  const tuftCount = isSoil ? 3 : 7;
  for (let tuftIndex = 0; tuftIndex < tuftCount; tuftIndex++) {
    const parallelOffset = rng.range(-0.42, 0.42);
    const normalOffset = isSoil ? rng.pick([-0.43, 0.43]) : rng.range(-0.4, 0.4);
    const [x, z] = rng.chance(0.5)
      ? [parallelOffset, normalOffset]
      : [normalOffset, parallelOffset];
    addGrassTuft(builder, [column + x, row + z], rng.range(0.08, isSoil ? 0.17 : 0.24), rng);
  }
}

/** Adds a strand of ivy that hangs from a point on the island's edge and faces outward. */
function addIvyStrand(
  builder: FlatMeshBuilder,
  [x, z]: Point,
  [normalX, normalZ]: Point,
  rng: Rng,
): void {
  const leafCount = 3 + Math.floor(12 * rng.next() ** 2);
  const phase = rng.range(0, TAU);
  const normal: Vec3 = [0.7 * normalX, 0.7, 0.7 * normalZ];
  for (let leafIndex = 0; leafIndex < leafCount; leafIndex++) {
    const leafSize = 0.085 * (1 - (0.5 * leafIndex) / leafCount);
    const sideSign = leafIndex % 2 === 0 ? 1 : -1;
    const toWorldPosition = (leafX: number, leafY: number, normalOffset: number): Vec3 => {
      const tangentOffset = 0.04 * Math.sin(phase + 0.6 * leafIndex) + sideSign * leafX * leafSize;
      return [
        x + normalX * normalOffset - normalZ * tangentOffset,
        -0.04 - 0.075 * leafIndex - leafY * leafSize,
        z + normalZ * normalOffset + normalX * tangentOffset,
      ];
    };
    const leafColour: Rgb = [rng.range(0.04, 0.1), rng.range(0.15, 0.24), 0.07];
    const base = toWorldPosition(0, 0, 0.02);
    const tip = toWorldPosition(1.1, 1.4, 0.06);
    const outerLobe = toWorldPosition(1.05, 0.25, 0.05);
    const innerLobe = toWorldPosition(0, 1.05, 0.04);
    builder.addTriangle(
      [base, outerLobe, tip],
      [GRASS_BASE_COLOUR, leafColour, leafColour],
      normal,
    );
    builder.addTriangle(
      [base, tip, innerLobe],
      [GRASS_BASE_COLOUR, leafColour, GRASS_BASE_COLOUR],
      normal,
    );
  }
}

/** Creates one mesh with the grass tufts on the tiles and the ivy on the island's edges. */
export function createGrassMesh(layout: IslandLayout): Mesh {
  const { size } = layout;
  const builder = new FlatMeshBuilder();
  if (size <= MAX_ISLAND_SIZE_WITH_TUFTS) {
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) {
        addTileTufts(builder, [column, row], isSoilTile(layout, [column, row]));
      }
    }
  }
  const rng = createRng("ivy");
  const centre = (size - 1) / 2;
  const strandCount = Math.min(2 * size, MAX_IVY_STRANDS_PER_EDGE);
  for (const edgeNormal of ISLAND_EDGE_NORMALS) {
    const [normalX, normalZ] = edgeNormal;
    for (let strandIndex = 0; strandIndex < strandCount; strandIndex++) {
      const edgeOffset = rng.range(-0.48, 0.48) * size;
      const x = centre + (normalX * size) / 2 + normalZ * edgeOffset;
      const z = centre + (normalZ * size) / 2 + normalX * edgeOffset;
      addIvyStrand(builder, [x, z], edgeNormal, rng);
    }
  }
  return builder.toMesh(DoubleSide);
}
