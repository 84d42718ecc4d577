import { errorFunction, gammaln, sum } from "simple-statistics";

/**
 * The result of a chi-square goodness-of-fit test.
 *
 * @example
 * const { p, rough }: Fit = chiSquare([705, 224], [3, 1]);
 */
export interface Fit {
  /** Pearson's test statistic. */
  readonly chiSquare: number;
  /** Degrees of freedom. */
  readonly freedom: number;
  /** The probability of a statistic at least this large if the expected ratio is true. */
  readonly p: number;
  /** Whether an expected count is under 5, which makes `p` unreliable. */
  readonly rough: boolean;
}

const MIN_RELIABLE_EXPECTED_COUNT = 5;

/** Computes the chi-square upper tail by the recurrence Q(a + 1, x) = Q(a, x) + x^a e^-x / Γ(a + 1). */
function computePValue(statistic: number, degreesOfFreedom: number): number {
  if (statistic === Number.POSITIVE_INFINITY) return 0;
  if (statistic === 0 || degreesOfFreedom === 0) return 1;
  const x = statistic / 2;
  const isOdd = degreesOfFreedom % 2 === 1;
  let upperTail = isOdd ? 1 - errorFunction(Math.sqrt(x)) : Math.exp(-x);
  for (let a = isOdd ? 0.5 : 1; a < degreesOfFreedom / 2; a++) {
    upperTail += Math.exp(a * Math.log(x) - x - gammaln(a + 1));
  }
  return Math.min(upperTail, 1);
}

/** Runs Pearson's chi-square test of `counts` against the weights in `ratio`. */
export function chiSquare(counts: readonly number[], ratio: readonly number[]): Fit {
  const scale = sum([...counts]) / sum([...ratio]);
  const expectedCounts = ratio.map((weight) => weight * scale);
  const statistic = expectedCounts.reduce(
    (total, expected, index) =>
      counts[index] === expected ? total : total + (counts[index] - expected) ** 2 / expected,
    0,
  );
  const degreesOfFreedom = ratio.filter((weight) => weight > 0).length - 1;
  return {
    chiSquare: statistic,
    freedom: degreesOfFreedom,
    p: computePValue(statistic, degreesOfFreedom),
    rough: expectedCounts.some(
      (expected, index) => ratio[index] > 0 && expected < MIN_RELIABLE_EXPECTED_COUNT,
    ),
  };
}
