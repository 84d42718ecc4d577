import { Box3, type PerspectiveCamera, Vector3 } from "three";
import { RADIANS_PER_DEGREE } from "../core/math/scalar.ts";
import type { PlantMesh } from "../core/mesh/plant-mesh.ts";
import { measureFlower } from "../core/morphology/flower-dimensions.ts";
import type { Sphere } from "../core/morphology/head-overlap.ts";
import { computeHeads, type FlowerHead } from "../core/morphology/heads.ts";
import { computeBudSphere, computeSideBuds } from "../core/morphology/side-buds.ts";
import { getMainRing, type Plant } from "../core/plant/plant.ts";
import type { ThumbnailFraming, ThumbnailView } from "./thumbnail-view.ts";

const FIELD_OF_VIEW_DEGREES = 16;
/** The camera is to one side of the plant's front, so that a flower's depth is visible. */
const CAMERA_AZIMUTH_RADIANS = 0.42;
const DEFAULT_ELEVATION_RADIANS: Record<ThumbnailFraming, number> = { plant: 0.36, flower: 0.5 };
/** The size of the image over the size of its subject. */
const THUMBNAIL_MARGIN_SCALE_BY_FRAMING: Record<ThumbnailFraming, number> = {
  plant: 1.12,
  flower: 1.2,
};
/** A close-up of a long cluster is this many floret radii in radius, and no less than the minimum. */
const CLOSE_UP_FLORET_RADII = 3.6;
const MIN_CLOSE_UP_RADIUS = 0.55;
/** Florets reach this far outside the spheres that approximate their cluster. */
const HEAD_MARGIN_SCALE = 1.5;
const MAX_SAMPLED_VERTEX_COUNT = 3000;

function sampleVertexPositions({ positions }: PlantMesh, firstVertex: number): Vector3[] {
  const vertexCount = positions.length / 3;
  const vertexStep = Math.ceil(vertexCount / MAX_SAMPLED_VERTEX_COUNT);
  const points: Vector3[] = [];
  for (let vertex = firstVertex; vertex < vertexCount; vertex += vertexStep) {
    points.push(new Vector3().fromArray(positions, 3 * vertex));
  }
  return points;
}

/** Scores a head as the subject of a close-up: high, in front, large, and facing the camera. */
function scoreHeadForCloseUp({
  spheres: [{ centre }],
  pedicel,
  rachis,
  scale,
}: FlowerHead): number {
  const [x, y, z] = pedicel.end.tangent;
  const facing =
    x * Math.sin(CAMERA_AZIMUTH_RADIANS) + 0.5 * y + z * Math.cos(CAMERA_AZIMUTH_RADIANS);
  return centre[1] + 0.5 * centre[2] + scale + (rachis ? 0 : facing);
}

/** Returns the volume that a close-up shows: all of `head`, or a few florets of a long cluster. */
function listCloseUpSpheres(
  plant: Plant,
  { pedicel, rachis, spheres, scale }: FlowerHead,
): Sphere[] {
  if (!rachis) {
    const { radius, length } = measureFlower(plant);
    const reach = 1.2 * Math.hypot(radius, length) + plant.form.stamens * getMainRing(plant).size;
    return [
      {
        centre: pedicel.end.position,
        radius: scale * reach,
      },
    ];
  }
  const { flower, floretScale, rachisLength, isElongated } = rachis.shape;
  const floretSize = scale * floretScale * Math.max(flower.radius, 0.6 * flower.length);
  const radius = Math.max(CLOSE_UP_FLORET_RADII * floretSize, MIN_CLOSE_UP_RADIUS);
  if (isElongated && scale * rachisLength > 2.6 * radius) {
    const openFraction = (plant.form.faded + 1 - plant.form.buds) / 2;
    return [{ centre: spheres[Math.floor(0.99 * openFraction * spheres.length)].centre, radius }];
  }
  return spheres.map((sphere) => ({ ...sphere, radius: HEAD_MARGIN_SCALE * sphere.radius }));
}

