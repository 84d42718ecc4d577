import { lerp, smoothstep } from "../math/scalar.ts";
import type { Shape } from "../plant/plant.ts";

/**
 * Returns the lateral position and the length of one rib (a grid column), both from 0 to 1.
 * `edgeWeight` is 0 at the middle column and 1 at either edge.
 */
type PetalRibEndpointFunction = (
  edgeWeight: number,
) => readonly [lateralPosition: number, length: number];

/** A flat petal, defined by ribs that fan out from its base. */
export interface PetalShape {
  /** Half of the maximum width, as a fraction of the petal's length. */
  readonly halfWidthRatio: number;
  /** Returns the width, from 0 to 1, at the fraction `v` of the ribs' length. */
  readonly getWidth: (v: number) => number;
  readonly getRib: PetalRibEndpointFunction;
  /** Whether the ribs converge at the tip, which needs denser rows there. */
  readonly isPointed: boolean;
  /** Whether alternate ribs are shortened, which cuts the tip into teeth. */
  readonly isFringed?: boolean;
  /** Columns for each row of the grid. Notches need more, and narrow petals need fewer. */
  readonly gridAspect: number;
}

const HALF_PI = Math.PI / 2;

const getFullLengthRib: PetalRibEndpointFunction = (edgeWeight) => [edgeWeight, 1];

/** Creates ribs that end on an ellipse, with the outermost ribs shorter by `cornerDepth`. */
function createRoundedRibFunction(cornerDepth: number): PetalRibEndpointFunction {
  return (edgeWeight) => {
    const angle = HALF_PI * lerp(edgeWeight, edgeWeight * edgeWeight, 0.35);
    return [Math.sin(angle), 1 - cornerDepth * (1 - Math.cos(angle))];
  };
}

export const PETAL_SHAPES: Record<Shape, PetalShape> = {
  round: {
    halfWidthRatio: 0.44,
    getWidth: (v) => lerp(0.16, 1, Math.sin(v * HALF_PI) ** 1.15),
    getRib: createRoundedRibFunction(0.32),
    isPointed: false,
    gridAspect: 1.3,
  },
  oval: {
    halfWidthRatio: 0.25,
    getWidth: (v) => Math.sin(Math.PI * lerp(0.05, 0.996, v ** 1.1)) ** 0.72,
    getRib: getFullLengthRib,
    isPointed: true,
    gridAspect: 0.7,
  },
  triangle: {
    halfWidthRatio: 0.27,
    getWidth: (v) => Math.min(lerp(0.45, 1, smoothstep(0, 0.25, v)), 1.36 - 1.345 * v),
    getRib: getFullLengthRib,
    isPointed: true,
    gridAspect: 0.7,
  },
  square: {
    halfWidthRatio: 0.33,
    getWidth: (v) => lerp(0.25, 1, smoothstep(-0.1, 0.6, v)),
    getRib: (edgeWeight) => [Math.sin(edgeWeight * HALF_PI), 1 - 0.08 * edgeWeight ** 3],
    isPointed: false,
    gridAspect: 1.3,
  },
  heart: {
    halfWidthRatio: 0.42,
    getWidth: (v) => lerp(0.12, 1, smoothstep(-0.25, 1.08, v) ** 1.25),
    getRib: (edgeWeight) => [
      (1 - Math.cos(edgeWeight * Math.PI)) / 2,
      lerp(0.88, 0.7, edgeWeight) + 0.2 * Math.sin(edgeWeight * Math.PI),
    ],
    isPointed: false,
    gridAspect: 1.6,
  },
  spoon: {
    halfWidthRatio: 0.22,
    getWidth: (v) => lerp(0.17, 1, smoothstep(0.55, 1, v)),
    getRib: createRoundedRibFunction(0.2),
    isPointed: false,
    gridAspect: 1.3,
  },
  ribbon: {
    halfWidthRatio: 0.095,
    getWidth: (v) => lerp(0.5, 1, smoothstep(0, 0.7, v)),
    getRib: createRoundedRibFunction(0.11),
    isPointed: false,
    gridAspect: 0.7,
  },
  fringed: {
    halfWidthRatio: 0.38,
    getWidth: (v) => lerp(0.14, 1, v ** 1.15),
    getRib: (edgeWeight) => [edgeWeight, 1 - 0.14 * edgeWeight ** 3],
    isFringed: true,
    isPointed: false,
    gridAspect: 2.4,
  },
};
