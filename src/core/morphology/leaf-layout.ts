import { createArray } from "../math/array.ts";
import { lerp, RADIANS_PER_DEGREE, smoothstep } from "../math/scalar.ts";
import { addScaledVectors, type Vec3 } from "../math/vector.ts";
import type { Plant } from "../plant/plant.ts";
import { type Frame, ORIGIN, transformPoint, turnFrame } from "./frame.ts";
import { hashToSignedUnit, JITTER_CHANNELS } from "./jitter.ts";
import {
  type BladeShape,
  countLeafletSegmentPairs,
  getBladeNarrowness,
  isCompoundLeaf,
} from "./leaf-blade.ts";
import { advanceAlongArc, type StemPose } from "./skeleton.ts";

/** The curvature of a blade that starts along +X and faces +Y. */
export interface BladeCurve {
  /** How far the tip is bent toward -Y. */
  readonly bendRadians: number;
  /** The rotation about the midrib at the base. */
  readonly rollRadians: number;
  /** The further rotation from the base to the tip. */
  readonly twistRadians: number;
}

/**
 * The parts of one leaf, in units of `form.leafsize`. Its node is at the origin, +X points away from
 * the stem and +Y is up.
 */
export interface LeafLayout {
  /** The petiole and rachis are one circular arc. A sessile leaf's has length 0. */
  readonly stalk: {
    readonly start: StemPose;
    readonly length: number;
    readonly bendRadians: number;
  };
  /** One frame for each blade or leaflet. Its scale is the blade's length. */
  readonly blades: readonly Frame[];
  readonly bladeCurve: BladeCurve;
  readonly tendril: Frame | null;
}

/** How far a compound leaf is divided. A coarse mesh uses lower counts than the plant's own. */
export interface LeafDivision {
  readonly leafletCount: number;
  /** The pairs of segments on the sides of each leaflet. */
  readonly segmentPairCount: number;
}

/** The variants of a plant's leaves, from the youngest to the oldest. */
export const LEAF_VARIANT_COUNT = 4;
const MAX_PALMATE_SPAN_RADIANS = 5.5;
const TENDRIL_LENGTH = 0.8;

export function getLeafDivision(plant: Plant): LeafDivision {
  if (!isCompoundLeaf(plant)) return { leafletCount: 1, segmentPairCount: 0 };
  return {
    leafletCount: plant.form.leaflets,
    segmentPairCount: countLeafletSegmentPairs(plant.form),
  };
}

/** Returns the frame on the midrib of a blade of length 1, at `lengthFraction`. */
export function sampleMidrib(curve: BladeCurve, lengthFraction: number): Frame {
  // The curvature increases toward the tip. The chord is that of a circular arc of the same bend.
  const bend = curve.bendRadians * lengthFraction * (0.3 + 0.7 * lengthFraction);
  const meanBend = curve.bendRadians * lengthFraction * (0.15 + (0.7 / 3) * lengthFraction);
  const chordLength = lengthFraction * (1 - (bend * bend) / 24);
  const cosBend = Math.cos(bend);
  const sinBend = Math.sin(bend);
  const roll = curve.rollRadians + curve.twistRadians * lengthFraction * lengthFraction;
  const cosRoll = Math.cos(roll);
  const sinRoll = Math.sin(roll);
  return {
    xAxis: [cosBend, -sinBend, 0],
    yAxis: [sinBend * cosRoll, cosBend * cosRoll, sinRoll],
    zAxis: [-sinBend * sinRoll, -cosBend * sinRoll, cosRoll],
    origin: [chordLength * Math.cos(meanBend), -chordLength * Math.sin(meanBend), 0],
    scale: 1,
  };
}

/** Returns the frame at `distance` along `stalk`, with X along it and Y on its upper side. */
export function sampleLeafStalkFrame(
  stalk: LeafLayout["stalk"],
  distance: number,
  scale: number,
): Frame {
  const bendRadians = distance > 0 ? (stalk.bendRadians * distance) / stalk.length : 0;
  const { position, tangent, normal } = advanceAlongArc(stalk.start, distance, -bendRadians);
  return { xAxis: tangent, yAxis: normal, zAxis: [0, 0, 1], origin: position, scale };
}

function createLeafStalk(slope: number, length: number, bendRadians: number): LeafLayout["stalk"] {
  const [cos, sin] = [Math.cos(slope), Math.sin(slope)];
  return {
    start: { position: ORIGIN, tangent: [cos, sin, 0], normal: [-sin, cos, 0] },
    length,
    bendRadians,
  };
}

