import {
  BufferAttribute,
  type BufferGeometry,
  CircleGeometry,
  CylinderGeometry,
  SphereGeometry,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Rgb } from "../../core/math/colour.ts";
import type { Vec3 } from "../../core/math/vector.ts";

// In model space the bee is about 1 unit long and faces +Z. Colours are linear.
export const BASKET_RADIUS = 0.125;
export const WING_HINGE_HEIGHT = 0.2;

const YELLOW_COLOUR: Rgb = [1, 0.58, 0.02];
const BLACK_COLOUR: Rgb = [0.03, 0.018, 0.014];
const THORAX_COLOUR: Rgb = [0.75, 0.36, 0.03];
const BEE_HEAD_COLOUR: Rgb = [0.2, 0.1, 0.03];
const EYE_HIGHLIGHT_COLOUR: Rgb = [1, 1, 1];
const WING_COLOUR: Rgb = [0.7, 0.85, 1];
/** The polar angles, in radians, at which the abdomen's stripes begin and end. */
const BEE_STRIPE_BOUNDARY_RADIANS = [0, 0.9, 1.25, 1.6, 1.95, 2.35, Math.PI];
/** The values of the `bodyPart` attribute in `shaders/bee.vert`. */
const BODY_PART_IDS = { body: 0, basket: 1, wing: 2 };
/** The sign of x on each side of the bee. */
const SIDE_SIGNS = [1, -1];

function addVertexAttributes(
  geometry: BufferGeometry,
  colour: Rgb,
  bodyPart: keyof typeof BODY_PART_IDS = "body",
): BufferGeometry {
  const vertexCount = geometry.getAttribute("position").count;
  const colours = Float32Array.from({ length: 3 * vertexCount }, (_, index) => colour[index % 3]);
  const bodyPartIds = new Float32Array(vertexCount).fill(BODY_PART_IDS[bodyPart]);
  return geometry
    .setAttribute("color", new BufferAttribute(colours, 3))
    .setAttribute("bodyPart", new BufferAttribute(bodyPartIds, 1));
}

function createSphere(
  radius: number,
  centre: Vec3,
  colour: Rgb,
  bodyPart?: keyof typeof BODY_PART_IDS,
): BufferGeometry {
  const geometry = new SphereGeometry(radius, 12, 8).translate(...centre);
  return addVertexAttributes(geometry, colour, bodyPart);
}

/** Creates a leg or an antenna at `origin`, rotated forward by `pitch` and outward by `roll`. */
function createBeeLegOrAntenna(
  length: number,
  origin: Vec3,
  pitch: number,
  roll: number,
): BufferGeometry {
  const geometry = new CylinderGeometry(0.014, 0.02, length, 4).translate(0, length / 2, 0);
  geometry.rotateX(pitch).rotateZ(-roll);
  return addVertexAttributes(geometry.translate(...origin), BLACK_COLOUR);
}

function createAbdomenStripes(): BufferGeometry[] {
  return BEE_STRIPE_BOUNDARY_RADIANS.slice(1).map((endAngle, stripeIndex) => {
    const startAngle = BEE_STRIPE_BOUNDARY_RADIANS[stripeIndex];
    const geometry = new SphereGeometry(1, 14, 3, 0, 2 * Math.PI, startAngle, endAngle - startAngle)
      .rotateX(Math.PI / 2)
      .scale(0.27, 0.26, 0.38)
      .rotateX(-0.25)
      .translate(0, -0.04, -0.22);
    return addVertexAttributes(geometry, stripeIndex % 2 === 0 ? YELLOW_COLOUR : BLACK_COLOUR);
  });
}

function createBeePartsForSide(sideSign: number): BufferGeometry[] {
  const eye = [
    createSphere(0.07, [sideSign * 0.1, 0.05, 0.47], BLACK_COLOUR),
    createSphere(0.02, [sideSign * 0.125, 0.09, 0.515], EYE_HIGHLIGHT_COLOUR),
  ];
  const antenna = [
    createBeeLegOrAntenna(0.24, [sideSign * 0.04, 0.12, 0.45], 0.7, sideSign * 0.45),
    createSphere(0.032, [sideSign * 0.12, 0.285, 0.605], THORAX_COLOUR),
  ];
  const legs = [
    createBeeLegOrAntenna(0.2, [sideSign * 0.1, -0.13, 0.24], 2.7, -sideSign * 0.3),
    createBeeLegOrAntenna(0.22, [sideSign * 0.12, -0.14, 0.12], 3.3, -sideSign * 0.4),
    createBeeLegOrAntenna(0.24, [sideSign * 0.14, -0.12, 0.02], 3.6, -sideSign * 0.6),
  ];
  const basketCentre: Vec3 = [sideSign * 0.27, -0.26, -0.04];
  const basket = createSphere(BASKET_RADIUS, basketCentre, YELLOW_COLOUR, "basket");
  return [...eye, ...antenna, ...legs, basket];
}

function createWing(sideSign: number, halfLength: number, sweepAngle: number): BufferGeometry {
  const geometry = new CircleGeometry(1, 14)
    .rotateX(-Math.PI / 2)
    .scale(halfLength, 1, 0.45 * halfLength)
    .translate(sideSign * (halfLength + 0.02), 0, 0)
    .rotateY(sideSign * sweepAngle)
    .translate(0, WING_HINGE_HEIGHT, 0.17);
  return addVertexAttributes(geometry, WING_COLOUR, "wing");
}

export function createBeeBodyGeometry(): BufferGeometry {
  const thorax = createSphere(0.225, [0, 0.02, 0.17], THORAX_COLOUR);
  const head = createSphere(0.155, [0, 0.01, 0.41], BEE_HEAD_COLOUR);
  const pairedParts = SIDE_SIGNS.flatMap(createBeePartsForSide);
  return mergeGeometries([...createAbdomenStripes(), thorax, head, ...pairedParts]);
}

export function createBeeWingGeometry(): BufferGeometry {
  return mergeGeometries(
    SIDE_SIGNS.flatMap((sideSign) => [
      createWing(sideSign, 0.33, 0.3),
      createWing(sideSign, 0.22, 0.95),
    ]),
  );
}
