import type { Rules } from "../../core/genetics/rules.ts";
import type { Specimen } from "../../core/simulation/specimen.ts";

/** The cross that is set up on the bench. */
export interface BreedingBenchCross {
  readonly firstParent: Specimen;
  readonly secondParent: Specimen;
  /** The garden's rules, with the bench's locks added. */
  readonly rules: Rules;
}
