import type { ReactNode } from "react";
import { formatPercentage } from "../../core/genetics/odds.ts";
import {
  DOMINANCE_TIE_RULES,
  type PartialRules,
  type Rules,
  type Ties,
} from "../../core/genetics/rules.ts";
import { GENE_TABLE, GENES, type Gene } from "../../core/plant/genes.ts";
import { ColourSwatch } from "../plant/ColourSwatch.tsx";
import { Checkbox, SegmentedControl, Slider } from "../primitives/fields.tsx";
import { toCapitalisedOptions } from "../primitives/options.ts";

interface RuleControlProps {
  readonly rules: Rules;
  /** Consecutive updates with the same `mergeKey` are one slider drag, and so one undo step. */
  readonly onChange: (update: PartialRules, mergeKey?: string) => void;
}

const FRACTION_SLIDER_PROPS = { min: 0, max: 1, step: 0.01, format: formatPercentage };

export function NoiseSliders({ rules, onChange }: RuleControlProps): ReactNode {
  return (
    <>
      <Slider
        label="Noise"
        hint="How far sizes and counts stray: parents with 12 petals may have a child with 13."
        {...FRACTION_SLIDER_PROPS}
        value={rules.noise}
        onChange={(noise) => onChange({ noise }, "noise")}
      />
      <Slider
        label="Mutation"
        hint="The chance that an allele changes as it is passed on: two pure reds may give a yellow."
        {...FRACTION_SLIDER_PROPS}
        step={0.005}
        value={rules.mutation}
        onChange={(mutation) => onChange({ mutation }, "mutation")}
      />
    </>
  );
}

const TIE_RULE_DESCRIPTIONS: Readonly<Record<Ties, string>> = {
  coin: "A coin picks the one that shows: red with yellow is red half the time, and yellow the rest.",
  blend: "Two colours mix, as in incomplete dominance: red with white is pink.",
  stripe: "Both colours show, as in codominance: red with white is striped red and white.",
};

export function TieRuleControl({ rules, onChange }: RuleControlProps): ReactNode {
  return (
    <div className="field">
      <SegmentedControl
        label="Ties"
        options={toCapitalisedOptions(DOMINANCE_TIE_RULES)}
        value={rules.ties}
        onChange={(ties) => onChange({ ties })}
      />
      <p className="small muted">{TIE_RULE_DESCRIPTIONS[rules.ties]}</p>
    </div>
  );
}

const IRREGULAR_PLURALS: Partial<Record<Gene, string>> = { symmetry: "symmetries", leaf: "leaves" };

/** One toggle for each allele of each gene, checked if the allele is recessive. */
export function RecessiveAlleleFields({ rules, onChange }: RuleControlProps): ReactNode {
  const { recessive } = rules;
  const setAlleleRecessive = (gene: Gene, alleleName: string, isRecessive: boolean): void => {
    const recessiveNames = GENE_TABLE[gene].alleleNames.filter((name) =>
      name === alleleName ? isRecessive : recessive[gene].includes(name),
    );
    onChange({ recessive: { ...recessive, [gene]: recessiveNames } });
  };
  return GENES.map((gene) => (
    <fieldset key={gene} aria-label={`Recessive ${IRREGULAR_PLURALS[gene] ?? `${gene}s`}`}>
      <legend className="overline">{gene}</legend>
      <div className="chip-list toggle-list">
        {GENE_TABLE[gene].alleleNames.map((alleleName) => (
          <Checkbox
            key={alleleName}
            chip
            label={
              <>
                <ColourSwatch alleleName={alleleName} />
                {alleleName}
              </>
            }
            checked={recessive[gene].includes(alleleName)}
            onChange={(isRecessive) => setAlleleRecessive(gene, alleleName, isRecessive)}
          />
        ))}
      </div>
    </fieldset>
  ));
}
