import { lerp, smoothstep, TAU } from "../math/scalar.ts";
import type { PetalLayout, PetalRib } from "../morphology/petal-layout.ts";
import {
  computePetalProfile,
  type PetalProfile,
  PROFILE_SEGMENT_COUNT,
} from "../morphology/petal-profile.ts";
import { type FlatPetal, MAX_ROWS_FOR_COLLAPSED_PETAL_BASE } from "./flat-petal.ts";
import {
  allocateGridMesh,
  BUD_POSITION_OFFSET,
  type GridMesh,
  getGridIndices,
  VERTEX_STRIDE,
  writeSmoothNormals,
  writeUv,
  writeVector,
} from "./grid-mesh.ts";
import { closeCorollaMouth } from "./palate.ts";
import {
  computePetalRibDeformation,
  computePetalSideRuffle,
  describePetalMargin,
  type PetalMargin,
  type PetalMarginTraits,
  sampleCrumple,
} from "./petal-margin.ts";
import type { VertexArena } from "./vertex-arena.ts";

export interface PetalParameters {
  readonly flatPetal: FlatPetal;
  readonly layout: PetalLayout;
  readonly halfWidth: number;
  /** The number of petals around the flower's axis. */
  readonly petalCount: number;
  readonly margin: PetalMarginTraits;
  /** Selects the irregularities. Equal parameters give equal petals. */
  readonly seed: number;
}

/** The limit of the angle about the flower's axis between a petal's midline and its edge. */
const MAX_PETAL_WRAP_RADIANS = 1.9;

/** The fraction of each rib, at its end, that rolls back. */
const PETAL_TIP_ROLL_FRACTION = 0.3;
/** The length fraction over which a fused petal becomes a free lobe. */
const LOBE_TRANSITION_FRACTION = 0.3;

/** The values that all ribs of one petal share. Lengths are in string units. */
interface PetalSurface {
  readonly profile: PetalProfile;
  readonly seamProfiles: readonly PetalProfile[] | undefined;
  readonly margin: PetalMargin;
  readonly rowWidths: readonly number[];
  readonly sideWaves: readonly number[];
  /** The angle through which the cross-section bends from the midrib to an edge. */
  readonly cupRadians: number;
  /** The distance along the normal between one petal and the next that it overlaps. */
  readonly layerSeparation: number;
  /** Scales the depth of the sinus between two fused petals. */
  readonly lobeScale: number;
  /** The length fraction from which a fused petal has its free shape. */
  readonly lobeStart: number;
}

/** Converts `arcLength` at `radius` to an angle that approaches `MAX_PETAL_WRAP_RADIANS` smoothly. */
function computeWrapAngle(arcLength: number, radius: number): number {
  const angle = arcLength / radius;
  return angle / Math.sqrt(1 + (angle * angle) / (MAX_PETAL_WRAP_RADIANS * MAX_PETAL_WRAP_RADIANS));
}

function computeRibProfile({ layout }: PetalParameters, rib: PetalRib): PetalProfile {
  return computePetalProfile(
    rib.slopes,
    rib.length,
    layout.baseRadius,
    layout.baseHeight,
    layout.radialScale,
  );
}

/** Returns the petals' total angular width over a full turn: 1 when adjacent petals just touch. */
export function computeOverlapRatio(
  parameters: PetalParameters,
  profile: PetalProfile = computeRibProfile(parameters, parameters.layout),
): number {
  const radiusAtMaxWidth = profile.radii[Math.round(0.55 * PROFILE_SEGMENT_COUNT)];
  return (
    (computeWrapAngle(parameters.halfWidth, radiusAtMaxWidth) * parameters.petalCount) / Math.PI
  );
}

/** Interpolates `samples` at `segment + fraction`, then toward `seamSamples` by `seamWeight`. */
function sampleProfile(
  samples: readonly number[],
  seamSamples: readonly number[],
  seamWeight: number,
  segment: number,
  fraction: number,
): number {
  const value = lerp(samples[segment], samples[segment + 1], fraction);
  if (seamWeight === 0) return value;
  return lerp(value, lerp(seamSamples[segment], seamSamples[segment + 1], fraction), seamWeight);
}

/** Returns the width of a three-lobed labellum: broad side lobes, a neck, and a pointed lobe. */
function getLabellumWidth(t: number): number {
  const sideLobes = smoothstep(0, 0.2, t) * smoothstep(0.52, 0.36, t);
  const middleLobe = smoothstep(0.45, 0.62, t) * smoothstep(1.1, 0.6, t);
  return 0.14 + sideLobes + 0.5 * middleLobe;
}

