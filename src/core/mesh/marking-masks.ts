import { hashCell, sampleNoise } from "../math/noise.ts";
import { clamp, lerp, smoothstep } from "../math/scalar.ts";
import { memoise } from "./memoise.ts";
import type { Marking, MarkingPattern } from "./surface.ts";

/** The width and height of a mask, in texels. It spans the UVs of one petal. */
export const MARKING_MASK_SIZE_TEXELS = 256;
/** Half of the range of extents over which a texel goes from unmarked to marked. */
export const MARKING_SOFTNESS = 0.06;

/**
 * Evaluates a pattern at `signedU` (-1 to 1 across a petal) and `v` (0 to 1 along it). `density` is
 * the pigment's coverage, and `onset` the extent from which it shows. Fine detail belongs in
 * `density`, which is linear and so keeps its mean in a mipmap.
 */
type PetalMarkingFunction = (
  signedU: number,
  v: number,
) => readonly [density: number, onset: number];

const SPOT_COLUMN_COUNT = 7;
const SPOT_ROW_COUNT = 21;

/** One jittered spot in each cell of a staggered grid. Spots are smaller toward the tip. */
const evaluateSpotMarking: PetalMarkingFunction = (signedU, v) => {
  const y = v * SPOT_ROW_COUNT;
  const row = Math.floor(y);
  const x = 0.5 * (signedU + 1) * SPOT_COLUMN_COUNT + 0.5 * (row % 2);
  const column = Math.floor(x);
  const radius = (0.25 + 0.13 * hashCell(column, row)) * (1.15 - 0.45 * v);
  const freedom = Math.max(0, 0.45 - radius);
  const offsetX = x - column - 0.5 - freedom * hashCell(column + 16, row);
  const offsetY = y - row - 0.5 - freedom * hashCell(column + 32, row);
  const density = smoothstep(
    radius + 0.05,
    radius - 0.05,
    Math.sqrt(offsetX * offsetX + offsetY * offsetY),
  );
  const rowFraction = (row + 0.5) / SPOT_ROW_COUNT;
  const edgeWeight = Math.abs((2 * (column + 0.5 - 0.5 * (row % 2))) / SPOT_COLUMN_COUNT - 1);
  const scatter = 0.14 * hashCell(column + 48, row);
  return [row > 0 ? density : 0, 0.85 * rowFraction + 0.3 * edgeWeight ** 3 + scatter];
};

/** The number of primary veins on each side of the midvein. */
const VEINS_PER_SIDE = 3.5;

/** Veins fan out from the base, and each forks twice. */
const evaluateVeinMarking: PetalMarkingFunction = (signedU, v) => {
  const position = VEINS_PER_SIDE * signedU + 0.09 * sampleNoise(5 * signedU + 9, 9 * v);
  const vein = Math.round(position);
  const offset = Math.abs(position - vein);
  const forkStart = 0.34 + 0.12 * hashCell(vein, 3);
  const forkOffset = 0.3 * smoothstep(forkStart, forkStart + 0.35, v);
  const twigOffset = 0.12 * smoothstep(forkStart + 0.22, forkStart + 0.5, v);
  const branchDistance = Math.abs(Math.abs(offset - forkOffset) - twigOffset);
  const halfWidth = lerp(0.17, 0.04, smoothstep(-0.2, 0.7, v));
  const density = Math.max(
    smoothstep(1.5 * halfWidth, 0.4 * halfWidth, offset),
    0.75 * smoothstep(halfWidth, 0.2 * halfWidth, branchDistance),
  );
  const onset = 0.9 * v + 0.12 * signedU * signedU + 0.1 * sampleNoise(11 * signedU, 2 * v);
  const eyeDensity = 0.92 * smoothstep(0.42, 0.08, v + 0.05 * sampleMarkingEdgeNoise(signedU, v));
  return [lerp(density * (0.9 - 0.45 * v), 1, eyeDensity), onset];
};

/** Pigment follows the veins, so the boundary of a patch is feathered along the petal. */
function sampleMarkingEdgeNoise(signedU: number, v: number): number {
  return 0.6 * sampleNoise(13 * signedU, 2 * v) + 0.4 * sampleNoise(37 * signedU, 5 * v + 7);
}

/** A rounded patch, with whiskers where its pigment runs out along the veins. */
const evaluateBlotchMarking: PetalMarkingFunction = (signedU, v) => {
  const whisker = smoothstep(0.35, 0, Math.abs(sampleNoise(9 * signedU + 3, 0.7 * v)));
  const feathering = 0.1 * sampleMarkingEdgeNoise(signedU, v) - 0.16 * whisker * whisker;
  return [1, v * (0.97 + 0.42 * signedU * signedU + feathering)];
};

