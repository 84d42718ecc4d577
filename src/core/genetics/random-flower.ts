import { FAMILY_COLOURS, type Rgb, shiftShade, toHsv } from "../math/colour.ts";
import type { RandomSource } from "../math/rng.ts";
import { roundToHundredths, roundToThousandths } from "../math/scalar.ts";
import type { Substreams } from "../math/substreams.ts";
import type { Flower, Head, Ring, Shape } from "../plant/plant.ts";
import { DEFAULT_FORM, type Form, type NumericNote } from "../plant/traits.ts";
import { sampleRounded, sampleWildAllele } from "./random-values.ts";

const GOLD: Rgb = [1, 0.76, 0.1];
const CREAM: Rgb = [1, 0.95, 0.7];
/** Repeated entries are proportionally more likely. */
const CENTRE_COLOURS: readonly Rgb[] = [
  GOLD,
  GOLD,
  GOLD,
  CREAM,
  [1, 0.55, 0.08],
  [0.72, 0.82, 0.25],
  [0.32, 0.15, 0.07],
  [0.26, 0.08, 0.28],
];

/** The number of petals of each shape that fill a ring. */
const FULL_RING_PETAL_COUNTS: Record<Shape, number> = {
  round: 5,
  oval: 8,
  triangle: 8,
  square: 6,
  heart: 5,
  spoon: 13,
  ribbon: 21,
  fringed: 6,
};
const MAX_RING_PETAL_COUNT = 34;
/** Two dorsal petals, two lateral ones and a lip. */
const ZYGOMORPHIC_PETAL_COUNT = 5;

/** Petal length factors that give all heads the same apparent size. */
const PETAL_LENGTH_SCALES: Record<Head, number> = {
  flat: 1,
  saucer: 1.05,
  cup: 1.4,
  bell: 1.5,
  ball: 1.3,
  trumpet: 1.6,
};

/** The expressed alleles of a flower, and its approximate radius in string units. */
interface FlowerOptions {
  readonly head: Head;
  readonly shape: Shape;
  readonly colour: Rgb;
  readonly radius: number;
  /** Whether the flower is one of many in a cluster. */
  readonly isFloret: boolean;
  readonly isRadial: boolean;
}

/** The choices that the rings and the petal notes both depend on. */
interface FlowerLayout extends FlowerOptions {
  readonly ringCount: number;
  /** Whether the centre is a wide disc, as in a daisy. */
  readonly hasDisc: boolean;
  readonly centreSize: number;
}

function sampleRingCount(options: FlowerOptions, rng: RandomSource): number {
  const { head, radius, isFloret, isRadial } = options;
  if (!isRadial) return 1;
  if (isFloret) return head === "ball" || rng.chance(0.15) ? 2 : 1;
  if (head === "ball") return rng.chance(0.25) ? 2 : 3;
  if (head === "bell") return rng.chance(0.25) ? 2 : 1;
  if (head === "trumpet") return rng.chance(0.45) ? 2 : 1;
  return rng.pick(radius > 0.42 ? [1, 1, 2, 2, 3, 4, 5] : [1, 1, 1, 2, 2, 3]);
}

function sampleFlowerLayout(options: FlowerOptions, streams: Substreams): FlowerLayout {
  const { head, shape, radius, isFloret, isRadial } = options;
  const ringCount = sampleRingCount(options, streams.create("flower.rings"));
  const centreRng = streams.create("flower.centreSize");
  const canHaveDisc =
    isRadial && !isFloret && (head === "flat" || head === "saucer") && ringCount < 4;
  const hasDisc = canHaveDisc && centreRng.chance(0.35 + FULL_RING_PETAL_COUNTS[shape] / 30);
  const centreFraction = hasDisc ? centreRng.range(0.2, 0.38) : centreRng.range(0.08, 0.15);
  const centreSize = roundToThousandths(radius * centreFraction);
  return { ...options, ringCount, hasDisc, centreSize };
}

function samplePetalCount(
  { head, shape, radius, ringCount, hasDisc, isFloret, isRadial }: FlowerLayout,
  rng: RandomSource,
): number {
  if (!isRadial) return ZYGOMORPHIC_PETAL_COUNT;
  if (isFloret) return rng.pick([4, 5, 5, 6]) + (FULL_RING_PETAL_COUNTS[shape] > 8 ? 3 : 0);
  const density = head === "ball" && ringCount > 2 ? 1.3 + 3 * radius : hasDisc ? 1.45 : 1;
  const petalCount = FULL_RING_PETAL_COUNTS[shape] * density * rng.range(0.8, 1.25);
  return Math.round(Math.min(petalCount, MAX_RING_PETAL_COUNT));
}

