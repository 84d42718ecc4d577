import { hashCell, sampleNoise } from "../core/math/noise.ts";
import { lerp, smoothstep } from "../core/math/scalar.ts";
import { memoise } from "../core/mesh/memoise.ts";
import type { SurfaceReliefType } from "../core/mesh/surface.ts";

/** The width and height of a relief map, in texels. It spans the UVs of one organ. */
export const RELIEF_MAP_SIZE_TEXELS = 256;

/**
 * Evaluates a relief at `signedU` (-1 to 1 across an organ) and `v` (0 to 1 along it). `grain` is a
 * variation of tone from -1 to 1, `height` is in UV units, and `vein` is a coverage from 0 to 1.
 */
type ReliefFunction = (
  signedU: number,
  v: number,
) => readonly [grain: number, height: number, vein: number];

function getLineCoverage(distance: number, halfWidth: number): number {
  return smoothstep(1.6 * halfWidth, 0.4 * halfWidth, Math.abs(distance));
}

/** Returns the distance from `position` to the nearest integer. */
function getDistanceToNearestInteger(position: number): number {
  return Math.abs(position - Math.round(position));
}

function sampleMottling(signedU: number, v: number): number {
  return 0.6 * sampleNoise(2.5 * signedU + 20, 6 * v) + 0.4 * sampleNoise(21 * signedU, 53 * v);
}

/** Stems and stalks have fine ribs along them. */
const evaluatePlainRelief: ReliefFunction = (signedU, v) => {
  const ribs = sampleNoise(9 * signedU, 3 * v);
  return [0.6 * ribs + 0.4 * sampleNoise(6 * signedU, 90 * v), 0.008 * ribs, 0];
};

/** Fine veins fan out from the base, and creases follow them. */
const evaluatePetalRelief: ReliefFunction = (signedU, v) => {
  const warpedU = signedU + 0.035 * sampleNoise(4 * signedU + 5, 6 * v);
  const grain =
    0.3 * sampleNoise(2.5 * signedU + v + 11, 4 * v) +
    0.35 * sampleNoise(7 * warpedU, 1.5 * v) +
    0.4 * sampleNoise(23 * warpedU, 3 * v + 9) +
    0.4 * sampleNoise(55 * warpedU, 9 * v + 20);
  // The octaves are sheared in opposite directions, which hides the lattice of the noise.
  const creases =
    0.036 * Math.abs(sampleNoise(4 * warpedU + 0.8 * v + 30, 2 * v + 0.9 * signedU)) +
    0.013 * Math.abs(sampleNoise(12 * warpedU - 2.5 * v, 3.5 * v - 3 * signedU + 40)) +
    0.0045 * Math.abs(sampleNoise(27 * warpedU + 6 * v, 11 * v + 9 * signedU));
  const midvein = getLineCoverage(signedU, 0.035) * smoothstep(1, 0.3, v);
  return [grain, creases * (0.4 + 0.6 * v) - 0.004 * midvein, midvein];
};

const evaluateParallelVeins: ReliefFunction = (signedU, v) => {
  const grain = 0.55 * sampleNoise(19 * signedU, 1.2 * v) + 0.45 * sampleMottling(signedU, v);
  const vein =
    0.3 * getLineCoverage(signedU, 0.05) +
    0.14 * getLineCoverage(getDistanceToNearestInteger(6 * signedU), 0.14);
  const keel = 0.02 * smoothstep(0, 0.3, Math.abs(signedU));
  return [grain, keel + 0.005 * sampleNoise(8 * signedU, 1.5 * v), vein];
};

/**
 * A main vein with curved laterals, and a net of minor veins. The blade bulges between them.
 * `distance` is from the main vein, as a fraction of the half width that it supplies.
 */
