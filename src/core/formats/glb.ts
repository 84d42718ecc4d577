import {
  type Accessor,
  Document,
  type Material,
  type Primitive,
  TextureInfo,
  type TypedArray,
  WebIO,
} from "@gltf-transform/core";
import { encode as encodePng } from "fast-png";
import { buildMesh } from "../mesh/build-mesh.ts";
import {
  DETAIL_LEVELS,
  type Detail,
  MESH_PARTS,
  type PartRange,
  type PlantMesh,
  selectIndexArrayType,
} from "../mesh/plant-mesh.ts";
import { printPlant } from "../notation/print.ts";
import { assertOptions } from "../plant/arguments.ts";
import type { Plant } from "../plant/plant.ts";
import { bakeColourTexture, type ColourTexture } from "./colour-texture.ts";

/** The length of one string unit in an exported model. */
export const METRES_PER_UNIT = 0.2;

/**
 * Options for {@link toGlb}.
 *
 * @example
 * ```ts
 * const options: GlbOptions = { detail: "low", name: "Background tulip" };
 * ```
 */
export interface GlbOptions {
  /**
   * The level of detail.
   * @defaultValue `"high"`
   */
  readonly detail?: Detail;
  /**
   * The name of the model's scene and root node.
   * @defaultValue `"plant"`
   */
  readonly name?: string;
}

/** Importers either ignore vertex colours or multiply by them, so colour is stored in a texture. */
function createMaterial(document: Document, { width, height, texels }: ColourTexture): Material {
  const texture = document
    .createTexture("colour")
    .setMimeType("image/png")
    .setImage(encodePng({ width, height, data: texels, channels: 3 }));
  const material = document
    .createMaterial("plant")
    .setBaseColorTexture(texture)
    .setMetallicFactor(0)
    .setRoughnessFactor(0.8)
    .setDoubleSided(true);
  material
    .getBaseColorTextureInfo()
    ?.setMagFilter(TextureInfo.MagFilter.LINEAR)
    .setMinFilter(TextureInfo.MinFilter.LINEAR)
    .setWrapS(TextureInfo.WrapMode.CLAMP_TO_EDGE)
    .setWrapT(TextureInfo.WrapMode.CLAMP_TO_EDGE);
  return material;
}

/** Copies one part of `mesh` into a primitive, in metres, with indices relative to the part. */
function createPrimitive(
  document: Document,
  mesh: PlantMesh,
  colourUvs: Float32Array,
  { vertexStart, vertexCount, indexStart, indexCount }: PartRange,
): Primitive {
  const [buffer] = document.getRoot().listBuffers();
  const createAccessor = (type: "SCALAR" | "VEC2" | "VEC3", array: TypedArray): Accessor =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const sliceAttribute = (array: Float32Array, componentCount: number): Float32Array<ArrayBuffer> =>
    array.slice(componentCount * vertexStart, componentCount * (vertexStart + vertexCount));
  const positions = sliceAttribute(mesh.positions, 3).map((value) => value * METRES_PER_UNIT);
  const IndexArray = selectIndexArrayType(vertexCount);
  const indices = new IndexArray(indexCount);
  for (let offset = 0; offset < indexCount; offset++) {
    indices[offset] = mesh.indices[indexStart + offset] - vertexStart;
  }
  return document
    .createPrimitive()
    .setAttribute("POSITION", createAccessor("VEC3", positions))
    .setAttribute("NORMAL", createAccessor("VEC3", sliceAttribute(mesh.normals, 3)))
    .setAttribute("TEXCOORD_0", createAccessor("VEC2", sliceAttribute(colourUvs, 2)))
    .setAttribute("TEXCOORD_1", createAccessor("VEC2", sliceAttribute(mesh.uvs, 2)))
    .setIndices(createAccessor("SCALAR", indices));
}

/**
 * Exports the mesh of a plant as a binary glTF 2.0 model, in metres, with Y up and the plant's base
 * at the origin. The root node has one child for each non-empty part, and the plant's string in
 * `extras.plant`. Colours are in an embedded PNG texture.
 *
 * @param plant - The plant, as returned by `parsePlant`, `breed` or `randomPlant`.
 * @param options - The level of detail and the model's name.
 * @returns The bytes of a `.glb` file.
 * @throws Rejects with an {@link InputError} if `plant` or an option is invalid or unknown.
 *
 * @example
 * ```ts
 * import { writeFile } from "node:fs/promises";
 * import { PRESETS, parsePlant, toGlb } from "windflower";
 *
 * const bytes = await toGlb(parsePlant(PRESETS.tulip), { detail: "medium", name: "Tulip" });
 * await writeFile("tulip.glb", bytes);
 * ```
 */
export async function toGlb(plant: Plant, options: GlbOptions = {}): Promise<Uint8Array> {
  assertOptions(options, { detail: DETAIL_LEVELS, name: "string" });
  const mesh = buildMesh(plant, { detail: options.detail });
  const colourTexture = bakeColourTexture(mesh);
  const document = new Document();
  document.createBuffer();
  const material = createMaterial(document, colourTexture);
  // Some importers read the root node's extras and others the document's, so both are set.
  const extras = { plant: printPlant(plant) };
  const rootNode = document.createNode(options.name || "plant").setExtras(extras);
  for (const part of MESH_PARTS) {
    if (mesh.parts[part].indexCount === 0) continue;
    const primitive = createPrimitive(document, mesh, colourTexture.uvs, mesh.parts[part]);
    const partMesh = document.createMesh(part).addPrimitive(primitive.setMaterial(material));
    rootNode.addChild(document.createNode(part).setMesh(partMesh));
  }
  const scene = document.createScene(rootNode.getName()).addChild(rootNode);
  document.getRoot().setDefaultScene(scene).setExtras(extras);
  return new WebIO().writeBinary(document);
}
