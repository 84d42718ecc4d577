import { expect, test } from "vitest";
import { QualityController, type QualityLevel } from "../../src/scene/quality.ts";

function getFinalLevel(frameDurations: number[]): QualityLevel {
  const controller = new QualityController();
  return frameDurations.reduce<QualityLevel>(
    (level, seconds) => controller.recordFrame(level, seconds),
    "high",
  );
}

/** Returns the frame durations of ten seconds at a constant `frameRate`. */
const createFrameDurations = (frameRate: number) => Array(10 * frameRate).fill(1 / frameRate);

test.each([
  [60, "high"],
  [20, "medium"],
  [5, "low"],
])("at %d frames per second, automatic quality converges on %s", (frameRate, expectedLevel) => {
  expect(getFinalLevel(createFrameDurations(frameRate))).toBe(expectedLevel);
});

test("one long frame does not lower automatic quality", () => {
  expect(getFinalLevel([3, ...createFrameDurations(60)])).toBe("high");
});
