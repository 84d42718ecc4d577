import { colorsNamed, convertHsvToRgb, convertRgbToHsv, convertRgbToLrgb } from "culori/fn";
import { clamp, lerp, roundToThousandths, smoothstep } from "./scalar.ts";

/**
 * Red, green and blue, each from 0 to 1. The colour space is sRGB unless a name says linear.
 *
 * @example
 * const orange: Rgb = [1, 0.5, 0];
 */
export type Rgb = readonly [number, number, number];

/** Hue in degrees, saturation and value. Conversion is pure arithmetic, so all engines agree. */
export type Hsv = readonly [number, number, number];

/** A representative petal shade for each colour family. */
export const FAMILY_COLOURS = {
  red: [0.88, 0.08, 0.12],
  orange: [1, 0.5, 0.08],
  yellow: [1, 0.86, 0.12],
  green: [0.5, 0.82, 0.3],
  cyan: [0.25, 0.85, 0.85],
  blue: [0.2, 0.36, 0.95],
  purple: [0.58, 0.22, 0.82],
  pink: [1, 0.48, 0.7],
  white: [1, 0.99, 0.96],
  black: [0.13, 0.07, 0.15],
} as const satisfies Record<string, Rgb>;

/**
 * One of the ten named ranges of colour. The name of a colour allele is its family.
 *
 * @example
 * const recessiveColours: Family[] = ["white", "blue"];
 */
export type Family = keyof typeof FAMILY_COLOURS;
export const COLOUR_FAMILIES = Object.keys(FAMILY_COLOURS) as readonly Family[];

export function toHsv(colour: Rgb): Hsv {
  // Indexed, because array destructuring is measurably slower and breeding calls this often.
  const { h = 0, s, v } = convertRgbToHsv({ r: colour[0], g: colour[1], b: colour[2] });
  return [h, s, v];
}

/** Wraps `hue`, clamps `saturation` and `value`, and rounds the result to three decimals. */
export function fromHsv(hue: number, saturation: number, value: number): Rgb {
  const { r, g, b } = convertHsvToRgb({
    h: hue,
    s: clamp(saturation, 0, 1),
    v: clamp(value, 0, 1),
  });
  return [roundToThousandths(r), roundToThousandths(g), roundToThousandths(b)];
}

export function toLinearRgb(colour: Rgb): Rgb {
  const linear = convertRgbToLrgb({ r: colour[0], g: colour[1], b: colour[2] });
  return [linear.r, linear.g, linear.b];
}

export function isSameColour(a: Rgb, b: Rgb): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
}

export function getColourFamily(colour: Rgb): Family {
  const { 0: hue, 1: saturation, 2: value } = toHsv(colour);
  if (value < 0.22) return "black";
  if (saturation < 0.15) return value < 0.55 ? "black" : "white";
  if (hue >= 345 || hue < 15) return saturation < 0.6 && value > 0.6 ? "pink" : "red";
  if (hue < 42) return "orange";
  if (hue < 63) return "yellow";
  if (hue < 165) return "green";
  if (hue < 193) return "cyan";
  if (hue < 255) return "blue";
  if (hue < 315) return "purple";
  if (value > 0.6) return "pink";
  return hue < 330 ? "purple" : "red";
}

/** A shade of the yellow family with a lower hue than this looks orange. */
const MIN_CLEAR_YELLOW_HUE = 47;

/** Whether `colour` is in the yellow family but looks orange, as #f0a800 does. */
export function isOrangeYellow(colour: Rgb): boolean {
  return getColourFamily(colour) === "yellow" && toHsv(colour)[0] < MIN_CLEAR_YELLOW_HUE;
}

/** Converts `0xrrggbb` to channels. */
function unpackColour(packedColour: number): Rgb {
  const readChannel = (bitOffset: number): number =>
    roundToThousandths(((packedColour >> bitOffset) & 255) / 255);
  return [readChannel(16), readChannel(8), readChannel(0)];
}

export const CSS_COLOURS: ReadonlyMap<string, Rgb> = new Map(
  Object.entries(colorsNamed).map(([name, packedColour]) => [name, unpackColour(packedColour)]),
);

