import { lerp } from "../math/scalar.ts";
import { getMainRing, type Head, type Plant, type Ring } from "../plant/plant.ts";
import { bendSlopeCurve, blendSlopeCurves, type PetalSlopeCurve } from "./slope-curve.ts";

/** The layout of one ring of petals, in the flower's frame. */
export interface Whorl {
  readonly ring: Ring;
  readonly slopes: PetalSlopeCurve;
  /** The distance from the flower's axis to the petal bases. */
  readonly baseRadius: number;
  readonly baseHeight: number;
  /** The fraction of petal length over which adjacent petals are fused into a tube. */
  readonly fusedFraction: number;
  /** Scales the radial spread, so that upright whorls fit inside one another. */
  readonly radialScale: number;
  /** Pompons only: the spherical zone that the whorl covers, as area fractions from the top. */
  readonly sphericalZone?: readonly [start: number, end: number];
}

/** The layout of all petals of one flower. */
export interface Corolla {
  /** From the inside out. Rings with no petals are omitted. */
  readonly whorls: readonly Whorl[];
  /** The slopes of the corolla's underside, which the sepals follow. */
  readonly outerSlopes: PetalSlopeCurve;
  /** The height of the flower's centre. Only a pompon raises it, and then has no stamens. */
  readonly centreHeight: number;
  /** The length of the floral tube, which raises the petals and the centre above the receptacle. */
  readonly tubeLength: number;
}

const PETAL_SLOPES_BY_HEAD_SHAPE: Record<Head, PetalSlopeCurve> = {
  flat: [16, 10, 4, -1, -6, -12],
  saucer: [16, 20, 26, 32, 38, 42],
  cup: [8, 36, 68, 86, 94, 98],
  bell: [25, 74, 88, 88, 76, 10],
  ball: [-12, 25, 65, 102, 135, 160],
  trumpet: [86, 85, 82, 74, 52, 6],
};
const FUSED_FRACTION_BY_HEAD: Partial<Record<Head, number>> = { bell: 0.58, trumpet: 0.62 };

/** The slopes of a fully closed whorl. Inner whorls are blended toward them. */
const CLOSED_WHORL_PETAL_SLOPES: PetalSlopeCurve = [50, 76, 88, 94, 98, 100];
const CLOSED_BALL_PETAL_SLOPES: PetalSlopeCurve = [40, 70, 100, 125, 150, 170];

/** The slopes of a corona: the tube inside a flat perianth, as in a daffodil. */
const CORONA_SLOPES: PetalSlopeCurve = [10, 72, 86, 84, 72, 20];

/** The slopes of a fully reflexed outer whorl, which arches out and hangs, as in an iris. */
const REFLEXED_PETAL_SLOPES: PetalSlopeCurve = [50, 28, -12, -52, -72, -78];
const SPREADING_PETAL_SLOPES: PetalSlopeCurve = [30, 22, 8, -4, -14, -26];

/** The slopes of the outer petals in bud, which meet at a point. */
const BUD_PETAL_SLOPES: PetalSlopeCurve = [28, 66, 90, 108, 122, 126];

/** Whorls further in than this are hidden in a bud. */
const MAX_BUD_WHORL_COUNT = 2;
const POMPON_BUD_PETAL_COUNT = 10;

/** The minimum radius of a floral tube or a calyx tube, as a fraction of petal length. */
const TUBE_RADIUS_RATIO = 0.13;

/** A ball head with at least this many petals is a pompon. One with fewer is a hollow sphere. */
const MIN_POMPON_PETAL_COUNT = 20;
const POMPON_PETAL_SLOPES: PetalSlopeCurve = [-4, -2, 2, 8, 16, 24];
const POMPON_OUTER_SLOPES: PetalSlopeCurve = [-20, -40, -55, -60, -65, -70];

/** The largest centre that fits in a lipped or keeled flower, as a fraction of petal length. */
const MAX_ENCLOSED_CENTRE_RATIO = 0.12;

