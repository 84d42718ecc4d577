import { formatAlternatives, quoteText } from "../plant/errors.ts";
import {
  type Allele,
  EXPRESSION_MODES,
  type ExpressionMode,
  GENE_TABLE,
  GENES,
  type Gene,
  NOTE_GENES,
} from "../plant/genes.ts";
import type { CarriedAllele, NoteAlleles } from "../plant/plant.ts";
import { capitalise } from "../plant/text.ts";
import {
  COLOUR_NOTE_NAMES,
  COLOUR_NOTES,
  DEFAULT_FORM,
  type Form,
  type MutableForm,
  NUMERIC_NOTE_NAMES,
  NUMERIC_NOTES,
} from "../plant/traits.ts";
import type { ListNode } from "./brackets.ts";
import { ParseError } from "./errors.ts";
import {
  assertMaxAtomCount,
  readAllele,
  readColour,
  readTrait,
  suggestSpelling,
  throwParseError,
  toKeyword,
} from "./values.ts";

/** Every keyword that can start a note. */
export const NOTE_KEYWORDS: readonly string[] = [
  ...NOTE_GENES,
  ...EXPRESSION_MODES,
  ...NUMERIC_NOTE_NAMES,
  ...COLOUR_NOTE_NAMES,
];

const DEFAULT_NOTE_ALLELES = Object.fromEntries(
  NOTE_GENES.map((gene) => [gene, GENE_TABLE[gene].defaultAllele]),
) as NoteAlleles;

const COEXPRESSIBLE_GENES = GENES.filter((gene) => GENE_TABLE[gene].canCoexpress);

/** The values of a plant's notes, with defaults for the first alleles and the form. */
interface ParsedPlantNotes {
  readonly firstAlleles: NoteAlleles;
  readonly secondAlleles: Partial<Record<Gene, CarriedAllele>>;
  readonly form: Form;
}

function isOneOf<T extends string>(keyword: string, names: readonly T[]): keyword is T {
  return names.includes(keyword as T);
}

/** Reads the gene of `(MODE,GENE,ALLELE)`, which must support `mode`. */
function readGene(note: ListNode, mode: ExpressionMode): Gene {
  const validGenes = mode === "hides" ? GENES : COEXPRESSIBLE_GENES;
  const keyword = toKeyword(note.items[1]);
  if (isOneOf(keyword, validGenes)) return keyword;
  return throwParseError(note, 1, `The gene of "${mode}"`, formatAlternatives(validGenes));
}

function throwUnknownNote(note: ListNode, keyword: string): never {
  if (!/^\p{L}/u.test(keyword)) {
    throwParseError(note, 0, "A note's name", "a word", " Is a bracket before it misplaced?");
  }
  const hint =
    suggestSpelling(keyword, NOTE_KEYWORDS) || ` Expected ${formatAlternatives(NOTE_KEYWORDS)}.`;
  throw new ParseError(note.items[0].offset, `Unknown note ${quoteText(keyword)}.${hint}`);
}

/** Throws `ParseError` for an unknown, invalid or duplicate note. */
export function readNotes(notes: readonly ListNode[]): ParsedPlantNotes {
  const firstAlleles: Partial<Record<Gene, Allele>> = { ...DEFAULT_NOTE_ALLELES };
  const secondAlleles: ParsedPlantNotes["secondAlleles"] = {};
  const form: MutableForm = { ...DEFAULT_FORM };
  const assignedFields = new Set<string>();
  for (const note of notes) {
    const keyword = toKeyword(note.items[0]);
    let field = keyword;
    let itemCount = 2;
    if (isOneOf(keyword, NUMERIC_NOTE_NAMES)) {
      assertMaxAtomCount(note, 2, `(${keyword},number)`);
      form[keyword] = readTrait(note, 1, NUMERIC_NOTES[keyword]);
    } else if (isOneOf(keyword, COLOUR_NOTE_NAMES)) {
      form[keyword] = readColour(note, 1, COLOUR_NOTES[keyword].label);
    } else if (isOneOf(keyword, NOTE_GENES)) {
      firstAlleles[keyword] = readAllele(note, 1, capitalise(GENE_TABLE[keyword].label), keyword);
    } else if (isOneOf(keyword, EXPRESSION_MODES)) {
      const gene = readGene(note, keyword);
      field = `second ${gene} allele`;
      itemCount = 3;
      secondAlleles[gene] = {
        mode: keyword,
        allele: readAllele(note, 2, `The second ${gene}`, gene),
      };
    } else throwUnknownNote(note, keyword);
    if (note.items.length > itemCount) {
      throwParseError(note, itemCount, `The next value of "${keyword}"`, '")"');
    }
    if (assignedFields.has(field)) {
      throw new ParseError(note.offset, `The ${quoteText(field)} is given twice.`);
    }
    assignedFields.add(field);
  }
  return { firstAlleles: firstAlleles as NoteAlleles, secondAlleles, form };
}
