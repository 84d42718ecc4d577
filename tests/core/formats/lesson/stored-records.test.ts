import { describe, expect, test } from "vitest";
import {
  getBestScoreKey,
  printBestScore,
  readBestScore,
} from "../../../../src/core/formats/lesson/best-score.ts";
import {
  parseLessonDraft,
  serialiseLessonDraft,
} from "../../../../src/core/formats/lesson/draft-record.ts";
import { readLessonProgress } from "../../../../src/core/formats/lesson/garden-attachment.ts";
import {
  deserialiseProgress,
  readProgressLessonId,
  serialiseProgress,
} from "../../../../src/core/formats/lesson/progress-record.ts";
import {
  addVersionKeyUnlessVersion1,
  migrateVersionedRecord,
} from "../../../../src/core/formats/lesson/versioned-record.ts";
import { defineVersionedFormat } from "../../../../src/core/formats/migrations.ts";
import { InputError } from "../../../../src/core/plant/errors.ts";
import { executeCommand } from "../../../../src/core/simulation/execute-command.ts";
import { createLessonDriver, getBuiltInLesson } from "../../lessons/lesson-driver.ts";
import { VERSION_1_PROFILE } from "./fixtures.ts";

describe("lesson progress", () => {
  type StoredGarden = [key: string, { state: { settings: { lesson: { id: string } | null } } }];
  const records = (VERSION_1_PROFILE.stores.gardens as StoredGarden[]).flatMap(
    ([, garden]) => garden.state.settings.lesson ?? [],
  );
  const readProgress = (id: string) =>
    deserialiseProgress(records.find((record) => record.id === id));

  test.each(records)(
    "the version 1 record of $id is written back with the same keys and values",
    (record) => {
      // Built-in plant strings are stored as authored until the first write, and canonically after it.
      const omitPlantStrings = (value: unknown) =>
        JSON.parse(
          JSON.stringify(value, (key, child) =>
            key === "plant" && typeof child === "string" ? "" : child,
          ),
        );
      const progress = deserialiseProgress(record);
      const written = serialiseProgress(progress);
      expect(omitPlantStrings(written)).toEqual(omitPlantStrings(record));
      expect(written).toStrictEqual(JSON.parse(JSON.stringify(written)));
      expect(deserialiseProgress(written)).toEqual(progress);
      expect(readProgressLessonId(record)).toBe(progress.id);
    },
  );

  test("every key of a version 1 record is read", () => {
    expect(readProgress("own-1h1m300dpr2wl1gnv31ro2pyda")).toMatchObject({
      pupilName: "Zoë",
      attemptNumber: 1,
      isFinished: false,
      startedTasks: [
        { initialSpecimenCount: 2, litterStartNumbers: [3], mysteryAnswers: ["white"] },
        { initialSpecimenCount: 18, litterStartNumbers: [], prediction: { red: 8, white: 8 } },
      ],
    });
    expect(readProgress("selection").startedTasks[0].predictedPetalCount).toBe(12);
    expect(readProgress("own-1lcrtv71tr0zfc1cygmct1q7h3vf").startedTasks[0].writtenAnswer).toBe(
      "White petals,\nand a “gold” centre.",
    );
  });

  test("a record that is malformed, newer or inconsistent with its garden is refused", () => {
    const driver = createLessonDriver(getBuiltInLesson("dominance"));
    const { garden } = driver;
    driver.updateTask({ prediction: { purple: 16 } });
    driver.breedLitter("flower1", "flower2");
    driver.completeTask();
    expect(readLessonProgress(garden).startedTasks).toEqual(driver.getProgress().startedTasks);

    const record = serialiseProgress(driver.getProgress());
    const [firstPage, secondPage] = record.pages;
    for (const [attachment, expectedMessage] of [
      ["text", '"version" is missing'],
      [{ ...record, version: 2 }, "The lesson progress comes from a newer Windflower"],
      [{ ...record, lesson: { version: 2 } }, "The lesson comes from a newer Windflower"],
      [{ ...record, attempt: -1 }, '"attempt" has -1'],
      [
        { ...record, pages: [firstPage, firstPage] },
        '"pages[0]" is a completed prediction with 0 crosses',
      ],
      [
        { ...record, pages: [firstPage, secondPage, secondPage] },
        '"pages" has 3 entries: expected at most 2',
      ],
      [
        { ...record, pages: [{ ...firstPage, from: 19 }] },
        '"pages[0].from" has 19: expected at most 18',
      ],
    ] as const) {
      executeCommand(garden, { type: "configureGarden", attachment });
      expect(() => readLessonProgress(garden)).toThrow(InputError);
      expect(() => readLessonProgress(garden)).toThrow(expectedMessage);
    }
  });
});

describe("best scores", () => {
  test("a version 1 score is read, and is written with the same key and value", () => {
    const storage = {
      read: (key: string) => VERSION_1_PROFILE.localStorage[`windflower.${key}`] ?? null,
    };
    expect(readBestScore(storage, "white-surprise")).toBe(1);
    expect(readBestScore(storage, "sunset")).toBeNull();
    expect(storage.read(getBestScoreKey("white-surprise"))).toBe(printBestScore(1));
  });

  test.each([
    ["0", 0],
    ["", null],
    ["-1", null],
    ["many", null],
    ["{}", null],
  ])("the stored text %j is read as %j", (text, expectedScore) => {
    expect(readBestScore({ read: () => text }, "sunset")).toBe(expectedScore);
  });
});

describe("the teacher's draft", () => {
  const text = VERSION_1_PROFILE.localStorage["windflower.draft"];

  test("a version 1 draft is read, and is written back unchanged", () => {
    const draft = parseLessonDraft(text);
    expect(draft).toMatchObject({
      title: "Class 8 <b>mystery</b>",
      plants: [
        { key: 1, name: "Ruby", isMystery: true },
        { key: 2, name: "Snow", isMystery: false },
      ],
      countedGenes: ["colour"],
      predictionParentKeys: [1, 2],
      matchMode: "everything",
      hasWritingTask: true,
    });
    expect(serialiseLessonDraft(draft)).toBe(text);
  });

  test.each([
    [{ version: 2 }, "The draft comes from a newer Windflower"],
    [{ plants: 3 }, 'Draft key "plants" has 3'],
    [{ rules: { noise: 2 } }, 'Rule "noise"'],
  ])("a draft with %j is refused", (change, expectedMessage) => {
    expect(() => parseLessonDraft(JSON.stringify({ ...JSON.parse(text), ...change }))).toThrow(
      expectedMessage,
    );
  });
});

test("a record with no version key is migrated from version 1, once", () => {
  const format = defineVersionedFormat("sample", [
    { name: "wrap", fromVersion: 1, migrate: (record) => ({ wrapped: record }) },
  ]);
  const migrated = migrateVersionedRecord(format, { count: 1 }, 1) as object;
  expect(migrated).toEqual({ wrapped: { count: 1 } });
  expect(migrateVersionedRecord(format, addVersionKeyUnlessVersion1(format, migrated), 1)).toEqual(
    migrated,
  );
});
