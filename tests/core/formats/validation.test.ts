import { expect, test } from "vitest";
import * as z from "zod/mini";
import {
  createStrictObjectSchema,
  parseJson,
  parseRecord,
} from "../../../src/core/formats/validation.ts";
import { InputError } from "../../../src/core/plant/errors.ts";

const noteSchema = createStrictObjectSchema({
  title: z.string().check(z.maxLength(5)),
  mode: z.optional(z.enum(["draft", "final"])),
  counts: z.optional(z.array(z.int().check(z.gte(0)))),
  author: z.optional(z.string("a name")),
});

test("parseRecord returns a valid record", () => {
  expect(parseRecord(noteSchema, { title: "Rose" }, "note")).toEqual({ title: "Rose" });
});

test.each([
  [null, "The note has null: expected an object with the keys title, mode, counts or author."],
  [{}, 'Note key "title" is missing: expected text.'],
  [
    { title: "Bluebell" },
    'Note key "title" has the text "Bluebell": expected at most 5 characters.',
  ],
  [{ title: "", mode: 1 }, 'Note key "mode" has 1: expected draft or final.'],
  [{ title: "", counts: [1, -2] }, 'Note key "counts[1]" has -2: expected at least 0.'],
  [{ title: "", counts: [0.5] }, 'Note key "counts[0]" has 0.5: expected a whole number.'],
  [{ title: "", author: [] }, 'Note key "author" has []: expected a name.'],
  [{ title: "", tag: 1 }, 'Note key "tag" is unknown: expected title, mode, counts or author.'],
])("parseRecord names the key, the value and the expectation for %j", (record, message) => {
  expect(() => parseRecord(noteSchema, record, "note")).toThrow(new InputError(message));
});

test("parseRecord prefixes basePath to the key", () => {
  expect(() => parseRecord(noteSchema, {}, "book", ["notes", 2])).toThrow(
    'Book key "notes[2].title" is missing',
  );
});

test("parseJson gives the line of a syntax error, and detects truncation", () => {
  expect(parseJson('{"a":1}', "note")).toEqual({ a: 1 });
  expect(() => parseJson('{\n"a": 1,\n}', "note")).toThrow(
    /^The note is not valid JSON: .* on line 3\.$/,
  );
  expect(() => parseJson('{"a":[1,', "note")).toThrow(/It may have been cut off\.$/);
  expect(() => parseJson("rose", "note")).not.toThrow(/cut off/);
});
