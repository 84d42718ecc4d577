import type { ReactNode } from "react";
import { dispatchCommand } from "../../app/commands.ts";
import { useSession, useSessionState } from "../../app/hooks.ts";
import type { PartialRules } from "../../core/genetics/rules.ts";
import { LOCKABLE_PLANT_PARTS, type Lock } from "../../core/plant/traits.ts";
import { NoiseSliders, TieRuleControl } from "../options/RuleControls.tsx";
import { Checkbox } from "../primitives/fields.tsx";
import { getBenchService, useBenchState } from "./bench-service.ts";

const LOCK_LABELS: Readonly<Record<Lock, string>> = {
  stalk: "Stalk",
  leaves: "Leaves",
  flower: "Flower form",
  colour: "Colour",
};

export function BenchRules(): ReactNode {
  const session = useSession();
  const benchLocks = useBenchState((state) => state.locks);
  const { rules } = useSessionState((state) => state.settings);
  const setLockEnabled = (changedLock: Lock, isEnabled: boolean): void =>
    getBenchService(session).setLocks(
      LOCKABLE_PLANT_PARTS.filter((lock) =>
        lock === changedLock ? isEnabled : benchLocks.includes(lock),
      ),
    );
  const handleRulesChange = (changedRules: PartialRules, mergeKey?: string): void => {
    dispatchCommand(
      session,
      { type: "setRules", rules: changedRules, keepFounders: true },
      mergeKey,
    );
  };
  return (
    <section className="stack bench-rules" aria-label="Locks and rules">
      <fieldset>
        <legend className="overline">Keep from the first parent</legend>
        <div className="bench-locks">
          {LOCKABLE_PLANT_PARTS.map((lock) => (
            <Checkbox
              chip
              key={lock}
              label={LOCK_LABELS[lock]}
              checked={benchLocks.includes(lock) || rules.locks.includes(lock)}
              disabled={rules.locks.includes(lock)}
              onChange={(isEnabled) => setLockEnabled(lock, isEnabled)}
            />
          ))}
        </div>
      </fieldset>
      <h3 className="overline">Rules, for the bees and the wind too</h3>
      <NoiseSliders rules={rules} onChange={handleRulesChange} />
      <TieRuleControl rules={rules} onChange={handleRulesChange} />
    </section>
  );
}
