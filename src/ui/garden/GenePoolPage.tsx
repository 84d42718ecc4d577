import "./garden.css";
import { type ReactNode, useEffect, useState } from "react";
import { useSession } from "../../app/hooks.ts";
import { type Rgb, toHex } from "../../core/math/colour.ts";
import { GENE_TABLE, GENES, type Gene } from "../../core/plant/genes.ts";
import {
  type AlleleFrequencyHistory,
  computeAlleleFrequencies,
} from "../../core/simulation/allele-frequencies.ts";
import { TICK_SECONDS } from "../../core/simulation/time.ts";
import { ColourSwatch } from "../plant/ColourSwatch.tsx";
import { SegmentedControl } from "../primitives/fields.tsx";
import { toCapitalisedOptions } from "../primitives/options.ts";

const FREQUENCY_CHART_INTERVAL_COUNT = 60;
/** The frequencies are recomputed at most this often. */
const REFRESH_INTERVAL_MS = 1000;

/** For alleles that have no colour of their own. Adjacent entries differ in lightness and hue. */
const SERIES_PALETTE: readonly Rgb[] = [
  [0.95, 0.77, 0.44],
  [0.33, 0.5, 0.86],
  [0.58, 0.86, 0.68],
  [0.8, 0.4, 0.55],
  [0.72, 0.8, 0.98],
  [0.2, 0.58, 0.58],
  [1, 0.7, 0.62],
  [0.55, 0.4, 0.8],
];

interface GeneFrequencies extends AlleleFrequencyHistory {
  readonly gene: Gene;
}

function getSeriesColour(gene: Gene, alleleName: string): Rgb {
  const { alleleColours, alleleNames } = GENE_TABLE[gene];
  return (
    alleleColours?.[alleleName] ??
    SERIES_PALETTE[alleleNames.indexOf(alleleName) % SERIES_PALETTE.length]
  );
}

function toSvgPoints(values: readonly number[]): string[] {
  return values.map((value, sampleIndex) => `${sampleIndex},${value.toFixed(4)}`);
}

/** A stacked area chart with one band per allele. */
function FrequencyChart({ gene, series }: Pick<GeneFrequencies, "gene" | "series">): ReactNode {
  let cumulative = new Array<number>(FREQUENCY_CHART_INTERVAL_COUNT + 1).fill(0);
  const bands = series.map(({ alleleName, frequencies }) => {
    const baseline = cumulative;
    cumulative = baseline.map((value, sampleIndex) => value + frequencies[sampleIndex]);
    const points = [...toSvgPoints(baseline), ...toSvgPoints(cumulative).reverse()].join(" ");
    return (
      <polygon key={alleleName} points={points} fill={toHex(getSeriesColour(gene, alleleName))} />
    );
  });
  return (
    <svg
      role="img"
      aria-label={`Shares of the ${gene} alleles over time. The table below gives the figures.`}
      className="frequency-chart"
      viewBox={`0 0 ${FREQUENCY_CHART_INTERVAL_COUNT} 1`}
      preserveAspectRatio="none"
    >
      {bands}
    </svg>
  );
}

function formatDuration(ticks: number): string {
  const seconds = Math.round(ticks * TICK_SECONDS);
  return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}

/** Polls the garden for changes. For one render after `gene` changes, it returns the old gene's. */
function useGeneFrequencies(gene: Gene): GeneFrequencies | null {
  const { store } = useSession();
  const [frequencies, setFrequencies] = useState<GeneFrequencies | null>(null);
  useEffect(() => {
    let computedRevision = -1;
    const refreshFrequencies = (): void => {
      const { garden, revision } = store.getState();
      if (revision === computedRevision) return;
      computedRevision = revision;
      const history = computeAlleleFrequencies(
        garden.specimens.values(),
        gene,
        FREQUENCY_CHART_INTERVAL_COUNT,
      );
      setFrequencies({ gene, ...history });
    };
    refreshFrequencies();
    const intervalId = setInterval(refreshFrequencies, REFRESH_INTERVAL_MS);
    return () => clearInterval(intervalId);
  }, [store, gene]);
  return frequencies;
}

/** Shows how the allele frequencies of one gene have changed on the island. */
export default function GenePoolPage(): ReactNode {
  const [selectedGene, setSelectedGene] = useState<Gene>(GENES[0]);
  const geneFrequencies = useGeneFrequencies(selectedGene);
  if (!geneFrequencies) return null;
  const { gene, series, lastTick } = geneFrequencies;
  return (
    <>
      <SegmentedControl
        label="Gene"
        className="gene-switch"
        options={toCapitalisedOptions(GENES)}
        value={selectedGene}
        onChange={setSelectedGene}
      />
      <figure className="field">
        <FrequencyChart gene={gene} series={series} />
        <figcaption className="frequency-axis small muted">
          <span>The start</span>
          <span>Last change, after {formatDuration(lastTick)}</span>
        </figcaption>
      </figure>
      <table className="frequency-table">
        <caption className="small muted">
          Each plant on the island counts twice: for what it shows and what it hides.
        </caption>
        <thead className="overline">
          <tr>
            <th scope="col">Allele</th>
            <th scope="col">At first</th>
            <th scope="col">Now</th>
          </tr>
        </thead>
        <tbody>
          {series.map(({ alleleName, frequencies }) => (
            <tr key={alleleName}>
              <th scope="row">
                <ColourSwatch alleleName={alleleName} colour={getSeriesColour(gene, alleleName)} />{" "}
                {alleleName}
              </th>
              <td>{(100 * frequencies[0]).toFixed(1)}%</td>
              <td>{(100 * frequencies[FREQUENCY_CHART_INTERVAL_COUNT]).toFixed(1)}%</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
