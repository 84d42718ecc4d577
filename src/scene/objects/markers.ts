import { type Camera, Vector3 } from "three";
import type { SessionState } from "../../app/state.ts";
import type { Rgb } from "../../core/math/colour.ts";
import { TAU } from "../../core/math/scalar.ts";
import type { Garden } from "../../core/simulation/garden.ts";
import type { PlantId, Specimen } from "../../core/simulation/specimen.ts";
import { getSpecimen } from "../../core/simulation/specimen-registry.ts";
import type { Point, Tile } from "../../core/simulation/tiles.ts";
import { predictWindStrokeEffect } from "../../core/simulation/wind/stroke-target.ts";
import type { LineBatch } from "../../render/line-batch.ts";
import type { ToolPreview } from "../tools/tool.ts";
import type { WindStroke } from "../tools/wind-stroke.ts";
import { getSproutSeconds } from "./plants/plant-instance.ts";
import { getPlantTransform } from "./plants/plant-transform.ts";
import { getSeedPosition, PAPPUS_RADIUS_TILES } from "./seeds.ts";

const ACTIVE_MARKER_COLOUR: Rgb = [1, 0.82, 0.4];
const HOVER_COLOUR: Rgb = [0.86, 0.94, 1];
const TARGET_MARKER_COLOUR: Rgb = [0.5, 1, 0.78];
/** If more plants are checked, none of them is outlined. */
const MAX_CHECKED_PLANT_OUTLINES = 300;
/** If more plants are growing, none of them gets a ripple. */
const MAX_SPROUT_RIPPLE_COUNT = 24;
const RIPPLE_DURATION_SECONDS = 1.8;
const MARKER_OUTLINE_SEGMENT_COUNT = 32;
const MARKER_OUTLINE_WIDTH_PX = 2.5;
/** The world y of markers on the ground, just above the top of a moss tile. */
const GROUND_MARKER_Y = 0.07;

/** Draws a closed curve. `setPoint` writes to `point` the position for the given unit vector. */
function drawClosedCurve(
  lines: LineBatch,
  colour: Rgb,
  opacity: number,
  setPoint: (point: Vector3, cos: number, sin: number) => void,
): void {
  const point = new Vector3();
  for (let index = 0; index <= MARKER_OUTLINE_SEGMENT_COUNT; index++) {
    const angle = (TAU * index) / MARKER_OUTLINE_SEGMENT_COUNT;
    setPoint(point, Math.cos(angle), Math.sin(angle));
    if (index === 0) lines.moveTo(point, MARKER_OUTLINE_WIDTH_PX);
    else lines.lineTo(point, MARKER_OUTLINE_WIDTH_PX, colour, opacity);
  }
}

function drawTileOutline(lines: LineBatch, tile: Tile | null, colour: Rgb, opacity: number): void {
  if (!tile) return;
  drawClosedCurve(lines, colour, opacity, (point, cos, sin) => {
    const superellipseRadius = 0.47 / (cos ** 6 + sin ** 6) ** (1 / 6);
    const [column, row] = tile;
    point.set(column + superellipseRadius * cos, GROUND_MARKER_Y, row + superellipseRadius * sin);
  });
}

function drawGroundCircle(lines: LineBatch, [x, z]: Point, radius: number, opacity: number): void {
  drawClosedCurve(lines, ACTIVE_MARKER_COLOUR, opacity, (point, cos, sin) =>
    point.set(x + radius * cos, GROUND_MARKER_Y, z + radius * sin),
  );
}

function drawBillboardCircle(
  lines: LineBatch,
  camera: Camera,
  centre: Vector3,
  radius: number,
  colour: Rgb,
): void {
  drawClosedCurve(lines, colour, 1, (point, cos, sin) =>
    point.set(cos, sin, 0).multiplyScalar(radius).applyQuaternion(camera.quaternion).add(centre),
  );
}

