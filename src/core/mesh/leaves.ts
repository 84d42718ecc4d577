import { createArray } from "../math/array.ts";
import { type Rgb, toHsv } from "../math/colour.ts";
import { clamp, smoothstep } from "../math/scalar.ts";
import type { Frame } from "../morphology/frame.ts";
import type { Sphere } from "../morphology/head-overlap.ts";
import { hashToSignedUnit, JITTER_CHANNELS } from "../morphology/jitter.ts";
import { type BladeShape, computeBladeShape, isCompoundLeaf } from "../morphology/leaf-blade.ts";
import {
  getLeafDivision,
  LEAF_VARIANT_COUNT,
  type LeafDivision,
  type LeafLayout,
  layOutLeaf,
  listLeafCollisionPoints,
} from "../morphology/leaf-layout.ts";
import type { LeafNode } from "../morphology/leaf-nodes.ts";
import { computeLeafFrame, selectLeafVariant } from "../morphology/leaf-pose.ts";
import { createUntintedInstance, IDENTITY_INSTANCES, type InstancedGrid } from "./instancing.ts";
import { createBladeMesh, MIN_ROUND_BLADE_TRIANGLE_COUNT } from "./leaf-blade-mesh.ts";
import {
  createLeafStalkMesh,
  createTendrilMesh,
  TENDRIL_TRIANGLE_COUNT,
} from "./leaf-stalk-mesh.ts";
import type { MeshContext } from "./mesh-context.ts";
import { interpolateCrossSection, type StemPath, type StemPaths } from "./stem-path.ts";

/** One grid of a leaf, before it is copied to the nodes. */
type LeafPart = Pick<InstancedGrid, "gridMesh" | "instances">;

/** A diamond. */
const MIN_BLADE_TRIANGLE_COUNT = 2;
const MIN_LEAFLET_COUNT = 3;
const PETIOLE_TRIANGLE_BUDGET_FRACTION = 0.14;
/** A shorter stalk, in leaf lengths, is hidden by the stem. */
const MIN_VISIBLE_PETIOLE_LENGTH = 0.02;
/** Leaves are widened by at most this factor to replace the area of those that a mesh omits. */
const MAX_LOD_LEAF_WIDTH_SCALE = 4;
const MAX_LOD_LEAF_WIDTH_TO_LENGTH_RATIO = 0.75;
/** Leaves that cannot be widened enough are enlarged, by at most this factor. */
const MAX_LOD_LEAF_LENGTH_SCALE = 1.3;

function countBlades({ leafletCount, segmentPairCount }: LeafDivision): number {
  return leafletCount * (1 + 2 * segmentPairCount);
}

/** Reduces `division` to at most `maxBladeCount` blades: first its segments, then its leaflets. */
function reduceLeafDivision(division: LeafDivision, maxBladeCount: number): LeafDivision {
  let { leafletCount, segmentPairCount } = division;
  while (countBlades({ leafletCount, segmentPairCount }) > maxBladeCount) {
    if (segmentPairCount > 0) segmentPairCount--;
    else if (leafletCount > MIN_LEAFLET_COUNT) leafletCount -= 2;
    else break;
  }
  return { leafletCount, segmentPairCount };
}

/** Enlarges the leaves of a mesh that has only the fraction `keptFraction` of the blades. */
function enlargeLeavesForOmittedArea(
  shape: BladeShape,
  keptFraction: number,
): { meshShape: BladeShape; leafScale: number } {
  // Some of the omitted blades would have been hidden behind others.
  const areaScale = keptFraction ** -0.85;
  const maxWidthScale = clamp(
    MAX_LOD_LEAF_WIDTH_TO_LENGTH_RATIO / shape.widthRatio,
    1,
    MAX_LOD_LEAF_WIDTH_SCALE,
  );
  const widthScale = Math.min(areaScale, maxWidthScale);
  return {
    meshShape: { ...shape, widthRatio: shape.widthRatio * widthScale },
    leafScale: Math.min(Math.sqrt(areaScale / widthScale), MAX_LOD_LEAF_LENGTH_SCALE),
  };
}

/**
 * Returns the colour multiplier of a leaf. Young leaves are brighter, and the oldest turn yellow, in
 * proportion to the foliage's `saturation` so that grey leaves stay grey.
 */
function computeLeafShade({ age }: LeafNode, nodeIndex: number, saturation: number): Rgb {
  const brightness =
    1.12 - 0.28 * age + 0.13 * hashToSignedUnit(nodeIndex, JITTER_CHANNELS.leafBrightness);
  const hueJitter = hashToSignedUnit(nodeIndex, JITTER_CHANNELS.leafTintWeight);
  const yellowing =
    saturation *
    (0.3 * (1 - age) ** 2 + 0.15 * hueJitter + 0.8 * smoothstep(0.5, 1, age * hueJitter));
  return [
    brightness * (1 + yellowing),
    brightness * (1 + 0.3 * yellowing),
    brightness * (1 - 0.3 * yellowing),
  ];
}

