import { Box3, BufferAttribute, BufferGeometry, Sphere } from "three";
import { clamp } from "../core/math/scalar.ts";
import { MARKING_PATTERNS } from "../core/mesh/marking-masks.ts";
import { MESH_PARTS, type PlantMesh } from "../core/mesh/plant-mesh.ts";
import { SURFACE_RELIEF_TYPES } from "../core/mesh/surface.ts";
import { computeAmbientVisibility, type OcclusionQuality } from "./occlusion.ts";

/** The quantisation range of the offset from a vertex to its bud position, in string units. */
export const MAX_BUD_OFFSET = 12;
/** The ambient visibility of a mesh whose occlusion is not computed: the mean of a typical plant. */
const DEFAULT_AMBIENT_VISIBILITY = 0.65;

const UNUSED = -1;
const INT8_MAX = 127;
const UINT8_MAX = 255;
const INT16_MAX = 32_767;
const UINT16_MAX = 65_535;

/** All but `position` are quantised. `shaders/plant-motion.glsl` and `plant.vert` document each component. */
interface PackedAttributes {
  readonly position: Float32Array;
  readonly budOffset: Int16Array;
  readonly uv: Uint16Array;
  readonly packedNormal: Int8Array;
  readonly packedColour: Uint8Array;
  readonly packedMarking: Uint8Array;
  readonly packedSurface: Uint8Array;
}

function allocateAttributes(vertexCount: number): PackedAttributes {
  const buffer = new ArrayBuffer(40 * vertexCount);
  return {
    position: new Float32Array(buffer, 28 * vertexCount, 3 * vertexCount),
    budOffset: new Int16Array(buffer, 0, 4 * vertexCount),
    uv: new Uint16Array(buffer, 8 * vertexCount, 2 * vertexCount),
    packedNormal: new Int8Array(buffer, 12 * vertexCount, 4 * vertexCount),
    packedColour: new Uint8Array(buffer, 16 * vertexCount, 4 * vertexCount),
    packedMarking: new Uint8Array(buffer, 20 * vertexCount, 4 * vertexCount),
    packedSurface: new Uint8Array(buffer, 24 * vertexCount, 4 * vertexCount),
  };
}

function toByte(fraction: number): number {
  return fraction * UINT8_MAX + 0.5;
}

/**
 * Maps each vertex that a triangle uses to its index among such vertices, and the others to `UNUSED`.
 * Those are in the collapsed rows of grids, and are about a fifth of a mesh at low detail.
 */
function mapUsedVertices({ positions, indices }: PlantMesh): {
  vertexMap: Int32Array;
  usedCount: number;
} {
  const vertexMap = new Int32Array(positions.length / 3).fill(UNUSED);
  for (let index = 0; index < indices.length; index++) vertexMap[indices[index]] = 0;
  let usedCount = 0;
  for (let vertex = 0; vertex < vertexMap.length; vertex++) {
    if (vertexMap[vertex] !== UNUSED) vertexMap[vertex] = usedCount++;
  }
  return { vertexMap, usedCount };
}

function remapIndices(indices: PlantMesh["indices"], vertexMap: Int32Array): PlantMesh["indices"] {
  const remappedIndices = indices.slice();
  for (let index = 0; index < indices.length; index++) {
    remappedIndices[index] = vertexMap[indices[index]];
  }
  return remappedIndices;
}

