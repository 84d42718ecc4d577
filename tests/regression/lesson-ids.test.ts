// Progress and unfinished work are stored under a lesson's id, so a changed id loses them.
// These values were produced by release 0.1.0 and must never be regenerated.
import { expect, test } from "vitest";
import { readLessonFile } from "../../src/core/formats/lesson/file.ts";
import { readLessonLink } from "../../src/core/formats/lesson/link.ts";
import { BUILT_IN_LESSONS } from "../../src/core/lessons/catalogue.ts";
import { readFixture } from "./fixtures.ts";

const RELEASED_BUILT_IN_TITLES = {
  "white-surprise": "A white surprise",
  "hidden-hearts": "Hidden hearts",
  sunset: "Sunset on the wind",
  "raspberry-ripple": "Raspberry ripple",
  "true-blue": "True blue",
  "midnight-pompom": "Midnight pompom",
  "moon-lily": "Moon lily",
  "double-daisy": "Double daisy",
  "blue-rose": "The blue rose",
  "parrot-tulip": "Parrot in a gale",
  "peal-of-bells": "A peal of bells",
  windflower: "The windflower",
  dominance: "Dominant and recessive",
  "test-cross": "The test cross",
  "two-genes": "Two genes at once",
  "incomplete-dominance": "Incomplete dominance",
  codominance: "Codominance",
  selection: "Selection on a number",
  "no-tester": "Nothing to test with",
  "two-secrets": "Two secrets",
};

const MINIMAL_LESSON = {
  format: "windflower lesson",
  version: 1,
  title: "Minimal",
  plants: [{ name: "Rose", plant: "rose" }],
  tasks: [{ type: "write" }],
};

const LESSON_WITH_EVERY_KEY = {
  format: "windflower lesson",
  version: 1,
  title: "Every key",
  question: "Line one\nLine two",
  plants: [
    {
      name: "Amber",
      plant:
        "((0,0.06,2,10),(saucer,0.15,gold,(oval,0.5,8,orange,0.1)),(hides,shape,heart),(nod,35))",
    },
    { name: "Tulip", plant: "tulip" },
  ],
  rules: { noise: 0.5, mutation: 0.02, ties: "blend", locks: ["stalk"] },
  genes: ["shape", "colour"],
  windOnly: true,
  tasks: [
    {
      type: "target",
      plant: "((0,0.06,2,10),(cup,0.15,gold,(oval,0.5,8,orange,0.1)))",
      judged: "everything",
      par: 3,
      ask: "Breed it.",
      moral: "Done.",
    },
    { type: "write", ask: "Why?", moral: "Because." },
  ],
};

test.each(Object.entries(RELEASED_BUILT_IN_TITLES))(
  "the built-in id %s opens the same lesson",
  (id, title) => {
    expect(readLessonLink(`https://example.org/#lesson=${id}`, BUILT_IN_LESSONS)).toMatchObject({
      id,
      lesson: { title },
    });
  },
);

test("a teacher's lesson keeps its id, from a file and from a link", () => {
  expect(readLessonFile(readFixture("version-1.lesson.json")).id).toBe(
    "own-1h1m300dpr2wl1gnv31ro2pyda",
  );
  expect(readLessonLink(readFixture("version-1.lesson-link.txt").trim(), [])?.id).toBe(
    "own-1h1m300dpr2wl1gnv31ro2pyda",
  );
});

test.each([
  ["every default", MINIMAL_LESSON, "own-dmwj6m15t0tkbd6puwtbisd31"],
  ["every key", LESSON_WITH_EVERY_KEY, "own-zx0kyu11szy6h164642p5ozs25"],
])("a teacher's lesson with %s keeps its id, in any key order", (_, lesson, expectedId) => {
  const reversed = Object.fromEntries(Object.entries(lesson).reverse());
  expect(readLessonFile(JSON.stringify(lesson)).id).toBe(expectedId);
  expect(readLessonFile(JSON.stringify(reversed)).id).toBe(expectedId);
});
