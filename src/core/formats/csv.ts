// This build bundles its own Buffer, so it runs in both Node and browsers.
import { stringify } from "csv-stringify/browser/esm/sync";
import type { Birth } from "../genetics/breed.ts";
import { describePlant, type PlantDescription } from "../genetics/describe-plant.ts";
import { printPlant } from "../notation/print.ts";
import { formatGenotype, GENE_TABLE, GENES, type Gene } from "../plant/genes.ts";
import { getMainRing, type Plant } from "../plant/plant.ts";

type CsvCell = string | number | undefined;
export type CsvRow = readonly CsvCell[];

/** Without it, spreadsheets do not detect UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
const CSV_ROWS_PER_CHUNK = 128;

/**
 * Where a cell may start or end in a spreadsheet. One that splits at semicolons or tabs ignores the
 * quotes of a comma-separated cell, so it also ends the row at a line break inside them.
 */
const CELL_SEPARATOR_REGEX_SOURCE = String.raw`[;\t\r\n]`;
/** `=`, `+`, `-` and `@`, and their full-width forms. */
const FORMULA_PREFIX_REGEX_SOURCE = String.raw`[-=+@\uff0d\uff1d\uff0b\uff20]`;
/** A ratio or a fraction, such as `3:1` or `1/4`, which would be converted to a time or a date. */
const RATIO_REGEX_SOURCE = String.raw`\d[\d.]*(?: *[:/-] *\d[\d.]*)+ *(?:$|${CELL_SEPARATOR_REGEX_SOURCE})`;
const SEPARATOR_PATTERN = new RegExp(CELL_SEPARATOR_REGEX_SOURCE);
const UNSAFE_CELL_START_PATTERN = new RegExp(
  `(?<=^|${CELL_SEPARATOR_REGEX_SOURCE})(?=[ "]*(?:${FORMULA_PREFIX_REGEX_SOURCE}|${RATIO_REGEX_SOURCE}))`,
  "g",
);

/** Inserts an apostrophe before any text that a spreadsheet would read as a formula, time or date. */
function formatEscapedCsvRows(rows: readonly CsvRow[]): string {
  return stringify(rows as CsvRow[], {
    cast: { string: (text) => text.replace(UNSAFE_CELL_START_PATTERN, "'") },
    escape_formulas: true,
    record_delimiter: "\r\n",
    quoted_match: SEPARATOR_PATTERN,
  });
}

/** Yields a CSV file in chunks, so that memory use does not grow with the number of rows. */
export function* generateCsvChunks(rows: Iterable<CsvRow>): Generator<string> {
  yield BYTE_ORDER_MARK;
  const batch: CsvRow[] = [];
  for (const row of rows) {
    if (batch.push(row) === CSV_ROWS_PER_CHUNK) yield formatEscapedCsvRows(batch.splice(0));
  }
  yield formatEscapedCsvRows(batch);
}

/** Returns a whole CSV file. The first of `rows` is the header. */
export function toCsv(rows: Iterable<CsvRow>): string {
  return [...generateCsvChunks(rows)].join("");
}

interface PlantCsvColumn {
  readonly header: string;
  getCell(plant: Plant, description: PlantDescription): CsvCell;
}

function createGeneColumns(gene: Gene): PlantCsvColumn[] {
  return [
    { header: gene, getCell: (_, { genes }) => genes[gene].shows },
    { header: `${gene}_genotype`, getCell: (_, { genes }) => formatGenotype(genes[gene].alleles) },
  ];
}

/** Supplementary genes come last, so that every released column keeps its index. */
const PLANT_CSV_COLUMNS: readonly PlantCsvColumn[] = [
  ...GENES.filter((gene) => !GENE_TABLE[gene].isSupplementary).flatMap(createGeneColumns),
  { header: "segments", getCell: (_, { segments }) => segments },
  { header: "flowers", getCell: (_, { flowers }) => flowers },
  { header: "petals", getCell: (_, { petals }) => petals },
  { header: "height", getCell: (_, { height }) => height },
  { header: "petal_size", getCell: (plant) => getMainRing(plant).size },
  { header: "centre_size", getCell: (plant) => plant.flower.centreSize },
  { header: "plant", getCell: (plant) => printPlant(plant) },
  ...GENES.filter((gene) => GENE_TABLE[gene].isSupplementary).flatMap(createGeneColumns),
];

function getPlantCsvCells(plant: Plant): CsvRow {
  const description = describePlant(plant);
  return PLANT_CSV_COLUMNS.map(({ getCell }) => getCell(plant, description));
}

/** Yields a header row, then one row for each of `births`. */
export function* generateBirthCsvRows(
  births: Iterable<Birth>,
  firstParentName: string,
  secondParentName: string,
): Generator<CsvRow> {
  const plantHeaders = PLANT_CSV_COLUMNS.map(({ header }) => header);
  yield ["child", "first_parent", "second_parent", "mutations", ...plantHeaders];
  let childNumber = 0;
  for (const { plant, mutations } of births) {
    const mutationList = mutations
      .map(({ gene, from, to }) => `${gene} ${from} to ${to}`)
      .join(", ");
    yield [
      ++childNumber,
      firstParentName,
      secondParentName,
      mutationList,
      ...getPlantCsvCells(plant),
    ];
  }
}
