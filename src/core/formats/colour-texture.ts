import { clamp } from "../math/scalar.ts";
import type { PlantMesh } from "../mesh/plant-mesh.ts";
import { createGridImages, type GridImage } from "./grid-images.ts";

/** A mesh's vertex colours and markings, baked into a texture atlas. */
export interface ColourTexture {
  readonly width: number;
  readonly height: number;
  /** Three sRGB bytes for each texel, in row-major order from the top left. */
  readonly texels: Uint8Array;
  /** The atlas coordinates of each vertex. */
  readonly uvs: Float32Array;
}

/** The image of a grid, and its position in the atlas. */
interface AtlasRegion extends GridImage {
  left: number;
  top: number;
}

/** Each region's edge is repeated by this much, so that filtering never samples another region. */
const PADDING_TEXELS = 1;

/** Lists the region of each grid, in order. Grids with one image share one object. */
function createAtlasRegionsForGrids(mesh: PlantMesh): AtlasRegion[] {
  const regionsByImage = new Map<GridImage, AtlasRegion>();
  return createGridImages(mesh).map((image) => {
    const region = regionsByImage.get(image) ?? { ...image, left: 0, top: 0 };
    regionsByImage.set(image, region);
    return region;
  });
}

function roundUpToPowerOfTwo(value: number): number {
  return 2 ** Math.ceil(Math.log2(value));
}

/**
 * Sets `left` and `top` of each region by shelf packing, and returns the size of the atlas. Regions
 * stay in mesh order, so that mipmaps average similar colours.
 */
function packRegions(regions: readonly AtlasRegion[]): { width: number; height: number } {
  let totalArea = 0;
  let maxPaddedWidth = 0;
  for (const { width, height } of regions) {
    totalArea += (width + 2 * PADDING_TEXELS) * (height + 2 * PADDING_TEXELS);
    maxPaddedWidth = Math.max(maxPaddedWidth, width + 2 * PADDING_TEXELS);
  }
  const atlasWidth = roundUpToPowerOfTwo(Math.max(Math.sqrt(totalArea), maxPaddedWidth));
  let [left, top, bottom] = [0, 0, 0];
  for (const region of regions) {
    const paddedWidth = region.width + 2 * PADDING_TEXELS;
    if (left + paddedWidth > atlasWidth) [left, top] = [0, bottom];
    region.left = left + PADDING_TEXELS;
    region.top = top + PADDING_TEXELS;
    left += paddedWidth;
    bottom = Math.max(bottom, top + region.height + 2 * PADDING_TEXELS);
  }
  return { width: atlasWidth, height: roundUpToPowerOfTwo(bottom) };
}

function copyPaddedRegion(atlasTexels: Uint8Array, atlasWidth: number, region: AtlasRegion): void {
  const { width, height, texels, left, top } = region;
  for (let y = -PADDING_TEXELS; y < height + PADDING_TEXELS; y++) {
    for (let x = -PADDING_TEXELS; x < width + PADDING_TEXELS; x++) {
      const srcOffset = 3 * (clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1));
      const dstOffset = 3 * ((top + y) * atlasWidth + left + x);
      for (let channel = 0; channel < 3; channel++) {
        atlasTexels[dstOffset + channel] = texels[srcOffset + channel];
      }
    }
  }
}

/** Copies an adjacent colour into each unused texel. Black texels would darken the mipmaps. */
function fillUnusedTexels(
  atlasTexels: Uint8Array,
  atlasWidth: number,
  regions: readonly AtlasRegion[],
): void {
  const usedMask = new Uint8Array(atlasTexels.length / 3);
  for (const { left, top, width, height } of regions) {
    for (let y = top - PADDING_TEXELS; y < top + height + PADDING_TEXELS; y++) {
      const rowStart = y * atlasWidth + left;
      usedMask.fill(1, rowStart - PADDING_TEXELS, rowStart + width + PADDING_TEXELS);
    }
  }
  for (let dstIndex = 1; dstIndex < usedMask.length; dstIndex++) {
    const srcIndex = dstIndex < atlasWidth ? dstIndex - 1 : dstIndex - atlasWidth;
    if (!usedMask[dstIndex]) atlasTexels.copyWithin(3 * dstIndex, 3 * srcIndex, 3 * srcIndex + 3);
  }
}

/**
 * Bakes vertex colours and markings into an atlas. Each vertex maps to the centre of a texel, so that
 * bilinear filtering approximates the interpolation of vertex colours.
 */
export function bakeColourTexture(mesh: PlantMesh): ColourTexture {
  const gridRegions = createAtlasRegionsForGrids(mesh);
  const uniqueRegions = [...new Set(gridRegions)];
  const { width, height } = packRegions(uniqueRegions);
  const texels = new Uint8Array(3 * width * height);
  for (const region of uniqueRegions) copyPaddedRegion(texels, width, region);
  fillUnusedTexels(texels, width, uniqueRegions);
  const uvs = new Float32Array(mesh.uvs.length);
  let uvOffset = 0;
  for (const region of gridRegions) {
    const cellWidth = (region.width - 1) / Math.max(region.columnCount - 1, 1);
    const cellHeight = (region.height - 1) / Math.max(region.rowCount - 1, 1);
    for (let row = 0; row < region.rowCount; row++) {
      for (let column = 0; column < region.columnCount; column++) {
        uvs[uvOffset++] = (region.left + column * cellWidth + 0.5) / width;
        uvs[uvOffset++] = (region.top + row * cellHeight + 0.5) / height;
      }
    }
  }
  return { width, height, texels, uvs };
}
