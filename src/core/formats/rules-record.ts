import { type PartialRules, type Rules, resolveRules } from "../genetics/rules.ts";
import { InputError } from "../plant/errors.ts";
import { mapGenes } from "../plant/genes.ts";
import { formatValueProblem } from "./validation.ts";

/** Breeding rules as stored in gardens and lessons. Genes, alleles and locks use their public names. */
export interface RulesRecord {
  readonly noise: number;
  readonly mutation: number;
  readonly ties: string;
  readonly recessive: Readonly<Record<string, readonly string[]>>;
  readonly locks: readonly string[];
}

export function serialiseRules(rules: Rules): RulesRecord {
  return {
    noise: rules.noise,
    mutation: rules.mutation,
    ties: rules.ties,
    recessive: mapGenes((gene) => rules.recessive[gene]),
    locks: rules.locks,
  };
}

/**
 * Validates stored rules. A missing key takes its value from `defaults`, or else from the default
 * rules. Throws an `InputError` that names an invalid or unknown rule.
 */
export function deserialiseRules(record: unknown, defaults: PartialRules = {}): Rules {
  if (typeof record !== "object" || record === null || Array.isArray(record)) {
    throw new InputError(
      `Key "rules" ${formatValueProblem(record, 'an object, such as {"noise":0}')}`,
    );
  }
  const {
    noise = defaults.noise,
    mutation = defaults.mutation,
    ties = defaults.ties,
    recessive = defaults.recessive,
    locks = defaults.locks,
    ...unknownRules
  } = record as Partial<Record<keyof RulesRecord, unknown>>;
  // `resolveRules` validates the values, and rejects the keys of `unknownRules` by name.
  return resolveRules({ ...unknownRules, noise, mutation, ties, recessive, locks } as PartialRules);
}
