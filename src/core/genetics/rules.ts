import { formatRange, isInRange, UNIT_RANGE } from "../math/range.ts";
import { describeValue, isPlainObject } from "../plant/arguments.ts";
import { formatAlternatives, InputError, quoteText } from "../plant/errors.ts";
import { GENE_TABLE, GENES, type Gene, mapGenes } from "../plant/genes.ts";
import { normaliseKeyword } from "../plant/text.ts";
import { LOCKABLE_PLANT_PARTS, type Lock } from "../plant/traits.ts";

export const DOMINANCE_TIE_RULES = ["coin", "blend", "stripe"] as const;

/**
 * What a plant expresses when neither allele is dominant: one at random (`coin`), their mixture
 * (`blend`) or both (`stripe`). Only colours blend or stripe: other genes always use `coin`.
 *
 * @example
 * const ties: Ties = "blend";
 * breed(red, white, rng, { ties }); // a pink child
 */
export type Ties = (typeof DOMINANCE_TIE_RULES)[number];

export type RecessiveAlleles = Readonly<Record<Gene, readonly string[]>>;

/**
 * A complete, validated set of breeding rules, as `resolveRules` returns it.
 *
 * @example
 * const rules: Rules = resolveRules({ noise: 0 });
 */
export interface Rules {
  /** How far a child's numeric traits deviate from its parents', from 0 to 1. */
  readonly noise: number;
  /** The probability that an inherited allele mutates into another, from 0 to 1. */
  readonly mutation: number;
  /** What is expressed when both alleles are recessive, or neither is. */
  readonly ties: Ties;
  /** The names of the recessive alleles of each gene. */
  readonly recessive: RecessiveAlleles;
  /** The parts that are copied from the first parent. */
  readonly locks: readonly Lock[];
}

/**
 * Any subset of `Rules`. Omitted rules take their defaults.
 *
 * @example
 * const rules: PartialRules = { recessive: { colour: ["white"] }, locks: ["stalk"] };
 */
export type PartialRules = Partial<Omit<Rules, "recessive">> & {
  /**
   * Replaces the lists of `colour`, `shape`, `head` and `stem`: one that it omits has no recessive
   * alleles. Any other gene keeps its default list unless it is named.
   */
  readonly recessive?: Partial<RecessiveAlleles>;
};

/** A co-expressed gene has no recessive alleles by default, so red and white do blend or stripe. */
function getDefaultRecessiveAlleles(gene: Gene, ties: Ties): readonly string[] {
  const { canCoexpress, recessiveAlleles } = GENE_TABLE[gene];
  return canCoexpress && ties !== "coin" ? [] : [...recessiveAlleles];
}

/**
 * The rules that apply when none are given.
 *
 * @example
 * const birth = conceive(first, second, rng, DEFAULT_RULES);
 */
export const DEFAULT_RULES: Rules = {
  noise: 0.25,
  mutation: 0,
  ties: "coin",
  recessive: mapGenes((gene) => getDefaultRecessiveAlleles(gene, "coin")),
  locks: [],
};

/** A non-enumerable key on the results of `resolveRules`, so a copy with changes does not have it. */
const RESOLVED_RULES_MARKER = Symbol("isResolved");

const RULE_KEYS = Object.keys(DEFAULT_RULES);

export function isGeneLocked(gene: Gene, rules: Rules): boolean {
  return rules.locks.includes(GENE_TABLE[gene].lock);
}

function throwRuleError(key: string, value: unknown, expected: string): never {
  throw new InputError(`Rule "${key}" has ${describeValue(value)}: expected ${expected}.`);
}

function parseFractionRule(key: string, value: unknown): number {
  if (typeof value === "number" && isInRange(value, UNIT_RANGE)) return value;
  return throwRuleError(key, value, formatRange(UNIT_RANGE));
}

function parseEnumRule<T extends string>(key: string, value: unknown, choices: readonly T[]): T {
  const keyword = typeof value === "string" && normaliseKeyword(value.trim());
  const match = choices.find((choice) => choice === keyword);
  return match ?? throwRuleError(key, value, formatAlternatives(choices));
}

