import { toLinearRgb } from "../math/colour.ts";
import { translateAlongYAxis } from "../morphology/frame.ts";
import { getMainRing } from "../plant/plant.ts";
import { createDomeMesh, createFloretsMesh, FLORET_SIDE_COUNT, MAX_FLORET_COUNT } from "./disc.ts";
import { countFlowerTriangles, type FlowerMeshContext } from "./flower-context.ts";
import type { GridMesh } from "./grid-mesh.ts";
import { IDENTITY_INSTANCES, type InstancedGrid } from "./instancing.ts";
import { buildStamensAndPistils } from "./stamens.ts";

/** A centre has disc florets from this ratio of its radius to petal length, and stamens below it. */
const MIN_DISC_RADIUS_RATIO = 0.22;
/** If the triangle budget allows fewer florets in each flower, the dome is drawn without them. */
const MIN_FLORET_COUNT = 40;
const MAX_DISC_DOME_TRIANGLE_COUNT = 170;
const MAX_SMALL_DOME_TRIANGLE_COUNT = 40;

/** Whether the flower's centre is a disc of florets, as in a daisy, instead of stamens. */
export function hasDisc({ plant, corolla }: FlowerMeshContext): boolean {
  const { count, size } = getMainRing(plant);
  return (
    corolla.centreHeight > 0 ||
    count === 0 ||
    plant.flower.centreSize >= MIN_DISC_RADIUS_RATIO * size
  );
}

/** Builds a dome with disc florets or with stamens and a pistil, within `triangleBudget` a flower. */
export function buildFlowerCentres(
  context: FlowerMeshContext,
  triangleBudget: number,
): InstancedGrid[] {
  const { plant, arena, corolla, corollaFrames } = context;
  const { centreSize, centreColour } = plant.flower;
  if (centreSize === 0) return [];
  const parentFrames = corollaFrames.map((frame) =>
    translateAlongYAxis(frame, corolla.centreHeight),
  );
  const instanceInEachFlower = (gridMesh: GridMesh | undefined): InstancedGrid[] =>
    gridMesh ? [{ gridMesh, instances: IDENTITY_INSTANCES, parentFrames }] : [];
  const colour = toLinearRgb(centreColour);

  if (!hasDisc(context)) {
    const domeBudget = Math.min(
      triangleBudget,
      Math.max(4, 0.1 * triangleBudget),
      MAX_SMALL_DOME_TRIANGLE_COUNT,
    );
    const dome = instanceInEachFlower(createDomeMesh(arena, centreSize, colour, 0.8, domeBudget));
    return [
      ...dome,
      ...buildStamensAndPistils(context, colour, triangleBudget - countFlowerTriangles(dome)),
    ];
  }
  const domeBudget = Math.min(
    triangleBudget,
    2.2 * Math.sqrt(triangleBudget),
    MAX_DISC_DOME_TRIANGLE_COUNT,
  );
  const floretCount = Math.min(
    Math.round(90 + 5200 * centreSize ** 2),
    Math.floor((triangleBudget - domeBudget) / FLORET_SIDE_COUNT),
    MAX_FLORET_COUNT,
  );
  const hasFlorets = floretCount >= MIN_FLORET_COUNT;
  return [
    ...instanceInEachFlower(
      createDomeMesh(arena, centreSize, colour, hasFlorets ? 0.4 : 0.8, domeBudget),
    ),
    ...instanceInEachFlower(
      hasFlorets ? createFloretsMesh(arena, centreSize, floretCount, colour) : undefined,
    ),
  ];
}
