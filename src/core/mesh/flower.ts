import type { Rgb } from "../math/colour.ts";
import { lerp } from "../math/scalar.ts";
import { closeCorolla, getCentreRadius } from "../morphology/corolla.ts";
import { type Frame, translateAlongYAxis } from "../morphology/frame.ts";
import { computeReceptacle } from "../morphology/receptacle.ts";
import type { Plant } from "../plant/plant.ts";
import { buildReceptacles, buildSepals } from "./calyx.ts";
import { buildFlowerCentres, hasDisc } from "./centres.ts";
import { buildTubesAndSpurs } from "./floral-tube.ts";
import { countFlowerTriangles, type FlowerMeshContext } from "./flower-context.ts";
import type { InstancedGrid } from "./instancing.ts";
import type { MeshContext } from "./mesh-context.ts";
import { buildPetals } from "./petals.ts";

export type FlowerStage = "bud" | "opening" | "open" | "faded";

export interface FlowerOptions {
  readonly stage: FlowerStage;
  /** The maximum triangle count of one flower, with all of its organs. */
  readonly triangleBudget: number;
}

/** The organs of a flower, by the mesh part that they belong to. */
export type FlowerGeometryByMeshPart = Record<"leaves" | "petals" | "centres", InstancedGrid[]>;

const PETAL_CLOSURE_BY_STAGE: Record<FlowerStage, number> = {
  bud: 1,
  opening: 0.55,
  open: 0,
  faded: 0.3,
};

/** The linear colour of a dry petal, and how far a faded petal has changed toward it. */
const WITHERED_COLOUR: Rgb = [0.3, 0.19, 0.09];
const WITHERED_COLOUR_BLEND_WEIGHT = 0.3;

/** Fractions of a flower's triangle budget. Petals get whatever the other organs leave. */
const RECEPTACLE_BUDGET_FRACTION = 0.1;
const SEPAL_BUDGET_FRACTION = 0.08;
const TUBE_BUDGET_FRACTION = 0.24;
const STAMEN_BUDGET_FRACTION = 0.28;
const DISC_BUDGET_FRACTION = 0.42;

/** Returns `plant` with the form that its flowers have at `stage`. */
function applyFlowerStage(plant: Plant, stage: FlowerStage): Plant {
  const centreSize = getCentreRadius(plant);
  if (stage === "open" && centreSize === plant.flower.centreSize) return plant;
  const { form, flower } = plant;
  const openness = 1 - PETAL_CLOSURE_BY_STAGE[stage];
  const isFaded = stage === "faded";
  return {
    ...plant,
    flower: { ...flower, centreSize: centreSize * lerp(0.55, 1, openness) },
    form: {
      ...form,
      crumple: isFaded ? 1 : form.crumple * openness,
      ruffle: isFaded ? Math.max(0.6, form.ruffle) : form.ruffle * openness,
      petalwidth: form.petalwidth * (isFaded ? 0.7 : lerp(1.35, 1, openness)),
      roll: form.roll * openness,
      liptint: form.liptint * openness,
      reflex: form.reflex * openness,
      stamens: form.stamens * openness,
      spur: form.spur * lerp(0.5, 1, openness),
    },
  };
}

function applyWitheredTint(grid: InstancedGrid): InstancedGrid {
  const instances = grid.instances.map(({ frame }) => ({
    frame,
    tint: WITHERED_COLOUR,
    tintWeight: WITHERED_COLOUR_BLEND_WEIGHT,
  }));
  return { ...grid, instances };
}

/**
 * Shapes one flower and instances it at each of `poses`. A pose has its origin at the end of the
 * pedicel, +Y in the direction that the flower faces, and +Z on its dorsal side.
 */
export function buildFlowers(
  meshContext: MeshContext,
  poses: readonly Frame[],
  { stage, triangleBudget }: FlowerOptions,
): FlowerGeometryByMeshPart {
  if (poses.length === 0) return { leaves: [], petals: [], centres: [] };
  const { morphology, tessellation, palette, arena } = meshContext;
  const plant = applyFlowerStage(meshContext.plant, stage);
  const closure = PETAL_CLOSURE_BY_STAGE[stage];
  const corolla = closeCorolla(morphology.corolla, closure);
  const receptacle = computeReceptacle(plant, corolla, morphology.receptacle.baseRadius);
  const receptacleFrames = poses.map((pose) => translateAlongYAxis(pose, receptacle.height));
  const corollaFrames =
    corolla.tubeLength > 0
      ? receptacleFrames.map((frame) => translateAlongYAxis(frame, corolla.tubeLength))
      : receptacleFrames;
  const context: FlowerMeshContext = {
    plant,
    tessellation,
    palette,
    arena,
    corolla,
    receptacle,
    closure,
    receptacleFrames,
    corollaFrames,
  };

  const leaves = [
    ...buildReceptacles(context, RECEPTACLE_BUDGET_FRACTION * triangleBudget),
    ...buildSepals(context, SEPAL_BUDGET_FRACTION * (1 + 2 * closure) * triangleBudget),
  ];
  const tubes = buildTubesAndSpurs(context, TUBE_BUDGET_FRACTION * triangleBudget);
  const centreFraction = hasDisc(context) ? DISC_BUDGET_FRACTION : STAMEN_BUDGET_FRACTION;
  const corollaBudget = triangleBudget - countFlowerTriangles(leaves) - countFlowerTriangles(tubes);
  const centres =
    stage === "bud" ? [] : buildFlowerCentres(context, centreFraction * corollaBudget);
  const petals = [...buildPetals(context, corollaBudget - countFlowerTriangles(centres)), ...tubes];
  return { leaves, petals: stage === "faded" ? petals.map(applyWitheredTint) : petals, centres };
}
