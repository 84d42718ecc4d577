import type { ReactNode } from "react";
import { useService } from "../../app/hooks.ts";
import { GeneSelector } from "../plant/GeneSelector.tsx";
import { getBenchService, useBenchState } from "./bench-service.ts";

/** Selects the genes that both the Punnett square and trials count. */
export function BenchGeneSelector(): ReactNode {
  const bench = useService(getBenchService);
  return (
    <GeneSelector
      labels={["Gene", "Second gene"]}
      genes={useBenchState((state) => state.genes)}
      onChange={(genes) => bench.store.setState({ genes })}
    />
  );
}
