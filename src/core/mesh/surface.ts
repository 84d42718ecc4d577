import type { Rgb } from "../math/colour.ts";
import type { Allele } from "../plant/genes.ts";

/** The kinds of fine texture. The last three are the venation of leaves. */
export const SURFACE_RELIEF_TYPES = ["plain", "petal", "parallel", "pinnate", "palmate"] as const;
export type SurfaceReliefType = (typeof SURFACE_RELIEF_TYPES)[number];

export type MarkingPattern = Exclude<Allele<"marking">, "plain">;

/** A pattern that is composited over the vertex colours of a petal, at its UVs. */
export interface Marking {
  readonly pattern: MarkingPattern;
  /** Linear. */
  readonly colour: Rgb;
  /** From 0 to 1. */
  readonly opacity: number;
  /** How much of the petal the pattern covers, from 0 to 1. */
  readonly extent: number;
}

/** The properties of an organ that are too fine for its vertices. */
export interface OrganSurfaceDetail {
  readonly relief: SurfaceReliefType;
  /** The depth of a petal's creases, from 0 to 1. */
  readonly crinkle: number;
  /** 0 for velvet, 0.5 for silk and 1 for wax. */
  readonly sheen: number;
  readonly marking?: Marking;
}

/** A run of consecutive vertices that have one surface. It covers whole grids. */
export interface SurfaceVertexRange {
  readonly vertexStart: number;
  readonly vertexCount: number;
  readonly surface: OrganSurfaceDetail;
}

export const PLAIN_SURFACE: OrganSurfaceDetail = { relief: "plain", crinkle: 0, sheen: 0.5 };

/** The surface of a leaf blade, by its venation. */
export const LEAF_SURFACES = {
  plain: PLAIN_SURFACE,
  parallel: { relief: "parallel", crinkle: 0, sheen: 0.7 },
  pinnate: { relief: "pinnate", crinkle: 0, sheen: 0.78 },
  palmate: { relief: "palmate", crinkle: 0, sheen: 0.65 },
} as const satisfies Record<string, OrganSurfaceDetail>;
