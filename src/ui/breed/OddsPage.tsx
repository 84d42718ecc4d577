import type { ReactNode } from "react";
import { useSessionState } from "../../app/hooks.ts";
import { areAllelesConcealed } from "../../core/simulation/gene-view.ts";
import { PunnettSquare } from "../plant/PunnettSquare.tsx";
import { BenchGeneSelector } from "./BenchGeneSelector.tsx";
import type { BreedingBenchCross } from "./bench-cross.ts";
import { useBenchState } from "./bench-service.ts";

/** The Punnett square of the bench's cross, unless it would reveal a lesson's answer. */
export function OddsPage({ firstParent, secondParent, rules }: BreedingBenchCross): ReactNode {
  const genes = useBenchState((state) => state.genes);
  const { attachment, permissions } = useSessionState((state) => state.settings);
  if (
    areAllelesConcealed(permissions, firstParent) ||
    areAllelesConcealed(permissions, secondParent)
  ) {
    return (
      <p className="muted">
        The odds would give the mystery away. They show once you have answered it.
      </p>
    );
  }
  // A lesson withholds every means of crossing until the pupil has made a prediction.
  if (attachment !== null && !permissions.canCrossByHand && !permissions.canUseWind) {
    return <p className="muted">Make your prediction in the Learn tab first.</p>;
  }
  return (
    <>
      <BenchGeneSelector />
      <PunnettSquare
        first={firstParent.plant}
        second={secondParent.plant}
        names={[firstParent.name, secondParent.name]}
        genes={genes}
        rules={rules}
      />
    </>
  );
}