/** The values that differ between the variants of a plant's leaf. */
interface LeafVariantParameters {
  readonly slopeRadians: number;
  readonly bendRadians: number;
  /** The length that `form.petiole` adds. */
  readonly petioleLength: number;
  /** Returns a number in [-1, 1) that depends on the variant and on `index`. */
  readonly getJitter: (index: number) => number;
}

function createLeafVariantParameters({ form }: Plant, variantIndex: number): LeafVariantParameters {
  const age = variantIndex / (LEAF_VARIANT_COUNT - 1);
  return {
    slopeRadians: lerp(85, 40, form.droop) * RADIANS_PER_DEGREE,
    bendRadians: lerp(14, 105, form.droop) * lerp(0.6, 1.3, age) * RADIANS_PER_DEGREE,
    petioleLength: form.petiole * lerp(0.65, 1.15, age),
    getJitter: (index) => hashToSignedUnit(64 * variantIndex + index, JITTER_CHANNELS.leafletPose),
  };
}

/** Returns the frame at the end of `stalk`, turned so that a blade there faces +Y and outward. */
function orientRadialBlade(
  stalk: LeafLayout["stalk"],
  { slopeRadians, bendRadians, getJitter }: LeafVariantParameters,
  scale: number,
): Frame {
  const pitch = stalk.bendRadians - slopeRadians - 0.55 * bendRadians + 0.05;
  return turnFrame(sampleLeafStalkFrame(stalk, stalk.length, scale), 0, pitch, 0.3 * getJitter(0));
}

function layOutSingleBlade(
  { form }: Plant,
  shape: BladeShape,
  variantParameters: LeafVariantParameters,
  twistSign: number,
): LeafLayout {
  const { slopeRadians, bendRadians, getJitter } = variantParameters;
  const narrowness = getBladeNarrowness(shape);
  const ownPetioleLength = 0.22 * smoothstep(0.3, 0.65, shape.widthRatio);
  const stalkLength = ownPetioleLength + variantParameters.petioleLength;
  const bladeLength = 1 - ownPetioleLength;
  // A petiole offsets its blade from the stem, and the blade itself bends less.
  const stalkWeight = smoothstep(0, 0.4, stalkLength);
  const stalk = createLeafStalk(slopeRadians, stalkLength, 0.35 * stalkWeight * bendRadians);
  const blade = shape.isRound
    ? orientRadialBlade(stalk, variantParameters, bladeLength)
    : turnFrame(sampleLeafStalkFrame(stalk, stalkLength, bladeLength), 0, -0.55 * stalkWeight, 0);
  const bladeCurve = {
    bendRadians: bendRadians * lerp(1, 0.6, stalkWeight),
    // The leaves of a fan are flattened in its plane.
    rollRadians: 0.5 * Math.PI * form.fan * narrowness,
    twistRadians:
      twistSign * lerp(0.4, 1.1, narrowness) * (1 + 0.4 * getJitter(1)) * (1 - 0.6 * form.fan),
  };
  return { stalk, blades: [blade], bladeCurve, tendril: null };
}

function createLeafletCurve({ bendRadians }: LeafVariantParameters, twistSign: number): BladeCurve {
  return { bendRadians: 0.2 + 0.45 * bendRadians, rollRadians: 0, twistRadians: 0.25 * twistSign };
}

function layOutPalmateLeaf(
  { form }: Plant,
  variantParameters: LeafVariantParameters,
  leafletCount: number,
  twistSign: number,
): LeafLayout {
  const { slopeRadians, bendRadians, petioleLength, getJitter } = variantParameters;
  const stalk = createLeafStalk(slopeRadians, 0.45 + petioleLength, 0.35 * bendRadians);
  const centre = orientRadialBlade(stalk, variantParameters, 0.55);
  // A mesh with fewer leaflets spreads them over nearly the same angle.
  const fullSpan = Math.min(0.75 * (form.leaflets - 1), MAX_PALMATE_SPAN_RADIANS);
  const span = (fullSpan * (1 - 1 / leafletCount)) / (1 - 1 / form.leaflets);
  const blades = createArray(leafletCount, (index): Frame => {
    const signedFraction = (2 * index) / (leafletCount - 1) - 1;
    const yaw = 0.5 * span * signedFraction + 0.06 * getJitter(index + 2);
    const frame = turnFrame(centre, yaw, 0.35 + 0.12 * getJitter(index + 20), 0.15);
    return { ...frame, scale: centre.scale * (1 - 0.28 * signedFraction * signedFraction) };
  });
  return {
    stalk,
    blades,
    bladeCurve: createLeafletCurve(variantParameters, twistSign),
    tendril: null,
  };
}

