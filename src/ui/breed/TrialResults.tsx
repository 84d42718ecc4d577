import "./trial.css";
import { Download } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useService } from "../../app/hooks.ts";
import { computeMendelianOdds, formatRatio, type Odds } from "../../core/genetics/odds.ts";
import {
  compareWithOdds,
  type OddsComparison,
  type OddsComparisonRow,
} from "../../core/genetics/trial.ts";
import { formatCount } from "../../core/plant/text.ts";
import { AlleleLabel } from "../plant/AlleleLabel.tsx";
import { MAX_RATIO_TERM_COUNT } from "../plant/OddsList.tsx";
import { Button } from "../primitives/Button.tsx";
import { SegmentedControl } from "../primitives/fields.tsx";
import { getTrialService, type TrialResult } from "./trial-service.ts";

const TRIAL_RESULT_GROUPING_OPTIONS = [
  { value: "phenotypes", label: "What shows" },
  { value: "genotypes", label: "Genotypes" },
] as const;

/** The conventional p-value below which the expected ratio is rejected. */
const SIGNIFICANCE_LEVEL = 0.05;

function formatNumber(value: number, maximumFractionDigits: number): string {
  return value.toLocaleString("en", { maximumFractionDigits });
}

/** Two bars for each of `rows`. `CountTable` has the same values for screen readers. */
function CountChart({ rows }: { rows: readonly OddsComparisonRow[] }): ReactNode {
  const maxCount = Math.max(1, ...rows.flatMap(({ observed, expected }) => [observed, expected]));
  return (
    <div className="trial-chart" role="img" aria-label="Chart of observed beside expected counts">
      {rows.map(({ name, observed, expected }) => (
        <div key={name}>
          <AlleleLabel name={name} />
          <span className="trial-bars">
            <span className="observed" style={{ width: `${(100 * observed) / maxCount}%` }} />
            <span className="expected" style={{ width: `${(100 * expected) / maxCount}%` }} />
          </span>
        </div>
      ))}
    </div>
  );
}

function CountTable({ rows }: { rows: readonly OddsComparisonRow[] }): ReactNode {
  return (
    <table className="trial-table" aria-label="Trial counts">
      <thead>
        <tr>
          <th scope="col">Children</th>
          <th scope="col">
            <span className="observed" /> Observed
          </th>
          <th scope="col">
            <span className="expected" /> Expected
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, observed, expected }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{formatNumber(observed, 0)}</td>
            <td>{formatNumber(expected, 2)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ChiSquareSummaryProps {
  readonly comparison: OddsComparison;
  /** The expected ratio as it appears in a sentence, such as "3:1". */
  readonly ratioText: string;
}

function ChiSquareSummary({ comparison, ratioText }: ChiSquareSummaryProps): ReactNode {
  const {
    chiSquare,
    freedom: degreesOfFreedom,
    p: pValue,
    rough: isApproximate,
    total,
  } = comparison;
  if (total === 0) return <p>Every child is a mutant, so there is nothing to test.</p>;
  if (degreesOfFreedom === 0 && pValue === 1)
    return <p>Every child is alike here, as the odds say.</p>;
  const isSignificant = pValue < SIGNIFICANCE_LEVEL;
  return (
    <>
      <p className="trial-conclusion">
        {isSignificant ? `The counts stray from ${ratioText}.` : `The counts fit ${ratioText}.`}
      </p>
      <p className="statistic">
        χ² = {chiSquare.toFixed(2)}, {formatCount(degreesOfFreedom, "degree")} of freedom, p{" "}
        {pValue < 0.001 ? "< 0.001" : `= ${pValue.toFixed(3)}`}
      </p>
      {isSignificant && (
        <p className="small muted">Chance alone does this in one trial of twenty. Run it again.</p>
      )}
      {isApproximate && (
        <p className="small muted">
          An expected count is under 5, so p is rough. Breed more children.
        </p>
      )}
    </>
  );
}

export function TrialResults({ result }: { result: TrialResult }): ReactNode {
  const { options, genes, tally } = result;
  const trials = useService(getTrialService);
  const [grouping, setGrouping] = useState<keyof Odds>("phenotypes");
  const probabilities = useMemo(
    () => computeMendelianOdds(options.first, options.second, genes, options.rules),
    [options, genes],
  )[grouping];
  const comparison = compareWithOdds(tally[grouping], probabilities);
  const { rows } = comparison;
  return (
    <>
      <div className="card trial-summary" role="status" aria-label="Trial result">
        <ChiSquareSummary
          comparison={comparison}
          ratioText={rows.length <= MAX_RATIO_TERM_COUNT ? formatRatio(probabilities) : "the odds"}
        />
        {options.rules.mutation > 0 && (
          <p className="small muted">
            {formatCount(tally.mutantCount, "mutant")} counted apart, outside the test.
          </p>
        )}
      </div>
      <SegmentedControl
        label="Count by"
        options={TRIAL_RESULT_GROUPING_OPTIONS}
        value={grouping}
        onChange={setGrouping}
      />
      <CountChart rows={rows} />
      <CountTable rows={rows} />
      <Button icon={Download} onClick={() => trials.downloadCsv(result)}>
        Download CSV
      </Button>
    </>
  );
}
