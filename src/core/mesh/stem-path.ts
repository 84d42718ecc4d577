import { lerp, RADIANS_PER_DEGREE, smoothstep, TAU } from "../math/scalar.ts";
import { addScaledVectors, cross, dot, normalise, type Vec3 } from "../math/vector.ts";
import type { Pedicel } from "../morphology/pedicel.ts";
import { advanceAlongArc, type Bone, type StemPose } from "../morphology/skeleton.ts";
import { computeStemBaseRadius, computeStemEndRadius } from "../morphology/stem-radius.ts";
import type { Plant } from "../plant/plant.ts";
import type { MeshContext } from "./mesh-context.ts";

/** One circular cross-section of a stem. */
export interface CrossSection extends StemPose {
  readonly radius: number;
  /** From 0 at the start of the bone to 1 at its end, and from 1 to 2 along its pedicel. */
  readonly lengthFraction: number;
}

/** The cross-sections of one bone and its pedicel, from base to tip. */
export type StemPath = readonly CrossSection[];

/** The path of each bone, in the skeleton's order. */
export type StemPaths = ReadonlyMap<Bone, StemPath>;

/** A cross-section whose orientation has not been computed. */
type CentreLineSample = Omit<CrossSection, "tangent" | "normal">;

/** The wavelength of wavy and zigzag stems, in string units. */
const STEM_WAVELENGTH = 0.62;
const MAX_WAVES_PER_BONE = 6;

/**
 * Returns a function that evaluates the centre line of `bone`: its arc, with a fillet that starts
 * along `parentTangent`, displaced by `waveCount` waves.
 */
function createCentreLine(
  plant: Plant,
  bone: Bone,
  parentTangent: Vec3,
  waveCount: number,
): (lengthFraction: number) => Vec3 {
  const { length, curve, width } = bone.stalk;
  const tangentDelta = addScaledVectors(parentTangent, 1, bone.start.tangent, -1);
  const filletFraction = Math.min(1, Math.max(0.45, (5 * width) / length));
  const amplitude = (length / Math.max(waveCount, 1)) * (plant.stem === "wavy" ? 0.115 : 0.15);
  return (fraction) => {
    const bendRadians = curve * RADIANS_PER_DEGREE * fraction;
    const { position, tangent, normal } = advanceAlongArc(
      bone.start,
      length * fraction,
      bendRadians,
    );
    const filletWeight = Math.max(0, 1 - fraction / filletFraction);
    const filletOffset = length * fraction * filletWeight * filletWeight;
    const filletedPosition = addScaledVectors(position, 1, tangentDelta, filletOffset);
    if (waveCount === 0) return filletedPosition;
    const sineWave = Math.sin(TAU * waveCount * fraction);
    const waveform = plant.stem === "wavy" ? sineWave : (Math.asin(sineWave) / Math.PI) * 2;
    const envelope = smoothstep(0, 0.3 / waveCount, Math.min(fraction, 1 - fraction));
    // The wave's plane rotates along the stem, so that the wave is visible from every direction.
    const binormal = cross(tangent, normal);
    const direction = addScaledVectors(normal, Math.cos(fraction), binormal, Math.sin(fraction));
    return addScaledVectors(filletedPosition, 1, direction, amplitude * (waveform * envelope));
  };
}

/** Samples the centre line of `bone`, excluding its start, which is `baseSection`. */
function sampleBoneCentreLine(
  { plant, tessellation }: MeshContext,
  bone: Bone,
  baseSection: CrossSection,
): CentreLineSample[] {
  const { stemRowCount, rowCountPerWave } = tessellation;
  const { length, width, curve, angle } = bone.stalk;
  const canHaveWaves = rowCountPerWave > 0 && (plant.stem === "wavy" || plant.stem === "zigzag");
  const waveCount = canHaveWaves
    ? Math.min(Math.round(length / STEM_WAVELENGTH), MAX_WAVES_PER_BONE)
    : 0;
  const bendFactor = (Math.abs(curve) + Math.abs(angle) / 2) / 120;
  const rowCount =
    waveCount > 0
      ? waveCount * rowCountPerWave * (plant.stem === "wavy" ? 1.5 : 1)
      : Math.ceil(stemRowCount * Math.min(0.45 + 0.15 * length + bendFactor, 3));
  // Without waves, rows are denser near the base, where the fillet has the highest curvature.
  const isEvenlySpaced = waveCount > 0 || stemRowCount < 2;
  const evaluateCentreLine = createCentreLine(plant, bone, baseSection.tangent, waveCount);
  const endRadius = computeStemEndRadius(plant, bone);

  const samples: CentreLineSample[] = [];
  for (let row = 1; row <= rowCount; row++) {
    const lengthFraction = isEvenlySpaced ? row / rowCount : (row / rowCount) ** 1.35;
    const taperedRadius = lerp(width / 2, endRadius, lengthFraction);
    const radius = lerp(baseSection.radius, taperedRadius, smoothstep(0, 0.25, lengthFraction));
    samples.push({ position: evaluateCentreLine(lengthFraction), radius, lengthFraction });
  }
  return samples;
}

