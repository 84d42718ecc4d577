// Which notes change the look of a plant. The editor hides the others, and noise skips them.
import type { NoteGene } from "./genes.ts";
import type { Plant } from "./plant.ts";
import { countSideBuds, isClustered } from "./shown-parts.ts";
import type { NoteName } from "./traits.ts";

interface NoteCondition {
  readonly isMet: (plant: Plant) => boolean;
  /** Set if the note shapes only the alleles of this gene other than its default. */
  readonly gene?: NoteGene;
}

function hasFloretsOnRachis({ inflorescence }: Plant): boolean {
  return inflorescence === "spike" || inflorescence === "raceme";
}

function hasElongatedCluster(plant: Plant): boolean {
  return hasFloretsOnRachis(plant) || plant.inflorescence === "panicle";
}

const CLUSTERED: NoteCondition = { gene: "inflorescence", isMet: isClustered };
const RACEMOSE: NoteCondition = { gene: "inflorescence", isMet: hasFloretsOnRachis };
const MARKED: NoteCondition = { gene: "marking", isMet: ({ marking }) => marking !== "plain" };
const DIVIDED: NoteCondition = { gene: "leaf", isMet: ({ leaf }) => leaf !== "simple" };

/** A note that is not listed can affect any plant. */
const NOTE_CONDITIONS: Readonly<Partial<Record<NoteName, NoteCondition>>> = {
  florets: CLUSTERED,
  clusterlength: CLUSTERED,
  clusterwidth: CLUSTERED,
  faded: CLUSTERED,
  taper: { gene: "inflorescence", isMet: hasElongatedCluster },
  onesided: RACEMOSE,
  whorls: RACEMOSE,
  // On a solitary plant it bends the stalks of the side buds.
  arch: {
    isMet: (plant) => (isClustered(plant) ? hasElongatedCluster(plant) : countSideBuds(plant) > 0),
  },
  splay: { isMet: ({ form }) => form.stems > 1 },
  leaflets: DIVIDED,
  cut: DIVIDED,
  lip: { gene: "symmetry", isMet: ({ symmetry }) => symmetry !== "radial" },
  palate: { gene: "symmetry", isMet: ({ symmetry }) => symmetry === "lipped" },
  mark: MARKED,
  reach: MARKED,
  markcolour: MARKED,
  lipcolour: { isMet: ({ form }) => form.liptint > 0 },
};

/** Whether the note `name` can affect `plant`. A condition reads only notes that precede `name`. */
export function isNoteExpressed(plant: Plant, name: NoteName): boolean {
  return NOTE_CONDITIONS[name]?.isMet(plant) ?? true;
}

/** Returns the gene whose non-default alleles the note `name` shapes, if there is one. */
export function getControllingGene(name: NoteName): NoteGene | undefined {
  return NOTE_CONDITIONS[name]?.gene;
}
