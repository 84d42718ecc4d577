import type { ReactNode } from "react";
import { type Rgb, toHex } from "../../core/math/colour.ts";
import { GENE_TABLE, GENES } from "../../core/plant/genes.ts";

const COLOURS_BY_ALLELE_NAME: ReadonlyMap<string, Rgb> = new Map(
  GENES.flatMap((gene) => Object.entries<Rgb>(GENE_TABLE[gene].alleleColours ?? {})),
);

function getAlleleColours(alleleName: string): Rgb[] {
  return alleleName
    .split("+")
    .map((name) => COLOURS_BY_ALLELE_NAME.get(name))
    .filter((colour) => colour !== undefined);
}

interface ColourSwatchProps {
  /** One allele name, or two co-expressed names such as `red+white`. */
  readonly alleleName: string;
  /** Overrides the colour of `alleleName`. */
  readonly colour?: Rgb;
}

/** A dot in an allele's colour. It renders nothing for an allele that has no colour. */
export function ColourSwatch({ alleleName, colour }: ColourSwatchProps): ReactNode {
  const colours = colour ? [colour] : getAlleleColours(alleleName);
  if (colours.length === 0) return null;
  const [leftHex, rightHex = leftHex] = colours.map(toHex);
  const background = `linear-gradient(90deg, ${leftHex} 50%, ${rightHex} 50%)`;
  return <span className="swatch" style={{ background }} />;
}