/** Appends samples of the centre line of `pedicel`, excluding its start, to `samples`. */
function appendPedicelSamples(
  samples: CentreLineSample[],
  { start, length, bendRadians, radius }: Pedicel,
  stemRowCount: number,
): void {
  const rowCount = Math.max(1, Math.ceil((bendRadians * stemRowCount) / 3 - 0.2));
  for (let row = 1; row <= rowCount; row++) {
    const fraction = row / rowCount;
    const { position } = advanceAlongArc(start, length * fraction, bendRadians * fraction);
    samples.push({ position, radius, lengthFraction: 1 + fraction });
  }
}

/** Orients each sample by parallel transport from `baseSection`, so that the tube does not twist. */
function orientStemCrossSections(
  baseSection: CrossSection,
  samples: readonly CentreLineSample[],
  endTangent: Vec3,
): StemPath {
  const sections = [baseSection];
  for (let index = 0; index < samples.length; index++) {
    const previous = sections[index];
    const chord =
      index + 1 < samples.length
        ? addScaledVectors(samples[index + 1].position, 1, previous.position, -1)
        : endTangent;
    const tangent = dot(chord, chord) > 0 ? normalise(chord) : previous.tangent;
    const projection = addScaledVectors(
      previous.normal,
      1,
      tangent,
      -dot(previous.normal, tangent),
    );
    const normal = dot(projection, projection) > 1e-12 ? normalise(projection) : previous.tangent;
    const { position, radius, lengthFraction } = samples[index];
    sections.push({ position, tangent, normal, radius, lengthFraction });
  }
  return sections;
}

/** Creates the cross-section with `pose` and `radius` at which a path starts. */
function createBaseSection({ position, tangent, normal }: StemPose, radius: number): CrossSection {
  return { position, tangent, normal, radius, lengthFraction: 0 };
}

/** Samples every bone. A branch starts on its parent's last cross-section, so forks have no gap. */
export function computeStemPaths(context: MeshContext): StemPaths {
  const { plant, morphology, tessellation } = context;
  const pedicelsByBone = new Map<Bone, Pedicel>();
  for (const pedicel of morphology.pedicels) pedicelsByBone.set(pedicel.bone, pedicel);
  const paths = new Map<Bone, StemPath>();
  for (const bone of morphology.bones) {
    const parentEnd = bone.parent && paths.get(bone.parent)?.at(-1);
    const baseSection = parentEnd
      ? createBaseSection(parentEnd, parentEnd.radius)
      : createBaseSection(bone.base, computeStemBaseRadius(plant));
    const samples = sampleBoneCentreLine(context, bone, baseSection);
    const pedicel = pedicelsByBone.get(bone);
    if (pedicel) appendPedicelSamples(samples, pedicel, tessellation.stemRowCount);
    paths.set(bone, orientStemCrossSections(baseSection, samples, (pedicel ?? bone).end.tangent));
  }
  return paths;
}

/** Interpolates position and radius at `lengthFraction`. The orientation is the next section's. */
export function interpolateCrossSection(path: StemPath, lengthFraction: number): CrossSection {
  let index = 1;
  while (index < path.length - 1 && path[index].lengthFraction < lengthFraction) index++;
  const previous = path[index - 1];
  const next = path[index];
  const weight =
    (lengthFraction - previous.lengthFraction) / (next.lengthFraction - previous.lengthFraction);
  return {
    position: addScaledVectors(previous.position, 1 - weight, next.position, weight),
    tangent: next.tangent,
    normal: next.normal,
    radius: lerp(previous.radius, next.radius, weight),
    lengthFraction,
  };
}
