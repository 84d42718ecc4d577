import { createRng } from "../math/rng.ts";
import type { Gene } from "../plant/genes.ts";
import type { Plant } from "../plant/plant.ts";
import { type Birth, conceive } from "./breed.ts";
import { type Chances, getJointGenotypeAndPhenotype } from "./odds.ts";
import type { Rules } from "./rules.ts";
import { chiSquare, type Fit } from "./statistics.ts";

/** A trial breeds `count` children of one pair. Equal options give equal children. */
export interface BreedingTrialOptions {
  readonly first: Plant;
  readonly second: Plant;
  readonly rules: Rules;
  readonly count: number;
  readonly seed: number | string;
}

export function* generateBirths({
  first,
  second,
  rules,
  count,
  seed,
}: BreedingTrialOptions): Generator<Birth> {
  const rng = createRng(seed);
  for (let index = 0; index < count; index++) yield conceive(first, second, rng, rules);
}

/** Counts of children, by the names that `Odds` uses. */
export interface OffspringTally {
  readonly genotypes: Record<string, number>;
  readonly phenotypes: Record<string, number>;
  /** Children in which a counted gene mutated. Like Mendelian odds, the other counts exclude them. */
  mutantCount: number;
}

export function createOffspringTally(): OffspringTally {
  return { genotypes: {}, phenotypes: {}, mutantCount: 0 };
}

/** Adds `birth` to `tally`, under its joint genotype and phenotype at `genes`. */
export function addBirthToTally(tally: OffspringTally, birth: Birth, genes: readonly Gene[]): void {
  if (birth.mutations.some(({ gene }) => genes.includes(gene))) {
    tally.mutantCount++;
    return;
  }
  const { genotype, phenotype } = getJointGenotypeAndPhenotype(birth.plant, genes);
  tally.genotypes[genotype] = (tally.genotypes[genotype] ?? 0) + 1;
  tally.phenotypes[phenotype] = (tally.phenotypes[phenotype] ?? 0) + 1;
}

export interface OddsComparisonRow {
  readonly name: string;
  readonly observed: number;
  readonly expected: number;
  readonly probability: number;
}

export interface OddsComparison extends Fit {
  readonly rows: readonly OddsComparisonRow[];
  readonly total: number;
}

/** Tests observed `counts` against `chances`. A name that `chances` lacks gives p = 0. */
export function compareWithOdds(
  counts: Readonly<Record<string, number>>,
  chances: Chances,
): OddsComparison {
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const rows = Object.keys({ ...chances, ...counts }).map((name) => {
    const probability = chances[name] ?? 0;
    return { name, observed: counts[name] ?? 0, expected: probability * total, probability };
  });
  const fit = chiSquare(
    rows.map((row) => row.observed),
    rows.map((row) => row.probability),
  );
  return { ...fit, rows, total };
}
