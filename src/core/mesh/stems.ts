import type { Rgb } from "../math/colour.ts";
import { sampleNoise } from "../math/noise.ts";
import { lerp, smoothstep } from "../math/scalar.ts";
import { cross } from "../math/vector.ts";
import { isTerminalBone } from "../morphology/skeleton.ts";
import {
  allocateGridMesh,
  type GridMesh,
  getGridIndices,
  VERTEX_STRIDE,
  writeColour,
  writeUv,
} from "./grid-mesh.ts";
import { IDENTITY_INSTANCES, type InstancedGrid, PLANT_SPACE_FRAMES } from "./instancing.ts";
import { getUnitCircle } from "./lathe.ts";
import type { FoliagePalette, MeshContext } from "./mesh-context.ts";
import { insertStemNodes, type StemSection } from "./stem-nodes.ts";
import type { CrossSection, StemPaths } from "./stem-path.ts";
import { writeTubeVertex } from "./tube-vertex.ts";

/** The height at which a stem's colour has changed fully from old stem to young growth. */
const YOUNG_GROWTH_HEIGHT = 1.6;

/** Anthocyanin, which tints nodes and patches of the stem. Linear. */
const STEM_FLUSH_COLOUR: Rgb = [0.17, 0.085, 0.04];

function getStemColour({ oldStemColour, youngGrowthColour }: FoliagePalette, height: number): Rgb {
  const youngWeight = smoothstep(0, YOUNG_GROWTH_HEIGHT, height);
  return [
    lerp(oldStemColour[0], youngGrowthColour[0], youngWeight),
    lerp(oldStemColour[1], youngGrowthColour[1], youngWeight),
    lerp(oldStemColour[2], youngGrowthColour[2], youngWeight),
  ];
}

function createTubeMesh(
  { arena, palette, tessellation }: MeshContext,
  path: readonly StemSection[],
): GridMesh {
  const sideCount = tessellation.stemSideCount;
  const rowCount = path.length;
  const hasBaseCap = path[0].radius === 0;
  const hasTipCap = path[rowCount - 1].radius === 0;
  const indices = getGridIndices(sideCount + 1, rowCount, hasBaseCap, hasTipCap);
  const gridMesh = allocateGridMesh(arena, sideCount + 1, rowCount, indices);
  const { vertexData } = gridMesh;
  const unitCircle = getUnitCircle(sideCount);
  for (let row = 0, offset = 0; row < rowCount; row++) {
    const { position, tangent, normal, radius, lengthFraction, nodeWeight = 0 } = path[row];
    const binormal = cross(tangent, normal);
    const colour = getStemColour(palette, position[1]);
    const mottling = sampleNoise(20 + 5 * (position[0] + position[2]), 2.5 * position[1]);
    const flushWeight = 0.3 * nodeWeight + 0.22 * Math.max(mottling, 0);
    const v = lengthFraction / path[rowCount - 1].lengthFraction;
    for (let column = 0; column <= sideCount; column++, offset += VERTEX_STRIDE) {
      const cos = unitCircle[2 * column];
      const sin = unitCircle[2 * column + 1];
      writeTubeVertex(vertexData, offset, position, normal, binormal, radius, cos, sin);
      writeColour(vertexData, offset, colour, STEM_FLUSH_COLOUR, flushWeight * (1 + 0.7 * cos), 1);
      writeUv(vertexData, offset, column / sideCount, v);
    }
  }
  return gridMesh;
}

/** Returns a copy of the cross-section with zero radius, which closes a tube. */
function createCapSection({
  position,
  tangent,
  normal,
  lengthFraction,
}: CrossSection): CrossSection {
  return { position, tangent, normal, radius: 0, lengthFraction };
}

/** Builds one tube for each bone, capped at the ground and at each flower. */
export function buildStems(context: MeshContext, paths: StemPaths): InstancedGrid[] {
  const tubes: InstancedGrid[] = [];
  for (const [bone, path] of paths) {
    const sections = insertStemNodes(context, bone, path);
    if (!bone.parent) sections.unshift(createCapSection(path[0]));
    if (isTerminalBone(bone)) sections.push(createCapSection(path[path.length - 1]));
    const gridMesh = createTubeMesh(context, sections);
    tubes.push({ gridMesh, instances: IDENTITY_INSTANCES, parentFrames: PLANT_SPACE_FRAMES });
  }
  return tubes;
}