function packVertices(
  attributes: PackedAttributes,
  mesh: PlantMesh,
  vertexMap: Int32Array,
  plantHeight: number,
): void {
  const { positions, normals, colors, buds, uvs } = mesh;
  const { position, budOffset, uv, packedNormal, packedColour } = attributes;
  MESH_PARTS.forEach((part, partIndex) => {
    const { vertexStart, vertexCount } = mesh.parts[part];
    for (let vertex = vertexStart; vertex < vertexStart + vertexCount; vertex++) {
      const dstVertex = vertexMap[vertex];
      if (dstVertex === UNUSED) continue;
      for (let component = 0; component < 3; component++) {
        const src = 3 * vertex + component;
        const dst = 4 * dstVertex + component;
        position[3 * dstVertex + component] = positions[src];
        if (src < buds.length) {
          budOffset[dst] = ((buds[src] - positions[src]) * INT16_MAX) / MAX_BUD_OFFSET;
        }
        packedNormal[dst] = normals[src] * INT8_MAX;
        packedColour[dst] = toByte(Math.sqrt(colors[src]));
      }
      budOffset[4 * dstVertex + 3] =
        clamp(positions[3 * vertex + 1] / plantHeight, 0, 1) * INT16_MAX;
      packedColour[4 * dstVertex + 3] = partIndex;
      uv[2 * dstVertex] = uvs[2 * vertex] * UINT16_MAX;
      uv[2 * dstVertex + 1] = uvs[2 * vertex + 1] * UINT16_MAX;
    }
  });
}

/** Call after `packVertices`, whose part indices share a byte with the relief and marking indices. */
function packMaterialAttributes(
  { packedNormal, packedColour, packedMarking, packedSurface }: PackedAttributes,
  { surfaces }: PlantMesh,
  vertexMap: Int32Array,
  visibility: Float32Array | undefined,
): void {
  for (const { vertexStart, vertexCount, surface } of surfaces) {
    const { relief, crinkle, sheen, marking } = surface;
    const markingIndex = marking ? MARKING_PATTERNS.indexOf(marking.pattern) : 0;
    const codes = (SURFACE_RELIEF_TYPES.indexOf(relief) << 2) | (markingIndex << 5);
    const markingBytes = marking && [...marking.colour.map(Math.sqrt), marking.extent].map(toByte);
    for (let vertex = vertexStart; vertex < vertexStart + vertexCount; vertex++) {
      if (vertexMap[vertex] === UNUSED) continue;
      const offset = 4 * vertexMap[vertex];
      packedColour[offset + 3] |= codes;
      packedNormal[offset + 3] = crinkle * INT8_MAX;
      packedSurface[offset + 1] = toByte(sheen);
      packedSurface[offset + 2] = toByte(
        visibility ? visibility[2 * vertex] : DEFAULT_AMBIENT_VISIBILITY,
      );
      packedSurface[offset + 3] = toByte(
        visibility ? visibility[2 * vertex + 1] : DEFAULT_AMBIENT_VISIBILITY,
      );
      if (!markingBytes) continue;
      packedSurface[offset] = toByte(marking.opacity);
      for (let index = 0; index < 4; index++) packedMarking[offset + index] = markingBytes[index];
    }
  }
}

/**
 * Quantises `mesh` for the GPU, at 40 bytes a used vertex. Ambient occlusion is computed at
 * `occlusionQuality`, and is uniform without it.
 */
export function createPlantGeometry(
  mesh: PlantMesh,
  occlusionQuality?: OcclusionQuality,
): BufferGeometry {
  const { vertexMap, usedCount } = mapUsedVertices(mesh);
  const bounds = new Box3().setFromArray(mesh.positions);
  const attributes = allocateAttributes(usedCount);
  packVertices(attributes, mesh, vertexMap, Math.max(bounds.max.y, 0.1));
  packMaterialAttributes(
    attributes,
    mesh,
    vertexMap,
    occlusionQuality && computeAmbientVisibility(mesh, occlusionQuality),
  );

  const { position, ...quantisedAttributes } = attributes;
  const geometry = new BufferGeometry()
    .setIndex(new BufferAttribute(remapIndices(mesh.indices, vertexMap), 1))
    .setAttribute("position", new BufferAttribute(position, 3));
  for (const [name, array] of Object.entries(quantisedAttributes)) {
    geometry.setAttribute(name, new BufferAttribute(array, name === "uv" ? 2 : 4, true));
  }
  geometry.boundingSphere = bounds.getBoundingSphere(new Sphere());
  return geometry;
}
