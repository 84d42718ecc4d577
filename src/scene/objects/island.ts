import {
  Float32BufferAttribute,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
} from "three";
import fragmentShader from "../../../shaders/tile.frag?raw";
import vertexShader from "../../../shaders/tile.vert?raw";
import { getTileAtIndex, type IslandLayout } from "../../core/simulation/tiles.ts";
import { createLitMaterial } from "../../render/lighting.ts";
import { createGrassMesh } from "./grass.ts";
import { createRockMesh } from "./rock.ts";

/** The vertex rings of a tile's edge, from the top down. `normalTilt` is in radians from +Y. */
type BevelProfile = readonly (readonly [halfWidth: number, height: number, normalTilt: number])[];

const ROUNDED_BEVEL: BevelProfile = [
  [0.425, 0, 0],
  [0.47, -0.018, 0.6],
  [0.492, -0.07, 1.3],
  [0.494, -0.24, 1.57],
];
const CHAMFERED_BEVEL: BevelProfile = [
  [0.44, 0, 0],
  [0.5, -0.17, 1.1],
];
/** A larger island gets chamfered tiles, which have fewer triangles. */
const MAX_ISLAND_SIZE_WITH_ROUNDED_TILES = 32;

function createTileGeometry(isRounded: boolean): InstancedBufferGeometry {
  const profile = isRounded ? ROUNDED_BEVEL : CHAMFERED_BEVEL;
  const cornerArcFractions = isRounded ? [0, 0.5, 1] : [0.5];
  const verticesPerRing = 4 * cornerArcFractions.length;
  const positions: number[] = [];
  const normals: number[] = [];
  const indices: number[] = [];
  profile.forEach(([halfWidth, height, normalTilt], ringIndex) => {
    const cornerRadius = isRounded ? halfWidth - 0.39 : 0;
    for (let vertexIndex = 0; vertexIndex < verticesPerRing; vertexIndex++) {
      const cornerIndex = Math.floor(vertexIndex / cornerArcFractions.length);
      const arcFraction = cornerArcFractions[vertexIndex % cornerArcFractions.length];
      const angle = ((cornerIndex + arcFraction) * Math.PI) / 2;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const [signX, signZ] = [cornerIndex % 3 === 0 ? 1 : -1, cornerIndex < 2 ? 1 : -1];
      positions.push(
        signX * (halfWidth - cornerRadius) + cornerRadius * cos,
        height,
        signZ * (halfWidth - cornerRadius) + cornerRadius * sin,
      );
      normals.push(cos * Math.sin(normalTilt), Math.cos(normalTilt), sin * Math.sin(normalTilt));
      const current = ringIndex * verticesPerRing + vertexIndex;
      const next = ringIndex * verticesPerRing + ((vertexIndex + 1) % verticesPerRing);
      if (ringIndex > 0) {
        const [aboveCurrent, aboveNext] = [current - verticesPerRing, next - verticesPerRing];
        indices.push(aboveCurrent, aboveNext, current, aboveNext, next, current);
      } else if (vertexIndex > 1) indices.push(0, vertexIndex, vertexIndex - 1);
    }
  });
  return new InstancedBufferGeometry()
    .setIndex(indices)
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("normal", new Float32BufferAttribute(normals, 3));
}

function createTileMesh({ size, soil }: IslandLayout): Mesh {
  const instanceData = new Float32Array(3 * soil.length);
  for (let index = 0; index < soil.length; index++) {
    instanceData.set([...getTileAtIndex(size, index), Number(soil[index])], 3 * index);
  }
  const geometry = createTileGeometry(size <= MAX_ISLAND_SIZE_WITH_ROUNDED_TILES);
  geometry.setAttribute("tileInstance", new InstancedBufferAttribute(instanceData, 3));
  geometry.instanceCount = soil.length;
  const mesh = new Mesh(geometry, createLitMaterial({ vertexShader, fragmentShader }));
  mesh.frustumCulled = false;
  return mesh;
}

/** Creates the tiles, the grass and the rock below them. */
export function createIsland(layout: IslandLayout): Group {
  const tileMesh = createTileMesh(layout);
  const grassMesh = createGrassMesh(layout);
  tileMesh.receiveShadow = true;
  grassMesh.receiveShadow = true;
  const rockMesh = createRockMesh(layout.size);
  rockMesh.position.set((layout.size - 1) / 2, 0, (layout.size - 1) / 2);
  // Drawn after the tiles, which occlude most of it, so the depth test rejects those fragments.
  rockMesh.renderOrder = 0.5;
  return new Group().add(tileMesh, grassMesh, rockMesh);
}
