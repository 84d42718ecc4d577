import { clamp } from "../../math/scalar.ts";
import { getDistance, lerpPoints, type Point } from "../tiles.ts";
import { WIND_FIELD_MARGIN_TILES } from "./field.ts";

/** The maximum distance between consecutive points of a normalised path. */
const MAX_POINT_SPACING_TILES = 0.25;

export function getPathLength(path: readonly Point[]): number {
  let length = 0;
  for (let index = 1; index < path.length; index++) {
    length += getDistance(path[index - 1], path[index]);
  }
  return length;
}

/** Returns the point at `fraction` of the length of `path`, which must be evenly spaced. */
export function getPointAlongPath(path: readonly Point[], fraction: number): Point {
  const fractionalIndex = clamp(fraction, 0, 1) * (path.length - 1);
  const index = Math.min(Math.floor(fractionalIndex), path.length - 2);
  return lerpPoints(path[index], path[index + 1], fractionalIndex - index);
}

/** Divides `path` into `segmentCount` segments of equal arc length. */
function resamplePath(path: readonly Point[], segmentCount: number): Point[] {
  const spacing = getPathLength(path) / segmentCount;
  const points = [path[0]];
  let arcLength = 0;
  for (let index = 1; index < path.length; index++) {
    const edgeLength = getDistance(path[index - 1], path[index]);
    while (
      edgeLength > 0 &&
      points.length < segmentCount &&
      points.length * spacing <= arcLength + edgeLength
    ) {
      const fraction = (points.length * spacing - arcLength) / edgeLength;
      points.push(lerpPoints(path[index - 1], path[index], fraction));
    }
    arcLength += edgeLength;
  }
  return [...points, path[path.length - 1]];
}

function resampleToMaxSpacing(path: readonly Point[]): Point[] {
  return resamplePath(path, Math.max(1, Math.ceil(getPathLength(path) / MAX_POINT_SPACING_TILES)));
}

/** Applies one pass of Laplacian smoothing, with both endpoints fixed. */
function smoothPath(path: readonly Point[]): Point[] {
  return path.map((point, index) =>
    index === 0 || index === path.length - 1
      ? point
      : lerpPoints(point, lerpPoints(path[index - 1], path[index + 1], 0.5), 0.5),
  );
}

/** Clamps a point to 1.5 tiles inside the edge of the wind field of an island. */
export function clampToWindField([x, y]: Point, islandSize: number): Point {
  const min = 1.5 - WIND_FIELD_MARGIN_TILES;
  const max = islandSize - 1 - min;
  return [clamp(x, min, max), clamp(y, min, max)];
}

/**
 * Clamps, smooths and evenly resamples `drawnPath`, keeping its endpoints. A path longer than
 * `2.5 * islandSize + 16` tiles is simplified until it fits, which bounds the duration of its gust.
 */
export function normalisePath(drawnPath: readonly Point[], islandSize: number): Point[] {
  let path = drawnPath.map((point) => clampToWindField(point, islandSize));
  const maxLength = 2.5 * islandSize + 16;
  let segmentCount = 256;
  while (getPathLength(path) > maxLength) {
    path = smoothPath(resamplePath(path, Math.max(segmentCount, 1)));
    segmentCount = Math.floor(segmentCount * 0.7);
  }
  return resampleToMaxSpacing(smoothPath(resampleToMaxSpacing(path)));
}
