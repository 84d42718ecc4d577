// Each migration holds its own constants, so that a later change of defaults cannot alter it.
// None throws on a malformed record: validation names the fault, and recovery keeps the rest.
import { isPlainObject } from "../../plant/arguments.ts";
import type { Migration } from "../migrations.ts";

const VERSION_2_RECESSIVE_ALLELES = {
  inflorescence: [],
  symmetry: ["radial"],
  marking: ["plain"],
  leaf: [],
};

function toList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Lists the rules of the garden, of each floating seed's birth and of each plant's birth. */
function listRulesRecords(record: unknown): unknown[] {
  const { state, plants } = Object(record);
  const children = [...toList(state?.seeds), ...toList(plants)];
  return [state?.settings?.rules, ...children.map((child) => Object(child).birth?.rules)];
}

function addVersion2Genes(record: unknown): unknown {
  for (const rules of listRulesRecords(record)) {
    const { recessive } = Object(rules);
    if (!isPlainObject(recessive)) continue;
    for (const [gene, names] of Object.entries(VERSION_2_RECESSIVE_ALLELES)) {
      recessive[gene] ??= [...names];
    }
  }
  return record;
}

export const GARDEN_MIGRATIONS: readonly Migration[] = [
  {
    name: "add the inflorescence, symmetry, marking and leaf genes",
    fromVersion: 1,
    migrate: addVersion2Genes,
  },
];
