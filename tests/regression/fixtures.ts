import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Plant, PRESETS, parsePlant, readPlants } from "../../src/index.ts";

export const CLI_PATH = fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url));

/** Returns the absolute path of `name`, which is relative to `tests/fixtures`. */
export function getFixturePath(name: string): string {
  return fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
}

export function readFixture(name: string): string {
  return readFileSync(getFixturePath(name), "utf8");
}

/** Every preset and 24 wild plants, by name. The wild plants are stored, so no seed affects them. */
export const FIXED_PLANTS: ReadonlyMap<string, Plant> = new Map([
  ...Object.entries(PRESETS).map(([name, text]) => [name, parsePlant(text)] as const),
  ...readPlants(readFixture("wild-plants.txt")).map(
    ({ plant }, index) => [`wild-${index + 1}`, plant] as const,
  ),
]);
