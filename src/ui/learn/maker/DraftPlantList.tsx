import type { ReactNode } from "react";
import {
  addDraftPlant,
  type DraftPlant,
  removeDraftPlant,
  updateDraftPlant,
} from "../../../core/lessons/draft.ts";
import { LESSON_LIMITS } from "../../../core/lessons/lesson.ts";
import { Checkbox } from "../../primitives/fields.tsx";
import { CopyPlantButton } from "./CopyPlantButton.tsx";
import { DraftPlantCard } from "./DraftPlantCard.tsx";
import { useLessonDraft } from "./draft-store.ts";

export function DraftPlantList(): ReactNode {
  const { draft, updateDraft } = useLessonDraft();
  const updatePlant = (key: number, update: Partial<DraftPlant>): void =>
    updateDraft(updateDraftPlant(draft, key, update));
  return (
    <section className="stack">
      <h3>Plants</h3>
      <p className="small muted">
        Copies from your garden, each with its two alleles. Add one plant twice for a pair that
        differs in nothing else.
      </p>
      {draft.plants.map(({ key, name, plant, isMystery }) => (
        <DraftPlantCard
          key={key}
          label={name}
          plant={plant}
          onChange={(editedPlant) => updatePlant(key, { plant: editedPlant })}
          onRemove={() => updateDraft(removeDraftPlant(draft, key))}
          heading={
            <input
              aria-label="Name"
              maxLength={LESSON_LIMITS.nameLength}
              value={name}
              onChange={({ target }) => updatePlant(key, { name: target.value })}
            />
          }
        >
          <Checkbox
            label="Mystery: hide its alleles"
            checked={isMystery}
            onChange={(isChecked) => updatePlant(key, { isMystery: isChecked })}
          />
        </DraftPlantCard>
      ))}
      {draft.plants.length < LESSON_LIMITS.plantCount && (
        <CopyPlantButton
          label="Add a plant"
          onCopy={(plant, name) => updateDraft(addDraftPlant(draft, plant, name))}
        />
      )}
    </section>
  );
}
