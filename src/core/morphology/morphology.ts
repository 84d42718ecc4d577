import type { Plant } from "../plant/plant.ts";
import { type Corolla, computeCorolla } from "./corolla.ts";
import { computeHeads, type FlowerHead } from "./heads.ts";
import { computeLeafNodes, type LeafNode } from "./leaf-nodes.ts";
import type { Pedicel } from "./pedicel.ts";
import { computeReceptacle, type Receptacle } from "./receptacle.ts";
import { computeSideBuds, type SideBud } from "./side-buds.ts";
import { type Bone, buildSkeleton } from "./skeleton.ts";

/** The position and size of each organ of a plant, independent of any level of detail. */
export interface Morphology {
  /** In preorder. */
  readonly bones: readonly Bone[];
  readonly pedicels: readonly Pedicel[];
  /** One for each pedicel. Florets are positioned on demand, since a distant cluster has none. */
  readonly heads: readonly FlowerHead[];
  readonly sideBuds: readonly SideBud[];
  readonly receptacle: Receptacle;
  readonly corolla: Corolla;
  readonly leafNodes: readonly LeafNode[];
}

export function buildMorphology(plant: Plant): Morphology {
  const bones = buildSkeleton(plant);
  const corolla = computeCorolla(plant);
  const heads = computeHeads(plant, bones, corolla);
  const pedicels = heads.map(({ pedicel }) => pedicel);
  const minPedicelRadius = Math.min(...pedicels.map(({ radius }) => radius));
  return {
    bones,
    pedicels,
    heads,
    sideBuds: computeSideBuds(plant, heads, corolla),
    receptacle: computeReceptacle(plant, corolla, minPedicelRadius),
    corolla,
    leafNodes: computeLeafNodes(plant.form, bones),
  };
}