/** Parses a CSS colour name, `#rrggbb` or `#rgb`, in any letter case. */
export function parseColour(text: string): Rgb | undefined {
  const token = text.trim().toLowerCase();
  if (/^#[\da-f]{3}$/.test(token)) return parseColour(token.replace(/\w/g, "$&$&"));
  if (/^#[\da-f]{6}$/.test(token)) return unpackColour(Number.parseInt(token.slice(1), 16));
  return CSS_COLOURS.get(token);
}

const CSS_NAMES_BY_CHANNELS: ReadonlyMap<string, string> = new Map([
  ...[...CSS_COLOURS].map(([name, colour]) => [colour.join(), name] as const),
  // Takes precedence over its synonym "aqua".
  ["0,1,1", "cyan"],
]);

/** Returns the CSS name that matches `colour` exactly, if there is one. */
export function getCssColourName(colour: Rgb): string | undefined {
  return CSS_NAMES_BY_CHANNELS.get(colour.join());
}

export function toHex(colour: Rgb): string {
  const bytes = colour.map((channel) => Math.round(channel * 255).toString(16));
  return `#${bytes.map((byte) => byte.padStart(2, "0")).join("")}`;
}

/** Returns the shortest signed angle from `startHue` to `endHue`, from -180 to 180. */
function getHueDifference(startHue: number, endHue: number): number {
  return ((endHue - startHue + 540) % 360) - 180;
}

/** HSV hues of red, orange, yellow, green, blue, purple and red, 60° apart on the RYB wheel. */
const RYB_HUE_STOPS = [0, 30, 60, 120, 235, 285, 360];

function toRybHue(hsvHue: number): number {
  const stopIndex = RYB_HUE_STOPS.findLastIndex((stop) => stop <= hsvHue) % 6;
  const [startHue, endHue] = RYB_HUE_STOPS.slice(stopIndex);
  return 60 * (stopIndex + (hsvHue - startHue) / (endHue - startHue));
}

function fromRybHue(rybHue: number): number {
  const position = ((rybHue + 360) % 360) / 60;
  const stopIndex = Math.floor(position);
  return lerp(RYB_HUE_STOPS[stopIndex], RYB_HUE_STOPS[stopIndex + 1], position - stopIndex);
}

/** Mixes on the RYB wheel, commutatively: red and white give pink, blue and yellow give green. */
export function mixColours(a: Rgb, b: Rgb): Rgb {
  const [first, second] = [toHsv(a), toHsv(b)].sort((left, right) => left[0] - right[0]);
  const secondChroma = second[1] * second[2];
  const chromaSum = first[1] * first[2] + secondChroma;
  const valueSum = first[2] + second[2];
  if (chromaSum === 0) return fromHsv(0, 0, valueSum / 2);
  const startHue = toRybHue(first[0]);
  const hueOffset = (getHueDifference(startHue, toRybHue(second[0])) * secondChroma) / chromaSum;
  const hue = fromRybHue(startHue + hueOffset);
  const saturation = chromaSum / valueSum;
  // Desaturated red looks salmon instead of pink unless its hue also shifts toward magenta.
  const paleness = smoothstep(0.9, 0.6, saturation) * smoothstep(1.2, 1.6, valueSum);
  const magentaShift = 16 * paleness * smoothstep(20, 8, Math.abs(getHueDifference(0, hue)));
  return fromHsv(hue - magentaShift, saturation, valueSum / 2);
}

/**
 * Adds `offset` to `colour` in HSV and rounds to `decimals`. The offset is halved, up to three
 * times, until the result is in the family of `colour`. If it never is, returns `colour`. A clear
 * yellow never becomes an orange-yellow.
 */
export function shiftShade(colour: Rgb, offset: Hsv, decimals: 2 | 3 = 3): Rgb {
  const [hue, saturation, value] = toHsv(colour);
  const family = getColourFamily(colour);
  const precision = 10 ** decimals;
  const roundChannel = (channel: number): number => Math.round(channel * precision) / precision;
  for (let scale = 1; scale > 0.1; scale /= 2) {
    const [r, g, b] = fromHsv(
      hue + offset[0] * scale,
      saturation + offset[1] * scale,
      value + offset[2] * scale,
    );
    const shiftedColour: Rgb = [roundChannel(r), roundChannel(g), roundChannel(b)];
    if (getColourFamily(shiftedColour) !== family) continue;
    if (family !== "yellow" || hue < MIN_CLEAR_YELLOW_HUE || !isOrangeYellow(shiftedColour)) {
      return shiftedColour;
    }
  }
  return colour;
}

/** Returns 1 for a vivid colour and 0 for white and black, where a shade offset would discolour. */
function getVividness([, saturation, value]: Hsv): number {
  return smoothstep(0.15, 0.35, saturation) * smoothstep(0.22, 0.4, value);
}

/** Applies the offset of `colour` from `oldBase` to `newBase`, within the family of `newBase`. */
export function transferShade(colour: Rgb, oldBase: Rgb, newBase: Rgb): Rgb {
  if (isSameColour(oldBase, newBase)) return colour;
  if (isSameColour(colour, oldBase)) return newBase;
  const [hsv, oldHsv, newHsv] = [toHsv(colour), toHsv(oldBase), toHsv(newBase)];
  const weight = Math.min(getVividness(oldHsv), getVividness(newHsv));
  if (weight === 0) return newBase;
  return shiftShade(newBase, [
    weight * getHueDifference(oldHsv[0], hsv[0]),
    weight * newHsv[1] * (hsv[1] / oldHsv[1] - 1),
    weight * newHsv[2] * (hsv[2] / oldHsv[2] - 1),
  ]);
}
