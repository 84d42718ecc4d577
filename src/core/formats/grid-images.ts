import { convertLrgbToRgb } from "culori/fn";
import { strFromU8 } from "fflate";
import { clamp, lerp } from "../math/scalar.ts";
import { applyMarking, sampleMarking } from "../mesh/marking-masks.ts";
import type { PlantMesh } from "../mesh/plant-mesh.ts";
import type { Marking } from "../mesh/surface.ts";
import type { GridSize } from "../mesh/tessellation.ts";

/** The colours of one vertex grid. Vertices are at the centres of evenly spaced texels. */
export interface GridImage extends GridSize {
  readonly width: number;
  readonly height: number;
  /** Three sRGB bytes for each texel, in row-major order. */
  readonly texels: Uint8Array;
}

/** One grid of a mesh, with the sRGB bytes of its vertices. */
interface SourceGrid extends GridSize {
  readonly vertexStart: number;
  readonly srgbBytes: Uint8Array;
  readonly marking?: Marking;
}

/** The marked grids of one model share about this many texels. */
const MARKED_TEXEL_BUDGET = 600_000;
/** The limits of the width and height of a marked grid's image, in texels. */
const MIN_MARKED_IMAGE_SIZE = 16;
const MAX_MARKED_IMAGE_SIZE = 240;
/** The samples of a marking along each axis of a texel. */
const TEXEL_SAMPLE_COUNT = 2;

function toSrgbBytes(linearColours: Float32Array): Uint8Array {
  const bytes = new Uint8ClampedArray(linearColours.length);
  for (let offset = 0; offset < linearColours.length; offset += 3) {
    const { r, g, b } = convertLrgbToRgb({
      r: linearColours[offset],
      g: linearColours[offset + 1],
      b: linearColours[offset + 2],
    });
    bytes[offset] = r * 255;
    bytes[offset + 1] = g * 255;
    bytes[offset + 2] = b * 255;
  }
  return new Uint8Array(bytes.buffer);
}

/** Lists the grids of `mesh` in order. Grids that look the same share one object. */
function listSourceGrids({ colors, grids, surfaces }: PlantMesh): SourceGrid[] {
  const meshBytes = toSrgbBytes(colors);
  const gridsByContent = new Map<string, SourceGrid>();
  const sourceGrids: SourceGrid[] = [];
  let vertexStart = 0;
  for (const [rangeIndex, range] of surfaces.entries()) {
    const { marking } = range.surface;
    while (vertexStart < range.vertexStart + range.vertexCount) {
      const [columnCount, rowCount] = grids.subarray(2 * sourceGrids.length);
      const vertexEnd = vertexStart + columnCount * rowCount;
      const srgbBytes = meshBytes.subarray(3 * vertexStart, 3 * vertexEnd);
      // A marking depends on the UVs too, which only the grids of one range are known to share.
      const contentKey = `${marking ? rangeIndex : -1} ${columnCount} ${strFromU8(srgbBytes, true)}`;
      const grid = gridsByContent.get(contentKey) ?? {
        columnCount,
        rowCount,
        vertexStart,
        srgbBytes,
        marking,
      };
      gridsByContent.set(contentKey, grid);
      sourceGrids.push(grid);
      vertexStart = vertexEnd;
    }
  }
  return sourceGrids;
}

/** Composites `marking` over the interpolated colours of `grid`, at about `imageSize` squared. */
function createMarkedImage(
  { colors, uvs }: PlantMesh,
  { columnCount, rowCount, vertexStart }: SourceGrid,
  marking: Marking,
  imageSize: number,
): GridImage {
  const cellWidth = Math.max(1, Math.floor(imageSize / (columnCount - 1)));
  const cellHeight = Math.max(1, Math.floor(imageSize / (rowCount - 1)));
  const width = cellWidth * (columnCount - 1) + 1;
  const height = cellHeight * (rowCount - 1) + 1;
  const linearColours = new Float32Array(3 * width * height);
  for (let y = 0, offset = 0; y < height; y++) {
    const row = Math.min(Math.floor(y / cellHeight), rowCount - 2);
    for (let x = 0; x < width; x++) {
      const column = Math.min(Math.floor(x / cellWidth), columnCount - 2);
      const interpolateAttribute = (
        array: Float32Array,
        stride: number,
        component: number,
      ): number => {
        const lower = stride * (vertexStart + row * columnCount + column) + component;
        const upper = lower + stride * columnCount;
        const columnFraction = x / cellWidth - column;
        return lerp(
          lerp(array[lower], array[lower + stride], columnFraction),
          lerp(array[upper], array[upper + stride], columnFraction),
          y / cellHeight - row,
        );
      };
      const u = interpolateAttribute(uvs, 2, 0);
      const v = interpolateAttribute(uvs, 2, 1);
      const weight = sampleMarking(marking, u, v, 1 / width, 1 / height, TEXEL_SAMPLE_COUNT);
      for (let channel = 0; channel < 3; channel++) {
        const unmarked = interpolateAttribute(colors, 3, channel);
        linearColours[offset++] = applyMarking(unmarked, marking.colour[channel], weight);
      }
    }
  }
  return { columnCount, rowCount, width, height, texels: toSrgbBytes(linearColours) };
}

/**
 * Lists the image of each grid of `mesh`, in order. Grids that look the same share one object. A grid
 * has one texel for each vertex, unless it has a marking.
 */
export function createGridImages(mesh: PlantMesh): GridImage[] {
  const sourceGrids = listSourceGrids(mesh);
  const uniqueGrids = [...new Set(sourceGrids)];
  const markedCount = uniqueGrids.filter(({ marking }) => marking).length;
  const imageSize = clamp(
    Math.sqrt(MARKED_TEXEL_BUDGET / markedCount),
    MIN_MARKED_IMAGE_SIZE,
    MAX_MARKED_IMAGE_SIZE,
  );
  const createImage = (grid: SourceGrid): GridImage => {
    const { columnCount, rowCount, srgbBytes, marking } = grid;
    if (marking) return createMarkedImage(mesh, grid, marking, imageSize);
    return { columnCount, rowCount, width: columnCount, height: rowCount, texels: srgbBytes };
  };
  const imagesByGrid = new Map(uniqueGrids.map((grid) => [grid, createImage(grid)]));
  return sourceGrids.map((grid) => imagesByGrid.get(grid) as GridImage);
}
