import { createArray } from "../math/array.ts";
import { type Rgb, toLinearRgb } from "../math/colour.ts";
import { clamp, GOLDEN_ANGLE, lerp, TAU } from "../math/scalar.ts";
import { addScaledVectors } from "../math/vector.ts";
import { createFrameFromYAxis, createFrameFromYawPitch, type Frame } from "../morphology/frame.ts";
import { hashToSignedUnit, JITTER_CHANNELS } from "../morphology/jitter.ts";
import { countPetalsPerFlower } from "../plant/limits.ts";
import { getRingColours } from "../plant/phenotype.ts";
import { getMainRing, type Plant } from "../plant/plant.ts";
import { countFlowerTriangles, type FlowerMeshContext } from "./flower-context.ts";
import { createUntintedInstance, type InstancedGrid } from "./instancing.ts";
import { bendLatheMesh, createLatheMesh, fitLatheToBudget, type ProfilePoint } from "./lathe.ts";
import { buildPistils, HIDDEN_ORGAN_BUD_SCALE } from "./pistil.ts";

/** The number, size and spread of a flower's stamens. */
interface Androecium {
  readonly preferredCount: number;
  /** The distance that the anthers reach along the flower's axis. */
  readonly reach: number;
  readonly antherLength: number;
  /** The largest angle from the flower's axis, in radians. */
  readonly maxTilt: number;
}

/** Flowers with their petals in threes, or with a deep head, have this many large stamens. */
const LARGE_STAMEN_COUNT = 6;
const MAX_STAMEN_COUNT = 130;
const COLUMN_STAMEN_COUNT = 56;
/** The triangles of the coarsest stamen: a three-sided filament and a three-sided anther. */
const MIN_STAMEN_TRIANGLE_COUNT = 12;
const MAX_STAMEN_TRIANGLE_COUNT = 90;
/** A smaller budget has room for neither a three-sided pistil nor three stamens. */
const MIN_ANDROECIUM_TRIANGLE_COUNT = 20;
const PISTIL_BUDGET_FRACTION = 0.25;
/** How far the tip of a filament bends outward, as a fraction of its length. */
const FILAMENT_BEND = 0.14;
const FILAMENT_COLOUR: Rgb = [0.72, 0.76, 0.45];

function describeAndroecium(plant: Plant): Androecium {
  const { centreSize, head } = plant.flower;
  const { stamens, column } = plant.form;
  const petalLength = getMainRing(plant).size;
  const petalCount = countPetalsPerFlower(plant);
  const isDeepHead = head === "bell" || head === "trumpet" || head === "cup";
  const reach = 1.3 * centreSize + petalLength * (stamens + (isDeepHead ? 0.36 : 0.1));
  if (column > 0.5) {
    return {
      preferredCount: COLUMN_STAMEN_COUNT,
      reach,
      antherLength: 0.035 * petalLength,
      maxTilt: 0.5,
    };
  }
  // Long stamens of a flower that is held by its inner petals must stay inside them.
  const maxTilt = isDeepHead ? lerp(0.2, 0.05, Math.min(1, stamens)) : 0.42;
  if (
    isDeepHead ||
    stamens > 0.25 ||
    plant.symmetry !== "radial" ||
    centreSize < 0.1 * petalLength
  ) {
    const preferredCount = petalCount % 3 === 0 ? LARGE_STAMEN_COUNT : clamp(petalCount, 4, 8);
    return {
      preferredCount,
      reach,
      antherLength: Math.min(0.3 * reach, 0.17 * petalLength),
      maxTilt,
    };
  }
  const preferredCount = clamp(Math.round(900 * centreSize), 12, MAX_STAMEN_COUNT);
  return { preferredCount, reach, antherLength: 0.16 * reach, maxTilt: 1.05 };
}

/** Returns the frame of each filament, whose +Y is its direction and whose scale is its length. */
function computeFilamentFrames(
  plant: Plant,
  { reach, maxTilt }: Androecium,
  stamenCount: number,
): Frame[] {
  const { column } = plant.form;
  const isRing = stamenCount <= 8;
  const baseRadius = lerp(0.55, 0.15, column) * plant.flower.centreSize;
  const freeLength = lerp(reach, 0.1 * getMainRing(plant).size + 0.03 * reach, column);
  return createArray(stamenCount, (index) => {
    const fraction = (index + 0.5) / stamenCount;
    const yaw = isRing ? TAU * fraction : index * GOLDEN_ANGLE;
    const freeTilt = maxTilt * (isRing ? 1 : lerp(0.35, 1, fraction));
    const tiltJitter = 0.25 * maxTilt * hashToSignedUnit(index, JITTER_CHANNELS.stamenPitch);
    const tilt = lerp(freeTilt, lerp(0.7, 1.5, fraction), column) + tiltJitter;
    // Fused stamens leave the column along its upper part, like the bristles of a brush.
    const height = column * reach * lerp(0.88, 0.55, fraction);
    const length = freeLength * (1 + 0.13 * hashToSignedUnit(index, JITTER_CHANNELS.stamenScale));
    return createFrameFromYawPitch(
      yaw,
      -tilt,
      [baseRadius * Math.cos(yaw), height, baseRadius * Math.sin(yaw)],
      length,
    );
  });
}

