import { expect, test } from "vitest";
import { isInRange } from "../../../src/core/math/range.ts";
import {
  FLOWER_TRAITS,
  NUMERIC_NOTES,
  RING_TRAITS,
  STALK_TRAITS,
} from "../../../src/core/plant/traits.ts";
import { computeSliderStops } from "../../../src/ui/breed/editor/slider-stops.ts";

const TRAITS = [STALK_TRAITS, FLOWER_TRAITS, RING_TRAITS, NUMERIC_NOTES].flatMap(Object.values);

test.each(TRAITS)("the stops of $label are valid, ascending and span its range", (trait) => {
  const stops = computeSliderStops(trait);
  expect([stops[0], stops.at(-1)]).toEqual([trait.min, trait.max]);
  expect(stops).toEqual([...new Set(stops)].sort((first, second) => first - second));
  expect(stops.filter((stop) => !isInRange(stop, trait))).toEqual([]);
});