/** Returns the signed distance from a point to the nearest of `spheres`: negative inside one. */
function measureSignedDistanceToSpheres({ x, y, z }: Vector3, spheres: readonly Sphere[]): number {
  let distance = Infinity;
  for (const { centre, radius } of spheres) {
    distance = Math.min(distance, Math.hypot(x - centre[0], y - centre[1], z - centre[2]) - radius);
  }
  return distance;
}

/** Samples the points that must be inside the image. A flower with no geometry gives the plant's. */
export function sampleThumbnailFramingPoints(
  plant: Plant,
  mesh: PlantMesh,
  framing: ThumbnailFraming,
): Vector3[] {
  if (framing === "flower") {
    const heads = computeHeads(plant);
    const head = heads.reduce((best, candidate) =>
      scoreHeadForCloseUp(candidate) > scoreHeadForCloseUp(best) ? candidate : best,
    );
    const spheres = listCloseUpSpheres(plant, head);
    const otherSpheres = [
      ...heads.flatMap((other) => (other === head ? [] : other.spheres)),
      ...computeSideBuds(plant, heads).map((bud) => computeBudSphere(plant, bud)),
    ];
    const flowerPoints = sampleVertexPositions(mesh, mesh.parts.petals.vertexStart).filter(
      (point) =>
        measureSignedDistanceToSpheres(point, spheres) < 0 &&
        measureSignedDistanceToSpheres(point, head.spheres) <
          measureSignedDistanceToSpheres(point, otherSpheres),
    );
    if (flowerPoints.length > 0) return [...flowerPoints, new Vector3(...spheres[0].centre)];
  }
  return sampleVertexPositions(mesh, 0);
}

/** Positions `camera` to contain `subjectPoints`, once `subjectCentre` is moved to the origin. */
export function fitThumbnailCamera(
  camera: PerspectiveCamera,
  subjectPoints: readonly Vector3[],
  subjectCentre: Vector3,
  view: ThumbnailView,
  aspect: number,
): void {
  const { framing = "plant", elevationRadians = DEFAULT_ELEVATION_RADIANS[framing] } = view;
  camera.position.setFromSphericalCoords(1, Math.PI / 2 - elevationRadians, CAMERA_AZIMUTH_RADIANS);
  camera.lookAt(0, 0, 0);

  const worldToView = camera.quaternion.clone().invert();
  const viewBounds = new Box3();
  const point = new Vector3();
  for (const subjectPoint of subjectPoints) {
    const { x, y, z } = point.subVectors(subjectPoint, subjectCentre);
    if (view.rotationRadians === undefined) {
      viewBounds.expandByPoint(point.applyQuaternion(worldToView));
      continue;
    }
    // The extremes of a rotating point are at quarter turns from the camera's azimuth.
    for (let quarterTurns = 0; quarterTurns < 4; quarterTurns++) {
      const azimuth = CAMERA_AZIMUTH_RADIANS + (quarterTurns * Math.PI) / 2;
      point.setFromCylindricalCoords(Math.hypot(x, z), azimuth, y);
      viewBounds.expandByPoint(point.applyQuaternion(worldToView));
    }
  }

  const size = viewBounds.getSize(new Vector3());
  const halfHeight =
    (THUMBNAIL_MARGIN_SCALE_BY_FRAMING[framing] * Math.max(size.y, size.x / aspect)) / 2;
  const distance =
    halfHeight / Math.tan((FIELD_OF_VIEW_DEGREES / 2) * RADIANS_PER_DEGREE) + 0.15 * size.z;
  viewBounds.getCenter(camera.position).z += distance;
  camera.position.applyQuaternion(camera.quaternion);
  camera.fov = FIELD_OF_VIEW_DEGREES;
  camera.aspect = aspect;
  camera.near = distance / 4;
  camera.far = 4 * distance + size.z;
  camera.updateProjectionMatrix();
}
