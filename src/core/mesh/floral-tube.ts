import { type Rgb, toLinearRgb } from "../math/colour.ts";
import { lerp } from "../math/scalar.ts";
import { createFrameFromYAxis } from "../morphology/frame.ts";
import { getRingColours } from "../plant/phenotype.ts";
import type { FlowerMeshContext } from "./flower-context.ts";
import { createUntintedInstance, IDENTITY_INSTANCES, type InstancedGrid } from "./instancing.ts";
import { bendLatheMesh, createLatheMesh, fitLatheToBudget, type ProfilePoint } from "./lathe.ts";

const TUBE_BUD_SCALE = 0.5;
const MAX_TUBE_SIDE_COUNT = 12;
/** The direction of a spur in the flower's frame: backward, and above the pedicel. */
const SPUR_DIRECTION = [0, -0.8, 0.6] as const;

/** Builds the floral tube and the spur, in the outer petals' colour, within `triangleBudget`. */
export function buildTubesAndSpurs(
  context: FlowerMeshContext,
  triangleBudget: number,
): InstancedGrid[] {
  const { plant, arena, corolla, receptacle, receptacleFrames, corollaFrames } = context;
  const { tubeLength } = corolla;
  const outerWhorl = corolla.whorls.at(-1);
  if (!outerWhorl || tubeLength + plant.form.spur === 0) return [];
  const { ring, baseRadius } = outerWhorl;
  const colour = toLinearRgb(getRingColours(plant, ring)[0]);
  const [red, green, blue] = colour;
  const paleColour: Rgb = [lerp(red, 0.6, 0.12), lerp(green, 0.7, 0.12), lerp(blue, 0.5, 0.12)];
  const spurLength = plant.form.spur * ring.size;
  const organBudget = triangleBudget / (tubeLength > 0 && spurLength > 0 ? 2 : 1);
  const grids: InstancedGrid[] = [];

  const tubeBase: ProfilePoint = [0.7 * receptacle.topRadius, -0.02 * tubeLength, paleColour];
  const tubeRim: ProfilePoint = [
    1.06 * Math.max(baseRadius, plant.flower.centreSize),
    tubeLength + 0.01 * ring.size,
    colour,
  ];
  const tubeProfiles: ProfilePoint[][] = [
    [
      tubeBase,
      [0.95 * receptacle.topRadius, 0.25 * tubeLength, colour],
      [0.92 * lerp(receptacle.topRadius, baseRadius, 0.7), 0.75 * tubeLength, colour],
      tubeRim,
    ],
    [tubeBase, tubeRim],
  ];
  const tube = tubeLength > 0 && fitLatheToBudget(tubeProfiles, organBudget, MAX_TUBE_SIDE_COUNT);
  if (tube) {
    const gridMesh = createLatheMesh(arena, tube.profile, tube.sideCount, TUBE_BUD_SCALE);
    grids.push({ gridMesh, instances: IDENTITY_INSTANCES, parentFrames: receptacleFrames });
  }

  const spurRadius = Math.min(0.13 * ring.size, 0.4 * spurLength);
  const spurBase: ProfilePoint = [spurRadius, 0, colour];
  const spurTip: ProfilePoint = [0, spurLength, paleColour];
  const spurProfiles: ProfilePoint[][] = [
    [
      spurBase,
      [0.65 * spurRadius, 0.4 * spurLength, colour],
      [0.4 * spurRadius, 0.9 * spurLength, paleColour],
      spurTip,
    ],
    [spurBase, spurTip],
  ];
  const spur =
    spurLength > 0 && fitLatheToBudget(spurProfiles, organBudget, MAX_TUBE_SIDE_COUNT / 2);
  if (spur) {
    const gridMesh = createLatheMesh(arena, spur.profile, spur.sideCount, TUBE_BUD_SCALE);
    bendLatheMesh(gridMesh, 0.25 / spurLength);
    const frame = createFrameFromYAxis(SPUR_DIRECTION, [0, 0, 1], [0, 0, 0.5 * baseRadius], 1);
    grids.push({
      gridMesh,
      instances: [createUntintedInstance(frame)],
      parentFrames: corollaFrames,
    });
  }
  return grids;
}
