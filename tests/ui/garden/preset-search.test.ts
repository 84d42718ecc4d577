import { expect, test } from "vitest";
import { PRESETS } from "../../../src/index.ts";
import { searchPresets } from "../../../src/ui/garden/preset-search.ts";

function searchNames(queryText: string): string[] {
  return searchPresets(queryText).map(({ name }) => name);
}

test("an empty query lists every preset by name", () => {
  expect(searchNames(" ")).toEqual(Object.keys(PRESETS).sort());
});

test("each word matches part of a name, or the start of a colour or an expressed allele", () => {
  expect(searchNames("Sweet Péa")).toEqual(["sweetpea"]);
  expect(searchNames("keel")).toEqual(["lupin", "sweetpea"]);
  expect(searchNames("spike lipped")).toEqual(["lavender"]);
  expect(searchNames("cactus")).toEqual([]);
});