function describePetalSurface(parameters: PetalParameters): PetalSurface {
  const { flatPetal, layout, halfWidth, petalCount, seed } = parameters;
  const { columnCount, ribs, rowFractions, rowWidths, isPointed } = flatPetal;
  const { length, fusedFraction, constriction } = layout;
  const isFused = fusedFraction > 0 && petalCount > 2;
  const margin = describePetalMargin(
    flatPetal,
    parameters.margin,
    isFused,
    (2 * halfWidth) / length,
    seed,
  );
  const profile = computeRibProfile(parameters, layout);
  const overlapRatio = Math.max(1, computeOverlapRatio(parameters, profile) * layout.wrap);
  const cupRadians = (1.2 * layout.cup) / (overlapRatio * overlapRatio);
  const spacingInHalfWidths = 2 / overlapRatio;
  const cupClearance =
    Math.abs(0.5 * cupRadians * halfWidth) * spacingInHalfWidths * (2 - spacingInHalfWidths);
  const creaseClearance =
    ((0.035 + 0.06 * margin.crumple) * length) / Math.max(1, overlapRatio / 2);
  // Lobes that are too coarse to be round are kept shallow, because they would be spikes.
  const isFine = columnCount > 3;
  const seamScale = (1.02 - fusedFraction) / (1.02 - ribs[0].length);
  const lobeStart = fusedFraction + (isFine || isPointed ? LOBE_TRANSITION_FRACTION : 1);
  return {
    profile,
    seamProfiles: layout.seams?.map((seam) => computeRibProfile(parameters, seam)),
    margin,
    rowWidths:
      constriction > 0
        ? rowWidths.map((width, row) =>
            lerp(width, getLabellumWidth(rowFractions[row]), constriction),
          )
        : rowWidths,
    sideWaves: computePetalSideRuffle(flatPetal, margin),
    cupRadians,
    layerSeparation: layout.imbrication * (cupClearance + creaseClearance),
    lobeScale: isFused ? Math.min(isFine ? 1 : 0.4, seamScale) : 1,
    // A pointed lobe must be free at its tip. The small excess keeps the transition from being empty.
    lobeStart: isPointed ? Math.min(1.001, lobeStart) : lobeStart,
  };
}

