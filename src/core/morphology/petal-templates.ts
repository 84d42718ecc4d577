import { clamp, lerp, smoothstep } from "../math/scalar.ts";
import type { Plant } from "../plant/plant.ts";
import type { PetalLayout, PetalRole } from "./petal-layout.ts";
import { bendSlopeCurve, blendSlopeCurves, type PetalSlopeCurve } from "./slope-curve.ts";

/** The proportions of a petal at `angle` degrees from the dorsal side of a zygomorphic flower. */
export interface PetalTemplate {
  readonly angle: number;
  readonly role: PetalRole;
  readonly slopes: PetalSlopeCurve;
  /** Degrees by which a free petal moves toward the ventral side. */
  readonly angleShift: number;
  readonly lengthScale: number;
  readonly widthScale: number;
  /** The height of the petal above its neighbours, in petal lengths. */
  readonly lift: number;
  readonly wrap: number;
  readonly cup: number;
  readonly constriction: number;
  readonly ruffleScale: number;
  /** Degrees by which the whole petal turns toward the ventral side. */
  readonly declination: number;
}

/** Dorsal, lateral and ventral, in order of `angle`. Petals between them are interpolated. */
type PetalTemplateSet = readonly [PetalTemplate, PetalTemplate, PetalTemplate];

/** The slopes of a lipped flower's dorsal, lateral and ventral ribs. */
const TUBULAR_COROLLA_SLOPES = [
  [50, 70, 72, 76, 84, 88, 90, 90, 86, 66, 35],
  [50, 70, 68, 72, 82, 87, 90, 90, 82, 58, 25],
  [50, 66, 62, 68, 84, 94, 98, 94, 78, 58, 45],
] as const;
const GAPING_COROLLA_SLOPES = [
  [70, 82, 84, 84, 80, 62, 35, 22, 22, 30, 40],
  [70, 82, 84, 84, 78, 55, 22, 2, -8, -12, -15],
  [70, 82, 84, 84, 78, 50, 15, -5, -12, -15, -15],
] as const;
/** The ventral rib rises to a palate that meets the upper lip, then turns down again. */
const PERSONATE_COROLLA_SLOPES = [
  [25, 62, 80, 86, 90, 88, 48, 12, 2, 12, 40],
  [25, 62, 82, 90, 94, 92, 52, 0, -32, -5, 45],
  [15, 58, 82, 96, 102, 92, 55, 5, -30, 0, 40],
] as const;

const BANNER_PETAL_SLOPES: PetalSlopeCurve = [65, 30, 10, 6, 12, 24];
const WING_PETAL_SLOPES: PetalSlopeCurve = [42, 52, 70, 86, 96, 102];
const KEEL_PETAL_SLOPES: PetalSlopeCurve = [70, 72, 82, 98, 116, 135];
const LABELLUM_SLOPES: PetalSlopeCurve = [50, 22, 12, 22, 55, 105];

/** The wings form a hood over the keel, and both point below the flower's axis. */
const KEEL_DECLINATION_DEGREES = 24;

function createPetalTemplate(
  { slopes, wrap, cup }: PetalLayout,
  angle: number,
  role: PetalRole,
  overrides: Partial<PetalTemplate>,
): PetalTemplate {
  const defaults = {
    angleShift: 0,
    lengthScale: 1,
    widthScale: 1,
    lift: 0,
    constriction: 0,
    ruffleScale: 1,
    declination: 0,
  };
  return { angle, role, slopes, wrap, cup, ...defaults, ...overrides };
}

/** A planar corolla, as in a pansy: the upper petals lie behind, and the broad lower one in front. */
function createPlanarCorollaTemplates(
  { form: { lip } }: Plant,
  base: PetalLayout,
  petalCount: number,
): PetalTemplateSet {
  // Many narrow petals cannot differ much in width, so they lengthen toward the lip instead.
  const gradient = 0.6 * lip * smoothstep(5, 10, petalCount);
  return [
    createPetalTemplate(base, 36, "upper", {
      slopes: bendSlopeCurve(base.slopes, 0.2 * lip, 0),
      angleShift: -12 * lip,
      lengthScale: 1 + 0.22 * lip - 1.3 * gradient,
      lift: -0.04,
    }),
    createPetalTemplate(base, 108, "lateral", {
      angleShift: -32 * lip,
      lengthScale: 1 - 0.14 * lip,
      widthScale: 1 - 0.2 * lip,
    }),
    createPetalTemplate(base, 180, "lip", {
      slopes: bendSlopeCurve(base.slopes, -0.15 * lip, 0),
      lengthScale: 1 + 0.5 * gradient,
      widthScale: 1 + 0.9 * lip,
      lift: 0.04,
    }),
  ];
}

/** An orchid's inner whorl: two broad lateral petals, and a projecting labellum with three lobes. */
function createLabellumTemplates({ form: { lip } }: Plant, base: PetalLayout): PetalTemplateSet {
  const weight = smoothstep(0.15, 0.5, lip);
  const wing = { angleShift: 16 * weight, widthScale: 1 + 0.35 * weight, lift: 0.02 };
  return [
    createPetalTemplate(base, 0, "upper", wing),
    createPetalTemplate(base, 60, "lateral", wing),
    createPetalTemplate(base, 180, "lip", {
      slopes: blendSlopeCurves(base.slopes, LABELLUM_SLOPES, weight),
      lengthScale: lerp(1, 0.25 + 0.85 * lip, weight),
      widthScale: lerp(1, 1.15, weight),
      lift: 0.03,
      wrap: lerp(base.wrap, 0.1, weight),
      cup: lerp(base.cup, 1.05, weight),
      constriction: weight,
    }),
  ];
}

