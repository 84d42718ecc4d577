import "./editor/editor.css";
import { Flower, RotateCcw } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { dispatchCommand } from "../../app/commands.ts";
import { usePermissions, useSession, useSpecimen } from "../../app/hooks.ts";
import type { RouteDialogProps } from "../../app/route.ts";
import { selectPlant } from "../../app/selection.ts";
import type { GardenCommand } from "../../core/simulation/command.ts";
import { areAllelesConcealed } from "../../core/simulation/gene-view.ts";
import type { Specimen } from "../../core/simulation/specimen.ts";
import { PlantTurntable } from "../plant/PlantTurntable.tsx";
import { Button, IconButton } from "../primitives/Button.tsx";
import { Dialog } from "../primitives/Dialog.tsx";
import { ErrorText } from "../primitives/feedback.tsx";
import { createSelectOptions } from "../primitives/options.ts";
import { Tabs } from "../primitives/Tabs.tsx";
import { FieldGroupContext, useFieldGroup } from "../primitives/useField.ts";
import { FlowerFields } from "./editor/FlowerFields.tsx";
import { GeneFields } from "./editor/GeneFields.tsx";
import { NoteTraitFields } from "./editor/NoteFields.tsx";
import type { PlantFieldsProps } from "./editor/plant-fields-props.ts";
import { RingFields } from "./editor/RingFields.tsx";
import { StalkFields } from "./editor/StalkFields.tsx";
import { usePlantDraft } from "./editor/usePlantDraft.ts";

function LeafFields(props: PlantFieldsProps): ReactNode {
  return <NoteTraitFields {...props} lock="leaves" />;
}

const FIELDS_BY_TAB = {
  Genes: GeneFields,
  Stalk: StalkFields,
  Leaves: LeafFields,
  Rings: RingFields,
  Flower: FlowerFields,
};
type EditorTab = keyof typeof FIELDS_BY_TAB;
const TAB_OPTIONS = createSelectOptions(Object.keys(FIELDS_BY_TAB) as EditorTab[]);

function PlantEditor({
  specimen,
  onClose,
}: {
  specimen: Specimen;
  onClose: () => void;
}): ReactNode {
  const session = useSession();
  const textAreaId = useId();
  const parseErrorId = useId();
  const {
    plant,
    text,
    isModified,
    isStale,
    parseError,
    limitError,
    setPlant,
    setText,
    resetDraft,
  } = usePlantDraft(specimen);
  const { hasInvalidField, registerInvalidField } = useFieldGroup();
  // Part of the fields' key, so that discarding the changes also clears an invalid field.
  const [discardCount, setDiscardCount] = useState(0);
  const [tab, setTab] = useState<EditorTab>("Genes");
  const [isCloseUp, setIsCloseUp] = useState(false);
  const TabFields = FIELDS_BY_TAB[tab];
  const hasParseError = parseError !== undefined;
  const canSave = !hasParseError && !hasInvalidField;
  const discardChanges = (): void => {
    resetDraft();
    setDiscardCount(discardCount + 1);
  };
  const saveAndClose = (command: GardenCommand): void => {
    const result = dispatchCommand(session, command);
    if (!result) return;
    resetDraft();
    selectPlant(session, result.ids[0]);
    onClose();
  };
  const footer = (
    <>
      <IconButton
        icon={RotateCcw}
        label="Discard changes"
        aria-disabled={!isModified && canSave}
        onClick={discardChanges}
      />
      <span className="grow small muted">
        {canSave ? isModified && "Not saved yet" : "Correct the marked field"}
      </span>
      <Button
        disabled={!canSave}
        onClick={() => saveAndClose({ type: "addPlants", plants: [{ plant }] })}
      >
        Plant as new
      </Button>
      <Button
        variant="primary"
        disabled={!canSave}
        onClick={() => saveAndClose({ type: "editPlant", id: specimen.id, plant })}
      >
        Save
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Edit ${specimen.name}`}
      size="large"
      className="editor"
      footer={footer}
      onClose={onClose}
    >
      <div className="editor-preview">
        <PlantTurntable plant={plant} framing={isCloseUp ? "flower" : "plant"} />
        <IconButton
          icon={Flower}
          label="Show the flower close up"
          aria-pressed={isCloseUp}
          onClick={() => setIsCloseUp(!isCloseUp)}
        />
      </div>
      <Tabs
        label="Parts"
        className="editor-parts"
        options={TAB_OPTIONS}
        value={tab}
        // Another tab would unmount the invalid field, and so discard what was typed in it.
        onChange={(nextTab) => hasInvalidField || setTab(nextTab)}
      >
        <ErrorText>
          {isStale &&
            "This plant has changed since you began this draft. Save replaces that change, and Discard changes shows it."}
        </ErrorText>
        <ErrorText>{limitError}</ErrorText>
        {/* A control rewrites the string, which would discard an edit that has an error. */}
        <fieldset key={discardCount} disabled={hasParseError}>
          <FieldGroupContext value={registerInvalidField}>
            <TabFields plant={plant} onChange={setPlant} />
          </FieldGroupContext>
        </fieldset>
      </Tabs>
      <div className="field editor-string">
        <label htmlFor={textAreaId}>Plant string</label>
        <textarea
          id={textAreaId}
          rows={6}
          value={text}
          spellCheck={false}
          autoCapitalize="none"
          aria-invalid={hasParseError}
          aria-describedby={hasParseError ? parseErrorId : undefined}
          onChange={({ target }) => setText(target.value)}
        />
        <ErrorText id={parseErrorId}>{parseError}</ErrorText>
      </div>
    </Dialog>
  );
}

/** Edits every gene and trait of the plant whose id is `argument`, by control or by string. */
export default function EditorDialog({ argument, onClose }: RouteDialogProps): ReactNode {
  const specimen = useSpecimen(argument ?? null);
  const permissions = usePermissions();
  if (specimen && permissions.canEdit && !areAllelesConcealed(permissions, specimen)) {
    return <PlantEditor key={specimen.id} specimen={specimen} onClose={onClose} />;
  }
  return (
    <Dialog title="Gene editor" onClose={onClose}>
      <p>This plant cannot be edited in this garden.</p>
    </Dialog>
  );
}
