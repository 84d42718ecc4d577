import type { Rgb } from "../math/colour.ts";
import { GOLDEN_ANGLE } from "../math/scalar.ts";
import { addScaledVectors, cross, normalise, rotateToward } from "../math/vector.ts";
import { createFrameFromYAxis } from "../morphology/frame.ts";
import { hashToSignedUnit, JITTER_CHANNELS } from "../morphology/jitter.ts";
import {
  createUntintedInstance,
  type GridMeshInstance,
  type InstancedGrid,
  PLANT_SPACE_FRAMES,
} from "./instancing.ts";
import { createLatheMesh, type ProfilePoint } from "./lathe.ts";
import type { MeshContext } from "./mesh-context.ts";
import { interpolateCrossSection, type StemPaths } from "./stem-path.ts";

const THORN_BASE_COLOUR: Rgb = [0.16, 0.09, 0.03];
const THORN_TIP_COLOUR: Rgb = [0.55, 0.25, 0.12];
const THORN_PROFILE: readonly ProfilePoint[] = [
  [0.26, 0, THORN_BASE_COLOUR],
  [0.11, 0.5, THORN_BASE_COLOUR],
  [0, 1, THORN_TIP_COLOUR],
];
const THORN_BUD_SCALE = 0.3;
const MAX_THORN_COUNT = 400;

/** Builds a spiral of thorns along each bone of a thorny stem. Finer meshes have more thorns. */
export function buildThorns(context: MeshContext, paths: StemPaths): InstancedGrid[] {
  const { plant, morphology, arena } = context;
  const sideCount = context.tessellation.smallOrganSideCount;
  if (plant.stem !== "thorny" || sideCount === 0) return [];
  const totalLength = morphology.bones.reduce((sum, { stalk }) => sum + stalk.length, 0);
  const spacing = Math.max(0.55 / sideCount, totalLength / MAX_THORN_COUNT);
  const instances: GridMeshInstance[] = [];
  for (const [bone, path] of paths) {
    const thornCount = Math.floor(bone.stalk.length / spacing);
    for (let index = 0; index < thornCount; index++) {
      const jitter = hashToSignedUnit(instances.length, JITTER_CHANNELS.thorn);
      const lengthFraction = (index + 1 + 0.45 * jitter) / (thornCount + 1);
      const { position, tangent, normal, radius } = interpolateCrossSection(path, lengthFraction);
      const radialDirection = rotateToward(normal, cross(tangent, normal), index * GOLDEN_ANGLE);
      const thornAxis = normalise(addScaledVectors(radialDirection, 1, tangent, -0.4));
      const length = 0.065 + 0.018 * jitter + 1.5 * radius;
      const frame = createFrameFromYAxis(thornAxis, tangent, position, length);
      instances.push(createUntintedInstance(frame));
    }
  }
  const gridMesh = createLatheMesh(arena, THORN_PROFILE, Math.min(sideCount, 4), THORN_BUD_SCALE);
  return [{ gridMesh, instances, parentFrames: PLANT_SPACE_FRAMES }];
}