/** Writes the positions, bud positions and UVs of one column of a petal. */
function writePetalRibVertices(
  vertexData: Float32Array,
  { flatPetal, layout, halfWidth, petalCount }: PetalParameters,
  surface: PetalSurface,
  column: number,
): void {
  const { columnCount, rowCount, rowFractions, ribs } = flatPetal;
  const { length, fusedFraction, wrap, sweep, baseRadius } = layout;
  const { profile, seamProfiles, margin, rowWidths, sideWaves, cupRadians, lobeStart } = surface;
  const { freedom, cutFraction, toothFraction, pleatDepth, waveHeight, waveSway, rollRadians } =
    computePetalRibDeformation(flatPetal, margin, column);
  const signedU = ribs[column].lateralPosition;
  const ribLength = 1 - (1 - ribs[column].length) * surface.lobeScale;
  const seam = seamProfiles?.[signedU < 0 ? 0 : 1] ?? profile;
  const seamWeight = seamProfiles ? Math.abs(signedU) : 0;
  const angularSpacing = TAU / petalCount;
  const sweepRadians = sweep ? lerp(sweep[0], sweep[1], (signedU + 1) / 2) : 0;
  const cupDepth = 0.5 * cupRadians * halfWidth;
  const waveAmplitude =
    (0.16 + 0.1 * margin.ruffle) * margin.ruffle * Math.min(halfWidth, 0.4 * length);
  const crumpleAmplitude = 0.24 * freedom * Math.min(halfWidth + 0.2 * length, 0.6 * length);
  // The midrib lies in a shallow groove, which catches the light differently on each side.
  const midribWeight = columnCount > 6 ? Math.max(0, 1 - 4 * Math.abs(signedU)) ** 2 : 0;
  const grooveDepth = 0.022 * midribWeight * Math.min(2 * halfWidth, length);
  // The seams of a radial tube are sunken, which gives it one rounded ridge for each petal.
  const seamDepth = seamProfiles ? 0 : 0.07 * signedU * signedU;
  const rollCurvature = rollRadians / (PETAL_TIP_ROLL_FRACTION * ribLength * length);

  for (let row = 0; row < rowCount; row++) {
    const t = rowFractions[row];
    const tipWeight = t * t * t;
    const toothWeight = row === rowCount - 1 ? 1 : row === rowCount - 2 ? 0.6 : 0;
    const v = ribLength * t * (1 - cutFraction * tipWeight - toothFraction * toothWeight);
    const width = rowWidths[row];
    const lateral = signedU * width;
    const segment = Math.min(Math.floor(v * PROFILE_SEGMENT_COUNT), PROFILE_SEGMENT_COUNT - 1);
    const fraction = v * PROFILE_SEGMENT_COUNT - segment;
    const radius = sampleProfile(profile.radii, seam.radii, seamWeight, segment, fraction);
    const height = sampleProfile(profile.heights, seam.heights, seamWeight, segment, fraction);
    const slopeSin = sampleProfile(
      profile.slopeSines,
      seam.slopeSines,
      seamWeight,
      segment,
      fraction,
    );
    const slopeCos = sampleProfile(
      profile.slopeCosines,
      seam.slopeCosines,
      seamWeight,
      segment,
      fraction,
    );

    const fusedWeight = margin.isFused ? smoothstep(lobeStart, fusedFraction, v) : 0;
    const wrapRadius = radius / wrap;
    // The cross-section is a circular arc, expanded here as a Taylor series.
    const cupTerm = Math.min(3, cupRadians * cupRadians * lateral * lateral);
    const arcLength =
      lateral * halfWidth * (1 - cupTerm / 6) + 0.35 * waveAmplitude * tipWeight * waveSway;
    let angle = lerp(
      computeWrapAngle(arcLength, wrapRadius),
      0.505 * signedU * angularSpacing,
      fusedWeight,
    );
    if (sweep) angle += sweepRadians * smoothstep(0.48, 0.8, v);

    const cupShift = cupDepth * (lateral * lateral * (1 - cupTerm / 12) - 0.3 * v);
    const tiltShift =
      (surface.layerSeparation * angle * Math.min(1, 0.15 + 1.5 * v)) / angularSpacing;
    let normalShift =
      lerp(cupShift + tiltShift - grooveDepth * width, seamDepth * radius, fusedWeight) -
      0.016 * length * pleatDepth * t * width +
      waveAmplitude *
        (tipWeight * t * waveHeight + (1 - fusedWeight) * lateral * lateral * sideWaves[row]);
    if (margin.crumple > 0)
      normalShift += crumpleAmplitude * sampleCrumple(margin, signedU, width, v);
    let tangentShift = 0;
    const rolledLength = (t - 1 + PETAL_TIP_ROLL_FRACTION) * ribLength * length;
    if (rollCurvature > 0 && rolledLength > 0) {
      tangentShift = Math.sin(rollCurvature * rolledLength) / rollCurvature - rolledLength;
      normalShift -= (1 - Math.cos(rollCurvature * rolledLength)) / rollCurvature;
    }

    // The lower bound keeps the vertex on its own side of the flower's axis.
    const radialShift = Math.max(-0.7 * radius, tangentShift * slopeCos - normalShift * slopeSin);
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const x = (wrapRadius + radialShift) * cos - wrapRadius + radius;
    const y = height + normalShift * slopeCos + tangentShift * slopeSin;
    const offset = (row * columnCount + column) * VERTEX_STRIDE;
    writeVector(vertexData, offset, x, y, (wrapRadius + radialShift) * sin);
    const budRadius = length * 0.62 * v * (1 - v) + 0.4 * baseRadius * (1 - tipWeight);
    const budY = 0.55 * length * v;
    writeVector(vertexData, offset + BUD_POSITION_OFFSET, budRadius * cos, budY, budRadius * sin);
    writeUv(vertexData, offset, (signedU + 1) / 2, v);
  }
}

/**
 * Creates the positions, normals and UVs of one petal along +X, on the surface of revolution of its
 * profile about Y. Petals that share that surface are each tilted off it (imbricate), so that they
 * overlap without intersecting.
 */
export function createPetalMesh(arena: VertexArena, parameters: PetalParameters): GridMesh {
  const { flatPetal, layout, petalCount } = parameters;
  const { columnCount, rowCount } = flatPetal;
  const indices = getGridIndices(
    columnCount,
    rowCount,
    rowCount <= MAX_ROWS_FOR_COLLAPSED_PETAL_BASE,
    false,
  );
  const gridMesh = allocateGridMesh(arena, columnCount, rowCount, indices);
  const surface = describePetalSurface(parameters);
  for (let column = 0; column < columnCount; column++) {
    writePetalRibVertices(gridMesh.vertexData, parameters, surface, column);
  }
  if (layout.mouthClosure) closeCorollaMouth(gridMesh, layout, petalCount);
  writeSmoothNormals(gridMesh);
  return gridMesh;
}
