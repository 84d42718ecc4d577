import { expect, test } from "vitest";
import { createRng, type RandomSource } from "../../../src/core/math/rng.ts";
import { Substreams } from "../../../src/core/math/substreams.ts";
import { chiSquare } from "../../../src/index.ts";

const BIN_COUNT = 8;
const SAMPLE_COUNT = 20_000;

function drawValues(stream: RandomSource, count: number): number[] {
  return Array.from({ length: count }, () => stream.next());
}

/** Returns the p-value of the hypothesis that two values are uniform and independent. */
function computeIndependencePValue(drawPair: () => number[]): number {
  const counts = Array<number>(BIN_COUNT ** 2).fill(0);
  for (let index = 0; index < SAMPLE_COUNT; index++) {
    const [row, column] = drawPair().map((value) => Math.floor(value * BIN_COUNT));
    counts[row * BIN_COUNT + column]++;
  }
  return chiSquare(counts, Array<number>(counts.length).fill(1)).p;
}

test("a stream depends only on the seed and its name", () => {
  const expectedValues = drawValues(new Substreams(createRng(1)).create("curl"), 5);
  const streams = new Substreams(createRng(1));
  expect(drawValues(streams.create("cup"), 5)).not.toEqual(expectedValues);
  expect(drawValues(streams.create("curl"), 5)).toEqual(expectedValues);
  expect(drawValues(new Substreams(createRng(2)).create("curl"), 5)).not.toEqual(expectedValues);
});

test.each([
  ["a", "b"],
  ["tip", "tipcolour"],
  ["colour", "shape"],
])("the streams %j and %j are uniform and independent", (firstName, secondName) => {
  const rng = createRng(1);
  const pValue = computeIndependencePValue(() => {
    const streams = new Substreams(rng);
    return [streams.create(firstName).next(), streams.create(secondName).next()];
  });
  expect(pValue).toBeGreaterThan(0.001);
});

test("successive values of a stream are uniform and independent", () => {
  const rng = createRng(1);
  const pValue = computeIndependencePValue(() => drawValues(new Substreams(rng).create("stem"), 2));
  expect(pValue).toBeGreaterThan(0.001);
});