function evaluateNettedVeins(
  signedU: number,
  v: number,
  distance: number,
  mainHalfWidth: number,
  lateralPosition: number,
): ReturnType<ReliefFunction> {
  const lateralDistance = getDistanceToNearestInteger(
    lateralPosition + 0.07 * sampleNoise(5 * signedU, 9 * v),
  );
  const net = Math.abs(sampleNoise(9 * signedU + 7 * v, 24 * v - 5 * signedU + 11));
  const vein = Math.max(
    getLineCoverage(distance, mainHalfWidth * lerp(1, 0.3, v)),
    lerp(0.65, 0.25, distance) * getLineCoverage(lateralDistance, lerp(0.06, 0.03, distance)),
    0.14 * getLineCoverage(net, 0.08),
  );
  const bulge = Math.sqrt((lateralDistance + 0.03) * smoothstep(-0.05, 0.4, distance));
  return [sampleMottling(signedU, v), 0.022 * bulge + 0.0035 * net, vein];
}

const LATERAL_VEIN_COUNT = 7;

const evaluatePinnateVeins: ReliefFunction = (signedU, v) => {
  const distance = Math.abs(signedU);
  const sidePhase = signedU > 0 ? 0.35 : 0;
  const lateralPosition = LATERAL_VEIN_COUNT * v - distance * (1.1 + 0.6 * distance) + sidePhase;
  return evaluateNettedVeins(signedU, v, distance, 0.05, lateralPosition);
};

/** U is the angle across the fan, and a main vein runs along the middle of each sector. */
const PALMATE_SECTOR_COUNT = 7;

const evaluatePalmateVeins: ReliefFunction = (signedU, v) => {
  const position = 0.5 * PALMATE_SECTOR_COUNT * signedU;
  const distance = 2 * getDistanceToNearestInteger(position);
  const lateralPosition = 4 * v - 1.1 * distance + 0.2 * hashCell(Math.round(position), 5);
  return evaluateNettedVeins(signedU, v, distance, 0.13, lateralPosition);
};

const RELIEF_FUNCTIONS: Record<SurfaceReliefType, ReliefFunction> = {
  plain: evaluatePlainRelief,
  petal: evaluatePetalRelief,
  parallel: evaluateParallelVeins,
  pinnate: evaluatePinnateVeins,
  palmate: evaluatePalmateVeins,
};

function bakeReliefMap(relief: SurfaceReliefType): Uint8ClampedArray {
  const texels = new Uint8ClampedArray(4 * RELIEF_MAP_SIZE_TEXELS * RELIEF_MAP_SIZE_TEXELS);
  const heights = new Float32Array(RELIEF_MAP_SIZE_TEXELS * RELIEF_MAP_SIZE_TEXELS);
  const evaluateRelief = RELIEF_FUNCTIONS[relief];
  for (let row = 0, index = 0; row < RELIEF_MAP_SIZE_TEXELS; row++) {
    for (let column = 0; column < RELIEF_MAP_SIZE_TEXELS; column++, index++) {
      const texel = evaluateRelief(
        (2 * column + 1) / RELIEF_MAP_SIZE_TEXELS - 1,
        (row + 0.5) / RELIEF_MAP_SIZE_TEXELS,
      );
      const height = texel[1];
      heights[index] = height;
      const slopeU = column > 0 ? (height - heights[index - 1]) * RELIEF_MAP_SIZE_TEXELS : 0;
      const slopeV =
        row > 0 ? (height - heights[index - RELIEF_MAP_SIZE_TEXELS]) * RELIEF_MAP_SIZE_TEXELS : 0;
      texels[4 * index] = 127.5 * (1 + slopeU);
      texels[4 * index + 1] = 127.5 * (1 + slopeV);
      texels[4 * index + 2] = 127.5 * (1 + texel[0]);
      texels[4 * index + 3] = 255 * texel[2];
    }
  }
  return texels;
}

/** Returns the shared map of `relief`: bytes for the U slope, V slope, grain and vein of each texel. */
export const getReliefMap = memoise(bakeReliefMap);
