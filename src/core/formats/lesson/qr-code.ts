import { encode } from "uqr";

/** The capacity of the largest QR code at the lowest error correction level (ISO/IEC 18004). */
const MAX_QR_CODE_BYTES = 2953;
/** The width of the light margin that the standard requires. */
const QUIET_ZONE_MODULES = 4;

/** Returns rows of modules, true for dark, with the quiet zone. Null if `link` is too long. */
export function encodeQrCode(link: string): boolean[][] | null {
  if (link.length > MAX_QR_CODE_BYTES) return null;
  return encode(link, { ecc: "L", border: QUIET_ZONE_MODULES }).data;
}

/** Draws all dark modules as one path without antialiasing, so that no seam shows at any size. */
export function toQrCodeSvg(modules: readonly (readonly boolean[])[]): string {
  const size = modules.length;
  const squarePaths = modules.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">` +
    `<path fill="#fff" d="M0 0h${size}v${size}H0z"/><path d="${squarePaths.join("")}"/></svg>`
  );
}