/** Creates the stalk, tendril and blades of one leaf, with at most `triangleBudget` triangles. */
function createLeafParts(
  context: MeshContext,
  shape: BladeShape,
  { stalk, blades, bladeCurve, tendril }: LeafLayout,
  variantIndex: number,
  triangleBudget: number,
): LeafPart[] {
  const parts: LeafPart[] = [];
  let bladeBudget = triangleBudget;
  if (stalk.length > MIN_VISIBLE_PETIOLE_LENGTH) {
    const gridMesh = createLeafStalkMesh(
      context,
      stalk,
      PETIOLE_TRIANGLE_BUDGET_FRACTION * triangleBudget,
    );
    parts.push({ gridMesh, instances: IDENTITY_INSTANCES });
    bladeBudget -= gridMesh.indices.length / 3;
  }
  if (tendril && bladeBudget > 1.5 * TENDRIL_TRIANGLE_COUNT) {
    parts.push({
      gridMesh: createTendrilMesh(context),
      instances: [createUntintedInstance(tendril)],
    });
    bladeBudget -= TENDRIL_TRIANGLE_COUNT;
  }
  const phase = 1.7 * variantIndex;
  const gridMesh = createBladeMesh(context, shape, bladeCurve, phase, bladeBudget / blades.length);
  parts.push({ gridMesh, instances: blades.map(createUntintedInstance) });
  return parts;
}

/**
 * Builds a leaf at each leaf node, as instances of a few variants. A mesh whose budget is too small
 * for them all has fewer and wider leaves and leaflets.
 */
export function buildLeaves(context: MeshContext, paths: StemPaths): InstancedGrid[] {
  const { plant, morphology, tessellation } = context;
  const { leafNodes } = morphology;
  const shape = computeBladeShape(plant);
  const fullDivision = getLeafDivision(plant);
  const minBladeCount = countBlades(reduceLeafDivision(fullDivision, 1));
  const minLeafBudget =
    1 + (shape.isRound ? MIN_ROUND_BLADE_TRIANGLE_COUNT : MIN_BLADE_TRIANGLE_COUNT * minBladeCount);
  const [simpleLimit, dividedLimit] = tessellation.maxTrianglesPerLeaf;
  const leafBudget = clamp(
    tessellation.leafTriangleBudget / leafNodes.length,
    minLeafBudget,
    isCompoundLeaf(plant) ? dividedLimit : simpleLimit,
  );
  const keptCount = Math.floor(tessellation.leafTriangleBudget / leafBudget + 1e-9);
  const keptFraction = Math.min(keptCount / leafNodes.length, 1);
  const maxBladeCount =
    ((1 - PETIOLE_TRIANGLE_BUDGET_FRACTION) * leafBudget) / MIN_BLADE_TRIANGLE_COUNT;
  const division = reduceLeafDivision(fullDivision, maxBladeCount);
  // Fewer pinnate leaflets are longer, which already replaces the area of those that are omitted.
  const leafletFraction =
    plant.leaf === "pinnate" ? 1 : division.leafletCount / fullDivision.leafletCount;
  const segmentFraction = (1 + division.segmentPairCount) / (1 + fullDivision.segmentPairCount);
  const { meshShape, leafScale } = enlargeLeavesForOmittedArea(
    shape,
    keptFraction * leafletFraction * segmentFraction,
  );
  const saturation = Math.min(1.7 * toHsv(plant.form.leafcolour)[1], 1) ** 2;
  const obstacles: Sphere[] = [];
  for (const { spheres } of morphology.heads) obstacles.push(...spheres);

  const nodeIndicesByVariant: number[][] = createArray(LEAF_VARIANT_COUNT, () => []);
  for (let index = 0; index < Math.min(keptCount, leafNodes.length); index++) {
    const nodeIndex = Math.round(index / keptFraction);
    const variantIndex = selectLeafVariant(
      leafNodes[nodeIndex],
      nodeIndex,
      tessellation.leafVariantCount,
    );
    nodeIndicesByVariant[variantIndex].push(nodeIndex);
  }
  const grids: InstancedGrid[] = [];
  nodeIndicesByVariant.forEach((nodeIndices, variantIndex) => {
    if (nodeIndices.length === 0) return;
    const layout = layOutLeaf(plant, shape, variantIndex, division);
    const probes = listLeafCollisionPoints(layout, shape);
    const parentFrames: Frame[] = [];
    const parentShades: Rgb[] = [];
    for (const nodeIndex of nodeIndices) {
      const { bone, lengthFraction, scale, yawRadians, age } = leafNodes[nodeIndex];
      const node = { bone, lengthFraction, scale: scale * leafScale, yawRadians, age };
      const section = interpolateCrossSection(paths.get(bone) as StemPath, lengthFraction);
      const frame = computeLeafFrame(plant.form, node, nodeIndex, section, probes, obstacles);
      if (!frame) continue;
      parentFrames.push(frame);
      parentShades.push(computeLeafShade(node, nodeIndex, saturation));
    }
    for (const { gridMesh, instances } of createLeafParts(
      context,
      meshShape,
      layout,
      variantIndex,
      leafBudget,
    )) {
      grids.push({ gridMesh, instances, parentFrames, parentShades });
    }
  });
  return grids;
}
