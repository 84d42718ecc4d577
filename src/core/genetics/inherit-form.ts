import { roundToHundredths } from "../math/scalar.ts";
import { GENE_TABLE, type NoteGene } from "../plant/genes.ts";
import { getControllingGene, isNoteExpressed } from "../plant/note-conditions.ts";
import type { Plant } from "../plant/plant.ts";
import {
  COLOUR_NOTE_NAMES,
  COLOUR_NOTES,
  DEFAULT_FORM,
  type Form,
  type MutableForm,
  NUMERIC_NOTE_NAMES,
  NUMERIC_NOTES,
  type NumericNote,
} from "../plant/traits.ts";
import {
  type BreedingContext,
  createTraitContext,
  defineTraitRandomStream,
  pickParent,
  type TraitInheritanceContext,
} from "./context.ts";
import { fitFloretCount } from "./fit-floret-count.ts";
import { perturbNote, perturbShade, perturbSparseNote } from "./noise.ts";

/** Features that most plants lack. With ordinary noise, every string would soon list them all. */
const SPARSE_NOTES: ReadonlySet<NumericNote> = new Set<NumericNote>([
  ...(["buds", "faded", "onesided", "whorls", "arch", "stems"] as const),
  ...(["rosette", "widest", "petiole", "opposite", "fan", "variegation"] as const),
  ...(["crumple", "roll", "notch", "reflex", "fusion", "tube", "palate", "spur"] as const),
  ...(["stamens", "column", "calyx", "liptint", "sheen", "crinkle"] as const),
]);

/** In string units. */
const TYPICAL_MAX_LEAF_WIDTH = 0.6;
/** A leaf may be this much wider than either parent's, so that selection can still widen it. */
const LEAF_WIDTH_TOLERANCE = 1.25;

const NUMERIC_NOTE_RANDOM_STREAMS = NUMERIC_NOTE_NAMES.map((name) => ({
  name,
  trait: NUMERIC_NOTES[name],
  gene: getControllingGene(name),
  isSparse: SPARSE_NOTES.has(name),
  stream: defineTraitRandomStream(name, NUMERIC_NOTES[name].lock),
}));

const COLOUR_NOTE_RANDOM_STREAMS = COLOUR_NOTE_NAMES.map((name) => ({
  name,
  gene: getControllingGene(name),
  stream: defineTraitRandomStream(name, COLOUR_NOTES[name].lock),
}));

function hasNonDefaultAllele(plant: Plant, gene: NoteGene): boolean {
  return plant[gene] !== GENE_TABLE[gene].defaultAllele || plant.carried[gene] !== undefined;
}

/**
 * Returns the form that supplies a note. The notes that shape the alleles of `gene` go with those
 * alleles: a child that has one takes them from a parent that has one, and any other child does not.
 */
function pickSourceForm(
  context: TraitInheritanceContext,
  child: Plant,
  gene: NoteGene | undefined,
): Form {
  const parent = pickParent(context);
  if (!gene) return parent.form;
  const isCarrier = hasNonDefaultAllele(child, gene);
  if (hasNonDefaultAllele(parent, gene) === isCarrier) return parent.form;
  const otherParent = context.parents[parent === context.parents[0] ? 1 : 0];
  if (hasNonDefaultAllele(otherParent, gene) === isCarrier) return otherParent.form;
  return isCarrier || context.strength === 0 ? parent.form : DEFAULT_FORM;
}

/**
 * A clump is inherited, and never arises from one stem. A second stem would double the flowers in
 * one step, and so bypass selection for forks, on which the par of a challenge depends.
 */
function isNoteMutable(child: Plant, name: NumericNote): boolean {
  return name === "stems" ? child.form.stems > 1 : isNoteExpressed(child, name);
}

/** Shortens the leaves of a child that has one parent's long straps and the other's broad blades. */
function fitLeafSize({ leafsize, leafwidth }: Form, parents: readonly Plant[]): number {
  const parentWidths = parents.map(({ form }) => form.leafsize * form.leafwidth);
  const maxWidth = Math.max(TYPICAL_MAX_LEAF_WIDTH, ...parentWidths);
  if (leafsize * leafwidth <= LEAF_WIDTH_TOLERANCE * maxWidth) return leafsize;
  return roundToHundredths(maxWidth / leafwidth);
}

/** The noise follows the fit, so that selection can leave the fitted range. */
function inheritFloretCount(child: Plant, context: TraitInheritanceContext): number {
  const isCarrier = (plant: Plant): boolean => hasNonDefaultAllele(plant, "inflorescence");
  if (!isCarrier(child)) return child.form.florets;
  const floretCount = fitFloretCount(child, context.parents.filter(isCarrier));
  if (!isNoteExpressed(child, "florets")) return floretCount;
  return perturbNote(floretCount, NUMERIC_NOTES.florets, context, floretCount);
}

/**
 * Inherits each numeric and colour note from one parent, with noise if the child expresses it.
 *
 * @param unformedChild The child with its genes, stalk and flower. Its `form` is ignored.
 */
export function inheritForm(context: BreedingContext, unformedChild: Plant): Form {
  const form: MutableForm = { ...DEFAULT_FORM };
  const child: Plant = { ...unformedChild, form };
  let floretContext: TraitInheritanceContext | undefined;
  for (const { name, trait, gene, isSparse, stream } of NUMERIC_NOTE_RANDOM_STREAMS) {
    const traitContext = createTraitContext(context, stream);
    const value = pickSourceForm(traitContext, child, gene)[name];
    form[name] = value;
    if (traitContext.strength === 0) continue;
    if (name === "florets") floretContext = traitContext;
    else if (!isNoteMutable(child, name)) continue;
    else if (isSparse) form[name] = perturbSparseNote(value, trait, traitContext);
    else {
      // `leafwidth` is a fraction of `leafsize`, and its typical range is of the absolute width.
      const effectiveValue = name === "leafwidth" ? value * form.leafsize : value;
      form[name] = perturbNote(value, trait, traitContext, effectiveValue);
    }
  }
  if (context.rules.noise > 0) form.leafsize = fitLeafSize(form, context.parents);
  // The fit depends on `form.stems`, so it follows the other notes.
  if (floretContext) form.florets = inheritFloretCount(child, floretContext);
  for (const { name, gene, stream } of COLOUR_NOTE_RANDOM_STREAMS) {
    const traitContext = createTraitContext(context, stream);
    const colour = pickSourceForm(traitContext, child, gene)[name];
    form[name] = isNoteExpressed(child, name) ? perturbShade(colour, traitContext) : colour;
  }
  return form;
}