/** Returns the radius with which the centre is drawn: `centreSize`, unless petals enclose it. */
export function getCentreRadius(plant: Plant): number {
  const { centreSize } = plant.flower;
  const { size, count } = getMainRing(plant);
  const isEnclosed = count > 0 && (plant.symmetry === "lipped" || plant.symmetry === "keeled");
  return isEnclosed ? Math.min(centreSize, MAX_ENCLOSED_CENTRE_RATIO * size) : centreSize;
}

/** Gives each ring a zone of a sphere, with an area proportional to its petal count. */
function computePomponCorolla(plant: Plant, rings: readonly Ring[], petalCount: number): Corolla {
  const outerPetalLength = rings[rings.length - 1].size;
  const slopes = bendSlopeCurve(POMPON_PETAL_SLOPES, 0, 0.6 * plant.form.curl);
  // The top of the sphere is reserved for the centre.
  const centreAreaFraction = Math.min(0.3, 2.2 * (getCentreRadius(plant) / outerPetalLength) ** 2);
  let precedingPetalCount = 0;
  const whorls = rings.map((ring): Whorl => {
    const zoneStart = lerp(centreAreaFraction, 1, precedingPetalCount / petalCount);
    precedingPetalCount += ring.count;
    const zoneEnd = lerp(centreAreaFraction, 1, precedingPetalCount / petalCount);
    return {
      ring,
      slopes,
      baseRadius: 0.06 * ring.size,
      baseHeight: 0,
      fusedFraction: 0,
      radialScale: 1,
      sphericalZone: [zoneStart, zoneEnd],
    };
  });
  const centreHeight = 0.2 * outerPetalLength + 0.45 * rings[0].size;
  return { whorls, outerSlopes: POMPON_OUTER_SLOPES, centreHeight, tubeLength: 0 };
}

/** Bends `slopes` to spread flat at `reflex` 0.5, and to hang at 1. */
function reflexSlopeCurve(slopes: PetalSlopeCurve, reflex: number): PetalSlopeCurve {
  return reflex < 0.5
    ? blendSlopeCurves(slopes, SPREADING_PETAL_SLOPES, 2 * reflex)
    : blendSlopeCurves(SPREADING_PETAL_SLOPES, REFLEXED_PETAL_SLOPES, 2 * reflex - 1);
}

/** Lays out `rings` from the outside in, each more closed than the last, so that none intersect. */
function computeNestedCorolla(plant: Plant, rings: readonly Ring[]): Corolla {
  const { head } = plant.flower;
  const centreSize = getCentreRadius(plant);
  const { open, curl, nest, roll, reflex, fusion, tube, calyx } = plant.form;
  // In a trumpet with several rings, the innermost is the corona and the others are flat.
  const hasCorona = head === "trumpet" && rings.length > 1;
  const fusedFraction = Math.max(fusion, hasCorona ? 0 : (FUSED_FRACTION_BY_HEAD[head] ?? 0));
  const minRadiusRatio = lerp(0.03, TUBE_RADIUS_RATIO, Math.min(1, 3 * (tube + calyx)));
  const outerSlopes = bendSlopeCurve(
    PETAL_SLOPES_BY_HEAD_SHAPE[hasCorona ? "flat" : head],
    open,
    curl,
  );
  const closedSlopes = head === "ball" ? CLOSED_BALL_PETAL_SLOPES : CLOSED_WHORL_PETAL_SLOPES;
  const closureStep = lerp(0.3, 1, nest) / Math.max(rings.length - 1, 3 - 1.5 * nest);
  const radialScaleStep = outerSlopes[2] > 60 ? (fusedFraction > 0 ? 0.72 : 0.95) : 1;

  const whorls: Whorl[] = [];
  // From 0, for `outerSlopes`, to 1, for `closedSlopes`.
  let closure = 0;
  for (let depth = 0; depth < rings.length; depth++) {
    const ring = rings[rings.length - 1 - depth];
    const outerWhorl = whorls.at(0);
    if (outerWhorl) {
      const overhang = Math.max(0, 1 - outerWhorl.ring.size / ring.size);
      // `reflex` bends the outer whorl back, so the whorl at depth 1 closes less.
      closure += closureStep * (depth === 1 ? Math.max(0, 1 - 2 * reflex) : 1);
      closure = Math.min(1, closure + (1 - closure) * overhang * (outerSlopes[3] > 50 ? 1 : 0.2));
    }
    const preferredRadius =
      Math.max(0.82 * centreSize, minRadiusRatio * ring.size) +
      0.012 * ring.size * (rings.length - depth);
    const baseRadius = outerWhorl
      ? Math.min(preferredRadius, 0.97 * outerWhorl.baseRadius)
      : preferredRadius;
    const baseHeight = outerWhorl ? outerWhorl.baseHeight + 0.025 * outerWhorl.ring.size : 0;
    if (hasCorona && depth === rings.length - 1) {
      const slopes = CORONA_SLOPES;
      whorls.unshift({ ring, slopes, baseRadius, baseHeight, fusedFraction: 0.9, radialScale: 1 });
    } else {
      const innerSlopes = bendSlopeCurve(closedSlopes, 0, 0.45 * curl * (1 - 0.6 * closure));
      const slopes = outerWhorl
        ? blendSlopeCurves(outerSlopes, innerSlopes, hasCorona ? 0.3 * closure : closure)
        : reflexSlopeCurve(outerSlopes, reflex);
      // Petals that roll back outside are furled tightly inside, as in the centre of a rose.
      const furling = 1 - 0.7 * roll * (depth / Math.max(rings.length - 1, 3)) ** 2.5;
      const radialScale = furling * radialScaleStep ** depth;
      whorls.unshift({ ring, slopes, baseRadius, baseHeight, fusedFraction, radialScale });
    }
  }
  const outerWhorl = whorls.at(-1);
  return {
    whorls,
    outerSlopes: outerWhorl?.slopes ?? outerSlopes,
    centreHeight: 0,
    tubeLength: tube * (outerWhorl?.ring.size ?? 0),
  };
}

