import { isNoteExpressed } from "../../../core/plant/note-conditions.ts";
import type { Plant } from "../../../core/plant/plant.ts";
import {
  COLOUR_NOTES,
  type Lock,
  type NoteName,
  NUMERIC_NOTES,
} from "../../../core/plant/traits.ts";

export interface NoteGroup {
  /** Null for the notes that `NOTES_BY_HEADING` does not list. */
  readonly heading: string | null;
  readonly notes: readonly NoteName[];
}

const NOTE_TRAITS = { ...NUMERIC_NOTES, ...COLOUR_NOTES };

/** The notes of one heading have the same lock. */
// biome-ignore format: one table row per line
const NOTES_BY_HEADING: Readonly<Record<string, readonly NoteName[]>> = {
  Clump: ["stems", "splay"],
  "Buds and clusters": ["florets", "clusterlength", "clusterwidth", "taper", "onesided", "whorls", "buds", "faded", "arch"],
  Blade: ["leafwidth", "widest", "teeth", "leaflets", "cut", "petiole"],
  Arrangement: ["climb", "droop", "rosette", "opposite", "fan"],
  "Colour and sepals": ["leafcolour", "variegation", "sepals"],
  "Petal edges and surface": ["ruffle", "crumple", "roll", "notch", "sheen", "crinkle"],
  "Tube and lip": ["fusion", "tube", "calyx", "spur", "lip", "palate"],
  Stamens: ["stamens", "column"],
  Marking: ["markcolour", "mark", "reach"],
  Tints: ["throat", "tip", "tipcolour", "liptint", "lipcolour"],
};

const GROUPED_NOTES: ReadonlySet<NoteName> = new Set(Object.values(NOTES_BY_HEADING).flat());

const NOTE_GROUPS: readonly NoteGroup[] = [
  {
    heading: null,
    notes: (Object.keys(NOTE_TRAITS) as NoteName[]).filter((note) => !GROUPED_NOTES.has(note)),
  },
  ...Object.entries(NOTES_BY_HEADING).map(([heading, notes]) => ({ heading, notes })),
];

/** Groups the notes that `lock` covers and that affect `plant`. No group is empty. */
export function listNoteGroups(plant: Plant, lock: Lock): NoteGroup[] {
  const isListed = (note: NoteName): boolean =>
    NOTE_TRAITS[note].lock === lock && isNoteExpressed(plant, note);
  return NOTE_GROUPS.map(({ heading, notes }) => ({
    heading,
    notes: notes.filter(isListed),
  })).filter(({ notes }) => notes.length > 0);
}