const evaluateEdgeMarking: PetalMarkingFunction = (signedU, v) => {
  const sideDistance = 0.4 * (1 - Math.abs(signedU)) + 0.5 * smoothstep(0.7, 0, v);
  const distance = Math.min(1 - v, sideDistance);
  return [1, 3 * distance * (1 + 0.4 * sampleMarkingEdgeNoise(signedU, v))];
};

/** A stripe along the midvein. The stripes of a whorl form a star. */
const evaluateStarMarking: PetalMarkingFunction = (signedU, v) => [
  1,
  Math.abs(signedU) * (1 + 0.5 * v * v) + 0.06 * sampleNoise(17 * signedU, 7 * v) + 0.06 * v,
];

const PETAL_MARKING_FUNCTIONS: Record<MarkingPattern, PetalMarkingFunction> = {
  spotted: evaluateSpotMarking,
  veined: evaluateVeinMarking,
  blotched: evaluateBlotchMarking,
  edged: evaluateEdgeMarking,
  starred: evaluateStarMarking,
};

export const MARKING_PATTERNS = Object.keys(PETAL_MARKING_FUNCTIONS) as readonly MarkingPattern[];

function bakeMarkingMask(pattern: MarkingPattern): Uint8ClampedArray {
  const texels = new Uint8ClampedArray(2 * MARKING_MASK_SIZE_TEXELS * MARKING_MASK_SIZE_TEXELS);
  const evaluatePattern = PETAL_MARKING_FUNCTIONS[pattern];
  for (let row = 0, offset = 0; row < MARKING_MASK_SIZE_TEXELS; row++) {
    for (let column = 0; column < MARKING_MASK_SIZE_TEXELS; column++, offset += 2) {
      const texel = evaluatePattern(
        (2 * column + 1) / MARKING_MASK_SIZE_TEXELS - 1,
        (row + 0.5) / MARKING_MASK_SIZE_TEXELS,
      );
      texels[offset] = 255 * texel[0];
      texels[offset + 1] = 255 * texel[1];
    }
  }
  return texels;
}

/** Returns the shared mask of `pattern`: a density byte and an onset byte for each texel. */
export const getMarkingMask = memoise(bakeMarkingMask);

/**
 * Returns the mean weight of `marking.colour` in a rectangle of UV space, clipped to the petal, from
 * `sampleCount` by `sampleCount` texels. `shaders/plant.frag` applies the same formula to the mask.
 */
export function sampleMarking(
  { pattern, opacity, extent }: Marking,
  centreU: number,
  centreV: number,
  width: number,
  height: number,
  sampleCount: number,
): number {
  const mask = getMarkingMask(pattern);
  const minU = Math.max(0, centreU - width / 2);
  const minV = Math.max(0, centreV - height / 2);
  const stepU = (Math.min(1, centreU + width / 2) - minU) / sampleCount;
  const stepV = (Math.min(1, centreV + height / 2) - minV) / sampleCount;
  let sum = 0;
  for (let sampleY = 0.5; sampleY < sampleCount; sampleY++) {
    const v = minV + sampleY * stepV;
    const row = clamp(Math.floor(v * MARKING_MASK_SIZE_TEXELS), 0, MARKING_MASK_SIZE_TEXELS - 1);
    for (let sampleX = 0.5; sampleX < sampleCount; sampleX++) {
      const u = minU + sampleX * stepU;
      const offset =
        2 *
        (row * MARKING_MASK_SIZE_TEXELS +
          clamp(Math.floor(u * MARKING_MASK_SIZE_TEXELS), 0, MARKING_MASK_SIZE_TEXELS - 1));
      const margin = extent - mask[offset + 1] / 255;
      sum += mask[offset] * smoothstep(-MARKING_SOFTNESS, MARKING_SOFTNESS, margin);
    }
  }
  return (opacity * sum) / (255 * sampleCount * sampleCount);
}

/**
 * Interpolates one linear channel from `unmarked` to `marked`, in square roots. A linear mixture
 * would look faded, since a little of a bright petal outweighs a dark pigment.
 */
export function applyMarking(unmarked: number, marked: number, weight: number): number {
  return lerp(Math.sqrt(unmarked), Math.sqrt(marked), weight) ** 2;
}
