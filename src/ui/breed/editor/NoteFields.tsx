import { Fragment, type ReactNode } from "react";
import {
  COLOUR_NOTES,
  type ColourNote,
  type Form,
  type Lock,
  type NoteName,
  NUMERIC_NOTES,
} from "../../../core/plant/traits.ts";
import { ColourField } from "../../primitives/ColourField.tsx";
import { listNoteGroups } from "./note-groups.ts";
import type { PlantFieldsProps } from "./plant-fields-props.ts";
import { TraitFields } from "./TraitFields.tsx";

function isColourNote(note: NoteName): note is ColourNote {
  return note in COLOUR_NOTES;
}

/** A field for each note that `lock` covers and that affects `plant`, under its group's heading. */
export function NoteTraitFields({
  plant,
  onChange,
  lock,
}: PlantFieldsProps & { lock: Lock }): ReactNode {
  const setForm = (form: Form): boolean => onChange({ ...plant, form });
  const renderField = (note: NoteName): ReactNode =>
    isColourNote(note) ? (
      <ColourField
        key={note}
        label={COLOUR_NOTES[note].label}
        value={plant.form[note]}
        onChange={(colour) => setForm({ ...plant.form, [note]: colour })}
      />
    ) : (
      <TraitFields
        key={note}
        traits={{ [note]: NUMERIC_NOTES[note] }}
        values={plant.form}
        onChange={setForm}
      />
    );
  return listNoteGroups(plant, lock).map(({ heading, notes }) => (
    <Fragment key={heading}>
      {heading && <h3 className="overline">{heading}</h3>}
      {notes.map(renderField)}
    </Fragment>
  ));
}
