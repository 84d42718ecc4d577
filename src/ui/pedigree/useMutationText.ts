import { usePermissions } from "../../app/hooks.ts";
import { getVisibleMutations } from "../../core/simulation/pedigree.ts";
import type { Specimen } from "../../core/simulation/specimen.ts";

/** Returns text such as "red to white", or "" if `specimen` has no mutation that may be shown. */
export function useMutationText(specimen: Specimen | null): string {
  const permissions = usePermissions();
  const mutations = specimen ? getVisibleMutations(permissions, specimen) : [];
  return mutations.map(({ from, to }) => `${from} to ${to}`).join(", ");
}
