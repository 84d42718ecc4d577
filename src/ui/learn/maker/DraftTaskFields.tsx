import type { ReactNode } from "react";
import type { Pair } from "../../../core/plant/genes.ts";
import { Checkbox, Select } from "../../primitives/fields.tsx";
import { CopyPlantButton } from "./CopyPlantButton.tsx";
import { DraftPlantCard } from "./DraftPlantCard.tsx";
import { useLessonDraft } from "./draft-store.ts";

const MATCH_MODE_OPTIONS = [
  { value: "genes", label: "Match its genes" },
  { value: "everything", label: "Match its sizes too" },
] as const;

function PredictionFields(): ReactNode {
  const { draft, updateDraft } = useLessonDraft();
  const { plants, predictionParentKeys: parentKeys } = draft;
  const setParentKeys = (keys: Pair<number> | null): void =>
    updateDraft({ predictionParentKeys: keys });
  const options = plants.map(({ key, name }) => ({ value: key, label: name }));
  return (
    <>
      <Checkbox
        label="Predict a cross"
        disabled={plants.length === 0}
        checked={parentKeys !== null}
        onChange={(isChecked) =>
          setParentKeys(isChecked ? [plants[0].key, (plants[1] ?? plants[0]).key] : null)
        }
      />
      {parentKeys && (
        <div className="field-pair">
          <Select
            label="First parent"
            options={options}
            value={parentKeys[0]}
            onChange={(key) => setParentKeys([key, parentKeys[1]])}
          />
          <Select
            label="Second parent"
            options={options}
            value={parentKeys[1]}
            onChange={(key) => setParentKeys([parentKeys[0], key])}
          />
        </div>
      )}
    </>
  );
}

export function DraftTaskFields(): ReactNode {
  const { draft, updateDraft } = useLessonDraft();
  return (
    <section className="field">
      <h3>What pupils do</h3>
      <p className="small muted">
        They solve any mystery first. With nothing chosen, they cross freely and write an answer.
      </p>
      <PredictionFields />
      <Checkbox
        label="Write an answer"
        checked={draft.hasWritingTask}
        onChange={(hasWritingTask) => updateDraft({ hasWritingTask })}
      />
      <Checkbox
        label="Cross by wind only"
        checked={draft.isWindOnly}
        onChange={(isWindOnly) => updateDraft({ isWindOnly })}
      />
      {draft.target ? (
        <DraftPlantCard
          label="the target"
          plant={draft.target}
          heading={<b>Target to breed</b>}
          onChange={(target) => updateDraft({ target })}
          onRemove={() => updateDraft({ target: null })}
        >
          <Select
            hideLabel
            label="How it is judged"
            options={MATCH_MODE_OPTIONS}
            value={draft.matchMode}
            onChange={(matchMode) => updateDraft({ matchMode })}
          />
        </DraftPlantCard>
      ) : (
        <CopyPlantButton
          label="Add a target to breed"
          onCopy={(target) => updateDraft({ target })}
        />
      )}
    </section>
  );
}
