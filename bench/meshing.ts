import { mean } from "simple-statistics";
import { createRandomPlants } from "../scripts/random-plants.ts";
import { allocateMeshArrays } from "../src/core/mesh/assemble.ts";
import { buildMesh } from "../src/core/mesh/build-mesh.ts";
import { DETAIL_LEVELS, type Detail } from "../src/core/mesh/plant-mesh.ts";
import { measureMinDurationMs } from "./measurement.ts";

const PLANTS_PER_ROUND = 400;
const ROUND_COUNT = 6;
const EZ_TREE_PRESETS = ["Oak Medium", "Ash Medium", "Aspen Medium", "Pine Medium", "Bush 1"];

/** Throughputs are in triangles per millisecond. */
interface RoundResult {
  readonly meshingThroughput: number;
  readonly fillingThroughput: number;
  readonly meanTriangleCount: number;
}

/** Returns ez-tree's throughput over `EZ_TREE_PRESETS`, in triangles per millisecond. */
async function measureEzTreeThroughput(): Promise<number> {
  // ez-tree loads textures through an image element when it is imported.
  const imageStub = { addEventListener(): void {}, removeEventListener(): void {} };
  Object.assign(globalThis, { document: { createElementNS: () => imageStub } });
  const { Tree } = await import("@dgreenheck/ez-tree");
  let triangleCount = 0;
  let durationMs = 0;
  for (const preset of EZ_TREE_PRESETS) {
    const tree = new Tree();
    tree.loadPreset(preset);
    durationMs += await measureMinDurationMs(() => tree.generate(), 2 * ROUND_COUNT);
    for (const { geometry } of [tree.branchesMesh, tree.leavesMesh]) {
      triangleCount += (geometry.index?.count ?? 0) / 3;
    }
  }
  return triangleCount / durationMs;
}

/** The lower bound for any mesher: allocates the output arrays and writes each element once. */
function allocateAndFillArrays(vertexCount: number, indexCount: number): void {
  const { positions, normals, colors, uvs, indices } = allocateMeshArrays(
    vertexCount,
    indexCount,
    0,
    false,
  );
  for (const array of [positions, normals, colors, uvs]) {
    for (let index = 0; index < array.length; index++) array[index] = index;
  }
  for (let index = 0; index < indexCount; index++) indices[index] = index;
}

/** Meshes newly created random plants, once each. */
async function measureRound(detail: Detail, seed: number): Promise<RoundResult> {
  const plants = createRandomPlants(seed, PLANTS_PER_ROUND);
  const meshSizes: [vertexCount: number, indexCount: number][] = [];
  const meshingDurationMs = await measureMinDurationMs(() => {
    for (const plant of plants) {
      const { positions, indices } = buildMesh(plant, { detail });
      meshSizes.push([positions.length / 3, indices.length]);
    }
  }, 1);
  const fillingDurationMs = await measureMinDurationMs(() => {
    for (const meshSize of meshSizes) allocateAndFillArrays(...meshSize);
  }, 1);
  const meanTriangleCount = mean(meshSizes.map(([, indexCount]) => indexCount / 3));
  return {
    meshingThroughput: (meanTriangleCount * PLANTS_PER_ROUND) / meshingDurationMs,
    fillingThroughput: (meanTriangleCount * PLANTS_PER_ROUND) / fillingDurationMs,
    meanTriangleCount,
  };
}

export async function benchmarkMeshing(): Promise<void> {
  const ezTreeThroughput = await measureEzTreeThroughput();
  console.log(
    `Meshing: ez-tree makes ${(ezTreeThroughput / 1000).toFixed(2)} million triangles a second`,
  );
  for (const detail of DETAIL_LEVELS) {
    const results: RoundResult[] = [];
    for (let round = 0; round < ROUND_COUNT; round++)
      results.push(await measureRound(detail, round));
    const meshingThroughput = Math.max(...results.map((result) => result.meshingThroughput));
    const fillingThroughput = Math.max(...results.map((result) => result.fillingThroughput));
    const meanTriangleCount = mean(results.map((result) => result.meanTriangleCount));
    console.log(
      `  ${detail}: ${meanTriangleCount.toFixed(0)} triangles a plant,`,
      `${(meshingThroughput / 1000).toFixed(1)} million a second,`,
      `${(meshingThroughput / ezTreeThroughput).toFixed(1)} times ez-tree,`,
      `${(fillingThroughput / meshingThroughput).toFixed(1)} times the cost of filling the arrays`,
    );
  }
}
