import { Vector3 } from "three";
import type { Rgb } from "../../core/math/colour.ts";
import { lerp, smoothstep } from "../../core/math/scalar.ts";
import { hashToSignedUnit } from "../../core/morphology/jitter.ts";
import type { Garden } from "../../core/simulation/garden.ts";
import type { Point } from "../../core/simulation/tiles.ts";
import { sampleWind, type WindField } from "../../core/simulation/wind/field.ts";
import {
  GUST_JET_LENGTH_TILES,
  type Gust,
  getGustFrontDistance,
  getGustVortices,
} from "../../core/simulation/wind/gust.ts";
import { getPointAlongPath } from "../../core/simulation/wind/path.ts";
import type { LineBatch } from "../../render/line-batch.ts";
import { toWorldHeight } from "./plants/plant-transform.ts";

const STREAK_COLOUR: Rgb = [0.84, 0.93, 1];
const STREAMLINES_PER_GUST = 11;
const STREAMLINE_STEP_TILES = 0.06;
/** In tiles per second. A streamline ends where the wind is slower. */
const MIN_STREAMLINE_SPEED = 0.25;
const SPIRAL_SEGMENT_COUNT = 44;

type GustVortex = ReturnType<typeof getGustVortices>[number];

interface Streamline {
  readonly start: Point;
  readonly stepCount: number;
  /** Returns the world y at `distance` tiles from `start`. */
  readonly getHeight: (distance: number) => number;
  readonly opacity: number;
}

/** Returns the world y at which `gust` carries its load, `distance` tiles along its path. */
function getGustWorldHeight({ heights, length }: Gust, distance: number): number {
  const [startHeight, cruiseHeight, endHeight] = heights;
  const ascentHeight = lerp(startHeight, cruiseHeight, smoothstep(0, 1.6, distance));
  const descentProgress = smoothstep(length - 1.2, length + 0.6, distance);
  return toWorldHeight(lerp(ascentHeight, endHeight, descentProgress));
}

/** Integrates the simulated wind field, so that the line shows the actual flow. */
function drawStreamline(lines: LineBatch, field: WindField, streamline: Streamline): void {
  const { start, stepCount, getHeight, opacity } = streamline;
  const point = new Vector3(start[0], getHeight(0), start[1]);
  const velocity = new Float64Array(2);
  lines.moveTo(point, 0);
  for (let stepIndex = 1; stepIndex <= stepCount; stepIndex++) {
    sampleWind(field, point.x, point.z, velocity);
    const speed = Math.hypot(velocity[0], velocity[1]);
    if (speed < MIN_STREAMLINE_SPEED) return;
    point.set(
      point.x + (STREAMLINE_STEP_TILES * velocity[0]) / speed,
      getHeight(stepIndex * STREAMLINE_STEP_TILES),
      point.z + (STREAMLINE_STEP_TILES * velocity[1]) / speed,
    );
    const taper = Math.sin(Math.PI * (stepIndex / stepCount) ** 1.6);
    const speedFactor = smoothstep(MIN_STREAMLINE_SPEED, 1.2, speed);
    lines.lineTo(point, 3 * taper, STREAK_COLOUR, opacity * (0.25 + 0.75 * taper) * speedFactor);
  }
}

/** Draws a spiral that starts parallel to the wind and ends at the centre of `vortex`. */
function drawVortexSpiral(
  lines: LineBatch,
  vortex: GustVortex,
  height: number,
  rotationRadians: number,
): void {
  const { heading } = vortex;
  const strength = Math.hypot(...heading);
  const spinSign = Math.sign(vortex.angularVelocity);
  const startAngle = Math.atan2(heading[1], heading[0]) + spinSign * (rotationRadians - 2.3);
  const point = new Vector3();
  for (let index = 0; index <= SPIRAL_SEGMENT_COUNT; index++) {
    const progress = index / SPIRAL_SEGMENT_COUNT;
    const angle = startAngle + spinSign * 10 * progress ** 1.5 * (0.45 + 0.55 * strength);
    const radius = 0.05 + 0.72 * (1 - progress) ** 1.9;
    point.set(
      vortex.x + radius * Math.cos(angle),
      height + 0.22 * progress,
      vortex.y + radius * Math.sin(angle),
    );
    const taper = Math.sin(Math.PI * progress ** 1.2) ** 0.7 || 0;
    if (index === 0) lines.moveTo(point, 0);
    else lines.lineTo(point, 3.4 * taper, STREAK_COLOUR, 0.85 * strength * taper);
  }
}

function drawGustStreamlines(lines: LineBatch, field: WindField, gust: Gust): void {
  const frontDistance = getGustFrontDistance(gust);
  const fadeStartDistance = gust.length + GUST_JET_LENGTH_TILES;
  const fadeEndDistance = gust.length + 3 * GUST_JET_LENGTH_TILES;
  const opacity = 0.62 * (1 - smoothstep(fadeStartDistance, fadeEndDistance, frontDistance));
  for (let index = 0; index < STREAMLINES_PER_GUST; index++) {
    const getJitter = (channel: number): number => hashToSignedUnit(index + 16 * gust.id, channel);
    const lagDistance = GUST_JET_LENGTH_TILES * (1 + 0.45 * getJitter(0));
    const startDistance = Math.min(frontDistance - lagDistance, gust.length - 0.9);
    const [x, z] = getPointAlongPath(gust.path, startDistance / gust.length);
    const heightJitter = 0.28 * getJitter(3);
    drawStreamline(lines, field, {
      start: [x + 0.5 * getJitter(1), z + 0.5 * getJitter(2)],
      stepCount: 30 + Math.round(10 * getJitter(4)),
      getHeight: (distance) =>
        getGustWorldHeight(gust, Math.max(startDistance, 0) + distance) + heightJitter,
      opacity,
    });
  }
}

/** Draws the streamlines and vortex spirals of every gust. */
export function drawWindStreaks(lines: LineBatch, { gusts, windField }: Garden): void {
  for (const gust of gusts) {
    drawGustStreamlines(lines, windField, gust);
    const frontDistance = getGustFrontDistance(gust);
    const [startX, startY] = gust.path[0];
    for (const vortex of getGustVortices(gust)) {
      const distance = Math.hypot(vortex.x - startX, vortex.y - startY);
      const rotationRadians = (0.9 * Math.max(frontDistance - distance, 0)) / gust.speed;
      drawVortexSpiral(lines, vortex, getGustWorldHeight(gust, distance), rotationRadians);
    }
  }
}