function createLippedTemplates(plant: Plant, base: PetalLayout): PetalTemplateSet {
  const { lip, palate, open, curl } = plant.form;
  const gape = getCorollaLipSeparation(plant);
  const [dorsal, lateral, ventral] = TUBULAR_COROLLA_SLOPES.map((tubularSlopes, index) => {
    const openSlopes = blendSlopeCurves(tubularSlopes, GAPING_COROLLA_SLOPES[index], gape);
    const slopes = blendSlopeCurves(openSlopes, PERSONATE_COROLLA_SLOPES[index], palate);
    return bendSlopeCurve(slopes, 0.3 * open, 0.4 * curl);
  });
  const lobe = { widthScale: 0.7, wrap: 1 };
  return [
    createPetalTemplate(base, 36, "upper", {
      ...lobe,
      slopes: dorsal,
      lengthScale: 1 + 0.15 * gape + 0.25 * palate,
    }),
    createPetalTemplate(base, 108, "lateral", {
      ...lobe,
      slopes: lateral,
      lengthScale: 1 + 0.1 * lip + 0.14 * palate,
    }),
    createPetalTemplate(base, 180, "lip", {
      ...lobe,
      slopes: ventral,
      lengthScale: 1.08 + 0.35 * lip + 0.2 * palate,
    }),
  ];
}

function createKeeledTemplates({ form }: Plant, base: PetalLayout): PetalTemplateSet {
  const { lip, open, curl } = form;
  return [
    createPetalTemplate(base, 0, "lip", {
      slopes: bendSlopeCurve(BANNER_PETAL_SLOPES, 0.6 * open, 0.5 * curl),
      lengthScale: 0.65 + 0.5 * lip,
      widthScale: 0.8 + 1.1 * lip,
      wrap: 0.8,
      ruffleScale: 1.2,
      cup: 0.5 * base.cup - 0.9 * Math.min(0, open),
    }),
    createPetalTemplate(base, 72, "lateral", {
      slopes: bendSlopeCurve(WING_PETAL_SLOPES, 0.6 * open, 0),
      angleShift: -3,
      lengthScale: 0.85,
      widthScale: 1.05,
      wrap: 0.72,
      cup: 0.1,
      ruffleScale: 0.4,
      declination: KEEL_DECLINATION_DEGREES,
    }),
    createPetalTemplate(base, 144, "upper", {
      slopes: KEEL_PETAL_SLOPES,
      angleShift: 8,
      lengthScale: 0.72,
      widthScale: 0.45,
      ruffleScale: 0,
      wrap: 1,
      cup: 0.3,
      declination: KEEL_DECLINATION_DEGREES,
    }),
  ];
}

/** Interpolates the template of a petal at `angle`, from 0 (dorsal) to 180 degrees. */
export function interpolatePetalTemplates(
  [dorsal, lateral, ventral]: PetalTemplateSet,
  angle: number,
): PetalTemplate {
  const [first, second] = angle < lateral.angle ? [dorsal, lateral] : [lateral, ventral];
  const weight = clamp((angle - first.angle) / (second.angle - first.angle), 0, 1);
  return {
    angle,
    role: weight < 0.5 ? first.role : second.role,
    slopes: blendSlopeCurves(first.slopes, second.slopes, weight),
    angleShift: lerp(first.angleShift, second.angleShift, weight),
    lengthScale: lerp(first.lengthScale, second.lengthScale, weight),
    widthScale: lerp(first.widthScale, second.widthScale, weight),
    lift: lerp(first.lift, second.lift, weight),
    wrap: lerp(first.wrap, second.wrap, weight),
    cup: lerp(first.cup, second.cup, weight),
    ruffleScale: lerp(first.ruffleScale, second.ruffleScale, weight),
    constriction: lerp(first.constriction, second.constriction, weight),
    declination: lerp(first.declination, second.declination, weight),
  };
}

/** The position of a whorl among the `whorlCount` whorls of a flower. Index 0 is the innermost. */
export interface WhorlPosition {
  readonly whorlIndex: number;
  readonly whorlCount: number;
}

export function selectPetalTemplates(
  plant: Plant,
  base: PetalLayout,
  { whorlIndex, whorlCount }: WhorlPosition,
  petalCount: number,
): PetalTemplateSet {
  if (plant.symmetry === "keeled") return createKeeledTemplates(plant, base);
  if (plant.symmetry === "lipped") return createLippedTemplates(plant, base);
  if (whorlCount === 1 || petalCount > 3)
    return createPlanarCorollaTemplates(plant, base, petalCount);
  if (whorlIndex === 0) return createLabellumTemplates(plant, base);
  const sepal = { angleShift: 20 * plant.form.lip, lift: -0.02 };
  return [
    createPetalTemplate(base, 0, "upper", { ...sepal, angleShift: 0 }),
    createPetalTemplate(base, 120, "upper", sepal),
    createPetalTemplate(base, 180, "upper", { ...sepal, angleShift: 0 }),
  ];
}

/** Returns how distinct the two lips are, from 0 for a tube with a lobed rim to 1. */
export function getCorollaLipSeparation({
  form: { lip, palate },
  flower: { head },
}: Plant): number {
  const isShallowHead = head === "flat" || head === "saucer" || head === "trumpet";
  return Math.max(palate, smoothstep(0.45, 0.9, lip), isShallowHead ? 0.85 : 0);
}