/** Computes the petal layout that all flowers of `plant` share. */
export function computeCorolla(plant: Plant): Corolla {
  const rings = plant.flower.rings.filter((ring) => ring.count > 0);
  const petalCount = rings.reduce((sum, ring) => sum + ring.count, 0);
  return plant.flower.head === "ball" && petalCount >= MIN_POMPON_PETAL_COUNT
    ? computePomponCorolla(plant, rings, petalCount)
    : computeNestedCorolla(plant, rings);
}

/** Returns the whorls that show in a bud. A pompon has no enclosing whorl, so it is given one. */
function getBudWhorls({ whorls }: Corolla): readonly Whorl[] {
  return whorls.slice(-MAX_BUD_WHORL_COUNT).map(({ sphericalZone, ...whorl }) => {
    if (!sphericalZone) return whorl;
    const count = Math.min(whorl.ring.count, POMPON_BUD_PETAL_COUNT);
    return { ...whorl, ring: { ...whorl.ring, count }, baseRadius: 0.16 * whorl.ring.size };
  });
}

/** Closes `corolla` toward a bud, from unchanged at `closure` 0 to a closed bud at 1. */
export function closeCorolla(corolla: Corolla, closure: number): Corolla {
  if (closure === 0) return corolla;
  const sizeScale = lerp(1, 0.62, closure);
  const openWhorls = closure < 1 ? corolla.whorls : getBudWhorls(corolla);
  const maxSize = Math.max(...openWhorls.map(({ ring }) => ring.size));
  const whorls = openWhorls.map((whorl, index): Whorl => {
    const { ring, sphericalZone } = whorl;
    const depth = openWhorls.length - 1 - index;
    return {
      ...whorl,
      ring: { ...ring, size: Math.min(ring.size, maxSize * 0.97 ** depth) * sizeScale },
      slopes: sphericalZone
        ? whorl.slopes
        : blendSlopeCurves(whorl.slopes, BUD_PETAL_SLOPES, closure),
      baseRadius: whorl.baseRadius * sizeScale,
      baseHeight: whorl.baseHeight * sizeScale,
      radialScale: lerp(whorl.radialScale, 0.82 ** depth, closure),
    };
  });
  return {
    whorls,
    outerSlopes: blendSlopeCurves(corolla.outerSlopes, BUD_PETAL_SLOPES, closure),
    centreHeight: closure < 1 ? corolla.centreHeight * sizeScale : 0,
    tubeLength: corolla.tubeLength * sizeScale,
  };
}
