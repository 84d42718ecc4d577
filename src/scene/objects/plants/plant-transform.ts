import { Matrix4, Sphere, Vector3 } from "three";
import { measureFlower } from "../../../core/morphology/flower-dimensions.ts";
import { computeHeads, type FlowerHead } from "../../../core/morphology/heads.ts";
import { hashToSignedUnit } from "../../../core/morphology/jitter.ts";
import type { Plant } from "../../../core/plant/plant.ts";
import { type Specimen, toPlantNumber } from "../../../core/simulation/specimen.ts";
import { getFlowerHeight } from "../../../core/simulation/wind/pollen.ts";

/** Tiles per string unit. A world unit is one tile: world x is the column and world z the row. */
export const PLANT_SCALE = 0.64;
/** In string units. Height above this is scaled logarithmically, so no plant hides the garden. */
export const MAX_LINEAR_HEIGHT = 3.2;
/** The azimuth of the initial camera. Plants face it, to within `MAX_YAW_JITTER_RADIANS`. */
export const FRONT_AZIMUTH_RADIANS = Math.PI / 4;

const MAX_YAW_JITTER_RADIANS = 0.6;
/** In string units: the distance from a flower's surface to the centre of a bee that is on it. */
const BEE_CLEARANCE = 0.2;

/** A specimen's world matrix and the world-space points that picking, bees and the camera use. */
export interface PlantTransform {
  readonly matrix: Matrix4;
  readonly rootPosition: Vector3;
  /** One for each flower or rounded cluster, and a few along each long cluster. Highest first. */
  readonly flowerCentres: readonly Vector3[];
  readonly flowerRadius: number;
  /** Just in front of the highest flower. */
  readonly beeLandingPosition: Vector3;
  readonly height: number;
  /** Encloses the root and every flower. */
  readonly boundingSphere: Sphere;
}

/** Converts `height` from string units to tiles. `shaders/pollen.vert` has the same function. */
export function toWorldHeight(height: number): number {
  if (height < MAX_LINEAR_HEIGHT) return PLANT_SCALE * height;
  return PLANT_SCALE * (MAX_LINEAR_HEIGHT + Math.log(1 + height - MAX_LINEAR_HEIGHT));
}

function computeWorldMatrix({ id, plant, tile }: Specimen): Matrix4 {
  const height = Math.max(getFlowerHeight(plant), 0.01);
  const scale = toWorldHeight(height) / height;
  const yawJitter = MAX_YAW_JITTER_RADIANS * hashToSignedUnit(toPlantNumber(id), 0);
  return new Matrix4()
    .makeRotationY(FRONT_AZIMUTH_RADIANS + yawJitter)
    .scale(new Vector3(scale, scale, scale))
    .setPosition(tile?.[0] ?? 0, 0, tile?.[1] ?? 0);
}

/** Returns the point just outside `head` at which a bee hovers, in the plant's coordinates. */
function computeBeeLandingPosition(
  plant: Plant,
  { pedicel, rachis, spheres, scale }: FlowerHead,
): Vector3 {
  const axis = new Vector3(...pedicel.end.tangent);
  if (!rachis) {
    const distance = BEE_CLEARANCE + scale * measureFlower(plant).length;
    return new Vector3(...pedicel.end.position).addScaledVector(axis, distance);
  }
  // The middle of an elongated cluster has open florets, and its apex has buds.
  const { centre, radius } = spheres[Math.floor((spheres.length - 1) / 2)];
  const direction = rachis.shape.isElongated ? new Vector3(0, 0, 1) : axis;
  return new Vector3(...centre).addScaledVector(direction, radius + BEE_CLEARANCE / 2);
}

function computePlantTransform(specimen: Specimen): PlantTransform {
  const { plant } = specimen;
  const matrix = computeWorldMatrix(specimen);
  const heads = computeHeads(plant).toSorted(
    (a, b) => b.spheres[0].centre[1] - a.spheres[0].centre[1],
  );
  const spheres = heads.flatMap((head) => head.spheres).sort((a, b) => b.centre[1] - a.centre[1]);
  const flowerCentres = spheres.map(({ centre }) => new Vector3(...centre).applyMatrix4(matrix));
  const flowerRadius =
    Math.max(...spheres.map(({ radius }) => radius)) * matrix.getMaxScaleOnAxis();
  const rootPosition = new Vector3().setFromMatrixPosition(matrix);
  const boundingSphere = new Sphere().setFromPoints([rootPosition, ...flowerCentres]);
  boundingSphere.radius += flowerRadius;
  return {
    matrix,
    rootPosition,
    flowerCentres,
    flowerRadius,
    beeLandingPosition: computeBeeLandingPosition(plant, heads[0]).applyMatrix4(matrix),
    height: Math.max(flowerCentres[0].y + flowerRadius, 0.2),
    boundingSphere,
  };
}

/** Specimens are immutable, so an entry is never stale. */
const transformCache = new WeakMap<Specimen, PlantTransform>();

/** Returns the memoised transform of `specimen`. Callers must not mutate its vectors. */
export function getPlantTransform(specimen: Specimen): PlantTransform {
  let transform = transformCache.get(specimen);
  if (!transform) {
    transform = computePlantTransform(specimen);
    transformCache.set(specimen, transform);
  }
  return transform;
}
