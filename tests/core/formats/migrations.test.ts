import { expect, test } from "vitest";
import {
  defineVersionedFormat,
  migrateRecord,
  migrateRecordOrThrow,
} from "../../../src/core/formats/migrations.ts";
import { InputError } from "../../../src/core/plant/errors.ts";

/** Version 1 is `{ title, tags: "a,b" }`. Version 2 splits `tags`. Version 3 renames `title`. */
const NOTE_FORMAT = defineVersionedFormat("note", [
  {
    name: "split tags",
    fromVersion: 1,
    migrate(record) {
      const note = Object(record);
      if (typeof note.tags !== "string") throw new InputError('Key "tags" is not text.');
      note.tags = note.tags.split(",");
      return note;
    },
  },
  {
    name: "rename title to heading",
    fromVersion: 2,
    migrate(record) {
      const { title, tags } = Object(record);
      tags.sort();
      return { heading: title, tags };
    },
  },
]);
const CURRENT_NOTE = { heading: "Roses", tags: ["a", "b"] };

test("the current version is one more than the number of migrations", () => {
  expect([defineVersionedFormat("note").currentVersion, NOTE_FORMAT.currentVersion]).toEqual([
    1, 3,
  ]);
});

test.each([
  [1, { title: "Roses", tags: "b,a" }],
  [2, { title: "Roses", tags: ["b", "a"] }],
  [3, CURRENT_NOTE],
])(
  "a version %i record gets the remaining migrations and is not mutated",
  (storedVersion, record) => {
    const original = structuredClone(record);
    expect(migrateRecord(NOTE_FORMAT, record, storedVersion)).toEqual({
      kind: "current",
      record: CURRENT_NOTE,
      storedVersion,
    });
    expect(record).toEqual(original);
  },
);

test("a current record is not copied", () => {
  expect(migrateRecordOrThrow(NOTE_FORMAT, CURRENT_NOTE, 3)).toBe(CURRENT_NOTE);
});

test("a newer version is reported as newer", () => {
  expect(migrateRecord(NOTE_FORMAT, {}, 4)).toEqual({ kind: "newer", version: 4 });
  expect(() => migrateRecordOrThrow(NOTE_FORMAT, {}, 4)).toThrow(
    new InputError("The note comes from a newer Windflower, with format version 4."),
  );
});

test.each([
  [undefined, "is missing"],
  [null, "has null"],
  [0, "has 0"],
  [1.5, "has 1.5"],
  [Number.NaN, "has NaN"],
  ["1", 'has the text "1"'],
])("the version %o is reported as damaged", (storedVersion, problem) => {
  const reason = `Note key "version" ${problem}: expected a whole number from 1 to 3.`;
  expect(migrateRecord(NOTE_FORMAT, {}, storedVersion)).toEqual({ kind: "damaged", reason });
  expect(() => migrateRecordOrThrow(NOTE_FORMAT, {}, storedVersion)).toThrow(
    new InputError(reason),
  );
});

test("an InputError from a migration is reported with the migration's name", () => {
  expect(migrateRecord(NOTE_FORMAT, { tags: 7 }, 1)).toEqual({
    kind: "damaged",
    reason: 'Migration "split tags" of the note from version 1 failed. Key "tags" is not text.',
  });
});

test("any other error from a migration propagates", () => {
  expect(() => migrateRecord(NOTE_FORMAT, {}, 2)).toThrow(TypeError);
});

test("defineFormat rejects a gap in the sequence of migrations", () => {
  expect(() => defineVersionedFormat("note", NOTE_FORMAT.migrations.slice(1))).toThrow(
    /has fromVersion 2: expected 1/,
  );
});
