import type { ReactNode } from "react";
import { ColourSwatch } from "./ColourSwatch.tsx";
import { withIndices } from "./with-indices.ts";

/** An allele name, or a joint name such as `red/white, heart`, with a swatch for each colour. */
export function AlleleLabel({ name }: { name: string }): ReactNode {
  return (
    <span className="allele-label">
      {withIndices(name.split(/, |\//)).map(({ item: alleleName, index }) => (
        <ColourSwatch key={index} alleleName={alleleName} />
      ))}
      <span>{name}</span>
    </span>
  );
}
