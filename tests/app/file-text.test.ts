import { expect, test } from "vitest";
import { hasFileFormat } from "../../src/app/file-text.ts";

const isLessonFile = (name, content) =>
  hasFileFormat(new File([content], name), "windflower lesson", ".lesson.json");

test("a file's format is recognised by its format key or its extension, even if it is cut off", async () => {
  const header = '{\n  "format": "windflower lesson",\n  "title": "Pé';
  expect(await isLessonFile("download.txt", Buffer.from(header).subarray(0, -1))).toBe(true);
  expect(await isLessonFile("download.txt", Buffer.from(`\ufeff${header}`, "utf16le"))).toBe(true);
  expect(await isLessonFile("Peas.Lesson.JSON", "")).toBe(true);
  expect(await isLessonFile("plants.json", '{"format":"windflower garden"}')).toBe(false);
});