function parseEnumListRule<T extends string>(
  key: string,
  list: unknown,
  choices: readonly T[],
): T[] {
  if (!Array.isArray(list)) throwRuleError(key, list, `a list, such as ["${choices[0]}"]`);
  return [...new Set(list.map((value) => parseEnumRule(key, value, choices)))];
}

function parseObjectRuleEntries(key: string, value: unknown, example: string): [string, unknown][] {
  return isPlainObject(value)
    ? Object.entries(value)
    : throwRuleError(key, value, `an object, such as ${example}`);
}

function readRecessiveAlleles(value: unknown, ties: Ties): RecessiveAlleles {
  if (value === undefined) return mapGenes((gene) => getDefaultRecessiveAlleles(gene, ties));
  const namedLists: Partial<Record<Gene, string[]>> = {};
  for (const [key, list] of parseObjectRuleEntries("recessive", value, '{"colour":["white"]}')) {
    const gene = parseEnumRule("recessive", key, GENES);
    const { alleleNames } = GENE_TABLE[gene];
    if (list === undefined) continue;
    const names = parseEnumListRule(`recessive.${gene}`, list ?? [], alleleNames);
    namedLists[gene] = [...(namedLists[gene] ?? []), ...names];
  }
  return mapGenes(
    (gene) =>
      namedLists[gene] ??
      (GENE_TABLE[gene].isSupplementary ? getDefaultRecessiveAlleles(gene, ties) : []),
  );
}

/**
 * Validates breeding rules and fills in the defaults.
 *
 * @param rules - Any subset of the rules. Names may be in any letter case.
 * @returns Complete rules, which other calls do not validate again.
 * @throws {@link InputError} If a key is unknown or a value is invalid. The message names the rule.
 * @example
 * resolveRules({ ties: "blend" }).recessive.colour; // []
 */
export function resolveRules(rules: PartialRules = DEFAULT_RULES): Rules {
  if (rules === DEFAULT_RULES || RESOLVED_RULES_MARKER in Object(rules)) return rules as Rules;
  for (const [key] of parseObjectRuleEntries("rules", rules, '{"noise":0}')) {
    if (!RULE_KEYS.includes(key)) {
      throw new InputError(
        `Unknown rule ${quoteText(key)}: expected ${formatAlternatives(RULE_KEYS)}.`,
      );
    }
  }
  const { noise = DEFAULT_RULES.noise, mutation = DEFAULT_RULES.mutation, locks = [] } = rules;
  const ties = parseEnumRule("ties", rules.ties ?? DEFAULT_RULES.ties, DOMINANCE_TIE_RULES);
  const resolvedRules: Rules = {
    noise: parseFractionRule("noise", noise),
    mutation: parseFractionRule("mutation", mutation),
    ties,
    recessive: readRecessiveAlleles(rules.recessive, ties),
    locks: parseEnumListRule("locks", locks, LOCKABLE_PLANT_PARTS),
  };
  return Object.defineProperty(resolvedRules, RESOLVED_RULES_MARKER, { value: true });
}

function hasDefaultRecessiveAlleles({ recessive, ties }: Rules, gene: Gene): boolean {
  const defaults = getDefaultRecessiveAlleles(gene, ties);
  const names = recessive[gene];
  return names.length === defaults.length && defaults.every((name) => names.includes(name));
}

/** Returns whether a list that would follow the rule for ties differs from its default. */
export function hasCustomRecessiveAlleles(rules: Rules): boolean {
  return GENES.some(
    (gene) => GENE_TABLE[gene].canCoexpress && !hasDefaultRecessiveAlleles(rules, gene),
  );
}

/**
 * Applies `change`. A recessive list that equals its default becomes the default for the new `ties`.
 *
 * @param keepRecessive Keeps every list. A list that the user emptied equals the default of `blend`.
 */
export function changeRules(rules: Rules, change: PartialRules, keepRecessive = false): Rules {
  const recessive = mapGenes((gene) =>
    !keepRecessive && GENE_TABLE[gene].canCoexpress && hasDefaultRecessiveAlleles(rules, gene)
      ? getDefaultRecessiveAlleles(gene, change.ties ?? rules.ties)
      : rules.recessive[gene],
  );
  return resolveRules({ ...rules, recessive, ...change });
}