/** Draws an expanding circle around each plant that has just sprouted. */
export function drawSproutRipples(lines: LineBatch, garden: Garden, gardenSeconds: number): void {
  if (garden.growingIds.size > MAX_SPROUT_RIPPLE_COUNT) return;
  for (const id of garden.growingIds) {
    const specimen = getSpecimen(garden, id);
    const progress = (gardenSeconds - getSproutSeconds(specimen)) / RIPPLE_DURATION_SECONDS;
    if (!specimen.tile || progress >= 1) continue;
    drawGroundCircle(lines, specimen.tile, 0.75 * Math.sqrt(progress), 1 - progress * progress);
  }
}

/** Draws a vertical line from the player-controlled bee, if there is one, to the ground. */
export function drawControlledBeeMarker(
  lines: LineBatch,
  garden: Garden,
  beePositions: readonly Vector3[],
): void {
  const beePosition = beePositions[garden.bees.findIndex((bee) => bee.steering)];
  if (!beePosition) return;
  drawGroundCircle(lines, [beePosition.x, beePosition.z], 0.2, 0.9);
  lines.moveTo(beePosition.clone().setY(GROUND_MARKER_Y), 1.5);
  lines.lineTo(beePosition, 0, ACTIVE_MARKER_COLOUR, 0.7);
}

/** Outlines the tiles of checked, hovered, selected and held plants, and the tool's target tile. */
export function drawTileMarkers(
  lines: LineBatch,
  { garden, checkedIds, hoveredId, selectedId }: SessionState,
  { targetTile, heldPlantId }: ToolPreview,
): void {
  const getPlantTile = (id: PlantId | null): Tile | null =>
    (id && garden.specimens.get(id)?.tile) || null;
  if (checkedIds.size <= MAX_CHECKED_PLANT_OUTLINES) {
    for (const id of checkedIds)
      drawTileOutline(lines, getPlantTile(id), TARGET_MARKER_COLOUR, 0.9);
  }
  drawTileOutline(lines, getPlantTile(hoveredId), HOVER_COLOUR, 0.55);
  drawTileOutline(lines, getPlantTile(heldPlantId ?? selectedId), ACTIVE_MARKER_COLOUR, 1);
  drawTileOutline(lines, targetTile, heldPlantId ? TARGET_MARKER_COLOUR : HOVER_COLOUR, 1);
}

/** Draws a stroke in progress, with circles on its source and on its target flower or tile. */
export function drawStrokePreview(
  lines: LineBatch,
  camera: Camera,
  garden: Garden,
  stroke: WindStroke,
): void {
  const { worldPoints, path } = stroke.project(garden);
  if (worldPoints.length === 0) return;
  lines.moveTo(worldPoints[0], 1.5);
  worldPoints.forEach((point, index) => {
    lines.lineTo(point, 1.5 + (3 * index) / worldPoints.length, HOVER_COLOUR, 0.85);
  });

  const circleNearestFlower = (specimen: Specimen, point: Vector3, colour: Rgb): void => {
    const { flowerCentres, flowerRadius } = getPlantTransform(specimen);
    const nearestCentre = flowerCentres.reduce((nearest, centre) =>
      centre.distanceTo(point) < nearest.distanceTo(point) ? centre : nearest,
    );
    drawBillboardCircle(lines, camera, nearestCentre, 1.15 * flowerRadius + 0.08, colour);
  };
  const { sourceFlower, targetFlower, seed, landingTile } = predictWindStrokeEffect(garden, path);
  const endPoint = worldPoints[worldPoints.length - 1];
  if (sourceFlower) circleNearestFlower(sourceFlower, worldPoints[0], ACTIVE_MARKER_COLOUR);
  if (targetFlower) circleNearestFlower(targetFlower, endPoint, TARGET_MARKER_COLOUR);
  if (seed) {
    const radius = 1.5 * PAPPUS_RADIUS_TILES;
    drawBillboardCircle(lines, camera, getSeedPosition(seed), radius, ACTIVE_MARKER_COLOUR);
  }
  drawTileOutline(lines, landingTile, TARGET_MARKER_COLOUR, 1);
}
