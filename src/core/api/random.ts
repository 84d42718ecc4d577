import * as wild from "../genetics/random-plant.ts";
import { isInRange, UNIT_RANGE } from "../math/range.ts";
import type { Rng } from "../math/rng.ts";
import * as generator from "../math/rng.ts";
import { throwArgumentError } from "../plant/arguments.ts";
import type { Plant } from "../plant/plant.ts";
import { assertRng } from "./arguments.ts";

function withArgumentChecks(rng: Rng): Rng {
  return {
    ...rng,
    int(count) {
      if (Number.isInteger(count) && count > 0) return rng.int(count);
      return throwArgumentError("count", count, "a whole number above 0");
    },
    range(min, max) {
      if (!Number.isFinite(min)) throwArgumentError("min", min, "a finite number");
      if (!Number.isFinite(max)) throwArgumentError("max", max, "a finite number");
      return rng.range(min, max);
    },
    chance(probability) {
      if (typeof probability === "number" && isInRange(probability, UNIT_RANGE)) {
        return rng.chance(probability);
      }
      return throwArgumentError("probability", probability, "a number from 0 to 1");
    },
    pick(items) {
      if (items?.length > 0) return rng.pick(items);
      return throwArgumentError("items", items, "a list that is not empty");
    },
  };
}

/**
 * Creates a seeded random number generator.
 *
 * @param seed - A number or text. All of its characters are hashed, so `7` and `"7"` are equal
 * seeds and a large number loses no digits. Pass `Math.random()` for different results on each run.
 * @returns A generator that produces the same sequence for the same `seed`.
 * @throws {@link InputError} If an argument is invalid. The message names the parameter.
 * @example
 * const rng = createRng("spring");
 * const plant = randomPlant(rng);
 */
export function createRng(seed: number | string): Rng {
  if (typeof seed !== "string" && typeof seed !== "bigint" && !Number.isFinite(seed)) {
    throwArgumentError("seed", seed, "a finite number or a string, such as 1 or Math.random()");
  }
  return withArgumentChecks(generator.createRng(seed));
}

/**
 * Creates a wild plant. The two alleles of each gene are sampled independently and expressed
 * under `DEFAULT_RULES`, so most wild plants carry a hidden allele.
 *
 * @param rng - The source of randomness. Exactly two values are drawn from it.
 * @returns A valid plant.
 * @throws {@link InputError} If an argument is invalid. The message names the parameter.
 * @example
 * const rng = createRng(1);
 * const plants = Array.from({ length: 10 }, () => randomPlant(rng));
 */
export function randomPlant(rng: Rng): Plant {
  assertRng(rng);
  return wild.randomPlant(rng);
}
