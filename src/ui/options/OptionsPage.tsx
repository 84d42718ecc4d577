import { type ReactNode, useState } from "react";
import { dispatchCommand } from "../../app/commands.ts";
import { usePreference, useSession, useSessionState } from "../../app/hooks.ts";
import { QUALITY_SETTINGS, writePreference } from "../../app/preferences.ts";
import type { PartialRules } from "../../core/genetics/rules.ts";
import { NEW_GARDEN_RULES } from "../../core/simulation/settings.ts";
import { Button } from "../primitives/Button.tsx";
import { SegmentedControl } from "../primitives/fields.tsx";
import { toCapitalisedOptions } from "../primitives/options.ts";
import { Tabs } from "../primitives/Tabs.tsx";
import { IslandOptions } from "./IslandOptions.tsx";
import { NoiseSliders, RecessiveAlleleFields, TieRuleControl } from "./RuleControls.tsx";

function RuleOptions(): ReactNode {
  const session = useSession();
  const { rules, permissions } = useSessionState((state) => state.settings);
  const updateRules = (update: PartialRules, mergeKey?: string): void => {
    dispatchCommand(session, { type: "setRules", rules: update }, mergeKey);
  };
  return (
    <fieldset className="stack" aria-label="Rules" disabled={!permissions.canChangeRules}>
      {!permissions.canChangeRules && <p className="card">This garden’s rules are fixed.</p>}
      <NoiseSliders rules={rules} onChange={updateRules} />
      <div className="field">
        <h3>Ties</h3>
        <p className="small muted">When both alleles are recessive, or neither is.</p>
        <TieRuleControl rules={rules} onChange={updateRules} />
      </div>
      <div className="field">
        <h3>Recessive alleles</h3>
        <p className="small muted">
          These hide beside the others: if white is recessive, red with white is red.
        </p>
      </div>
      <RecessiveAlleleFields rules={rules} onChange={updateRules} />
      <Button onClick={() => updateRules(NEW_GARDEN_RULES)}>Back to the usual rules</Button>
    </fieldset>
  );
}

function GraphicsOptions(): ReactNode {
  const session = useSession();
  const quality = usePreference("quality");
  return (
    <div className="field">
      <span>Quality</span>
      <SegmentedControl
        label="Quality"
        options={toCapitalisedOptions(QUALITY_SETTINGS)}
        value={quality}
        onChange={(setting) => writePreference(session, "quality", setting)}
      />
      <p className="small muted">
        Auto gives up shadows and detail when the garden is slow to draw.
      </p>
    </div>
  );
}

const SECTION_COMPONENTS = { rules: RuleOptions, island: IslandOptions, graphics: GraphicsOptions };
const SECTION_OPTIONS = [
  { value: "rules", label: "Rules" },
  { value: "island", label: "Island" },
  { value: "graphics", label: "Picture" },
] as const;

export default function OptionsPage(): ReactNode {
  const [section, setSection] = useState<keyof typeof SECTION_COMPONENTS>("rules");
  const SectionContent = SECTION_COMPONENTS[section];
  return (
    <Tabs label="Options" options={SECTION_OPTIONS} value={section} onChange={setSection}>
      <SectionContent />
    </Tabs>
  );
}
