import { type ReactNode, useState } from "react";
import {
  changeRules,
  hasCustomRecessiveAlleles,
  type PartialRules,
} from "../../../core/genetics/rules.ts";
import { GENES, isImplicitAllele } from "../../../core/plant/genes.ts";
import {
  NoiseSliders,
  RecessiveAlleleFields,
  TieRuleControl,
} from "../../options/RuleControls.tsx";
import { useLessonDraft } from "./draft-store.ts";

export function DraftRuleFields(): ReactNode {
  const { draft, updateDraft } = useLessonDraft();
  const { rules } = draft;
  const [hadCustomRecessive, setHadCustomRecessive] = useState(false);
  const handleRulesChange = (change: PartialRules): void => {
    const isCustom = hadCustomRecessive || hasCustomRecessiveAlleles(rules);
    const nextRules = changeRules(rules, change, isCustom);
    setHadCustomRecessive(isCustom && nextRules.ties !== "coin");
    updateDraft({ rules: nextRules });
  };
  const controlProps = { rules, onChange: handleRulesChange };
  const recessiveNames =
    GENES.flatMap((gene) =>
      rules.recessive[gene].filter((name) => !isImplicitAllele(gene, name)),
    ).join(", ") || "none";
  return (
    <details>
      <summary>
        Rules <span className="small muted">Recessive: {recessiveNames}</span>
      </summary>
      <div className="stack">
        <h3>Recessive alleles</h3>
        <RecessiveAlleleFields {...controlProps} />
        <h3>When neither allele hides the other</h3>
        <TieRuleControl {...controlProps} />
        <NoiseSliders {...controlProps} />
      </div>
    </details>
  );
}
