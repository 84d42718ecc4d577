import { expect, test } from "vitest";
import {
  getLodWeight,
  selectDetailForHeight,
} from "../../../src/scene/objects/plants/level-of-detail.ts";

test("a plant just below a threshold keeps its current level", () => {
  expect(selectDetailForHeight(80, 10, "high")).toBe("high");
  expect(selectDetailForHeight(80, 10, "medium")).toBe("medium");
});

test("the same projected height gets a lower level when more plants are visible", () => {
  const details = [10, 1000, 10_000].map((count) => selectDetailForHeight(60, count, null));
  expect(details).toEqual(["medium", "medium", "low"]);
});

test.each([
  [20_000, 200, "medium"],
  [20_000, 600, "high"],
  [144, 90, "high"],
])("a plant with %d petals that is %d px tall gets %s detail", (petalCount, heightPx, expected) => {
  expect(selectDetailForHeight(heightPx * getLodWeight(petalCount), 64, null)).toBe(expected);
});
