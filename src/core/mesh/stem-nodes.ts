import { lerp } from "../math/scalar.ts";
import type { Bone } from "../morphology/skeleton.ts";
import type { MeshContext } from "./mesh-context.ts";
import { type CrossSection, interpolateCrossSection, type StemPath } from "./stem-path.ts";

/** A cross-section of a stem's surface. */
export interface StemSection extends CrossSection {
  /** 1 at the middle of a node. The default is 0. */
  readonly nodeWeight?: number;
}

/** A coarser tube has no nodes. */
const MIN_TUBE_SIDES_FOR_STEM_NODES = 8;
/** A plant with more leaves has no nodes, since its leaves hide them. */
const MAX_LEAF_COUNT_FOR_STEM_NODES = 64;
/** The distance from the middle of a node to its ends, in stem widths. */
const STEM_NODE_HALF_LENGTH = 1.1;
/** The radius at a node relative to the stem's, for alternate leaves and for opposite ones. */
const STEM_NODE_RADIUS_SCALES = [1.22, 1.42] as const;

/** Lists the `lengthFraction` of each node of `bone`, ascending and `2 * halfLength` or more apart. */
function listStemNodeLengthFractions(
  { morphology }: MeshContext,
  bone: Bone,
  halfLength: number,
): number[] {
  const fractions: number[] = [];
  for (const { bone: nodeBone, lengthFraction } of morphology.leafNodes) {
    const minFraction = (fractions.at(-1) ?? 0) + 2.1 * halfLength;
    if (
      nodeBone === bone &&
      lengthFraction > minFraction &&
      lengthFraction < 1 - 1.1 * halfLength
    ) {
      fractions.push(lengthFraction);
    }
  }
  return fractions;
}

/** Returns a copy of `path` with a swelling at each leaf node of `bone`, if the detail allows it. */
export function insertStemNodes(context: MeshContext, bone: Bone, path: StemPath): StemSection[] {
  const { plant, morphology, tessellation } = context;
  if (
    tessellation.stemSideCount < MIN_TUBE_SIDES_FOR_STEM_NODES ||
    morphology.leafNodes.length > MAX_LEAF_COUNT_FOR_STEM_NODES
  ) {
    return path.slice();
  }
  const halfLength = (STEM_NODE_HALF_LENGTH * bone.stalk.width) / bone.stalk.length;
  const fractions = listStemNodeLengthFractions(context, bone, halfLength);
  const swelling = lerp(...STEM_NODE_RADIUS_SCALES, plant.form.opposite);
  const sections: StemSection[] = [];
  let pathIndex = 0;
  for (const fraction of fractions) {
    // The sections of `path` within a node are replaced by the node's own.
    for (; path[pathIndex].lengthFraction <= fraction + 1.05 * halfLength; pathIndex++) {
      const section = path[pathIndex];
      if (section.lengthFraction < fraction - 1.05 * halfLength) sections.push(section);
    }
    const { position, tangent, normal, radius } = interpolateCrossSection(path, fraction);
    sections.push(
      interpolateCrossSection(path, fraction - halfLength),
      {
        position,
        tangent,
        normal,
        radius: swelling * radius,
        lengthFraction: fraction,
        nodeWeight: 1,
      },
      interpolateCrossSection(path, fraction + halfLength),
    );
  }
  return sections.concat(path.slice(pathIndex));
}
