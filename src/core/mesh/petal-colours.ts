import { type Rgb, toLinearRgb } from "../math/colour.ts";
import { lerp, smoothstep } from "../math/scalar.ts";
import type { PetalRole } from "../morphology/petal-layout.ts";
import { getRingColours } from "../plant/phenotype.ts";
import { getMainRing, type Plant, type Ring } from "../plant/plant.ts";
import type { FlowerMeshContext } from "./flower-context.ts";
import {
  applySurface,
  COLOUR_OFFSET,
  type GridMesh,
  UV_OFFSET,
  VERTEX_STRIDE,
} from "./grid-mesh.ts";
import { applyMarking, sampleMarking } from "./marking-masks.ts";
import type { FoliagePalette } from "./mesh-context.ts";
import { LEAF_SURFACES, type Marking, type OrganSurfaceDetail } from "./surface.ts";
import { TESSELLATION_BY_DETAIL } from "./tessellation.ts";

/** The linear colours of a petal, and its surface. */
export interface PetalColours {
  readonly baseColour: Rgb;
  readonly isStriped: boolean;
  readonly stripeColour: Rgb;
  readonly throatColour: Rgb;
  /** The extent and strength of `throatColour`. At 1 it covers about half of the petal. */
  readonly throatAmount: number;
  readonly tipColour: Rgb;
  /** The strength of `tipColour`, from 0 to 1. */
  readonly tipAmount: number;
  readonly patchColour: Rgb;
  /** The strength of `patchColour`, from 0 to 1. */
  readonly patchAmount: number;
  /** Whether the patch is a band across the petal, instead of a streak from its base. */
  readonly isPatchTransverse?: boolean;
  readonly surface: OrganSurfaceDetail;
  /** A marking that is averaged into the vertex colours, instead of being part of `surface`. */
  readonly averagedMarking?: Marking;
}

/** Markings guide pollinators, so they are largest on the petal that they land on. */
const MARKING_EXTENT_BY_ROLE: Record<PetalRole, number> = {
  radial: 1,
  upper: 0.2,
  lateral: 0.7,
  lip: 1,
  fall: 1,
  palate: 1,
};
/** The fraction of a flower's visible area that `form.lipcolour` can cover. */
const LIP_AREA_FRACTION_BY_SYMMETRY = { radial: 0.1, bilateral: 0.15, lipped: 0.15, keeled: 0.45 };
const MIN_BUD_CLOSURE = 0.9;
/** The green of a bud with sepals reaches about three quarters of the way to its tip. */
const BUD_GREEN_BASE_EXTENT = 1.4;
/** The samples along each axis that a mean of a marking takes. */
const VERTEX_MARKING_SAMPLES_PER_AXIS = 5;
const PETAL_MARKING_SAMPLES_PER_AXIS = 13;

function lerpColours(start: Rgb, end: Rgb, fraction: number): Rgb {
  return [
    lerp(start[0], end[0], fraction),
    lerp(start[1], end[1], fraction),
    lerp(start[2], end[2], fraction),
  ];
}

function createMarking({ marking, form }: Plant, role: PetalRole): Marking | undefined {
  if (marking === "plain") return undefined;
  // An edge or a star outlines the whole flower, so it is the same on every petal.
  const isOutline = marking === "edged" || marking === "starred";
  return {
    pattern: marking,
    colour: toLinearRgb(form.markcolour),
    opacity: form.mark,
    extent: form.reach * (isOutline ? 1 : MARKING_EXTENT_BY_ROLE[role]),
  };
}

/** A petal in bud is green at its base, and hides its marking. */
export function createPetalColours(
  { plant, tessellation, palette, closure }: FlowerMeshContext,
  ring: Ring,
  role: PetalRole = "radial",
): PetalColours {
  const { form } = plant;
  const { 0: ringColour, 1: stripeColour } = getRingColours(plant, ring);
  const toPetalColour = (colour: Rgb): Rgb =>
    toLinearRgb(role === "lip" ? lerpColours(colour, form.lipcolour, form.liptint) : colour);
  const baseColour = toPetalColour(ringColour);
  const patchAmount = role === "fall" || role === "palate" ? form.liptint : 0;
  const isInBud = closure >= MIN_BUD_CLOSURE;
  const marking = isInBud ? undefined : createMarking(plant, role);
  // A petal at low detail covers a few pixels, which is too few to resolve a pattern.
  const isAveraged = tessellation === TESSELLATION_BY_DETAIL.low;
  return {
    baseColour,
    isStriped: stripeColour !== null,
    stripeColour: stripeColour ? toPetalColour(stripeColour) : baseColour,
    throatColour: isInBud ? palette.youngGrowthColour : toLinearRgb(plant.flower.centreColour),
    throatAmount: isInBud
      ? BUD_GREEN_BASE_EXTENT * Math.min(1, 0.25 + 3 * form.sepals)
      : form.throat,
    tipColour: toLinearRgb(form.tipcolour),
    tipAmount: form.tip,
    patchColour: patchAmount > 0 ? toLinearRgb(form.lipcolour) : baseColour,
    patchAmount,
    isPatchTransverse: role === "palate",
    surface: {
      relief: "petal",
      crinkle: form.crinkle,
      sheen: form.sheen,
      marking: isAveraged ? undefined : marking,
    },
    averagedMarking: isAveraged ? marking : undefined,
  };
}

