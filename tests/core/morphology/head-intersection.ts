// Measures intersections between flower heads on the triangles of a finished mesh.
import { clamp } from "../../../src/core/math/scalar.ts";
import { addScaledVectors, cross, dot, type Vec3 } from "../../../src/core/math/vector.ts";
import { measureFlower } from "../../../src/core/morphology/flower-dimensions.ts";
import { computeFlowerPoses } from "../../../src/core/morphology/flower-poses.ts";
import { buildMorphology } from "../../../src/core/morphology/morphology.ts";
import { countShownParts } from "../../../src/core/plant/shown-parts.ts";
import { buildMesh, type Detail, type Plant, type PlantMesh } from "../../../src/index.ts";

type Triangle = readonly [Vec3, Vec3, Vec3];

interface Bounds {
  readonly min: readonly number[];
  readonly max: readonly number[];
}

interface Petal extends Bounds {
  readonly triangles: Triangle[];
  readonly base: Vec3;
}

const AXES = [0, 1, 2];

function subtractVectors(a: Vec3, b: Vec3): Vec3 {
  return addScaledVectors(a, 1, b, -1);
}

function computeBounds(points: readonly (readonly number[])[]): Bounds {
  const coordinates = AXES.map((axis) => points.map((point) => point[axis]));
  return {
    min: coordinates.map((values) => Math.min(...values)),
    max: coordinates.map((values) => Math.max(...values)),
  };
}

function areBoundsOverlapping(first: Bounds, second: Bounds): boolean {
  return AXES.every(
    (axis) => first.min[axis] <= second.max[axis] && second.min[axis] <= first.max[axis],
  );
}

/** Splits the part `petals` into its grids. */
function listPetals({ positions, indices, grids, parts }: PlantMesh): Petal[] {
  const getPosition = (vertex: number): Vec3 => [
    positions[3 * vertex],
    positions[3 * vertex + 1],
    positions[3 * vertex + 2],
  ];
  const { vertexStart, vertexCount, indexStart, indexCount } = parts.petals;
  const petals: Petal[] = [];
  let index = indexStart;
  for (let offset = 0, start = 0; start < vertexStart + vertexCount; offset += 2) {
    const end = start + grids[offset] * grids[offset + 1];
    if (start >= vertexStart) {
      const triangles: Triangle[] = [];
      for (; index < indexStart + indexCount && indices[index] < end; index += 3) {
        triangles.push([
          getPosition(indices[index]),
          getPosition(indices[index + 1]),
          getPosition(indices[index + 2]),
        ]);
      }
      petals.push({ triangles, base: getPosition(start), ...computeBounds(triangles.flat()) });
    }
    start = end;
  }
  return petals;
}

/** The Möller–Trumbore test, for the segment from `start` to `end`. */
function isSegmentCrossingTriangle(start: Vec3, end: Vec3, [a, b, c]: Triangle): boolean {
  const direction = subtractVectors(end, start);
  const firstEdge = subtractVectors(b, a);
  const secondEdge = subtractVectors(c, a);
  const p = cross(direction, secondEdge);
  const determinant = dot(firstEdge, p);
  const offset = subtractVectors(start, a);
  const u = dot(offset, p) / determinant;
  if (!(u >= 0 && u <= 1)) return false;
  const q = cross(offset, firstEdge);
  const v = dot(direction, q) / determinant;
  const t = dot(secondEdge, q) / determinant;
  return v >= 0 && u + v <= 1 && t >= 0 && t <= 1;
}

function arePetalsIntersecting(first: Petal, second: Petal): boolean {
  if (!areBoundsOverlapping(first, second)) return false;
  return first.triangles.some((edges) =>
    second.triangles.some((triangle) =>
      AXES.some((corner) =>
        isSegmentCrossingTriangle(edges[corner], edges[(corner + 1) % 3], triangle),
      ),
    ),
  );
}

/** Returns the largest fraction of any one head's petals that cross a petal of another head. */
export function measureWorstIntersection(plant: Plant, detail: Detail = "high"): number {
  const { headCount, floretCount } = countShownParts(plant);
  if (headCount === 1) return 0;
  // Only a solitary plant has side buds. Each counts as a head of its own.
  const poses = [
    ...computeFlowerPoses(plant),
    ...buildMorphology(plant).sideBuds.map(({ pose }) => pose),
  ];
  const flowerLength = measureFlower(plant).length;
  // A petal belongs to the flower whose axis is nearest to its base.
  const findHeadIndex = ({ base }: Petal): number => {
    const distances = poses.map(({ origin, yAxis, scale }) => {
      const offset = subtractVectors(base, origin);
      const height = clamp(dot(offset, yAxis), 0, scale * flowerLength);
      return Math.hypot(...addScaledVectors(offset, 1, yAxis, -height));
    });
    return Math.floor(distances.indexOf(Math.min(...distances)) / floretCount);
  };
  const petalsByHead = [
    ...Map.groupBy(listPetals(buildMesh(plant, { detail })), findHeadIndex).values(),
  ];
  const fractions = petalsByHead.map((petals) => {
    const bounds = computeBounds(petals.flatMap(({ min, max }) => [min, max]));
    const otherPetals = petalsByHead
      .filter((others) => others !== petals)
      .flat()
      .filter((other) => areBoundsOverlapping(bounds, other));
    const crossedPetals = petals.filter((petal) =>
      otherPetals.some((other) => arePetalsIntersecting(petal, other)),
    );
    return crossedPetals.length / petals.length;
  });
  return Math.max(0, ...fractions);
}
