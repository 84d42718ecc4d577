import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { ColourSwatch } from "./ColourSwatch.tsx";

interface AlleleChipProps {
  readonly alleleName: string;
  /** True for an allele that is carried but not expressed. */
  readonly isHidden?: boolean;
}

export function AlleleChip({ alleleName, isHidden }: AlleleChipProps): ReactNode {
  return (
    <span
      className={isHidden ? "chip hidden-allele" : "chip"}
      title={isHidden ? "Carried unseen" : undefined}
    >
      {isHidden && <EyeOff size={12} aria-hidden />}
      {isHidden && <span className="visually-hidden">hides </span>}
      <ColourSwatch alleleName={alleleName} />
      {alleleName}
    </span>
  );
}