function sampleRings(layout: FlowerLayout, streams: Substreams): Ring[] {
  const { head, shape, colour, radius, ringCount, centreSize } = layout;
  // In a trumpet with two rings the inner one is a corona, and the main ring lies flat around it.
  const hasCorona = head === "trumpet" && ringCount > 1;
  const mainSize = (radius - centreSize) * (hasCorona ? 0.95 : PETAL_LENGTH_SCALES[head]);
  const mainPetalCount = samplePetalCount(layout, streams.create("ring.count"));
  const colourRng = streams.create("ring.colour");
  const accentColour =
    ringCount === 2 && colourRng.chance(0.45) ? sampleWildAllele("colour", colourRng) : undefined;
  // Each step applies once for each ring inward from the main ring.
  const sizeStep =
    accentColour && head !== "trumpet"
      ? 0.42
      : streams.create("ring.size").range(0.1, 0.26) / Math.sqrt(ringCount - 0.5);
  const petalCountStep = ringCount > 2 ? 0.1 : 0;
  const hueStep = colourRng.range(-9, 9);
  const saturationStep = colourRng.range(-0.05, 0.12);
  const valueStep = colourRng.range(-0.05, 0.03);
  const colourVariation = sampleRounded(streams.create("ring.colourVariation"), 0.03, 0.22);
  const getInnerColour = (depth: number): Rgb =>
    accentColour ??
    shiftShade(colour, [hueStep * depth, saturationStep * depth, valueStep * depth], 2);
  return Array.from({ length: ringCount }, (_, index): Ring => {
    const depth = ringCount - 1 - index;
    return {
      shape,
      size: roundToHundredths(mainSize * (1 - sizeStep * depth)),
      count: Math.max(3, Math.round(mainPetalCount * (1 - petalCountStep * depth))),
      colour: depth === 0 ? colour : getInnerColour(depth),
      colourVariation,
    };
  });
}

function samplePetalNotes(
  { shape, colour, ringCount, hasDisc, isRadial }: FlowerLayout,
  streams: Substreams,
): Partial<Form> {
  /** With `probability`, samples from `min` to `max`. Otherwise returns the note's default. */
  const sampleOptionalNote = (
    name: NumericNote,
    probability: number,
    min: number,
    max: number,
  ): number => {
    const noteRng = streams.create(name);
    return noteRng.chance(probability) ? sampleRounded(noteRng, min, max) : DEFAULT_FORM[name];
  };
  const [, saturation, value] = toHsv(colour);
  const isPale = saturation < 0.2 && value > 0.6;
  const tipcolour = isPale
    ? streams.create("tipcolour").pick([FAMILY_COLOURS.pink, FAMILY_COLOURS.purple])
    : CREAM;
  const tipRng = streams.create("tip");
  const hasTintedTips = tipRng.chance(0.35);
  const throatRng = streams.create("throat");
  // Five narrow petals would not close into a lip or a face.
  const widthScale = isRadial
    ? 1
    : Math.sqrt(FULL_RING_PETAL_COUNTS[shape] / ZYGOMORPHIC_PETAL_COUNT);
  return {
    petalwidth: sampleRounded(streams.create("petalwidth"), 0.8 * widthScale, 1.3 * widthScale),
    curl: sampleRounded(streams.create("curl"), -0.15, 0.5),
    throat:
      hasDisc || throatRng.chance(0.4)
        ? sampleRounded(throatRng, 0, 0.25)
        : sampleRounded(throatRng, 0.3, 0.65),
    nest: ringCount > 2 ? sampleRounded(streams.create("nest"), 0.3, 0.95) : DEFAULT_FORM.nest,
    open: sampleOptionalNote("open", 0.5, -0.15, 0.4),
    cup: sampleOptionalNote("cup", 0.5, -0.2, 0.7),
    ruffle: sampleOptionalNote("ruffle", 0.35, 0.3, 0.8),
    tip: hasTintedTips ? sampleRounded(tipRng, 0.5, 0.85) : DEFAULT_FORM.tip,
    tipcolour: hasTintedTips ? tipcolour : DEFAULT_FORM.tipcolour,
  };
}

/** Samples a wild flower, and the petal notes that suit its expressed alleles. */
export function sampleFlower(
  options: FlowerOptions,
  streams: Substreams,
): { flower: Flower; petalNotes: Partial<Form> } {
  const layout = sampleFlowerLayout(options, streams);
  const rings = sampleRings(layout, streams);
  const petalNotes = samplePetalNotes(layout, streams);
  const centreColour = streams.create("flower.centreColour").pick(CENTRE_COLOURS);
  return {
    flower: { head: layout.head, centreSize: layout.centreSize, centreColour, rings },
    petalNotes,
  };
}
