import {
  DataArrayTexture,
  type IUniform,
  LinearFilter,
  LinearMipmapNearestFilter,
  type PixelFormat,
  RGBAFormat,
  RGFormat,
} from "three";
import {
  getMarkingMask,
  MARKING_MASK_SIZE_TEXELS,
  MARKING_PATTERNS,
} from "../core/mesh/marking-masks.ts";
import { SURFACE_RELIEF_TYPES } from "../core/mesh/surface.ts";
import { getReliefMap, RELIEF_MAP_SIZE_TEXELS } from "./relief-maps.ts";

function createArrayTexture(
  layers: readonly Uint8ClampedArray[],
  size: number,
  format: PixelFormat,
): DataArrayTexture {
  const texels = new Uint8Array(layers.length * layers[0].length);
  for (const [index, layer] of layers.entries()) texels.set(layer, index * layer.length);
  const texture = new DataArrayTexture(texels, size, size, layers.length);
  texture.format = format;
  texture.magFilter = LinearFilter;
  // Blending two mipmap levels would double the cost of each sample on a software renderer.
  texture.minFilter = LinearMipmapNearestFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

/** Creates the textures of `shaders/plant.frag`, with a layer for each marking and each relief. */
export function createSurfaceTextures(): Record<string, IUniform<DataArrayTexture>> {
  const masks = MARKING_PATTERNS.map((pattern) => getMarkingMask(pattern));
  const reliefMaps = SURFACE_RELIEF_TYPES.map((relief) => getReliefMap(relief));
  return {
    markingMasks: { value: createArrayTexture(masks, MARKING_MASK_SIZE_TEXELS, RGFormat) },
    reliefMaps: { value: createArrayTexture(reliefMaps, RELIEF_MAP_SIZE_TEXELS, RGBAFormat) },
  };
}
