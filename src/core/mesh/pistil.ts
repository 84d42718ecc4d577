import { createArray } from "../math/array.ts";
import type { Rgb } from "../math/colour.ts";
import { lerp, TAU } from "../math/scalar.ts";
import { createFrameFromYawPitch } from "../morphology/frame.ts";
import { getMainRing } from "../plant/plant.ts";
import type { FlowerMeshContext } from "./flower-context.ts";
import { createUntintedInstance, IDENTITY_INSTANCES, type InstancedGrid } from "./instancing.ts";
import { createLatheMesh, fitLatheToBudget, type ProfilePoint } from "./lathe.ts";

/** An organ that is not at the flower's origin would lie outside the bud, so it shrinks to a point. */
export const HIDDEN_ORGAN_BUD_SCALE = 0;
const PISTIL_BUD_SCALE = 0.2;

export interface PistilParameters {
  /** The distance that the anthers reach along the flower's axis. */
  readonly reach: number;
  /** Whether the pistil is a broad capsule with a rayed stigma, instead of having a style. */
  readonly isCapsule: boolean;
  readonly styleColour: Rgb;
}

const OVARY_BASE_COLOUR: Rgb = [0.16, 0.25, 0.07];
const OVARY_COLOUR: Rgb = [0.34, 0.48, 0.17];
const STIGMA_COLOUR: Rgb = [0.6, 0.62, 0.25];
const STIGMA_RAY_COLOUR: Rgb = [0.06, 0.03, 0.06];
const MAX_PISTIL_SIDE_COUNT = 12;

/** Returns the profiles of a pistil of `height`, from fine to coarse. */
function createPistilProfiles(
  { isCapsule, styleColour }: PistilParameters,
  ovaryRadius: number,
  styleRadius: number,
  height: number,
): ProfilePoint[][] {
  if (isCapsule) {
    const base: ProfilePoint = [0.6 * ovaryRadius, 0, OVARY_BASE_COLOUR];
    const rim: ProfilePoint = [1.05 * ovaryRadius, 0.88 * height, STIGMA_COLOUR];
    const apex: ProfilePoint = [0, height, STIGMA_COLOUR];
    const flank: ProfilePoint = [ovaryRadius, 0.55 * height, OVARY_COLOUR];
    return [
      [base, flank, [0.92 * ovaryRadius, 0.82 * height, OVARY_COLOUR], rim, apex],
      [base, rim, apex],
    ];
  }
  const ovaryHeight = Math.min(0.4 * height, 3 * ovaryRadius);
  const apex: ProfilePoint = [0, height, styleColour];
  return [
    [
      [Math.max(0.8 * ovaryRadius, 1.5 * styleRadius), 0, OVARY_COLOUR],
      [Math.max(0.6 * ovaryRadius, 1.3 * styleRadius), 0.7 * ovaryHeight, OVARY_COLOUR],
      [1.2 * styleRadius, ovaryHeight, styleColour],
      [0.7 * styleRadius, 0.97 * height, styleColour],
      apex,
    ],
    [[2 * styleRadius, 0, styleColour], apex],
  ];
}

/** Builds a pistil and its stigma lobes, with at most `triangleBudget` triangles in each flower. */
export function buildPistils(
  { plant, arena, corollaFrames: parentFrames }: FlowerMeshContext,
  parameters: PistilParameters,
  triangleBudget: number,
): InstancedGrid[] {
  const { reach, isCapsule, styleColour } = parameters;
  const { column, stamens } = plant.form;
  const petalLength = getMainRing(plant).size;
  const ovaryRadius = (isCapsule ? 0.62 : 0.45) * plant.flower.centreSize;
  const styleRadius = petalLength * lerp(0.014, 0.036, column);
  const height = reach * (isCapsule ? 0.78 : lerp(0.9, 1.15, Math.min(1, 3 * stamens)));
  const profiles = createPistilProfiles(parameters, ovaryRadius, styleRadius, height);
  const body = fitLatheToBudget(
    profiles,
    0.6 * triangleBudget,
    isCapsule ? MAX_PISTIL_SIDE_COUNT : 6,
  );
  if (!body) return [];
  const gridMesh = createLatheMesh(arena, body.profile, body.sideCount, PISTIL_BUD_SCALE);
  const grids = [{ gridMesh, instances: IDENTITY_INSTANCES, parentFrames }];

  // The lobes radiate from the apex: ridges on a capsule, and knobs on a style.
  const lobeCount = isCapsule ? 9 : column > 0.5 ? 5 : 3;
  const lobeLength = isCapsule ? 1.1 * ovaryRadius : petalLength * lerp(0.035, 0.09, column);
  const [red, green, blue] = styleColour;
  const knobColour: Rgb = column > 0.5 ? [0.6 * red, 0.15 * green, 0.2 * blue] : STIGMA_COLOUR;
  const lobeProfile: ProfilePoint[] = isCapsule
    ? [
        [0.04, 0, STIGMA_RAY_COLOUR],
        [0.1, 0.7, STIGMA_RAY_COLOUR],
        [0, 1, STIGMA_RAY_COLOUR],
      ]
    : [
        [0.1, 0, styleColour],
        [lerp(0.3, 0.08, column), 0.55, styleColour],
        [lerp(0.45, 0.26, column), 0.8, knobColour],
        [0, 1.05, knobColour],
      ];
  const lobe = fitLatheToBudget([lobeProfile], (0.4 * triangleBudget) / lobeCount, 5);
  if (!lobe) return grids;
  const tilt = isCapsule ? Math.PI / 2 + Math.atan2(0.12 * height, ovaryRadius) : 0.9;
  const instances = createArray(lobeCount, (index) =>
    createUntintedInstance(
      createFrameFromYawPitch(
        (TAU * index) / lobeCount,
        -tilt,
        [0, (isCapsule ? 1 : 0.97) * height, 0],
        lobeLength,
      ),
    ),
  );
  return [
    ...grids,
    {
      gridMesh: createLatheMesh(arena, lobeProfile, lobe.sideCount, HIDDEN_ORGAN_BUD_SCALE),
      instances,
      parentFrames,
    },
  ];
}
