import type { ReactNode } from "react";
import {
  type Chances,
  formatFraction,
  formatPercentage,
  formatRatio,
} from "../../core/genetics/odds.ts";
import { AlleleLabel } from "./AlleleLabel.tsx";

/** A ratio with more terms than this is too long to read, and is not shown. */
export const MAX_RATIO_TERM_COUNT = 9;

interface OddsListProps {
  readonly title: string;
  /** The odds among children with no mutation. */
  readonly chances: Chances;
  readonly mutantProbability: number;
}

interface OddsRowProps {
  readonly name: string;
  readonly fraction?: string;
  readonly probability: number;
}

function OddsRow({ name, fraction, probability }: OddsRowProps): ReactNode {
  return (
    <li style={{ backgroundSize: `${100 * probability}% 100%` }}>
      <AlleleLabel name={name} /> <span className="statistic">{fraction}</span>{" "}
      <span className="muted">{formatPercentage(probability)}</span>
    </li>
  );
}

/** A row for each of `chances` and one for the mutants. Their percentages sum to 100. */
export function OddsList({ title, chances, mutantProbability }: OddsListProps): ReactNode {
  const entries = Object.entries(chances);
  return (
    <div className="odds-list">
      <p className="odds-title">
        <span className="overline">{title}</span>
        {entries.length > 1 && entries.length <= MAX_RATIO_TERM_COUNT && (
          <span className="statistic">{formatRatio(chances)}</span>
        )}
      </p>
      <ul aria-label={title}>
        {entries.map(([name, probability]) => (
          <OddsRow
            key={name}
            name={name}
            fraction={formatFraction(probability)}
            probability={probability * (1 - mutantProbability)}
          />
        ))}
        {mutantProbability > 0 && <OddsRow name="mutants" probability={mutantProbability} />}
      </ul>
    </div>
  );
}
