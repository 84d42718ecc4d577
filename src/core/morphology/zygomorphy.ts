import { createArray } from "../math/array.ts";
import { lerp, RADIANS_PER_DEGREE } from "../math/scalar.ts";
import type { Plant } from "../plant/plant.ts";
import { DORSAL_YAW, type PetalLayout, type PetalRib } from "./petal-layout.ts";
import {
  getCorollaLipSeparation,
  interpolatePetalTemplates,
  type PetalTemplate,
  selectPetalTemplates,
  type WhorlPosition,
} from "./petal-templates.ts";
import { blendSlopeCurves } from "./slope-curve.ts";

/** The fraction by which the angular width of each lip narrows toward its margin. */
const LIP_CONVERGENCE = 0.3;

/** Templates describe a flower of this many petals. Narrower petals keep their own width. */
const TEMPLATE_PETAL_COUNT = 5;

function getFusedFraction(plant: Plant, base: PetalLayout): number {
  const { symmetry, form } = plant;
  if (symmetry === "keeled") return 0;
  if (symmetry !== "lipped") return base.fusedFraction;
  return Math.max(
    form.fusion,
    lerp(lerp(0.95, 0.5, getCorollaLipSeparation(plant)), 0.86, form.palate),
  );
}

/** Rotates the petal at `angle` toward the middle of its lip, which separates the lips at the sides. */
function computePetalSweepTowardLip(
  angle: number,
  spacing: number,
  gape: number,
): PetalLayout["sweep"] {
  const lipAngle = Math.abs(angle) < 72 ? 0 : 180 * Math.sign(angle);
  const getSweep = (seamAngle: number): number =>
    LIP_CONVERGENCE * gape * (lipAngle - seamAngle) * RADIANS_PER_DEGREE;
  return [getSweep(angle - spacing / 2), getSweep(angle + spacing / 2)];
}

/**
 * Lays out one whorl of a flower whose `symmetry` is not radial, mirrored about the YZ plane.
 * `base` is the whorl's radial layout. `strength` 0 keeps its form, as in a bud.
 */
export function layOutZygomorphicPetals(
  plant: Plant,
  base: PetalLayout,
  position: WhorlPosition,
  petalCount: number,
  strength: number,
): PetalLayout[] {
  const { symmetry, form } = plant;
  const { whorlIndex, whorlCount } = position;
  const templates = selectPetalTemplates(plant, base, position, petalCount);
  const fusedFraction = getFusedFraction(plant, base);
  const isFused = fusedFraction > 0 && petalCount > 2;
  const spacing = 360 / petalCount;
  // The innermost whorl has a petal at the lip's position, and successive whorls alternate.
  const firstAngle = (symmetry === "keeled" ? 0 : 180) + (whorlIndex % 2) * (spacing / 2);
  // Templates replace the slopes that nest the whorls, so inner whorls are shortened instead.
  const nestedLength =
    base.length * (symmetry === "bilateral" ? 1 : 0.86 ** (whorlCount - 1 - whorlIndex));
  const widthExponent = strength * Math.min(1, TEMPLATE_PETAL_COUNT / petalCount);
  const toSignedAngle = (angle: number): number => ((angle + 540) % 360) - 180;
  const toRib = ({ slopes, lengthScale }: PetalTemplate): PetalRib => ({
    slopes: blendSlopeCurves(base.slopes, slopes, strength),
    length: nestedLength * lerp(1, lengthScale, strength),
  });
  const sampleRib = (angle: number): PetalRib =>
    toRib(interpolatePetalTemplates(templates, Math.abs(toSignedAngle(angle))));

  return createArray(petalCount, (index): PetalLayout => {
    const angle = toSignedAngle(firstAngle + index * spacing);
    const template = interpolatePetalTemplates(templates, Math.abs(angle));
    // Fused petals must stay joined, so they differ only in their ribs.
    const unfusedWeight = isFused ? 0 : strength;
    const isMedian = Math.abs(angle) % 180 < 1e-6;
    const isDorsalPair = symmetry === "bilateral" && Math.abs(angle) < Math.min(45, spacing);
    const angleShift = isMedian ? 0 : Math.sign(angle) * template.angleShift * unfusedWeight;
    const hasPalate = symmetry === "lipped" && template.role !== "upper" && form.palate > 0.5;
    return {
      ...toRib(template),
      role: hasPalate ? "palate" : template.role,
      yaw: DORSAL_YAW + (angle + angleShift) * RADIANS_PER_DEGREE,
      seams: isFused ? [sampleRib(angle - spacing / 2), sampleRib(angle + spacing / 2)] : undefined,
      baseRadius: base.baseRadius,
      radialScale:
        symmetry === "lipped"
          ? Math.min(base.radialScale, 0.85 ** (whorlCount - 1 - whorlIndex))
          : base.radialScale,
      baseHeight: base.baseHeight + template.lift * base.length * unfusedWeight,
      fusedFraction,
      widthScale: template.widthScale ** widthExponent,
      wrap: lerp(1, template.wrap, unfusedWeight),
      cup: lerp(base.cup, template.cup, strength),
      // Petals are tilted as mirror images, except that one of a dorsal pair overlaps the other.
      imbrication: isMedian ? 0 : 0.6 * (isDorsalPair ? 1 : -Math.sign(angle)),
      ruffleScale: template.ruffleScale,
      constriction: template.constriction * unfusedWeight,
      declination: template.declination * RADIANS_PER_DEGREE * unfusedWeight,
      mouthClosure: symmetry === "lipped" ? form.palate * Math.min(1, 2 * strength) : 0,
      sweep:
        isFused && symmetry === "lipped"
          ? computePetalSweepTowardLip(angle, spacing, strength * getCorollaLipSeparation(plant))
          : undefined,
    };
  });
}
