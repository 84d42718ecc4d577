import { expect, test } from "vitest";
import type { Plant } from "../../../src/core/plant/plant.ts";
import { DEFAULT_FORM, LOCKABLE_PLANT_PARTS } from "../../../src/core/plant/traits.ts";
import { listNoteGroups } from "../../../src/ui/breed/editor/note-groups.ts";
import { createSimplePlant } from "../../plants.ts";

function listEditorNotes(plant: Plant): string[] {
  return LOCKABLE_PLANT_PARTS.flatMap((lock) =>
    listNoteGroups(plant, lock).flatMap(({ notes }) => notes),
  );
}

test("a plant that expresses every note has one field for each, and no heading twice", () => {
  const plant = createSimplePlant(
    "red",
    "(inflorescence,spike),(symmetry,lipped),(marking,spotted),(leaf,pinnate),(stems,2),(liptint,1)",
  );
  expect(listEditorNotes(plant).sort()).toEqual(Object.keys(DEFAULT_FORM).sort());
  const groups = LOCKABLE_PLANT_PARTS.flatMap((lock) => listNoteGroups(plant, lock));
  const headings = groups.flatMap(({ heading }) => heading ?? []);
  expect(new Set(headings).size).toBe(headings.length);
});

test.each(["florets", "splay", "leaflets", "lip", "markcolour", "lipcolour"])(
  "a plain plant has no field for %s",
  (note) => {
    expect(listEditorNotes(createSimplePlant())).not.toContain(note);
  },
);
