import { readFileSync } from "node:fs";

export const PAGE_URL = "https://school.example.org/biology/windflower/";
export const VERSION_1_FILE = readFileSync("tests/fixtures/version-1.lesson.json", "utf8");
export const VERSION_1_LINK = readFileSync("tests/fixtures/version-1.lesson-link.txt", "utf8");
/** The `localStorage` entries and IndexedDB records of a browser profile of release 0.1.0. */
export const VERSION_1_PROFILE = JSON.parse(
  readFileSync("tests/fixtures/version-1.profile.json", "utf8"),
);
