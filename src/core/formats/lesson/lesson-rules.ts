/**
 * The `rules` key of lessons and drafts. A rule or gene that exists at format version 1 is always
 * written, and has a frozen default. A later one is written only when the teacher set it. So adding
 * a rule or a gene, or changing `DEFAULT_RULES`, changes no record and no lesson id.
 */

import { type Rules, resolveRules, type Ties } from "../../genetics/rules.ts";
import { mapGenes } from "../../plant/genes.ts";
import { normaliseKeyword } from "../../plant/text.ts";
import { deserialiseRules, serialiseRules } from "../rules-record.ts";

/** Any subset of the keys of `RulesRecord`. `deserialiseLessonRules` validates it. */
export type LessonRulesRecord = Readonly<Record<string, unknown>>;

const VERSION_1_DEFAULT_RULES = { noise: 0.25, mutation: 0, ties: "coin", locks: [] } as const;

function getVersion1RecessiveAlleles(ties: Ties): Record<string, readonly string[]> {
  return {
    colour: ties === "coin" ? ["white", "blue", "black"] : [],
    shape: ["heart", "fringed"],
    head: ["ball"],
    stem: ["thorny"],
  };
}

const VERSION_1_RULE_KEYS = [...Object.keys(VERSION_1_DEFAULT_RULES), "recessive"];
const VERSION_1_GENES = Object.keys(getVersion1RecessiveAlleles("coin"));

function listGenesInRecessiveRecord({ recessive }: LessonRulesRecord): string[] {
  return Object.keys(recessive ?? {}).map((key) => normaliseKeyword(key.trim()));
}

function listChangedKeys(record: object, defaults: object): string[] {
  const defaultValues = new Map(Object.entries(defaults));
  return Object.entries(record)
    .filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(defaultValues.get(key)))
    .map(([key]) => key);
}

function pickKeys(record: object, keys: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keys.includes(key)));
}

/** Serialises every rule and gene of version 1, and also those in `ruleKeys` and `genes`. */
function serialiseSelectedRules(
  rules: Rules,
  ruleKeys: readonly string[],
  genes: readonly string[],
): LessonRulesRecord {
  const record = serialiseRules(rules);
  const recessive = pickKeys(record.recessive, [...VERSION_1_GENES, ...genes]);
  return pickKeys({ ...record, recessive }, [...VERSION_1_RULE_KEYS, ...ruleKeys]);
}

/** A rule or gene that is newer than version 1 is included only if it differs from its default. */
export function serialiseLessonRules(rules: Rules): LessonRulesRecord {
  const record = serialiseRules(rules);
  const defaults = serialiseRules(resolveRules({ ties: rules.ties }));
  return serialiseSelectedRules(
    rules,
    listChangedKeys(record, defaults),
    listChangedKeys(record.recessive, defaults.recessive),
  );
}

/**
 * Validates `record` and fills in the defaults. Its `recessive` key replaces the lists of all genes
 * of version 1, and the list of a later gene only if it names that gene.
 *
 * @throws InputError if a rule is unknown or invalid.
 */
export function deserialiseLessonRules(record: LessonRulesRecord): Rules {
  const rules = deserialiseRules(record, VERSION_1_DEFAULT_RULES);
  const currentDefaults = resolveRules({ ties: rules.ties }).recessive;
  const frozenDefaults = getVersion1RecessiveAlleles(rules.ties);
  const replacedGenes =
    record.recessive === undefined
      ? []
      : [...VERSION_1_GENES, ...listGenesInRecessiveRecord(record)];
  const recessive = mapGenes((gene) =>
    replacedGenes.includes(gene)
      ? rules.recessive[gene]
      : (frozenDefaults[gene] ?? currentDefaults[gene]),
  );
  return { ...rules, recessive };
}

/** Returns `record` in standard spelling, with the defaults of version 1 but no later default. */
export function normaliseLessonRules(record: LessonRulesRecord): LessonRulesRecord {
  const rules = deserialiseLessonRules(record);
  return serialiseSelectedRules(rules, Object.keys(record), listGenesInRecessiveRecord(record));
}
