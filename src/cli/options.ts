import { randomInt } from "node:crypto";
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  DOMINANCE_TIE_RULES,
  type PartialRules,
  type Rules,
  resolveRules,
} from "../core/genetics/rules.ts";
import { formatRange, isInRange, type NumericRange, UNIT_RANGE } from "../core/math/range.ts";
import { parseNumber } from "../core/notation/values.ts";
import { GENES } from "../core/plant/genes.ts";
import { LOCKABLE_PLANT_PARTS } from "../core/plant/traits.ts";

const COUNT_OPTION_RANGE: NumericRange = { min: 0, max: 1e9, isInteger: true };

/** `1.000` is a thousand in some locales and one in others, and so is `1,000`. */
const THOUSANDS_SEPARATOR_PATTERN = /^[1-9]\d{0,2}(?:[.,]\d{3})+$/;

export function createNumberOption(
  flags: string,
  description: string,
  range: NumericRange,
): Option {
  return new Option(flags, description).argParser((text) => {
    if (range.max >= 1000 && THOUSANDS_SEPARATOR_PATTERN.test(text.trim())) {
      const digits = text.replace(/\D/g, "");
      throw new InvalidArgumentError(`Expected no thousands separator, as in ${digits}.`);
    }
    const value = parseNumber(text.trim());
    if (isInRange(value, range)) return value;
    throw new InvalidArgumentError(`Expected ${formatRange(range)}.`);
  });
}

export function createCountOption(description: string): Option {
  return createNumberOption("--count <N>", description, COUNT_OPTION_RANGE).default(1);
}

/** The option's value stays a string: `createRng` treats "7" and 7 as the same seed. */
export function createSeedOption(): Option {
  return new Option("--seed <S>", "a number or a word: the same seed gives the same result");
}

export function createRandomSeed(): number {
  return randomInt(2 ** 40);
}

/** Parses a comma-separated list, appended to `previousItems` if the flag is repeated. */
function parseListOption(text: string, previousItems: string[] = []): string[] {
  const items = text.split(",").map((item) => item.trim());
  return [...previousItems, ...items.filter(Boolean)];
}

type AllelesByGene = Record<string, string[]>;

/** Adds `GENE=ALLELE` pairs to `allelesByGene`. `resolveRules` validates the names. */
function parseRecessiveOption(
  text: string,
  allelesByGene: AllelesByGene = Object.create(null),
): AllelesByGene {
  if (text.trim().toLowerCase() === "none") {
    for (const gene of GENES) allelesByGene[gene] ??= [];
    return allelesByGene;
  }
  for (const pair of text.split(",")) {
    const [gene, allele, ...extraParts] = pair.split("=");
    if (!allele || extraParts.length > 0) {
      throw new InvalidArgumentError("Expected pairs such as colour=white,shape=heart, or none.");
    }
    allelesByGene[gene] = [...(allelesByGene[gene] ?? []), allele];
  }
  return allelesByGene;
}

/** The parsed flags of `addRuleOptions`. The flag for `locks` is `--lock`. */
export interface RuleOptions extends Omit<PartialRules, "locks"> {
  readonly lock?: Rules["locks"];
}

export function addRuleOptions(command: Command): Command {
  return command
    .addOption(
      createNumberOption("--noise <X>", "how far numeric traits deviate, from 0 to 1", UNIT_RANGE),
    )
    .addOption(
      createNumberOption(
        "--mutation <P>",
        "the probability that an inherited allele mutates",
        UNIT_RANGE,
      ),
    )
    .option(
      `--ties <${DOMINANCE_TIE_RULES.join("|")}>`,
      "what shows when neither allele is dominant",
    )
    .option(
      "--lock <parts>",
      `copy from the first parent: ${LOCKABLE_PLANT_PARTS.join(",")}`,
      parseListOption,
    )
    .option(
      "--recessive <list>",
      "such as colour=white,shape=heart, or none",
      parseRecessiveOption,
    );
}

export function resolveRuleOptions({ noise, mutation, ties, lock, recessive }: RuleOptions): Rules {
  return resolveRules({ noise, mutation, ties, locks: lock, recessive });
}