function layOutPinnateLeaf(
  variantParameters: LeafVariantParameters,
  leafletCount: number,
  twistSign: number,
): LeafLayout {
  const { slopeRadians, bendRadians, petioleLength, getJitter } = variantParameters;
  const pairCount = Math.floor(leafletCount / 2);
  const hasTendril = leafletCount % 2 === 0;
  const leafletLength = 0.6 / pairCount ** 0.48;
  const rachisEnd = petioleLength + 1 - leafletLength;
  const stalk = createLeafStalk(slopeRadians, rachisEnd, 0.35 + 0.85 * bendRadians);
  const firstPair = petioleLength + 0.27;
  const lastPair = rachisEnd - (hasTendril ? 0 : 0.28 * leafletLength);
  const blades: Frame[] = [];
  for (let pairIndex = 0; pairIndex < pairCount; pairIndex++) {
    const fraction = pairCount > 1 ? pairIndex / (pairCount - 1) : 1;
    const length = leafletLength * (0.95 - 0.6 * (fraction - 0.55) ** 2);
    const node = sampleLeafStalkFrame(stalk, lerp(firstPair, lastPair, fraction), length);
    for (const side of [-1, 1]) {
      const jitter = getJitter(blades.length + 2);
      const yaw = side * (lerp(1.3, hasTendril ? 0.7 : 0.95, fraction) + 0.1 * jitter);
      blades.push(turnFrame(node, yaw, 0.15 + 0.2 * getJitter(blades.length + 20), 0.3 * jitter));
    }
  }
  const tip = sampleLeafStalkFrame(stalk, rachisEnd, hasTendril ? TENDRIL_LENGTH : leafletLength);
  if (!hasTendril) blades.push(turnFrame(tip, 0.15 * getJitter(0), -0.1, 0));
  const tendril = hasTendril ? turnFrame(tip, 0, 0.6, 2 * getJitter(1)) : null;
  return { stalk, blades, bladeCurve: createLeafletCurve(variantParameters, twistSign), tendril };
}

/** Returns `leaflet` and the `pairCount` pairs of segments that branch from its midrib. */
function divideLeaflet(leaflet: Frame, curve: BladeCurve, pairCount: number): Frame[] {
  const segments = [leaflet];
  for (let pairIndex = 0; pairIndex < pairCount; pairIndex++) {
    const fraction = 0.05 + (0.7 * (pairIndex + 0.3)) / (pairCount + 0.6);
    const origin = transformPoint(leaflet, sampleMidrib(curve, fraction).origin);
    const node = {
      ...leaflet,
      origin,
      scale: leaflet.scale * (0.82 / pairCount ** 0.25 - 0.5 * fraction),
    };
    for (const side of [-1, 1]) {
      segments.push(turnFrame(node, 0.62 * side, 0.14 * side - curve.bendRadians * fraction, 0));
    }
  }
  return segments;
}

/** Positions the stalk and blades of one of the `LEAF_VARIANT_COUNT` variants of a plant's leaf. */
export function layOutLeaf(
  plant: Plant,
  shape: BladeShape,
  variantIndex: number,
  { leafletCount, segmentPairCount }: LeafDivision,
): LeafLayout {
  const variantParameters = createLeafVariantParameters(plant, variantIndex);
  const twistSign = variantIndex % 2 === 0 ? 1 : -1;
  if (!isCompoundLeaf(plant)) return layOutSingleBlade(plant, shape, variantParameters, twistSign);
  const layout =
    plant.leaf === "pinnate"
      ? layOutPinnateLeaf(variantParameters, leafletCount, twistSign)
      : layOutPalmateLeaf(plant, variantParameters, leafletCount, twistSign);
  const blades = layout.blades.flatMap((leaflet) =>
    divideLeaflet(leaflet, layout.bladeCurve, segmentPairCount),
  );
  return { ...layout, blades };
}

/** Returns points on the midribs and margins of a leaf, which approximate its extent. */
export function listLeafCollisionPoints(
  { blades, bladeCurve }: LeafLayout,
  shape: BladeShape,
): Vec3[] {
  const tip = sampleMidrib(bladeCurve, 1).origin;
  if (blades.length > 1)
    return [blades[0].origin, ...blades.map((blade) => transformPoint(blade, tip))];
  const middle = sampleMidrib(bladeCurve, shape.isRound ? 0 : 0.45);
  const halfWidth = 0.6 * shape.widthRatio;
  return [
    shape.isRound ? ([0.7, -0.1, 0] as const) : tip,
    sampleMidrib(bladeCurve, shape.isRound ? 0 : 0.7).origin,
    sampleMidrib(bladeCurve, 0.25).origin,
    addScaledVectors(middle.origin, 1, middle.zAxis, halfWidth),
    addScaledVectors(middle.origin, 1, middle.zAxis, -halfWidth),
  ].map((point) => transformPoint(blades[0], point));
}
