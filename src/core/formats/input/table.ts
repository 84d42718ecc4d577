import Papa from "papaparse";
import { sanitiseName } from "../../notation/names.ts";
import { GENES } from "../../plant/genes.ts";
import type { ParsedPlantCollector } from "./collector.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
/** Headers in order of preference. "plant" heads the names if another column has the strings. */
const PLANT_STRING_COLUMN_HEADERS = ["plant string", "string", "plant", "plants", "link"];
const NAME_COLUMN_HEADERS = [
  "name",
  "plant name",
  "names",
  "variety",
  "title",
  "label",
  "plant",
  "id",
];
/** How much of the text is searched for the header, which may follow a title and notes. */
const HEADER_SEARCH_LENGTH = 8192;
/** The apostrophe that keeps a spreadsheet from running a cell as a formula. */
const FORMULA_ESCAPE_PATTERN = /^'(?=[=+\-@])/;

interface TableHeader {
  /** The offset of the header line in the text. */
  readonly offset: number;
  readonly delimiter: string;
  readonly headers: readonly string[];
  readonly plantColumn: number;
  /** -1 if there is none. */
  readonly nameColumn: number;
}

function normaliseColumnHeader(cell: string): string {
  return cell
    .replace(/[\s"*:_]+/g, " ")
    .trim()
    .toLowerCase();
}

function findColumn(headers: readonly string[], candidates: readonly string[]): number {
  return candidates.map((name) => headers.indexOf(name)).find((index) => index >= 0) ?? -1;
}

/** Finds the first line that has a plant column's header among its cells, and no plant. */
function findTableHeader(text: string): TableHeader | undefined {
  for (const { 0: line, index: offset } of text.slice(0, HEADER_SEARCH_LENGTH).matchAll(/.+/g)) {
    if (/\(\s*\(|#plant=/.test(line)) return undefined;
    for (const delimiter of DELIMITERS) {
      const headers = line.split(delimiter).map(normaliseColumnHeader);
      const plantColumn = findColumn(headers, PLANT_STRING_COLUMN_HEADERS);
      if (headers.length < 2 || plantColumn < 0) continue;
      const otherHeaders = headers.with(plantColumn, "");
      const namedColumn = findColumn(otherHeaders, NAME_COLUMN_HEADERS);
      // A single other column holds the names, unless it is about a gene.
      const isPair = headers.length === 2 && !GENES.some((gene) => otherHeaders.includes(gene));
      const nameColumn = namedColumn < 0 && isPair ? 1 - plantColumn : namedColumn;
      return { offset, delimiter, headers, plantColumn, nameColumn };
    }
  }
  return undefined;
}

/** Joins the cells of a plant string that was typed without quotes in a comma-separated row. */
function joinSplitPlantStringCells(
  cells: string[],
  { plantColumn, delimiter }: TableHeader,
): string[] {
  let depth = 0;
  let lastColumn = plantColumn;
  for (; lastColumn < cells.length; lastColumn++) {
    depth += cells[lastColumn].split("(").length - cells[lastColumn].split(")").length;
    if (depth <= 0 && !cells[lastColumn + 1]?.startsWith("(")) break;
  }
  const plantCells = cells.slice(plantColumn, lastColumn + 1);
  return cells.toSpliced(plantColumn, plantCells.length, plantCells.join(delimiter));
}

/** Reads one row. Returns false if it has no plant column, so that it must be read as prose. */
function collectPlantsFromRow(
  collector: ParsedPlantCollector,
  rowCells: string[],
  header: TableHeader,
): boolean {
  const { headers, plantColumn, nameColumn } = header;
  const isUnquotedPlant = header.delimiter === "," && rowCells.length > headers.length;
  const cells = isUnquotedPlant ? joinSplitPlantStringCells(rowCells, header) : rowCells;
  const plantCell = cells[plantColumn]?.trim() ?? "";
  const isHeaderOrRule =
    normaliseColumnHeader(plantCell) === headers[plantColumn] || /^:?-+:?$/.test(plantCell);
  if (isHeaderOrRule) return true;
  const nameCell = cells[nameColumn]?.trim().replace(FORMULA_ESCAPE_PATTERN, "");
  const name = header.delimiter === "|" && nameCell ? sanitiseName(nameCell) : nameCell;
  const hasOtherPlant = cells.some((cell, index) => index !== plantColumn && cell.includes("(("));
  if (rowCells.length === 1 || (hasOtherPlant && !plantCell.includes("(("))) return false;
  if (plantCell || name) collector.readPlantsInField(plantCell, name);
  return true;
}

/** Reads `text` if it is a table with a header row, and returns whether it is. */
export function collectPlantsFromTable(collector: ParsedPlantCollector, text: string): boolean {
  const header = findTableHeader(text);
  if (!header) return false;
  const offset = header.offset + Number(text[header.offset] === "\ufeff");
  collector.readPlantsInProse(0, offset);
  // The parser takes one kind of line ending. This replacement keeps every offset.
  const table = text.slice(offset).replace(/\r\n?/g, (ending) => "\n".padEnd(ending.length, "\n"));
  let rowStart = offset;
  Papa.parse<string[]>(table, {
    delimiter: header.delimiter,
    newline: "\n",
    step: ({ data: cells, errors, meta }) => {
      const rowEnd = offset + meta.cursor;
      collector.advanceTo(rowStart);
      const isBlank = cells.length === 1 && cells[0] === "";
      // After a misplaced quote, the cells cannot be trusted.
      if (!isBlank && (errors.length > 0 || !collectPlantsFromRow(collector, cells, header))) {
        collector.readPlantsInProse(rowStart, rowEnd);
      }
      rowStart = rowEnd;
    },
  });
  return true;
}
