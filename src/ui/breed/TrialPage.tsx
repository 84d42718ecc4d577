import { Play, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useStore } from "zustand";
import { useService } from "../../app/hooks.ts";
import { createRandomSeed } from "../../app/random-seed.ts";
import type { Rules } from "../../core/genetics/rules.ts";
import { NEW_GARDEN_RULES } from "../../core/simulation/settings.ts";
import { Button } from "../primitives/Button.tsx";
import { ProgressBar } from "../primitives/feedback.tsx";
import { Checkbox } from "../primitives/fields.tsx";
import { NumberInput } from "../primitives/inputs.tsx";
import { BenchGeneSelector } from "./BenchGeneSelector.tsx";
import type { BreedingBenchCross } from "./bench-cross.ts";
import { useBenchState } from "./bench-service.ts";
import { TrialResults } from "./TrialResults.tsx";
import { getTrialService, MAX_TRIAL_CHILD_COUNT } from "./trial-service.ts";

/** Serialises the rules that the odds depend on, for comparison. */
function toOddsRulesKey(rules: Rules): string {
  return JSON.stringify({ ...rules, noise: undefined, mutation: undefined });
}

export default function TrialPage({
  firstParent,
  secondParent,
  rules,
}: BreedingBenchCross): ReactNode {
  const childCountInputId = useId();
  const genes = useBenchState((state) => state.genes);
  const trials = useService(getTrialService);
  const { childCount, isMutationEnabled, progress, result } = useStore(trials.store);
  const mutationRate = rules.mutation || NEW_GARDEN_RULES.mutation;
  const startTrial = (): void => {
    const options = {
      first: firstParent.plant,
      second: secondParent.plant,
      rules: { ...rules, mutation: isMutationEnabled ? mutationRate : 0 },
      count: childCount,
      seed: createRandomSeed(),
    };
    trials.runTrial({ options, genes, parentNames: [firstParent.name, secondParent.name] });
  };
  const isResultCurrent =
    result?.options.first === firstParent.plant &&
    result.options.second === secondParent.plant &&
    String(result.genes) === String(genes) &&
    toOddsRulesKey(result.options.rules) === toOddsRulesKey(rules);
  return (
    <>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (progress) trials.cancelJob();
          else startTrial();
        }}
      >
        <BenchGeneSelector />
        <div className="field-pair">
          <div className="field">
            <label htmlFor={childCountInputId}>Children</label>
            <NumberInput
              isLive
              required
              id={childCountInputId}
              range={{ min: 1, max: MAX_TRIAL_CHILD_COUNT, isInteger: true }}
              value={childCount}
              onCommit={(count) => trials.store.setState({ childCount: count })}
            />
          </div>
          <Button
            type="submit"
            variant="primary"
            icon={progress ? X : Play}
            formNoValidate={!!progress}
          >
            {progress ? "Cancel" : "Run trial"}
          </Button>
        </div>
        <Checkbox
          label={`Let ${Number((100 * mutationRate).toFixed(2))}% of alleles mutate`}
          checked={isMutationEnabled}
          onChange={(isChecked) => trials.store.setState({ isMutationEnabled: isChecked })}
        />
      </form>
      {progress && <ProgressBar {...progress} />}
      {isResultCurrent && <TrialResults result={result} />}
      {!isResultCurrent && !progress && (
        <p className="muted">
          Breed up to {MAX_TRIAL_CHILD_COUNT.toLocaleString("en")} children and set their counts
          beside the odds. None of them joins the garden.
        </p>
      )}
    </>
  );
}
