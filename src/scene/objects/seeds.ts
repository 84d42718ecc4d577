import { Euler, Vector3 } from "three";
import type { Rgb } from "../../core/math/colour.ts";
import { GOLDEN_ANGLE } from "../../core/math/scalar.ts";
import type { AirborneSeed } from "../../core/simulation/wind/seed-state.ts";
import type { LineBatch } from "../../render/line-batch.ts";
import type { FrameTiming } from "./frame-timing.ts";
import { toWorldHeight } from "./plants/plant-transform.ts";

/** The pappus is the tuft of hairs from which a seed hangs. */
export const PAPPUS_RADIUS_TILES = 0.24;

const PAPPUS_HAIR_COUNT = 34;
const PAPPUS_COLOUR: Rgb = [1, 0.99, 0.94];
const SEED_COLOUR: Rgb = [0.85, 0.58, 0.28];

/** Returns the world position of the centre of the pappus, extrapolated along its velocity. */
export function getSeedPosition(
  { position, velocity, height }: AirborneSeed,
  extrapolationSeconds = 0,
): Vector3 {
  const [x, z] = position.map((value, axis) => value + velocity[axis] * extrapolationSeconds);
  return new Vector3(x, toWorldHeight(height) + 0.3, z);
}

/** Draws one seed. It spins, tilts with its velocity, and wobbles more as its speed rises. */
export function drawSeed(
  lines: LineBatch,
  seed: AirborneSeed,
  { extrapolationSeconds, idleMotionSeconds }: FrameTiming,
  getPixelsPerTile: (position: Vector3) => number,
): void {
  const centre = getSeedPosition(seed, extrapolationSeconds);
  const pixelsPerTile = getPixelsPerTile(centre);
  const [velocityX, velocityZ] = seed.velocity;
  const wobbleAmplitude = 0.16 + 0.14 * Math.min(Math.hypot(velocityX, velocityZ), 4);
  const phase = 3 * idleMotionSeconds + seed.id;
  const rotation = new Euler(
    0.14 * velocityZ + wobbleAmplitude * Math.sin(phase),
    1.2 * idleMotionSeconds,
    -0.14 * velocityX + wobbleAmplitude * Math.cos(1.3 * phase),
    "XZY",
  );
  centre.y += 0.04 * Math.sin(0.6 * phase);
  const point = new Vector3();
  const toWorldPosition = (x: number, y: number, z: number): Vector3 =>
    point.set(x, y, z).multiplyScalar(PAPPUS_RADIUS_TILES).applyEuler(rotation).add(centre);

  const hairWidthPx = 0.008 * pixelsPerTile;
  for (let hairIndex = 0; hairIndex < PAPPUS_HAIR_COUNT; hairIndex++) {
    const y = 0.1 + (0.7 * hairIndex) / PAPPUS_HAIR_COUNT;
    const radius = Math.sqrt(1 - y * y);
    const angle = hairIndex * GOLDEN_ANGLE;
    const [x, z] = [radius * Math.cos(angle), radius * Math.sin(angle)];
    lines.moveTo(centre, hairWidthPx);
    lines.lineTo(toWorldPosition(0.8 * x, 0.65 * y, 0.8 * z), hairWidthPx, PAPPUS_COLOUR, 0.8);
    lines.lineTo(toWorldPosition(x, y, z), 0.022 * pixelsPerTile, PAPPUS_COLOUR, 0.9);
  }
  lines.moveTo(centre, 0.014 * pixelsPerTile);
  lines.lineTo(toWorldPosition(0, -0.85, 0), 0.014 * pixelsPerTile, PAPPUS_COLOUR, 0.9);
  lines.lineTo(toWorldPosition(0, -1.15, 0), 0.07 * pixelsPerTile, SEED_COLOUR, 1);
  lines.lineTo(toWorldPosition(0, -1.45, 0), 0.015 * pixelsPerTile, SEED_COLOUR, 1);
}