export function createSepalColours({
  leafColour,
  youngGrowthColour,
}: FoliagePalette): PetalColours {
  return {
    baseColour: leafColour,
    isStriped: false,
    stripeColour: leafColour,
    throatColour: leafColour,
    throatAmount: 0,
    tipColour: youngGrowthColour,
    tipAmount: 1,
    patchColour: leafColour,
    patchAmount: 0,
    surface: LEAF_SURFACES.parallel,
  };
}

/** Returns the linear colour of the main ring from a distance, with its stripes and marking. */
export function getMeanPetalColour(plant: Plant): Rgb {
  const [colour, stripeColour] = getRingColours(plant, getMainRing(plant));
  const ringColour = lerpColours(toLinearRgb(colour), toLinearRgb(stripeColour ?? colour), 0.4);
  const lipWeight = LIP_AREA_FRACTION_BY_SYMMETRY[plant.symmetry] * plant.form.liptint;
  const petalColour = lerpColours(ringColour, toLinearRgb(plant.form.lipcolour), lipWeight);
  const marking = createMarking(plant, "radial");
  if (!marking) return petalColour;
  // The narrow base of a petal is mostly hidden, so the mean covers its outer 80%.
  const weight = sampleMarking(marking, 0.5, 0.6, 1, 0.8, PETAL_MARKING_SAMPLES_PER_AXIS);
  const [red, green, blue] = petalColour.map((value, channel) =>
    applyMarking(value, marking.colour[channel], weight),
  );
  return [red, green, blue];
}

/**
 * Writes the vertex colours of `gridMesh`, whose UVs must be written, and returns it with its
 * surface. V is rescaled to reach 1 in the last row, so that a marking follows the outline.
 */
export function paintPetal(
  gridMesh: GridMesh,
  colours: PetalColours,
  ribs: readonly { readonly isStripe: boolean }[],
): GridMesh {
  const { columnCount, rowCount, vertexData } = gridMesh;
  const { throatColour, throatAmount, tipColour, tipAmount, averagedMarking, surface } = colours;
  const { patchColour, patchAmount } = colours;
  const throatEnd = 0.08 + 0.5 * throatAmount;
  const throatOpacity = Math.min(1, 2 * throatAmount);
  // With few rows, the last row's colour spreads over much of the petal, so it is tinted less.
  const tipOpacity = tipAmount * (0.3 + 0.7 * tipAmount) * Math.min(1, (rowCount - 1) / 4);
  const rowStride = columnCount * VERTEX_STRIDE;
  for (let column = 0; column < columnCount; column++) {
    const ribColour = ribs[column].isStripe ? colours.stripeColour : colours.baseColour;
    let offset = column * VERTEX_STRIDE;
    const ribLength = vertexData[offset + (rowCount - 1) * rowStride + UV_OFFSET + 1] || 1;
    for (let row = 0; row < rowCount; row++, offset += rowStride) {
      const u = vertexData[offset + UV_OFFSET];
      const lengthFraction = vertexData[offset + UV_OFFSET + 1];
      const v = Math.min(1, lengthFraction / ribLength);
      vertexData[offset + UV_OFFSET + 1] = v;
      const throatWeight = throatOpacity * smoothstep(throatEnd, 0.45 * throatEnd, lengthFraction);
      const tipRamp = smoothstep(0.4, 1, lengthFraction);
      const brightness = 0.5 + 0.5 * smoothstep(0, 0.8, lengthFraction);
      const patchWeight =
        patchAmount *
        (colours.isPatchTransverse
          ? smoothstep(0.15, 0.06, Math.abs(v - 0.63))
          : smoothstep(0.75, 0.45, v + 1.6 * (2 * u - 1) ** 2));
      const markingWeight = averagedMarking
        ? sampleMarking(
            averagedMarking,
            u,
            v,
            1 / (columnCount - 1),
            1 / (rowCount - 1),
            VERTEX_MARKING_SAMPLES_PER_AXIS,
          )
        : 0;
      for (let channel = 0; channel < 3; channel++) {
        const tinted = lerp(ribColour[channel], tipColour[channel], tipOpacity * tipRamp * tipRamp);
        // Pigment is denser at the base. Bright channels are darkened least, so white stays white.
        const shaded = tinted * lerp(brightness, 1, 0.8 * tinted);
        const unmarked = lerp(
          lerp(shaded, patchColour[channel], patchWeight),
          throatColour[channel],
          throatWeight,
        );
        vertexData[offset + COLOUR_OFFSET + channel] = averagedMarking
          ? applyMarking(unmarked, averagedMarking.colour[channel], markingWeight)
          : unmarked;
      }
    }
  }
  return applySurface(gridMesh, surface);
}