/** Returns the frame of the anther at the tip of a filament. `pivot` 1 sets it crosswise. */
function computeAntherFrame(filament: Frame, index: number, length: number, pivot: number): Frame {
  const { xAxis, yAxis, zAxis, origin, scale } = filament;
  const tip = addScaledVectors(origin, 1, addScaledVectors(yAxis, 1, xAxis, FILAMENT_BEND), scale);
  const angle = pivot * (1.1 + 0.4 * hashToSignedUnit(index, JITTER_CHANNELS.stamenPitch));
  const direction = addScaledVectors(yAxis, Math.cos(angle), zAxis, Math.sin(angle));
  return createFrameFromYAxis(direction, xAxis, tip, length);
}

/** Long filaments are showy, and take the petals' colour. Short ones take the anthers'. */
function getFilamentColour(plant: Plant, antherColour: Rgb): Rgb {
  const { stamens, column } = plant.form;
  const isShowy = stamens + column > 0.25;
  const colour = isShowy ? toLinearRgb(getRingColours(plant, getMainRing(plant))[0]) : antherColour;
  const weight = isShowy ? lerp(0.5, 0.05, Math.min(1, Math.max(column, stamens))) : 0.03;
  const [red, green, blue] = FILAMENT_COLOUR;
  return [
    lerp(colour[0], red, weight),
    lerp(colour[1], green, weight),
    lerp(colour[2], blue, weight),
  ];
}

/** Builds stamens around a pistil, with at most `triangleBudget` triangles in each flower. */
export function buildStamensAndPistils(
  context: FlowerMeshContext,
  antherColour: Rgb,
  triangleBudget: number,
): InstancedGrid[] {
  const { plant, arena, corollaFrames: parentFrames } = context;
  const { symmetry, form } = plant;
  // The stamens of a zygomorphic flower are enclosed by its petals, unless they are lengthened.
  if (symmetry !== "radial" && form.stamens < 0.05) return [];
  if (triangleBudget < MIN_ANDROECIUM_TRIANGLE_COUNT) return [];
  const androecium = describeAndroecium(plant);
  const { preferredCount, reach, antherLength } = androecium;
  const filamentColour = getFilamentColour(plant, antherColour);
  const isCapsule = preferredCount > 8 && form.column <= 0.5;
  const pistils = buildPistils(
    context,
    { reach, isCapsule, styleColour: filamentColour },
    PISTIL_BUDGET_FRACTION * triangleBudget,
  );
  const stamenBudget = triangleBudget - countFlowerTriangles(pistils);
  const stamenCount = Math.min(
    preferredCount,
    Math.floor(stamenBudget / MIN_STAMEN_TRIANGLE_COUNT),
  );
  if (stamenCount < 3) return pistils;

  const filamentFrames = computeFilamentFrames(plant, androecium, stamenCount);
  const radius = Math.min(0.03, (0.012 * getMainRing(plant).size) / filamentFrames[0].scale);
  const toFilamentPoint = (height: number): ProfilePoint => [
    radius * lerp(1, 0.55, height),
    height,
    filamentColour,
  ];
  const organBudget = Math.min(stamenBudget / stamenCount, MAX_STAMEN_TRIANGLE_COUNT) / 2;
  const filament = fitLatheToBudget(
    [[0, 0.3, 0.55, 0.8, 1].map(toFilamentPoint), [0, 1].map(toFilamentPoint)],
    organBudget,
    organBudget < 24 ? 3 : 4,
  );
  const antherRadius = preferredCount > 8 ? lerp(0.3, 0.5, form.column) : 0.14;
  const antherTip: ProfilePoint = [0, 0.5, antherColour];
  const anther = fitLatheToBudget(
    [
      [
        [0.2 * antherRadius, -0.5, antherColour],
        [antherRadius, -0.3, antherColour],
        [antherRadius, 0.3, antherColour],
        antherTip,
      ],
      [[1.3 * antherRadius, -0.4, antherColour], antherTip],
    ],
    stamenBudget / stamenCount - (organBudget < 24 ? 6 : organBudget),
    organBudget < 24 ? 3 : 5,
  );
  if (!filament || !anther) return pistils;
  const filamentMesh = createLatheMesh(
    arena,
    filament.profile,
    filament.sideCount,
    HIDDEN_ORGAN_BUD_SCALE,
  );
  bendLatheMesh(filamentMesh, FILAMENT_BEND);
  // Anthers on long filaments are versatile: they pivot about their middle, as in a lily.
  const pivot = clamp(3 * form.stamens, 0.15, 1);
  return [
    ...pistils,
    { gridMesh: filamentMesh, instances: filamentFrames.map(createUntintedInstance), parentFrames },
    {
      gridMesh: createLatheMesh(arena, anther.profile, anther.sideCount, HIDDEN_ORGAN_BUD_SCALE),
      instances: filamentFrames.map((frame, index) =>
        createUntintedInstance(computeAntherFrame(frame, index, antherLength, pivot)),
      ),
      parentFrames,
    },
  ];
}
